"""What several commands do with their arguments."""

import argparse
import sys
from pathlib import Path

from aoc2024_tools.check.trials import Input
from helpers.days import Day, Options, all_days, get_day
from helpers.errors import InputError
from helpers.reading import read, read_stream, shown_path
from helpers.solving import check_options


def day_and_options(arguments: argparse.Namespace) -> tuple[Day, Options]:
    day = get_day(arguments.day)
    given = {name: getattr(arguments, name) for each in all_days() for name in each.options}
    return day, check_options(day, {k: v for k, v in given.items() if v is not None})


def read_input(day: Day, file: str) -> Input:
    try:
        source = read_stream(sys.stdin.buffer) if file == "-" else Path(file)
    except (AttributeError, OSError):  # Python sets a closed one to None.
        raise InputError("Standard input is closed. Pipe a map in, or name a file.") from None
    reading = read(day, source)
    if reading.warning:
        warn(reading.warning)
    name = "the map on standard input" if file == "-" else shown_path(Path(file))
    return Input.of(name, reading)


def warn(text: str) -> None:
    print(f"aoc2024: warning: {text}", file=sys.stderr)
