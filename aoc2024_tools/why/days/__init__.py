"""Each day's known mistakes."""

from aoc2024_tools.why.days import day08, day10, day20
from aoc2024_tools.why.known import Catalogue
from helpers.days import Day


def catalogue(day: Day) -> Catalogue:
    return {8: day08.CATALOGUE, 10: day10.CATALOGUE, 20: day20.CATALOGUE}[day.number]
