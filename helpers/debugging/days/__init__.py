"""What debugging knows about each day. The rest of it knows a day only through this record."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from random import Random
from types import MappingProxyType
from typing import Any, NamedTuple

from ...core.grids import Grid
from ...days import Day, Options
from .shrinking import Clue, Probe


class KnownMistake(NamedTuple):
    name: str
    parts: tuple[int, ...]
    hint: str  # a nudge that does not give it away
    explanation: str
    fix: str
    example: str  # a tiny map that every form gets wrong, with spaces between its rows
    forms: list[dict[str, Any]]  # the ways of making it, as switches of `Casebook.imitator`
    options: Mapping[str, Any] = MappingProxyType({})  # for the example, if not the day's usual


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


@dataclass(frozen=True, kw_only=True)
class Casebook:
    # Starting from a number
    mistakes: Sequence[KnownMistake]
    # From (grid, part, **options) to a solver that takes a mistake's switches.
    imitator: Callable[..., Callable[..., int]]
    is_plain_python: bool = True  # so that the imitator needs a small map
    can_combine: Callable[[int, dict[str, Any]], bool] = lambda part, switches: False
    example_options: Options = field(default_factory=dict)  # for the mistakes' tiny maps
    opening_options: Callable[[Grid], Options] = lambda grid: {}  # where defaults count nothing
    assumption: Callable[[Grid], str]  # whether the story's quick solution holds on a map

    # Starting from a program
    is_like_real: Callable[[Grid], bool]  # whether a map of real size has real inputs' habits
    like_real: Callable[[int, Random, Options], Grid]  # makes one, of any side
    trials: int  # full-sized maps that a program must get right
    small_sides: Sequence[int]
    blank: str  # what a cell becomes when it is shrunk away
    shrink: Callable[[Grid, Probe], Grid]
    clue: Callable[[Grid, int, Probe], Clue]  # The number is the program's.
    picture: str  # names a panel of (grid, part, options, links), so that matplotlib loads late


def casebook(day: Day) -> Casebook:
    found: Casebook = import_module(f".day{day.number:02}", __package__).CASEBOOK
    return found
