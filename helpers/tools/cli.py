"""The `aoc2024` command."""

import argparse
import json
import os
import subprocess
import sys
import textwrap
from collections.abc import Sequence
from pathlib import Path

from .. import __version__
from ..core.errors import InputError
from ..core.grids import Grid
from ..days import Day, Options, all_days, get_day, listed_days
from ..debugging.diagnosis import describe_test, judge
from ..reading.checking import read
from ..reading.decoding import read_stream
from ..solving import Answers, check_options
from . import workspace


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        arguments.run(arguments)
    except InputError as error:
        print(f"aoc2024: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="aoc2024", description="Days 8, 10 and 20 of Advent of Code 2024, explained."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    puzzle = argparse.ArgumentParser(add_help=False)
    puzzle.add_argument("day", type=int, metavar="DAY", help=listed_days())
    puzzle.add_argument("file", metavar="FILE", help="the map, or - for standard input")
    for day in all_days():
        for name, option in day.options.items():
            puzzle.add_argument(
                f"--{name.replace('_', '-')}",
                type=type(option.default),
                help=f"day {day.number}: {option.help} (default {option.default})",
            )

    solve = commands.add_parser("solve", parents=[puzzle], help="print both answers for a map")
    solve.add_argument("--json", action="store_true", help='print {"part1": ..., "part2": ...}')
    solve.set_defaults(run=_solve)

    why = commands.add_parser("why", parents=[puzzle], help="explain a wrong answer")
    why.add_argument("--part", type=int, required=True, metavar="N", help="1 or 2")
    why.add_argument("--answer", type=int, required=True, metavar="X", help="what you got")
    why.set_defaults(run=_why)

    copy = commands.add_parser("copy", help="write the notebooks and maps, overwriting nothing")
    copy.add_argument("folder", type=Path, metavar="DIR")
    copy.set_defaults(run=_copy)

    lab = commands.add_parser("lab", help="copy what is missing, and open JupyterLab on it")
    lab.add_argument(
        "folder", type=Path, metavar="DIR", nargs="?", default=".", help="default: this folder"
    )
    lab.add_argument("--no-browser", action="store_true", help="only print the address")
    lab.add_argument("--port", type=int, help="default: JupyterLab's choice")
    lab.set_defaults(run=_lab)
    return parser


def _puzzle(arguments: argparse.Namespace) -> tuple[Day, Grid, Options]:
    day = get_day(arguments.day)
    given = {name: getattr(arguments, name) for each in all_days() for name in each.options}
    options = check_options(day, {k: v for k, v in given.items() if v is not None})
    source = read_stream(sys.stdin.buffer) if arguments.file == "-" else Path(arguments.file)
    grid, warning = read(day, source)
    if warning:
        print(f"aoc2024: warning: {warning}", file=sys.stderr)
    return day, grid, options


def _solve(arguments: argparse.Namespace) -> None:
    day, grid, options = _puzzle(arguments)
    answers = Answers(*day.answers(grid, **options))
    if arguments.json:
        print(json.dumps(answers._asdict()))
    else:
        print(f"Part 1: {answers.part1}\nPart 2: {answers.part2}")


def _why(arguments: argparse.Namespace) -> None:
    day, grid, options = _puzzle(arguments)
    verdict = judge(day, grid, arguments.part, arguments.answer, options)
    print(verdict.headline)
    for mistake in verdict.mistakes:
        print(f"\n{mistake.name}\n  {mistake.explanation}\n  Fix: {mistake.fix}")
        print(f"  {describe_test(mistake, arguments.part)}\n")
        print(textwrap.indent(mistake.example, "    "), end="")


def _copy(arguments: argparse.Namespace) -> None:
    written, kept = workspace.copy_missing(arguments.folder)
    print(f"{arguments.folder}: {written} files written, {kept} already there and left alone.")


def _lab(arguments: argparse.Namespace) -> None:
    _copy(arguments)
    command = workspace.lab_command(arguments.folder)
    if arguments.no_browser:
        command.append("--no-browser")
    if arguments.port is not None:
        command.append(f"--port={arguments.port}")
    sys.stdout.flush()
    if os.name == "nt":  # There, exec would hand the console back while the server still runs.
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)  # JupyterLab takes over, and gets Ctrl-C itself.
