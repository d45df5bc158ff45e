"""Solve, draw and explore days 8, 10 and 20 of Advent of Code 2024."""

from .diagnosis import Mistake, diagnose
from .errors import InputError, InputWarning
from .solving import Answers, solve

__version__ = "1.0.0"
__all__ = ["Answers", "InputError", "InputWarning", "Mistake", "diagnose", "solve"]
