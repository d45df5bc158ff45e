"""What a day provides. Shared code knows a day only through this record."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from random import Random
from typing import Any, NamedTuple

import numpy as np

from .core.errors import InputError
from .core.grids import Grid

NUMBERS = (8, 10, 20)  # Each has a folder, such as day08/, whose DAY is its record.

Options = dict[str, Any]


class Option(NamedTuple):
    """A keyword of `solve`, and a flag of the command: one of `choices`, or a whole number."""

    default: int | str
    help: str
    choices: tuple[str, ...] = ()
    least: int = 0
    parts: tuple[int, ...] = (1, 2)


class KnownMistake(NamedTuple):
    name: str
    parts: tuple[int, ...]
    explanation: str
    fix: str
    example: str  # a tiny map that every form gets wrong, with spaces between its rows
    forms: list[dict[str, Any]]  # the ways of making it, as switches of `Day.mistaken`


@dataclass(frozen=True, kw_only=True, eq=False)
class Day:
    number: int

    # Reading a map
    alphabet: str
    alphabet_in_words: str
    marks: Mapping[str, str] = field(default_factory=dict)  # letters that stand once, and why
    resembles: Callable[[Grid], bool]  # to catch the right file given to the wrong day
    is_unmistakable: Callable[[bytes], bool]  # a quick test that spares real inputs `resembles`
    require_solvable: Callable[[Grid], object] = lambda grid: None

    # Solving it
    options: Mapping[str, Option] = field(default_factory=dict)
    answers: Callable[..., tuple[int, int]]  # (grid, **options)
    opening_options: Callable[[Grid], Options] = lambda grid: {}  # where defaults count nothing
    assumption: Callable[[Grid], str]  # whether the notebook's quick solution holds on a map
    too_much_for_python: Callable[[Grid], str | None] = lambda grid: None

    # Making maps
    side: int  # of the shipped puzzle-sized map
    generate: Callable[[int, Random], list[list[str]]]

    # Getting it wrong
    mistakes: Sequence[KnownMistake]
    mistaken: Callable[..., int]  # (grid, part, **options, **switches)
    mistaken_is_plain: bool = True  # plain Python, and so kept to smaller maps
    example_options: Options = field(default_factory=dict)  # for the mistakes' tiny maps

    # Drawing it. A name, not a function, so that solving loads no matplotlib.
    explorer: str


def get_day(number: object) -> Day:
    if not isinstance(number, (int, np.integer)) or number not in NUMBERS:
        raise InputError(f"There is no day {number!r} here. Choose {listed_days()}, as a number.")
    return _record(int(number))


def all_days() -> list[Day]:
    return [_record(number) for number in NUMBERS]


def listed_days() -> str:
    return f"{', '.join(map(str, NUMBERS[:-1]))} or {NUMBERS[-1]}"


@cache
def _record(number: int) -> Day:
    day: Day = import_module(f".day{number:02}", __package__).DAY
    return day
