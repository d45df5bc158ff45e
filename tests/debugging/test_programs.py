import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from helpers import solve
from helpers.cli import main
from helpers.debugging.programs import numbers_in
from helpers.generate import generate

PROGRAM = """
import sys
from pathlib import Path
from part1 import count

answer = count({read}.split(), {spare})
{output}
"""
LIBRARY = """
def count(rows, spare):
    found = [(r, c, x) for r, row in enumerate(rows) for c, x in enumerate(row) if x != "."]
    pairs = [(a, b) for a in found for b in found if a != b and a[2] == b[2]]
    cells = {(2 * a[0] - b[0], 2 * a[1] - b[1]) for a, b in pairs}
    return sum(0 <= min(cell) <= max(cell) < len(rows) + spare for cell in cells)
"""
OWN = generate(8, seed=5)


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Check a day 8 program in a folder of the reader's, and see that the folder is untouched."""
    (folder := tmp_path / "aoc" / "day8").mkdir(parents=True)
    monkeypatch.chdir(folder)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    Path("part1.py").write_text(LIBRARY)
    for name in "input.txt", "../mine.dat":
        Path(name).write_text(OWN)

    def files():
        return {path: path.read_bytes() for path in folder.parent.rglob("*") if path.is_file()}

    def check(*flags, read="sys.stdin.read()", spare=0, output="print(answer)", after=()):
        Path("day8.py").write_text(PROGRAM.format(read=read, spare=spare, output=output))
        before = files()
        command = ["--", sys.executable, "-S", "day8.py", *after]
        status = main(["check", "8", "--part", "1", *map(str, flags), *command])
        assert files() == before
        return status, capsys.readouterr().out

    return check


@pytest.mark.parametrize(
    ("read", "flags", "after"),
    [
        ("sys.stdin.read()", (), ()),
        ("open(sys.argv[1]).read()", (), ["{}"]),
        ("open(sys.argv[1]).read()", (), ["input.txt"]),
        ("open('input' + '.txt', 'r+').read()", (), ()),
        ("(Path(__file__).resolve().parent / 'input.txt').read_text()", (), ()),
        ("open('../data/08.txt').read()", (), ()),
        ("open(f'day{8}').read()", ("--as", "day8"), ()),
        ("open('../mine' + '.dat').read()", ("--input", "../mine.dat"), ()),
    ],
)
def test_a_program_gets_the_map_however_it_reads(run, read, flags, after):
    output = "print(answer); open('input.txt', 'w'); open('log', 'w')"
    status, out = run(*flags, read=read, after=after, output=output)
    assert (status, out[:21]) == (0, "Your program is right")


@pytest.mark.parametrize(
    ("output", "flags", "taken"),
    [
        ("print('Part 1:', answer); print('Part 2:', answer * 3)", (), "number 1 of the 2"),
        ("print(14, answer, 34, 999, 'in 12 ms')", ("--pick", 2), "number 2 of the 4"),
        ("print(f'Day 8, part one: {answer}.', 'took 0.25', sep='\\n')", (), "the only number"),
    ],
)
def test_a_wrong_program_gets_a_small_map_and_is_told_which_number_counted(
    run, output, flags, taken
):
    status, out = run(*flags, spare=1, output=output)
    assert (status, taken in out, "Bound one too wide" in out) == (1, True, True)
    assert "\n    .........." in out


def test_of_two_bare_numbers_part_1_is_the_first(run):
    status, out = run(spare=1, output="print(answer); print(answer * 4)")
    assert (status, "Bound one too wide" in out) == (1, True)


def test_help_stops_where_it_is_asked_to(run):
    assert "The cause" in run(spare=1)[1]
    out = run("--stop-at", "hint", spare=1)[1]
    assert ("A hint" in out, "The cause" in out) == (True, False)


def test_a_right_number_is_found_among_others(run):
    status, out = run(output="print(14, answer, 34, 999)")
    assert (status, "number 2 of the 4" in out) == (0, True)


