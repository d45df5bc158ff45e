"""What each subcommand of `aoc2024` does."""

import argparse
import json
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from aoc2024_tools.check.checking import check_timeout
from aoc2024_tools.check.input_files import check_command
from aoc2024_tools.check.report import Report
from aoc2024_tools.check.trials import Input, Job
from aoc2024_tools.why.advice import about_verdict
from aoc2024_tools.why.diagnosis import parse_answer
from aoc2024_tools.workspace import copies
from aoc2024_tools.workspace.conflicts import conflict_in
from helpers.days import Day, Options, all_days, get_day
from helpers.errors import InputError
from helpers.reading import read, read_stream, shown_path
from helpers.reading.shipped import SHIPPED, shipped_stories
from helpers.solving import Answers, check_options, check_part


def _day(arguments: argparse.Namespace) -> tuple[Day, Options]:
    day = get_day(arguments.day)
    given = {name: getattr(arguments, name) for each in all_days() for name in each.options}
    return day, check_options(day, {k: v for k, v in given.items() if v is not None})


def _input(day: Day, file: str) -> Input:
    try:
        source = read_stream(sys.stdin.buffer) if file == "-" else Path(file)
    except (AttributeError, OSError):  # Python sets a closed one to None.
        raise InputError("Standard input is closed. Pipe a map in, or name a file.") from None
    reading = read(day, source)
    if reading.warning:
        _warn(reading.warning)
    name = "the map on standard input" if file == "-" else shown_path(Path(file))
    return Input.of(name, reading)


def _warn(text: str) -> None:
    print(f"aoc2024: warning: {text}", file=sys.stderr)


def solve(arguments: argparse.Namespace) -> None:
    day, options = _day(arguments)
    answers = Answers(*day.answers(_input(day, arguments.file).grid, **options))
    if arguments.json:
        print(json.dumps(answers._asdict()))
    else:
        print(f"Part 1: {answers.part1}\nPart 2: {answers.part2}")


def why(arguments: argparse.Namespace) -> None:
    day, options = _day(arguments)
    name, grid, _ = _input(day, arguments.file)
    part, answer = arguments.part, parse_answer(arguments.answer)
    check = f"run `aoc2024 check {day.number} --part {part} -- YOUR COMMAND`"
    advice = about_verdict(day, grid, answer, part, name, options, check)
    print(advice.up_to(arguments.stop_at).as_text())


def check(arguments: argparse.Namespace) -> int:
    if not arguments.command:
        raise InputError("Name your program after --, as in: check 8 --part 1 -- python day8.py")
    report = report_on(arguments, Path.cwd())
    stages = report.advice().stages
    if stages and stages[0].map != report.map and not (arguments.save or arguments.json):
        _save(report, Path(tempfile.mkdtemp(prefix="aoc2024-"), "map.txt"))
    print(as_json(report) if arguments.json else report)
    return {"right": 0, "wrong": 1}.get(report.status, 2)


def as_json(report: Report) -> str:
    return json.dumps(report.as_dict() | {"text": repr(report)})


def report_on(arguments: argparse.Namespace, home: Path, own: Input | None = None) -> Report:
    """Check the command as if it were run in `home`. `own` gives way to --input."""
    if arguments.pick == 0:
        raise InputError("There is no number 0 to pick. 1 is the first, and -1 the last.")
    if arguments.save and os.path.lexists(arguments.save):
        raise InputError(f"{arguments.save} is there already. Choose another name.")
    if absolute := next(filter(os.path.isabs, arguments.names), None):
        raise InputError(f"{absolute} is not a name relative to this folder. Give one that is.")
    (day, options), names = _day(arguments), list(arguments.names)
    if arguments.file:
        own = _input(day, arguments.file)
        if arguments.file != "-":
            names.append(os.path.abspath(arguments.file))
    time_limit = check_timeout(arguments.timeout)
    job = Job(day, check_part(arguments.part), options, time_limit, arguments.pick)
    report = check_command(job, arguments.command, home, names, own)
    report.stop_at = arguments.stop_at
    if arguments.save:
        _save(report, arguments.save)
    return report


