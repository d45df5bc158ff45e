"""What several commands do with their arguments."""

import argparse
import sys
from pathlib import Path

from helpers.days import Day, Options, all_days, get_day
from helpers.errors import InputError
from helpers.reading import read_stream, shown_path
from helpers.solving import check_options


def day_and_options(arguments: argparse.Namespace) -> tuple[Day, Options]:
    """Return the command's day, and those of its options that were given, after checking them."""
    day = get_day(arguments.day)
    flags = {name: getattr(arguments, name) for each in all_days() for name in each.options}
    chosen = {name: value for name, value in flags.items() if value is not None}
    check_options(day, chosen)
    return day, chosen


def source_of(file: str) -> bytes | Path:
    try:
        return read_stream(sys.stdin.buffer) if file == "-" else Path(file)
    except (AttributeError, OSError):  # Python sets a closed one to None.
        raise InputError("Standard input is closed. Pipe a map in, or name a file.") from None


def name_of(file: str) -> str:
    return "the map on standard input" if file == "-" else shown_path(Path(file))


def warn(text: object, *_: object) -> None:
    """Print a warning on standard error. It can stand in for `warnings.showwarning`."""
    print(f"aoc2024: warning: {text}", file=sys.stderr)
