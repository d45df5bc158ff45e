"""`aoc2024 check`: run a reader's program, and report whether it is right."""

import argparse
import json
import os
import tempfile
from pathlib import Path

from aoc2024_tools.check.checking import check_timeout
from aoc2024_tools.check.input_files import check_command
from aoc2024_tools.check.report import Report
from aoc2024_tools.check.trials import Input, Job
from aoc2024_tools.commands.common import day_and_options, name_of, source_of
from aoc2024_tools.parts import check_part
from helpers.errors import InputError
from helpers.reading import read_intact


def run(arguments: argparse.Namespace) -> int:
    """Check the reader's command and print the report. Return the exit status."""
    if not arguments.command:
        raise InputError("Name your program after --, as in: check 8 --part 1 -- python day8.py")
    report = report_on(arguments, Path.cwd())
    stages = report.advice().stages
    if stages and stages[0].map != report.map and not (arguments.save or arguments.json):
        _save(report, Path(tempfile.mkdtemp(prefix="aoc2024-"), "map.txt"))
    print(as_json(report) if arguments.json else report)
    return {"right": 0, "wrong": 1}.get(report.status, 2)


def as_json(report: Report) -> str:
    return json.dumps(report.as_dict() | {"text": str(report)})


def report_on(
    arguments: argparse.Namespace, home: Path, own: Input | None = None, is_cell: bool = False
) -> Report:
    """Check the reader's command in the folder `home`. Their input is --input, or else `own`."""
    if arguments.pick == 0:
        raise InputError("There is no number 0 to pick. 1 is the first, and -1 the last.")
    if arguments.save and os.path.lexists(arguments.save):
        raise InputError(f"{arguments.save} is there already. Choose another name.")
    if absolute := next(filter(os.path.isabs, arguments.names), None):
        raise InputError(f"{absolute} is not a name relative to this folder. Give one that is.")
    day, options = day_and_options(arguments)
    if arguments.file:
        reading = read_intact(day, source_of(arguments.file), arguments.as_is)
        own = Input.of(name_of(arguments.file), reading)
        if arguments.file != "-":
            own = own._replace(file=os.path.abspath(arguments.file))
    time_limit = check_timeout(arguments.timeout)
    job = Job(day, check_part(arguments.part), options, time_limit, arguments.pick, is_cell)
    report = check_command(job, arguments.command, home, arguments.names, own, arguments.as_is)
    report.stop_at = arguments.stop_at
    if arguments.save:
        _save(report, arguments.save)
    return report


def _save(report: Report, path: Path) -> None:
    """Save the report's failing map, if it may be shown, and add a note that says where."""
    if not report.map:
        return
    try:
        report.save(path)
        report.notes.append(f"The map is in {path}, exactly as your program was given it.")
    except InputError as error:  # The report is still worth having.
        report.notes.append(str(error))
