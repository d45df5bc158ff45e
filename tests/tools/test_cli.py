import io
import json
import re
import subprocess
import sys

import pytest

from aoc2024_tools.cli import main
from helpers import __version__

from ..maps import shipped
from ..systems import needs, windows_lacks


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


def test_solve_loads_nothing_slow():
    code = (
        "import sys; from aoc2024_tools.cli import main; main(); "
        "print({'IPython', 'matplotlib', 'psutil', 'subprocess'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", code, "solve", "10", shipped(10)]
    assert subprocess.check_output(command, text=True).endswith("set()\n")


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
    status, out, err = run("solve", 8, shipped(10, "large"), "--json", "--as-is")
    assert (status, list(json.loads(out))) == (0, ["part1", "part2"])
    assert "looks like a day 10 map" in err


@pytest.mark.parametrize("more", [("solve",), ("why", "--part", 1, "--answer", 5)])
def test_a_map_pasted_twice_gets_no_answer(run, tmp_path, more):
    (twice := tmp_path / "input.txt").write_text(shipped(8, "large").read_text() * 2)
    status, out, err = run(more[0], 8, twice, *more[1:])
    assert (status, out, "pasted twice" in err, "--as-is" in err) == (2, "", True, True)


def test_solve_names_both_rules(run):
    status, out, err = run("solve", 8, shipped(8, "common_factor"))
    assert (status, out) == (0, "Part 1: 0\nPart 2: 2\n")
    assert "gives 0 and 2, but the literal rule gives 2 and 4" in err


@pytest.mark.parametrize(
    ("answer", "flags", "said"),
    [
        (4, (), "4 is right .* by the literal rule: the stepped rule differs"),
        (2, (), "2 is right .* by the stepped rule: the literal rule differs"),
        (3, (), "3 is too high .* by the stepped rule. By the literal rule it is too low"),
        (4, ("--rule", "stepped"), "4 is too high"),
    ],
)
def test_why_takes_either_rule_unless_one_was_chosen(run, answer, flags, said):
    source = shipped(8, "common_factor")
    assert re.match(said, run("why", 8, source, "--part", 2, "--answer", answer, *flags)[1])


@pytest.mark.parametrize(
    ("answer", "expected"), [(5, "is right"), (3, "A visited set in part 2"), (99, "unknown")]
)
def test_why(run, answer, expected):
    assert expected in run("why", 10, shipped(10), "--part", 2, "--answer", answer)[1]


def test_why_takes_a_number_as_it_prints_one_and_can_stop_early(run):
    arguments = "why", 10, shipped(10, "large"), "--part", 1, "--answer", "1,249"
    assert "The fix: Collect" in run(*arguments)[1]
    status, out, _ = run(*arguments, "--stop-at", "verdict")
    assert (status, out[:17], "Collect" in out, "825" in out) == (
        0,
        "1,249 is too high",
        False,
        False,
    )
    assert "aoc2024 check 10 --part 1" in out


@needs("bash")
@windows_lacks("/dev/full and SIGPIPE")
@pytest.mark.parametrize(
    ("script", "status", "message"),
    [
        ('"$@" - <&-', 2, "aoc2024: Standard input is closed. Pipe a map in, or name a file.\n"),
        (
            '"$@" "$0" >/dev/full',
            2,
            "aoc2024: Cannot write the output (No space left on device).\n",
        ),
        ('set -o pipefail; "$@" "$0" | true', 141, ""),
        ('"$@" "$0" >&-', 0, ""),
    ],
)
def test_faults_of_the_surroundings(script, status, message):
    command = ["bash", "-c", script, shipped(10), sys.executable, "-m", "helpers", "solve", "10"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (status, message)


@pytest.mark.parametrize(("flag", "expected"), [("--version", __version__), ("--help", "solve")])
def test_as_a_module(flag, expected):
    assert expected in subprocess.check_output([sys.executable, "-m", "helpers", flag], text=True)
