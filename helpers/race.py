"""For version 1.0's notebooks: the loop that day 20's engine runs."""

from .day20.engine import tally_cheats

__all__ = ["tally_cheats"]
