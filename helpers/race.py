"""For notebooks: the inner loop of day 20's engine."""

from .day20.engine import tally_cheats

__all__ = ["tally_cheats"]
