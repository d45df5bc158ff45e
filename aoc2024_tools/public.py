"""The names that `helpers` offers from this package."""

from aoc2024_tools.check.checking import check
from aoc2024_tools.check.report import Report
from aoc2024_tools.magic import load_ipython_extension
from aoc2024_tools.why.diagnosis import Mistake, diagnose

__all__ = ["Mistake", "Report", "check", "diagnose", "load_ipython_extension"]
