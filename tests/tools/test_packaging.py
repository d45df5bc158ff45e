import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

import yaml

from ..maps import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def test_environment_yml_matches_pyproject():
    *packages, pip = yaml.safe_load((ROOT / "environment.yml").read_text())["dependencies"]
    wanted = PROJECT["dependencies"] + PROJECT["optional-dependencies"]["test"]
    wanted += ["pip", f"python{PROJECT['requires-python']},<4"]
    listed = [re.sub("-(base|core)", "", name) for name in packages] + pip["pip"]
    assert sorted(listed) == sorted([*wanted, "--editable ."])


def test_every_dependency_has_a_floor_and_a_cap():
    groups = [PROJECT["dependencies"], *PROJECT["optional-dependencies"].values()]
    assert [r for group in groups for r in group if ">=" not in r or ",<" not in r] == []


def test_all_that_the_source_imports_is_declared():
    imported, ours = set(), {"aoc2024_tools", "helpers"}
    for path in (path for package in ours for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.partition(".")[0])
    others, homes = imported - ours - sys.stdlib_module_names, packages_distributions()
    needed = {homes.get(name, [name])[0].lower() for name in others}
    assert needed - {each.partition(">")[0] for each in PROJECT["dependencies"]} == set()
