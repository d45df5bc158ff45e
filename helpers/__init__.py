"""Solve, draw and explore days 8, 10 and 20 of Advent of Code 2024."""

from typing import TYPE_CHECKING

from helpers.errors import InputError, InputWarning
from helpers.solving import Answers, solve

if TYPE_CHECKING:
    from aoc2024_tools.public import Mistake, Report, check, diagnose

__version__ = "2.3.0"
__all__ = [
    "Answers",
    "InputError",
    "InputWarning",
    "Mistake",
    "Report",
    "check",
    "diagnose",
    "solve",
]


def __getattr__(name: str) -> object:
    """Load one of the debugger's names on its first use, since no story needs them."""
    if name not in (*__all__, "load_ipython_extension"):
        raise AttributeError(f"helpers has no name {name!r}.")
    from aoc2024_tools import public

    return getattr(public, name)


def __dir__() -> list[str]:
    return list({*globals(), *__all__})
