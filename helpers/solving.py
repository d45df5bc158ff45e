"""From a day, a source and options to both answers."""

import warnings
from typing import NamedTuple

import numpy as np

from . import antennas, race, trails
from .errors import InputError, InputWarning
from .grids import Grid
from .limits import MAX_PLAIN_PAIRS, MAX_PLAIN_SIDE
from .reading import check_day, read
from .sources import Source

_OPTION_NAMES = {8: ("rule",), 10: (), 20: ("threshold", "cheat_length")}


class Answers(NamedTuple):
    part1: int
    part2: int


class Options(NamedTuple):
    rule: str = "stepped"
    threshold: int = race.THRESHOLD
    cheat_length: int = race.LONG_CHEAT


DEFAULTS = Options()


def solve(day: int, source: Source, **options: object) -> Answers:
    """Both answers for a map, given as its text (`str`), a file's `bytes`, or a `Path`.

    Day 8 takes `rule="stepped"` or `"literal"`. Day 20 takes `threshold=100`, for both parts,
    and `cheat_length=20`, for part 2. Raises `InputError` for a bad map, day or option, and
    gives an `InputWarning` for a valid map that looks like another day's.
    """
    checked = check_options(day, options)
    return solve_grid(day, read_and_warn(day, source), checked)


def solve_grid(day: int, grid: Grid, options: Options = DEFAULTS) -> Answers:
    if day == 8:
        return Answers(*antennas.answers(grid, options.rule))
    if day == 10:
        return Answers(*trails.answers(grid))
    return Answers(*race.answers(grid, options.threshold, options.cheat_length))


def read_and_warn(day: int, source: Source) -> Grid:
    grid, warning = read(day, source)
    if warning:
        warnings.warn(warning, InputWarning, stacklevel=3)
    return grid


def plain_python_limit(day: int, grid: Grid) -> str | None:
    """The limit that the map is over, if it is too large to solve without the engines."""
    if max(grid.shape) > MAX_PLAIN_SIDE:
        return f"{MAX_PLAIN_SIDE} cells a side"
    if day == 8 and antennas.count_pairs(grid) > MAX_PLAIN_PAIRS:
        return f"{MAX_PLAIN_PAIRS:,} pairs of antennas"
    return None


def check_options(day: int, options: dict[str, object]) -> Options:
    check_day(day)
    if not options:
        return DEFAULTS
    for name in options:
        if name not in _OPTION_NAMES[day]:
            known = " and ".join(_OPTION_NAMES[day]) or "none"
            raise InputError(f"Day {day} has no option {name!r}. It takes {known}.")
    given = DEFAULTS._asdict() | options
    if given["rule"] not in antennas.RULES:
        raise InputError(f"There is no rule {given['rule']!r}. Choose 'stepped' or 'literal'.")
    return Options(
        str(given["rule"]),
        whole_number("threshold", given["threshold"], least=1),
        whole_number("cheat length", given["cheat_length"], least=0),
    )


def whole_number(name: str, value: object, least: int) -> int:
    if isinstance(value, bool) or not isinstance(value, (int, np.integer)) or value < least:
        raise InputError(f"The {name} must be a whole number, {least} or more, not {value!r}.")
    return int(value)
