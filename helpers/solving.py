"""From a day, a source and options to both answers."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from helpers.days import Day, Options, get_day
from helpers.errors import MAX_PLAIN_SIDE, InputError
from helpers.grids import Grid
from helpers.reading import Source, read_and_warn


class Answers(NamedTuple):
    part1: int
    part2: int


def solve(day: int, source: Source, **options: object) -> Answers:
    """Both answers for a map, given as its text (`str`), a file's `bytes`, or a `Path`.

    Day 8 takes `rule="stepped"` or `"literal"`. Day 20 takes `threshold=100`, for both parts,
    and `cheat_length=20`, for part 2. Raises `InputError` for a bad map, day or option, and
    gives an `InputWarning` for a valid map that is probably not the one meant.
    """
    puzzle = get_day(day)
    checked = check_options(puzzle, options)
    return Answers(*puzzle.answers(read_and_warn(puzzle, source).grid, **checked))


def plain_python_limit(day: Day, grid: Grid) -> str | None:
    """The limit that the map is over, if it is too large to solve without the engines."""
    if max(grid.shape) > MAX_PLAIN_SIDE:
        return f"{MAX_PLAIN_SIDE} cells a side"
    return day.too_much_for_python(grid)


def check_options(day: Day, given: Mapping[str, object]) -> Options:
    """All of the day's options, with defaults for those not given."""
    options: Options = {name: option.default for name, option in day.options.items()}
    for name, value in given.items():
        if name not in day.options:
            known = " and ".join(day.options) or "none"
            raise InputError(f"Day {day.number} has no option {name!r}. It takes {known}.")
        option = day.options[name]
        if not option.choices:
            value = whole_number(name.replace("_", " "), value, option.least)
        elif value not in option.choices:
            choices = " or ".join(map(repr, option.choices))
            raise InputError(f"There is no {name} {value!r}. Choose {choices}.")
        options[name] = value
    return options


def check_part(part: object) -> int:
    if isinstance(part, bool) or part not in (1, 2):
        raise InputError(f"There is no part {part!r}. Choose 1 or 2.")
    return 1 if part == 1 else 2


def whole_number(name: str, value: object, least: int) -> int:
    if isinstance(value, bool) or not isinstance(value, (int, np.integer)) or value < least:
        raise InputError(f"The {name} must be a whole number, {least} or more, not {value!r}.")
    return int(value)
