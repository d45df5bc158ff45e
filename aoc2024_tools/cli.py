"""The command lines: `aoc2024`, and `python -m helpers.publishing`."""

import argparse
import io
import os
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from aoc2024_tools.check.trials import TIME_LIMIT
from aoc2024_tools.commands.common import warn
from aoc2024_tools.why.stages import STOPS
from helpers import __version__
from helpers.days import all_days, listed_days
from helpers.errors import InputError, InputWarning


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    # What follows `check ... --` is the reader's command, whatever it looks like.
    end = words.index("--") if words[:1] == ["check"] and "--" in words else len(words)
    arguments = command_parser().parse_args(
        words[:end], argparse.Namespace(command=words[end + 1 :])
    )
    return _run(arguments)


def _run(arguments: argparse.Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # A pipe on Windows has a small code page.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        # Only this command is loaded, so that `solve` does not wait for Jupyter.
        command = import_module(f"aoc2024_tools.commands.{arguments.name}")
        with warnings.catch_warnings(action="always", category=InputWarning):
            warnings.showwarning = warn  # type: ignore[assignment]
            status: int | None = command.run(arguments)
        print(end="", flush=True)
    except InputError as error:
        print(f"aoc2024: {error}", file=sys.stderr)
        return 2
    except OSError as error:
        # Python would otherwise try the same write again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 141  # quietly, as when any command is piped into `head`
        where = error.filename or "the output"
        print(f"aoc2024: Cannot write {where} ({error.strerror}).", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("aoc2024: Interrupted.", file=sys.stderr)
        return 130
    return status or 0


def command_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="aoc2024", description="Days 8, 10 and 20 of Advent of Code 2024, explained."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="name", required=True, metavar="COMMAND")

    puzzle = argparse.ArgumentParser(add_help=False)
    puzzle.add_argument("day", type=int, metavar="DAY", help=listed_days())
    puzzle.add_argument("--as-is", action="store_true", help="take a map that looks damaged")
    for day in all_days():
        for name, option in day.options.items():
            puzzle.add_argument(
                f"--{name.replace('_', '-')}",
                type=type(option.default),
                help=f"day {day.number}: {option.help} (default {option.default})",
            )

    file = argparse.ArgumentParser(add_help=False)
    file.add_argument("file", metavar="FILE", help="the map, or - for standard input")
    helping = argparse.ArgumentParser(add_help=False)
    helping.add_argument("--part", type=int, required=True, metavar="N", help="1 or 2")
    helping.add_argument("--stop-at", choices=STOPS, default="fix", help="the last help to give")

    solve = commands.add_parser("solve", parents=[puzzle, file], help="print a map's two answers")
    solve.add_argument("--json", action="store_true", help='print {"part1": ..., "part2": ...}')

    why = commands.add_parser("why", parents=[puzzle, file, helping], help="explain a wrong answer")
    why.add_argument("--answer", required=True, metavar="X", help="what you got")

    check = commands.add_parser(
        "check",
        parents=[puzzle, helping],
        help="find a small map on which your program is wrong",
        usage="%(prog)s DAY --part N [options] -- COMMAND...",
        epilog="The command runs in a copy of your project. It gets each map in place of your "
        "puzzle input, on standard input, and as a path in place of {}. "
        "Exit status: 0 right, 1 wrong, 2 could not tell.",
    )
    flag = check.add_argument
    flag("--input", dest="file", metavar="FILE", help="your input, if it is not found")
    flag("--as", dest="names", metavar="NAME", action="append", help="a file to put our maps in")
    flag("--pick", type=int, metavar="K", help="which number is the answer: 1 first, -1 last")
    flag("--timeout", type=float, metavar="SECONDS", help=f"for one run (default {TIME_LIMIT:g})")
    flag("--save", type=Path, metavar="FILE", help="write the map to a new file")
    flag("--json", action="store_true", help="print the report as JSON")
    check.set_defaults(names=[], timeout=TIME_LIMIT)

    copying = argparse.ArgumentParser(add_help=False)
    copying.add_argument("--newer", action="store_true", help="put new editions beside old copies")
    copy = commands.add_parser("copy", parents=[copying], help="write missing notebooks and maps")
    copy.add_argument("folder", type=Path, metavar="DIR")

    site = commands.add_parser("site", help="write the stories as pages that need no kernel")
    site.add_argument("folder", type=Path, metavar="DIR")

    lab = commands.add_parser("lab", parents=[copying], help="copy, and then open JupyterLab")
    lab.add_argument("folder", type=Path, metavar="DIR", nargs="?", default=".", help="default: .")
    lab.add_argument("--no-browser", action="store_true", help="only print the address")
    lab.add_argument("--port", type=int, help="default: JupyterLab's choice")
    return parser


def publish() -> int:
    """Run notebooks on the shipped maps: `refresh` their outputs, or export them as `html`."""
    parser = argparse.ArgumentParser(
        prog="python -m helpers.publishing", description=publish.__doc__
    )
    parser.add_argument("action", choices=["refresh", "html"])
    parser.add_argument("notebooks", type=Path, nargs="+")
    parser.add_argument("--pages", type=Path, default="build/html", help="where html goes")
    parser.add_argument(
        "--own-maps",
        action="store_true",
        help="html: run each notebook as it is, in its own folder, and publish whatever it shows",
    )
    parser.set_defaults(name="publishing")
    return _run(parser.parse_args())
