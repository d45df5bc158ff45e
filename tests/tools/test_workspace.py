import os
import re
import subprocess
import sys
import tomllib

import nbformat
import pytest

from aoc2024_tools.cli import main
from aoc2024_tools.commands.lab import lab_command
from aoc2024_tools.shipped_files import shipped_notebooks
from aoc2024_tools.site import running
from aoc2024_tools.workspace import copies
from helpers.reading.shipped import inputs_folder

from ..formats import stored_notebook
from ..maps import ROOT, notebook_path, shipped
from ..systems import needs, run_on_a_full_disk, windows_lacks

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


@windows_lacks("a limit on the size of a file")
def test_a_copy_that_fails_leaves_no_half_file(tmp_path):
    done = run_on_a_full_disk([sys.executable, "-Bm", "helpers", "copy", tmp_path], kibibytes=50)
    assert (done.returncode, "File too large" in done.stderr) == (2, True)
    assert files_in(tmp_path) == {}


def test_a_readers_map_among_ours_is_not_copied_packed_or_tracked(clone, monkeypatch, tmp_path):
    for name in "day08.txt", "day08_mine.txt", "input":
        (clone / "inputs" / name).write_text("aa..")
    (clone / "input.txt").write_text("aa..")
    (clone / "notebooks/day08_resonant_collinearity-Copy1.ipynb").write_text("aa..")
    assert subprocess.check_output(["git", "ls-files", "notebooks"], cwd=clone).count(b"\n") == 4
    assert subprocess.check_output(["git", "status", "--porcelain"], cwd=clone) == b""
    for module in "aoc2024_tools.workspace.copies", "helpers.reading.shipped":
        monkeypatch.setattr(f"{module}.SHIPPED", clone)
    copied = copies.copy_missing(tmp_path / "copy").written
    packed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"][
        "include"
    ]
    assert [f"/{path.parent.name}/{path.name}" for path in copied] == packed[-len(copied) :]
    assert (ROOT / "inputs/.gitignore").read_text() == copies.inputs_gitignore()
    assert b"aa.." not in files_in(tmp_path / "copy").values()


def hidden_from_git(folder):
    subprocess.run(["git", "init", "--quiet"], cwd=folder, check=True)
    listing = ["git", "ls-files", "--others", "--ignored", "--exclude-standard"]
    return set(subprocess.check_output(listing, cwd=folder, text=True).split())


@needs("git")
@pytest.mark.parametrize("theirs", ["inputs/day01.txt", "inputs/mine/day01.txt"])
def test_copy_hides_no_file_that_was_there(tmp_path, capsys, theirs):
    (tmp_path / theirs).parent.mkdir(parents=True)
    (tmp_path / theirs).write_text("1 2")
    main(["copy", str(tmp_path)])
    assert hidden_from_git(tmp_path) <= {"inputs/mine/.gitignore"}
    assert "has files of yours" in capsys.readouterr().out


@needs("git")
def test_copy_says_that_git_will_ignore_later_inputs(tmp_path, capsys):
    main(["copy", str(tmp_path)])
    (tmp_path / "inputs/day08.txt").write_text("aa")
    assert "inputs/day08.txt" in hidden_from_git(tmp_path)
    assert "Git will ignore any other file" in capsys.readouterr().out


def test_a_map_saved_over_one_of_ours_is_not_copied(clone, monkeypatch, tmp_path):
    monkeypatch.setattr("helpers.reading.shipped.SHIPPED", clone)
    for name in "small", "large":
        (clone / f"inputs/day10_{name}.txt").write_text("9753")
    copies.copy_missing(tmp_path / "copy")
    for name in "small", "large":
        assert (tmp_path / f"copy/inputs/day10_{name}.txt").read_text() == shipped(
            10, name
        ).read_text()


def test_a_working_copy_starts_from_the_readers_edits_and_keeps_later_ones(clone):
    (clone / DAY10).write_text(edited := '{"cells": []}')
    copies.make_working_copy(clone)
    mine = clone / "my-notebooks" / notebook_path(10).name
    assert mine.read_text() == edited
    mine.write_text("edited again")
    copies.make_working_copy(clone)
    assert mine.read_text() == "edited again"


@pytest.mark.parametrize("start", [".", "notebooks"])
def test_the_inputs_are_found_from_either_folder(tmp_path, monkeypatch, start):
    main(["copy", str(tmp_path)])
    monkeypatch.chdir(tmp_path / start)
    assert inputs_folder().resolve() == tmp_path / "inputs"
    monkeypatch.chdir(tmp_path / "inputs/mine")
    assert inputs_folder() == shipped(8).parent


@pytest.mark.parametrize("user", [0, 1000])
def test_lab_keeps_its_token_and_loopback(monkeypatch, tmp_path, user):
    monkeypatch.setattr(os, "geteuid", lambda: user, raising=False)
    command = lab_command(tmp_path)
    assert ("--allow-root" in command) == (user == 0)
    assert not [word for word in command[5:] if "token" in word or "ip=" in word]


def test_each_shipped_notebook_names_its_edition():
    for notebook in map(running.read_notebook, shipped_notebooks()):
        assert notebook.metadata.aoc2024.edition == running.edition_of(notebook)


@pytest.mark.parametrize("pull", ["--autostash", "--no-rebase", "--rebase"])
@pytest.mark.parametrize("is_moved_away", [False, True])
def test_edits_survive_a_conflicted_pull(clone, monkeypatch, capsys, pull, is_moved_away):
    def git(*words):
        identity = "-c", "user.name=test", "-c", "user.email=test@example.invalid"
        return subprocess.run(["git", *identity, *words], cwd=clone, capture_output=True).stdout

    newest, released = (clone / DAY10).read_bytes(), nbformat.writes(stored_notebook(1)).encode()
    git("branch", "-m", "mine")
    (clone / DAY10).write_bytes(released)
    git("commit", "-am", "The release")
    git("checkout", "-b", "project")
    (clone / DAY10).write_bytes(newest)
    git("commit", "-am", "The update")
    git("checkout", "mine")
    (clone / DAY10).write_bytes(edited := released.replace(b"import ", b"import  "))
    if pull != "--autostash":
        git("commit", "-am", "My edits")
    git("pull", pull, ".", "project")
    assert copies.is_damaged(clone / DAY10)
    if is_moved_away:
        (clone / DAY10).unlink()

    for module in "aoc2024_tools.workspace.copies", "helpers.reading.shipped":
        monkeypatch.setattr(f"{module}.SHIPPED", clone)
    monkeypatch.setattr("aoc2024_tools.commands.lab._hand_over", lambda _: None)
    assert main(["lab", str(clone)]) == 0
    kept = [path.read_bytes() for path in clone.glob("my-notebooks/day10*")]
    assert sorted(kept) == sorted([edited, newest])
    for advised in re.findall(r"`git ((?:checkout|add).*?)`", capsys.readouterr().err):
        git(*advised.split(maxsplit=advised.startswith("checkout") + 1))
    assert ((clone / DAY10).read_bytes(), git("ls-files", "--unmerged")) == (newest, b"")
