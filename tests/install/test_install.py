"""The project as pip and conda install it, outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import urllib.request
import zipfile

import pytest

from .. import lab, visits
from ..maps import DIAGRAMS, NOTEBOOKS, ROOT, notebook_path, shipped


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository of the working tree, with a reader's file committed by force."""
    copy = tmp_path_factory.mktemp("repository")
    for name in "aoc2024_tools", "helpers", "inputs", "notebooks":
        shutil.copytree(
            ROOT / name, copy / name, ignore=shutil.ignore_patterns("mine", ".*", "*__")
        )
    for name in "environment.yml", "pyproject.toml", "README.md":
        shutil.copy(ROOT / name, copy)
    (copy / "inputs/mine").mkdir()
    for name in "mine/day08.txt", "day08_secret.txt":
        (copy / "inputs" / name).write_text("aa..")
    identity = "-c", "user.name=test", "-c", "user.email=test@example.invalid"
    for command in ("init",), ("add", "--force", "."), (*identity, "commit", "--message=Test"):
        run("git", *command, cwd=copy)
    return copy


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    run(
        sys.executable,
        "-m",
        "build",
        "--outdir",
        built := tmp_path_factory.mktemp("dist"),
        repository,
    )
    return next(built.glob("*.whl"))


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    run(sys.executable, "-m", "venv", folder := tmp_path_factory.mktemp("venv"))
    return folder


@pytest.fixture(scope="module", params=["wheel", "git"])
def programs(request, environment, wheel, repository):
    target = wheel if request.param == "wheel" else f"git+{repository.as_uri()}"
    run(environment / "bin/pip", "install", "--no-compile", target)
    yield environment / "bin"
    run(environment / "bin/pip", "uninstall", "--yes", "aoc2024-notebooks")


def test_the_wheel_has_the_notebooks_and_none_of_the_readers_files(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    assert sum(name.endswith(".ipynb") for name in names) == 4
    assert [name for name in names if "mine" in name or "secret" in name] == []


def test_solve(programs, tmp_path):
    output = run(programs / "aoc2024", "solve", "10", shipped(10), "--json", cwd=tmp_path)
    assert json.loads(output) == {"part1": 3, "part2": 5}


def test_copied_notebooks_run(programs, tmp_path):
    run(programs / "aoc2024", "copy", "copy", cwd=tmp_path)
    paths = [notebook_path(name, tmp_path / "copy") for name in NOTEBOOKS]
    env = os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    run(programs / "jupyter-execute", "--inplace", *paths, cwd=tmp_path, env=env)
    assert all("widget-view" in path.read_text(encoding="utf-8") for path in paths)


@pytest.mark.parametrize("programs", ["wheel"], indirect=True)
def test_an_installed_copy_builds_the_site(programs, tmp_path):
    run(programs / "aoc2024", "site", "site", cwd=tmp_path)
    pages = [path.read_text("utf-8") for path in tmp_path.glob("site/day*.html")]
    assert sum(page.count("data-recording=") for page in pages) == sum(map(len, DIAGRAMS.values()))


def test_lab_serves_the_notebooks_behind_a_token(programs, tmp_path):
    (tmp_path / "helpers.py").write_text("# a reader's own")
    with lab.server(tmp_path, [programs / "aoc2024"]) as info:
        assert info["hostname"] == "localhost"
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        address = f"{info['url']}api/contents/notebooks"
        assert len(json.load(direct.open(f"{address}?token={info['token']}"))["content"]) == 4
        with pytest.raises(OSError, match="403"):
            direct.open(address)


VISITS = visits.check_second_visit, visits.check_private_save


@pytest.mark.parametrize("check", VISITS)
@pytest.mark.parametrize("programs", ["wheel"], indirect=True)
def test_a_plain_jupyter_lab_from_pip(programs, clone, check):
    with lab.chromium() as browser:
        check(browser, clone, [programs / "jupyter"])


@pytest.fixture(scope="module")
def conda_jupyter(repository, tmp_path_factory):
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if not conda:
        pytest.skip("needs micromamba, mamba or conda")
    prefix = tmp_path_factory.mktemp("conda") / "environment"
    run(conda, "env", "create", "--yes", "-p", prefix, "-f", "environment.yml", cwd=repository)
    return "env", f"PATH={prefix / 'bin'}{os.pathsep}{os.environ['PATH']}", "jupyter"


@pytest.mark.parametrize("check", VISITS)
def test_a_plain_jupyter_lab_from_conda(conda_jupyter, clone, check):
    with lab.chromium() as browser:
        check(browser, clone, conda_jupyter)
