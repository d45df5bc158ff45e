"""Verdicts on a command, and what is left of it afterwards."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import psutil
import pytest

from aoc2024_tools.check import programs
from aoc2024_tools.check.days import day08
from aoc2024_tools.check.trials import too_slow
from aoc2024_tools.cli import main
from helpers import solve

from ...systems import windows_lacks
from .reader import OWN

MINE = solve(8, OWN)
SIGNALS = windows_lacks("signals")
RUST_PANIC = (
    """thread 'main' panicked at src/main.rs:4:5:
index out of bounds
stack backtrace:
"""
    + "   0: core::panicking::panic\n             at ./library/core/src/panicking.rs:7:1\n" * 20
)
JAVA_TRACE = "Exception in thread: no such key\n" + "\tat Main.go(Main.java:7)\n" * 40


def test_a_wrong_program_gets_a_small_map_and_as_much_help_as_is_asked_for(reader):
    status, out = reader.check("print(high)")
    assert (status, "\n    .........." in out, "Bound one too wide" in out) == (1, True, True)
    out = reader.check("print(high)", "--stop-at", "hint")[1]
    assert ("A hint" in out, "The cause" in out) == (True, False)


def test_json_and_save(reader, tmp_path):
    status, out = reader.check("print(high)", "--json", "--save", saved := tmp_path / "case.txt")
    report = json.loads(out)
    assert (status, report["passed"], report["map"]) == (1, False, saved.read_text())
    assert report["got"] > report["expected"] == solve(8, saved).part1
    assert reader.check("print(high)", "--save", saved) == (2, "")
    status, out = reader.check("print(high)", "--save", saved / "under a file")
    assert (status, "too high" in out, "Cannot write" in out) == (1, True, True)


@pytest.mark.parametrize(
    ("ending", "part", "status", "said"),
    [
        (f"print(a); assert a == {MINE.part1}", 1, 0, "right answer, and then ended with exit"),
        (f"print(a); assert a == {MINE.part1}; print(b)", 1, 0, "AssertionError"),
        (f"print(a); assert a == {MINE.part1}; print(b)", 2, 2, "take it out"),
        (f"assert a == {MINE.part1}; print(a)", 1, 2, "right on your map, but on ours"),
        ("print('Part 1:', high); 1 / 0", 1, 1, "too high"),
        ("print(a); 1 / 0", 2, 2, "ZeroDivisionError"),
    ],
)
def test_a_crash_after_printing(reader, ending, part, status, said):
    got, out = reader.check(ending, part=part)
    assert (got, said in out) == (status, True), out


@pytest.mark.parametrize(
    ("ending", "said", "step"),
    [
        ("open(f'day{8}')", "No such file or directory: 'day8'", "add `--as day8`"),
        ("open(input() + '.txt')", "No such file", "write the reply"),
        ("print('done')", "done", "Have it print its answer"),
        ("while True: print('x' * 99999)", "stopped after printing 16 MiB", "print less"),
        ("print(time.time_ns() % 10**9)", "for the same map", "Look for a cache"),
        ("print(318)", "gave 318 for every map", "solve the map that it reads"),
        ("if a = 1: pass", "SyntaxError", "mend the error"),
        pytest.param(
            "print(a, flush=True); os.kill(os.getpid(), 9)",
            "crashed",
            "mend the error",
            marks=SIGNALS,
        ),
        (f"sys.exit({RUST_PANIC!r})", "index out of bounds\n\n", "mend the error"),
        (f"sys.exit({JAVA_TRACE!r})", "no such key", "mend the error"),
    ],
    ids=range(10),
)
def test_could_not_tell_is_short_and_gives_one_step(reader, ending, said, step):
    status, out = reader.check(ending)
    assert (status, said in out, step in out) == (2, True, True), out
    assert re.findall(r"--(?:as|pick)", out) == re.findall(r"--\w+", step)
    assert (len(out.splitlines()) < 16, "A small map" in out) == (True, False)


@pytest.mark.parametrize(
    ("read", "status"), [("open('input.txt').read()", 1), ("sys.stdin.read()", 2), ("''", 2)]
)
def test_always_0_is_wrong_only_if_it_is_seen_to_need_the_map(reader, read, status):
    assert reader.check("print(0)", read=read)[0] == status


def test_a_table_with_no_total_is_not_judged_by_its_last_row(reader):
    status, out = reader.check("for n in range(9): print(f'{n}: {a // (n + 2)}')")
    assert (status, "no number that is clearly its answer" in out) == (2, True)


def test_the_examples_answer_is_not_taken_for_the_programs(reader):
    status, out = reader.check("print(count('.aa.')); print(high)")
    assert (status, "too high on your own map" in out, "Bound one too wide" in out) == (
        1,
        True,
        True,
    )


def test_an_assertion_that_stops_the_shrinking_is_named(reader, monkeypatch):
    os.remove("input.txt")
    monkeypatch.setattr("aoc2024_tools.check.trials.MAX_RUNS", 45)
    assertion = "assert len(set(text)) > 30"
    status, out = reader.check(f"{assertion}\nprint(b + 1)", part=2)
    assert (status, assertion in out, "A small map" in out) == (1, True, False), out


def test_pick_chooses_a_number_and_a_verdict_quotes_its_line(reader):
    ending = "print(9, file=sys.stderr); print('seen', a); print('\\x1b[1;32m', 2024, high)"
    assert reader.check(ending)[0] == 2
    assert reader.check(ending, "--pick", 1)[0] == 0
    status, out = reader.check(ending, "--pick", -1)
    assert re.match(r".* too high .*\n\n +(\d+) in the line '2024 \1'\n", out)
    assert (status, "Bound one too wide" in out) == (1, True)


@pytest.mark.parametrize("ending", ["print(a); print(b)", "print(a)", "print('Total:', a)"])
def test_a_passing_verdict_has_no_condition(reader, ending):
    first_line = reader.check(ending)[1].splitlines()[0]
    assert first_line == "Your program is right on 3 puzzle-like maps and on your own, in part 1."


def test_standard_error_is_read_only_if_standard_output_has_no_number(reader):
    assert reader.check("print('Day 8'); print(a, file=sys.stderr)")[0] == 0
    warning = "print(f'(node:{os.getpid()}) Warning: part1.js has no type', file=sys.stderr)"
    assert reader.check(f"{warning}; print(a)")[0] == 0
    status, out = reader.check(f"{warning}; print(high)")
    assert (status, "Warning" in out) == (1, False)


def test_every_run_is_counted(reader, tmp_path):
    tally = tmp_path / "tally"
    out = reader.check(
        "print(a)",
        "--json",
        read=f"open({str(tally)!r}, 'a').write('x') and open('input.txt').read()",
    )[1]
    assert json.loads(out)["runs"] == len(tally.read_text())


def test_a_process_whose_environment_cannot_be_read_is_passed_over(monkeypatch):
    def environ(_process):
        raise SystemError

    monkeypatch.setattr(psutil.Process, "environ", environ)
    assert programs._kill_if_marked(os.getpid(), "mark") is False


@pytest.mark.parametrize(
    "ending", ["print('Part 1:', a)", "print(a); input()", "input(); print(a)"]
)
def test_a_program_that_reads_the_original_by_its_full_path_is_not_judged(reader, ending):
    read = f"open({str(Path('input.txt').resolve())!r}).read()"
    status, out = reader.check(ending, read=read)
    assert (status, "full path" in out) == (2, True)


def test_a_cache_on_disk_is_not_taken_for_a_wrong_answer(reader):
    ending = (
        "k = Path('kept'); k.exists() or k.write_text(str(a)); print(a * 2 - int(k.read_text()))"
    )
    status, out = reader.check(ending)
    assert (status, "for the same map" in out) == (2, True)


@pytest.mark.parametrize("has_input", [True, False])
@pytest.mark.parametrize("when", ["'K' in text", "high > a"], ids=["some", "all-full-sized"])
def test_a_crash_on_some_maps_is_shrunk(reader, when, has_input, monkeypatch):
    monkeypatch.setattr(day08, "TRIAL_MAPS", replace(day08.TRIAL_MAPS, trials=12))
    if not has_input:
        os.remove("input.txt")
    status, out = reader.check(f"{when} and {{}}['key']; print(a)", "--json")
    report = json.loads(out)
    assert (status, report["got"], "KeyError: 'key'" in report["text"]) == (1, None, True)
    assert len(re.sub("[.\n]", "", report["map"])) == 2


def test_a_hang_on_some_maps_is_shrunk_but_a_slow_program_is_not_blamed(reader, monkeypatch):
    status, out = reader.check("time.sleep(99)", "--timeout", 0.1)
    assert (status, "raise --timeout" in out) == (2, True)
    # The clock is the program's own, so that no real time need pass.
    stopped = too_slow(9, "--timeout")
    monkeypatch.setattr(programs, "_wait", lambda run, *_: stopped if run.wait() == 7 else None)
    status, out = reader.check("'K' in text and sys.exit(7); print(a)", "--json")
    assert (status, set(json.loads(out)["map"])) == (1, set(".K\n"))


# It starts a child that ignores a polite signal, leaves the process group, and holds the map open.
PARENT = """
import os, signal, subprocess, sys, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)
sleep = [sys.executable, "-Sc", "import time; time.sleep(300)"]
child = subprocess.Popen(sleep, start_new_session=True)
with open({folder!r} + "/new", "w") as file:
    print(child.pid, file=file)
