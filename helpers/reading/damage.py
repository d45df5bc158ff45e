"""Signs that a valid map is not the one that the reader meant. Each gives a sentence, or None."""

import re
from math import isqrt

import numpy as np

from helpers.days import Day, all_days
from helpers.grids import Grid
from helpers.privacy import PUZZLE_SIDE

SMALLEST_REPEATED = 8  # cells a side
_WORD = re.compile(rb"([A-Za-z])(?!\1)([A-Za-z])(?!\1|\2)[A-Za-z]")
_SPOKEN = re.compile(rb"(?i)day|input|map|example|puzzle|part|test|aoc|advent|grid|^[a-z]{4,}\d*$")


def likely_damage(day: Day, grid: Grid) -> str | None:
    return (
        lost_line_ends(*grid.shape)
        or other_day(day, grid)
        or not_square(day, grid)
        or title_row(grid)
    )


def lost_line_ends(height: int, width: int) -> str | None:
    side = isqrt(width)
    if height > 1 or side < PUZZLE_SIDE or side**2 != width:
        return None
    return f"The map is one row of {width:,} cells, as if it had lost its line ends."


def other_day(day: Day, grid: Grid) -> str | None:
    likeliest = next((candidate for candidate in all_days() if candidate.resembles(grid)), day)
    if likeliest is day:
        return None
    return f"This looks like a day {likeliest.number} map, not one for day {day.number}."


def not_square(day: Day, grid: Grid) -> str | None:
    """Return a sentence if the map should be square and is not, with the likely cause.

    It should be if it is about the size of a real input, or is a square map repeated.
    """
    height, width = grid.shape
    smallest, largest = 0.8 * day.real_sides[0], 1.2 * day.real_sides[-1]
    is_real_size = any(smallest <= side <= largest for side in grid.shape)
    repeats = height > width >= SMALLEST_REPEATED and np.array_equal(grid[width:], grid[:-width])
    if height == width or not (is_real_size or (repeats and height % width == 0)):
        return None
    if height < width:
        cause = "It may be cut off, or have rows missing."
    elif repeats:
        cause = "It repeats itself, as if pasted twice."
    elif height % width == 0:
        cause = "It may be two maps or more, one after another."
    else:
        cause = "It may have a title or other extra rows, or have lost its last columns."
    return f"The map is {height} by {width}, but real inputs are square. {cause}"


def title_row(grid: Grid) -> str | None:
    """Return a sentence if the first or last row looks like words, and not part of the map."""
    for place, row in ("first", grid[0].tobytes()), ("last", grid[-1].tobytes()):
        if _WORD.search(row) and _SPOKEN.search(row) and b"." in grid[1:-1].tobytes():
            return f"The {place} row looks like a title or note, but was read as part of the map."
    return None
