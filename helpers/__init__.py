"""Solve, draw and explore days 8, 10 and 20 of Advent of Code 2024."""

from .core.errors import InputError, InputWarning
from .debugging.diagnosis import Mistake, diagnose
from .solving import Answers, solve

__version__ = "1.0.0"
__all__ = ["Answers", "InputError", "InputWarning", "Mistake", "diagnose", "solve"]
