import tomllib

import yaml

from ..maps import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def test_environment_yml_matches_pyproject():
    *packages, pip = yaml.safe_load((ROOT / "environment.yml").read_text())["dependencies"]
    wanted = PROJECT["dependencies"] + PROJECT["optional-dependencies"]["test"]
    wanted += ["pip", f"python{PROJECT['requires-python']},<4"]
    listed = [name.replace("matplotlib-base", "matplotlib") for name in packages] + pip["pip"]
    assert sorted(listed) == sorted([*wanted, "--editable ."])


def test_every_dependency_has_a_floor_and_a_cap():
    groups = [PROJECT["dependencies"], *PROJECT["optional-dependencies"].values()]
    assert [r for group in groups for r in group if ">=" not in r or ",<" not in r] == []
