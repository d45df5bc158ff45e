"""How each day's maps are made, shrunk and drawn."""

from aoc2024_tools.check.days import day08, day10, day20
from aoc2024_tools.check.shrinking import TrialMaps
from helpers.days import Day


def trial_maps(day: Day) -> TrialMaps:
    return {8: day08.TRIAL_MAPS, 10: day10.TRIAL_MAPS, 20: day20.TRIAL_MAPS}[day.number]
