"""Solve, draw and explore days 8, 10 and 20 of Advent of Code 2024."""

from .core.errors import InputError, InputWarning
from .debugging.checking import check
from .debugging.diagnosis import Mistake, diagnose
from .debugging.report import Report
from .solving import Answers, solve

__version__ = "1.1.0"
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
