"""Solve, draw and explore days 8, 10 and 20 of Advent of Code 2024."""

import gc
from typing import TYPE_CHECKING

from .core.errors import InputError, InputWarning
from .core.runtime import kernel_shell, on_first_use
from .solving import Answers, solve

if TYPE_CHECKING:
    from .debugging.checking import check
    from .debugging.diagnosis import Mistake, diagnose
    from .debugging.report import Report

__version__ = "1.2.0"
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
__getattr__ = on_first_use(
    check="debugging.checking",
    diagnose="debugging.diagnosis",
    Mistake="debugging.diagnosis",
    Report="debugging.report",
    load_ipython_extension="tools.cli",
)

if kernel_shell():  # At Python's own setting, collecting garbage is a sixth of a story's run.
    gc.set_threshold(50_000)