def test_a_program_may_need_a_file_with_no_last_line_end(run):
    crashes = {"output": "[row[0] for row in open('input').read().split('\\n')]; print(answer)"}
    status, out = run(**crashes)
    assert (status, "no line end after the last row" in out) == (0, True)
    miscounts = {"spare": "open('input').read().endswith('\\n')"}
    status, out = run(**miscounts)
    assert (status, "right only if no line end follows" in out) == (2, True)
    assert run("--input", "input.txt", **miscounts)[0] == 1
    Path("input.txt").write_text(OWN.strip())
    assert run("--input", "input.txt", **miscounts)[0] == 0


def test_json_and_save(run, tmp_path):
    status, out = run("--json", "--save", saved := tmp_path / "case.txt", spare=1)
    report = json.loads(out)
    assert (status, report["passed"], report["map"]) == (1, False, saved.read_text())
    assert report["got"] > report["expected"] == solve(8, saved).part1
    assert run("--save", saved, spare=1) == (2, "")


@pytest.mark.parametrize("output", ["print('It is', answer)", "raise ValueError(f'got {answer}')"])
def test_the_readers_answer_is_not_echoed(run, output):
    _, out = run("--input", "input.txt", output=f"print(1000); {output}")
    assert str(solve(8, OWN).part1) not in out


@pytest.mark.parametrize(
    ("program", "said"),
    [
        ({"read": "open(f'day{8}').read()"}, "No such file or directory: 'day8' If it wants"),
        ({"output": "print('done')"}, "printed no number. Its output ended: done"),
        ({"output": "while True: print('x' * 999)"}, "stopped after printing 16 MiB"),
        ({"output": "import time; print(time.time_ns())"}, "for the same map"),
        ({"output": "print(answer, flush=True); import os; os.kill(os.getpid(), 9)"}, "crashed"),
        ({"output": "print(318)"}, "gave 318 for every map"),
    ],
)
def test_trouble_is_status_2_with_the_map(run, program, said):
    status, out = run(**program)
    assert (status, said in out, out.count("\n    ")) == (2, True, 50)


def is_running(pid):
    stat = Path(f"/proc/{pid}/stat")
    for _ in range(100):
        if not stat.exists() or stat.read_text().split()[2] == "Z":
            return False
        time.sleep(0.05)
    return True


@pytest.mark.parametrize(
    ("ending", "status"),
    [("timeout", 2), ("exit", 2), ("SIGINT", 130), ("SIGTERM", 130), ("SIGHUP", 130)],
)
def test_no_process_is_left_behind(tmp_path, ending, status):
    script = "trap '' TERM; "
    script += f"sleep 300 & echo $! > {tmp_path}/pid; {'true' if ending == 'exit' else 'wait'}"
    seconds = "1" if ending == "timeout" else "100"
    command = [sys.executable, "-m", "helpers", "check", "8", "--part", "1", "--timeout", seconds]
    process = subprocess.Popen(
        [*command, "--", "sh", "-c", script],
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(tmp_path)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    while not (tmp_path / "pid").exists() or not (tmp_path / "pid").read_text():
        assert process.poll() is None
        time.sleep(0.01)
    if ending.startswith("SIG"):
        process.send_signal(getattr(signal, ending))
    assert process.wait(60) == status
    assert not is_running((tmp_path / "pid").read_text().strip())
    assert list(tmp_path.glob("aoc2024-*")) == []


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["--", "no-such-program"],
        ["--pick", "0", "--", "true"],
        ["--as", "/etc/x", "--", "true"],
    ],
)
def test_a_bad_command_line_is_one_message(arguments, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["check", "8", "--part", "1", *arguments]) == 2
    assert capsys.readouterr().err.splitlines()[-1].startswith("aoc2024: ")


@pytest.mark.parametrize(
    ("output", "numbers"),
    [
        ("Part 1: 318\nPart 2: 1,126", [318, 1126]),
        ("(318, 1126)", [318, 1126]),
        ("\x1b[1;32mday 10 p2 = 81.0\x1b[0m, 3.5 ms, 12s, v2", [81]),
        ("Answer: 2", [2]),
        ("The answer is 8.", [8]),
    ],
)
def test_numbers_in(output, numbers):
    assert [printed.number for printed in numbers_in(output)] == numbers
