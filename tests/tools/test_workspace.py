import asyncio
import json
import os
import shutil
import subprocess
import sys
import tomllib

import nbformat
import pytest
from tornado.web import HTTPError

from helpers.cli import main
from helpers.reading.shipped import inputs_folder
from helpers.tools import workspace
from helpers.tools.lab import Notebooks, lab_command
from helpers.tools.saving import WIDGET_VIEW

from ..maps import ROOT, notebook_path, shipped

DAY10 = f"notebooks/{notebook_path(10).name}"


def files_in(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def test_copy_restores_what_is_missing_and_overwrites_nothing(tmp_path, capsys):
    main(["copy", str(tmp_path)])
    notebook_path(8, tmp_path).write_text("my notes")
    notebook_path(10, tmp_path).unlink()
    assert main(["copy", str(tmp_path)]) == 0
    assert notebook_path(8, tmp_path).read_text() == "my notes"
    assert notebook_path(10, tmp_path).read_bytes() == notebook_path(10).read_bytes()
    assert f"{notebook_path(8).name} is not a whole notebook" in capsys.readouterr().err


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_copy_is_left_whole_and_gains_the_help(tmp_path, version):
    shutil.copytree(ROOT / f"tests/released/copy_v{version}", tmp_path, dirs_exist_ok=True)
    before = files_in(tmp_path)
    assert workspace.copy_missing(tmp_path).written == [tmp_path / "notebooks/help.ipynb"]
    assert files_in(tmp_path).items() >= before.items()


def test_a_copy_that_fails_leaves_no_half_file(tmp_path):
    command = [
        "bash",
        "-c",
        'ulimit -f 50; "$@"',
        "-",
        sys.executable,
        "-Bm",
        "helpers",
        "copy",
        tmp_path,
    ]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, "File too large" in done.stderr) == (2, True)
    assert files_in(tmp_path) == {}


def test_a_readers_map_among_ours_is_not_copied_packed_or_tracked(clone, monkeypatch, tmp_path):
    for name in "day08.txt", "day08_mine.txt", "input":
        (clone / "inputs" / name).write_text("aa..")
    assert subprocess.check_output(["git", "status", "--porcelain"], cwd=clone) == b""
    for module in "tools.workspace", "reading.shipped":
        monkeypatch.setattr(f"helpers.{module}.SHIPPED", clone)
    copied = workspace.copy_missing(tmp_path / "copy").written
    packed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"][
        "include"
    ]
    assert [f"/{path.parent.name}/{path.name}" for path in copied] == packed[-len(copied) :]
    assert (ROOT / "inputs/.gitignore").read_text() == workspace.inputs_gitignore()
    assert b"aa.." not in files_in(tmp_path / "copy").values()


def test_a_working_copy_starts_from_the_readers_edits_and_keeps_later_ones(clone):
    (clone / DAY10).write_text("edited in the clone")
    workspace.make_working_copy(clone)
    mine = clone / "my-notebooks" / notebook_path(10).name
    assert mine.read_text() == "edited in the clone"
    mine.write_text("edited again")
    workspace.make_working_copy(clone)
    assert mine.read_text() == "edited again"


@pytest.mark.parametrize("start", [".", "notebooks"])
def test_the_inputs_are_found_from_either_folder(tmp_path, monkeypatch, start):
    workspace.copy_missing(tmp_path)
    monkeypatch.chdir(tmp_path / start)
    assert inputs_folder().resolve() == tmp_path / "inputs"
    monkeypatch.chdir(tmp_path / "inputs/mine")
    assert inputs_folder() == shipped(8).parent


@pytest.mark.parametrize("user", [0, 1000])
def test_lab_keeps_its_token_and_loopback(monkeypatch, tmp_path, user):
    monkeypatch.setattr(os, "geteuid", lambda: user, raising=False)
    command = lab_command(tmp_path)
    assert ("--allow-root" in command) == (user == 0)
    assert not [word for word in command[4:] if "token" in word or "ip=" in word]


def test_notebooks_open_and_save_with_stills_in_place_of_widgets(clone, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(clone.parent))
    view = {WIDGET_VIEW: {"model_id": "gone"}, "text/plain": "words"}
    outputs = [
        nbformat.v4.new_output("display_data", d) for d in (view | {"image/png": "AA=="}, view)
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(outputs=outputs)])
    nbformat.write(notebook, clone / "old.ipynb")
    files = Notebooks(root_dir=str(clone))

    async def use():
        opened = (await files.get("old.ipynb"))["content"]
        await files.save({"type": "notebook", "content": notebook}, "new.ipynb")
        with pytest.raises(HTTPError, match="Save it in my-notebooks"):
            await files.save({"type": "notebook", "content": notebook}, DAY10)
        assert [(await files.get(path))["writable"] for path in (DAY10, "old.ipynb")] == [
            False,
            True,
        ]
        return opened, json.loads((clone / "new.ipynb").read_text())

    for result in asyncio.run(use()):  # The reader's own widget has no still, and is left alone.
        assert [WIDGET_VIEW in o["data"] for o in result["cells"][0]["outputs"]] == [False, True]
