import tomllib

import yaml

from .maps import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
PIP_NAMES = {"matplotlib-base": "matplotlib", "python-isal": "isal"}


def test_environment_yml_matches_pyproject():
    *packages, pip = yaml.safe_load((ROOT / "environment.yml").read_text())["dependencies"]
    wanted = PROJECT["dependencies"] + PROJECT["optional-dependencies"]["test"]
    wanted += ["pip", f"python{PROJECT['requires-python']},<4"]
    named = (package.partition(">") for package in packages)
    assert {PIP_NAMES.get(name, name) + sign + rest for name, sign, rest in named} == set(wanted)
    assert pip == {"pip": ["--editable ."]}


def test_every_dependency_has_a_floor_and_a_cap():
    groups = [PROJECT["dependencies"], *PROJECT["optional-dependencies"].values()]
    assert [r for group in groups for r in group if ">=" not in r or ",<" not in r] == []
