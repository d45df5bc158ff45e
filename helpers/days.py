"""What a day provides. Shared code knows a day only through this record."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import Any, NamedTuple

import numpy as np

from helpers.errors import InputError, excerpt
from helpers.grids import Grid

NUMBERS = (8, 10, 20)  # Each has a folder, such as day08/, whose DAY is its record.

Options = dict[str, Any]


class Option(NamedTuple):
    """A keyword of `solve`, and a flag of the command: one of `choices`, or a whole number."""

    default: int | str
    help: str
    choices: tuple[str, ...] = ()
    least: int = 0
    parts: tuple[int, ...] = (1, 2)


@dataclass(frozen=True, kw_only=True, eq=False)
class Day:
    """All that shared code knows about one puzzle: how to read, solve and generate its maps."""

    number: int
    notebook: str  # its file in notebooks/

    # Reading a map
    alphabet: str
    alphabet_in_words: str
    marks: Mapping[str, str] = field(default_factory=dict)  # letters that stand once, and why
    resembles: Callable[[Grid], bool]  # to catch the right file given to the wrong day
    real_sides: range  # Real inputs are square.
    damage: Callable[[Grid], str | None] = lambda grid: None  # what a refused map seems to be
    require_solvable: Callable[[Grid], object] = lambda grid: None

    # Solving it
    options: Mapping[str, Option] = field(default_factory=dict)
    answers: Callable[..., tuple[int, int]]  # (grid, **options)
    too_much_for_python: Callable[[Grid], str | None] = lambda grid: None

    # Making maps
    shipped: Mapping[str, str]  # the `digest` of each map in inputs/, such as "small" and "large"
    formerly_shipped: tuple[str, ...] = ()  # those of maps that readers' copies may still hold
    side: int  # of the large one
    generate: Callable[[int, Random], list[list[str]]]


def get_day(number: object) -> Day:
    if not isinstance(number, (int, np.integer)) or number not in NUMBERS:
        raise InputError(
            f"There is no day {excerpt(repr(number))} here. Choose {listed_days()}, as a number."
        )
    return all_days()[NUMBERS.index(number)]


@cache
def all_days() -> tuple[Day, ...]:
    from helpers import day08, day10, day20  # Not at the top, since they import this module.

    return day08.DAY, day10.DAY, day20.DAY


def listed_days() -> str:
    return f"{', '.join(map(str, NUMBERS[:-1]))} or {NUMBERS[-1]}"
