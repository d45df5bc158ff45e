import io
import json
import os
import subprocess
import sys

import pytest

from helpers import __version__
from helpers.cli import main
from helpers.tools import workspace

from ..maps import notebook_path, shipped


@pytest.fixture
def run(capsys):
    return lambda *arguments: (main(list(map(str, arguments))), *capsys.readouterr())


def test_solve(run):
    assert run("solve", 10, shipped(10)) == (0, "Part 1: 3\nPart 2: 5\n", "")


@pytest.mark.parametrize(
    ("arguments", "answers"),
    [
        ((8, shipped(8, "common_factor"), "--rule", "literal"), (2, 4)),
        ((20, shipped(20), "--threshold", 12, "--cheat-length", 0), (2, 0)),
    ],
)
def test_options_and_json(run, arguments, answers):
    _, out, _ = run("solve", *arguments, "--json")
    assert json.loads(out) == {"part1": answers[0], "part2": answers[1]}


def test_standard_input(run, monkeypatch):
    content = shipped(10).read_text().encode("utf-16")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
    assert run("solve", 10, "-")[1] == "Part 1: 3\nPart 2: 5\n"


@pytest.mark.parametrize(
    "arguments",
    [
        ("solve", 9, shipped(8)),
        ("solve", 8, "absent.txt"),
        ("solve", 20, shipped(8)),
        ("solve", 10, shipped(10), "--threshold", 5),
        ("why", 10, shipped(10), "--part", 3, "--answer", 1),
        ("copy", shipped(8)),
    ],
)
def test_bad_input_is_one_line_and_status_2(run, arguments):
    status, out, err = run(*arguments)
    assert (status, out, len(err.splitlines())) == (2, "", 1)


def test_a_warning_leaves_the_json_clean(run):
    status, out, err = run("solve", 8, shipped(10, "large"), "--json")
    assert (status, list(json.loads(out))) == (0, ["part1", "part2"])
    assert "looks like a day 10 map" in err


@pytest.mark.parametrize(
    ("answer", "expected"), [(5, "is right"), (3, "A visited set in part 2"), (99, "unknown")]
)
def test_why(run, answer, expected):
    assert expected in run("why", 10, shipped(10), "--part", 2, "--answer", answer)[1]


def test_copy_restores_what_is_missing_and_overwrites_nothing(run, tmp_path):
    run("copy", tmp_path)
    notebook_path(8, tmp_path).write_text("my notes")
    notebook_path(10, tmp_path).unlink()
    assert run("copy", tmp_path)[0] == 0
    assert notebook_path(8, tmp_path).read_text() == "my notes"
    assert notebook_path(10, tmp_path).read_bytes() == notebook_path(10).read_bytes()


@pytest.mark.parametrize("user", [0, 1000])
def test_lab_keeps_its_token_and_loopback(monkeypatch, tmp_path, user):
    monkeypatch.setattr(os, "geteuid", lambda: user, raising=False)
    command = workspace.lab_command(tmp_path)
    assert ("--allow-root" in command) == (user == 0)
    assert not [word for word in command[4:] if "token" in word or "ip=" in word]


@pytest.mark.parametrize(("flag", "expected"), [("--version", __version__), ("--help", "solve")])
def test_as_a_module(flag, expected):
    assert expected in subprocess.check_output([sys.executable, "-m", "helpers", flag], text=True)