os.replace({folder!r} + "/new", {folder!r} + "/pid")
if {stays}:
    for number in range(999):
        open(str(number), "w").close()
    time.sleep(300)
"""


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize(
    ("ending", "status"),
    [
        ("timeout", 2),
        ("exit", 2),
        *(pytest.param(name, 130, marks=SIGNALS) for name in ("SIGINT", "SIGTERM", "SIGHUP")),
    ],
)
def test_no_process_is_left_behind(tmp_path, ending, status):
    script = PARENT.format(folder=str(tmp_path), stays=ending != "exit")
    seconds = "0.7" if ending == "timeout" else "100"
    # A shell's background job ignores Ctrl-C, and would pass that on.
    start = "from signal import *; signal(SIGINT, default_int_handler); import helpers.__main__"
    command = [sys.executable, "-c", start, "check", "8", "--part", "1", "--timeout", seconds]
    process = subprocess.Popen(
        [*command, "--", sys.executable, "-Sc", script],
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(tmp_path)},
    )
    while not (tmp_path / "pid").exists():
        assert process.poll() is None
        time.sleep(0.01)
    if ending.startswith("SIG"):
        assert is_running(int((tmp_path / "pid").read_text()))
        while process.poll() is None:  # again and again, as an impatient reader does
            process.send_signal(getattr(signal, ending))
            time.sleep(0.002)
    assert process.wait(120) in (status, -getattr(signal, ending, 99))
    assert not is_running(int((tmp_path / "pid").read_text()))
    assert list(tmp_path.glob("aoc2024-*")) == []


def test_a_launcher_on_the_path_is_found(reader, tmp_path, monkeypatch, capsys):
    assert reader.check()[0] == 0
    (tools := tmp_path / "tools").mkdir()
    line = f'"{sys.executable}" -S day8.py\n'
    name, first = ("go8.cmd", "@") if os.name == "nt" else ("go8", "#!/bin/sh\n")
    (tools / name).write_text(first + line)
    (tools / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tools), prepend=os.pathsep)
    assert main(["check", "8", "--part", "1", "--", "go8"]) == 0, capsys.readouterr()


def test_an_emoji_gets_through_a_small_code_page(reader):
    reader.check("print('\N{CHRISTMAS TREE} Part 1:', high); print('Part 2:', b)")
    command = [sys.executable, "-m", "helpers", "check", "8", "--part", "1", "--", sys.executable]
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*command, "-S", "day8.py"], env=env, capture_output=True)
    assert (done.returncode, rb"\U0001f384 Part 1" in done.stdout) == (1, True), done.stderr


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
