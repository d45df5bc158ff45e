"""What a day provides. Shared code knows a day only through this record."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from random import Random
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol

import numpy as np

from .core.errors import InputError
from .core.grids import Cell, Grid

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
    hint: str  # a nudge that does not give it away
    explanation: str
    fix: str
    example: str  # a tiny map that every form gets wrong, with spaces between its rows
    forms: list[dict[str, Any]]  # the ways of making it, as switches of `Day.mistaken`
    options: Mapping[str, int] = MappingProxyType({})  # for the example, if not the day's usual


def other_part(example: str) -> KnownMistake:
    """A mistake that can be made on any day."""
    return KnownMistake(
        "The other part's answer",
        (1, 2),
        "Which part did you mean to run?",
        "That number answers the other part.",
        "Check which number you copied, and what differs between the parts.",
        example,
        [{"other_part": True}],
    )


class Probe(Protocol):
    """A reader's program, as a day's `Hunt` sees it."""

    part: int
    options: Options

    def error(self, grid: Grid) -> int | None:
        """Its number less the right one, or None if it gave none or may not be run again."""

    def fails(self, grid: Grid) -> bool:
        """Whether it is wrong here, in the same direction as it first was."""


class Clue(NamedTuple):
    """What is confirmed about a failure, and the cells to join up in its picture."""

    text: str = ""
    links: Sequence[tuple[Cell, Cell]] = ()


class Hunt(NamedTuple):
    """How to find and shrink a map on which a program is wrong."""

    like_real: Callable[[int, Random], Grid]  # of any side, with the habits of real inputs
    trials: int  # full-sized maps that a program must get right
    small_sides: Sequence[int]
    blank: str  # what a cell becomes when it is shrunk away
    shrink: Callable[[Grid, Probe], Grid]
    clue: Callable[[Grid, Probe], Clue]
    unusual: Callable[[Grid], dict[str, Grid]]  # changes that break one habit each, by name
    figure: str  # names a panel of (grid, part, options, links)


@dataclass(frozen=True, kw_only=True, eq=False)
class Day:
    number: int
    notebook: str  # its file in notebooks/

    # Reading a map
    alphabet: str
    alphabet_in_words: str
    marks: Mapping[str, str] = field(default_factory=dict)  # letters that stand once, and why
    resembles: Callable[[Grid], bool]  # to catch the right file given to the wrong day
    is_unmistakable: Callable[[bytes], bool]  # a quick test that spares real inputs `resembles`
    real_sides: range  # Real inputs are square.
    advice: Callable[[Grid], str | None] = lambda grid: None  # what a refused map seems to be
    require_solvable: Callable[[Grid], object] = lambda grid: None

    # Solving it
    options: Mapping[str, Option] = field(default_factory=dict)
    answers: Callable[..., tuple[int, int]]  # (grid, **options)
    opening_options: Callable[[Grid], Options] = lambda grid: {}  # where defaults count nothing
    assumption: Callable[[Grid], str]  # whether the notebook's quick solution holds on a map
    too_much_for_python: Callable[[Grid], str | None] = lambda grid: None

    # Making maps
    shipped: Sequence[str]  # its maps in inputs/, with "small" and "large" among them
    side: int  # of the large one
    generate: Callable[[int, Random], list[list[str]]]

    # Getting it wrong
    mistakes: Sequence[KnownMistake]
    # From (grid, part, **options) to a solver that takes a mistake's switches.
    mistaken: Callable[..., Callable[..., int]]
    can_combine: Callable[[int, dict[str, Any]], bool] = lambda part, switches: False
    hunt: Hunt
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
