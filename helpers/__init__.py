"""Solve, draw and explore days 8, 10 and 20 of Advent of Code 2024."""

from typing import TYPE_CHECKING

from .core.errors import InputError, InputWarning
from .core.runtime import on_first_use
from .solving import Answers, solve

if TYPE_CHECKING:
    from .debugging.checking import check
    from .debugging.diagnosis import Mistake, diagnose
    from .debugging.report import Report

__version__ = "1.3.0"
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
__getattr__, __dir__ = on_first_use(
    globals(),
    check="debugging.checking",
    diagnose="debugging.diagnosis",
    Mistake="debugging.diagnosis",
    Report="debugging.report",
    load_ipython_extension="tools.cli",
)
