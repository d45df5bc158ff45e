"""What `why` knows about a day: the mistakes that people make, and how to make them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, NamedTuple

from helpers.days import Options
from helpers.errors import InputError


class KnownMistake(NamedTuple):
    """A common bug: what to tell the reader, and how to make the faulty solver imitate it."""

    name: str
    parts: tuple[int, ...]
    hint: str  # a nudge that does not give it away
    explanation: str
    fix: str
    example: str  # a tiny map that every form gets wrong, with spaces between its rows
    forms: list[dict[str, Any]]  # the ways of making it, as switches of the faulty solver
    options: Mapping[str, Any] = MappingProxyType({})  # for the example, if not the day's usual


def other_part(example: str) -> KnownMistake:
    """The mistake of giving the other part's answer, shown on the map `example`."""
    return KnownMistake(
        "The other part's answer",
        (1, 2),
        "Which part did you mean to run?",
        "That number answers the other part.",
        "Check which number you copied, and what differs between the parts.",
        example,
        [{"other_part": True}],
    )


class TooMuchWorkError(InputError):
    """A mistake cannot be tried on this map."""


class Budget:
    """A limit on work, counted in steps and not seconds so that every machine agrees."""

    def __init__(self, work: int) -> None:
        self._left = work

    def spend(self, work: int) -> None:
        if work > self._left:
            raise TooMuchWorkError("The map is too large to try every mistake on.")
        self._left -= work


@dataclass(frozen=True, kw_only=True)
class Catalogue:
    """One day's known mistakes, and the solver that can make them."""

    mistakes: Sequence[KnownMistake]
    # From (grid, part, **options) to a solver that takes a mistake's switches.
    faulty_solver: Callable[..., Callable[..., int]]
    is_plain_python: bool = True  # If so, the faulty solver is too slow for a very large map.
    can_combine: Callable[[int, dict[str, Any]], bool] = lambda part, switches: False
    example_options: Options = field(default_factory=dict)  # for the mistakes' tiny maps