def _save(report: Report, path: Path) -> None:
    if not report.map or report.is_own:
        return
    try:
        report.save(path)
        report.notes.append(f"The map is in {path}, exactly as your program was given it.")
    except InputError as error:  # The report is still worth having.
        report.notes.append(str(error))


def copy(arguments: argparse.Namespace) -> None:
    folder = arguments.folder
    _report_copy(folder, copies.copy_missing(folder))
    if not copies.is_clone(folder):
        _offer_newer(folder / "notebooks", SHIPPED, arguments.newer)


def _report_copy(folder: Path, copied: copies.Copied) -> None:
    written, kept = map(len, copied)
    print(f"{folder}: {written} files written, {kept} already there and left alone.")
    for path in filter(copies.is_damaged, copied.kept):
        if not conflict_in(path):
            _warn(f"{path} is not a whole notebook. Move it away, and run this again.")


def _offer_newer(folder: Path, source: Path, is_wanted: bool) -> None:
    newer = copies.newer_notebooks(folder, source)
    if is_wanted:
        for path in copies.write_missing(newer).written:
            print(f"Wrote {path}")
    elif newer:
        print(
            f"There are newer editions of {len(newer)} of your notebooks. To get them beside "
            "yours, run this again with --newer (or: make lab ARGS=--newer)."
        )


def site(arguments: argparse.Namespace) -> int:
    print("Recording the notebooks' frames, which takes a few minutes.", flush=True)
    return _export(shipped_stories(), arguments.folder, are_stories=True)


def publish(arguments: argparse.Namespace) -> int:
    from aoc2024_tools.site.running import refresh  # Slow to load, like Jupyter below.

    if arguments.action == "html":
        return _export(arguments.notebooks, arguments.pages, own_maps=arguments.own_maps)
    for path in arguments.notebooks:
        refresh(path)
        print(f"Wrote {path}")
    return 0


def _export(
    notebooks: list[Path], folder: Path, are_stories: bool = False, own_maps: bool = False
) -> int:
    from aoc2024_tools.site.building import build

    status = 0
    for page, faults in build(notebooks, folder, are_stories=are_stories, own_maps=own_maps):
        print(f"Wrote {page}", flush=True)
        for fault in faults:
            _warn(f"{page} shows a failure. {fault}")
            status = 1
    if status and not (own_maps or are_stories):
        _warn("Your own files were out of reach. If they may be published, add --own-maps.")
    return status


def lab(arguments: argparse.Namespace) -> None:
    from aoc2024_tools.workspace.lab import (
        lab_command,  # Only this command needs Jupyter, which is slow to load.
    )

    copy(arguments)
    if copies.is_clone(folder := arguments.folder):
        _report_copy(folder / copies.WORKING_COPY, copies.make_working_copy(folder))
        print("Work in that folder, which git ignores.")
        for path, kept, side in copies.rescue_edits(folder):
            _warn(
                f"Git could not merge your edits to {path}. Your version is safe in {kept}. "
                f"To take ours, run `git checkout --{side} {path}` and `git add {path}`, and then "
                "finish as `git status` says."
            )
        _offer_newer(folder / copies.WORKING_COPY, folder, arguments.newer)
    command = lab_command(folder)
    if arguments.no_browser:
        command.append("--no-browser")
    if arguments.port is not None:
        command.append(f"--port={arguments.port}")
    _hand_over(command)


def _hand_over(command: list[str]) -> None:
    sys.stdout.flush()
    if os.name == "nt":  # There, exec would hand the console back while the server still runs.
        server = subprocess.Popen(command)
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # It gets Ctrl-C too, and stops its kernels.
        sys.exit(server.wait())
    os.execv(command[0], command)  # JupyterLab takes over, and gets Ctrl-C itself.
