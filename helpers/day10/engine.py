"""Day 10's engine: come down the mountain once, carrying each cell's summits as bits.

A cell's trails are the sum of those of its neighbours one step up, and its summits are their
union. So one sweep from height 9 to 0, a whole level at a time, serves every trailhead.

The union is cheap because a cell's summits are at most nine steps away, on one colour of the
chessboard. Turned by 45 degrees, those places are a square of at most 10 by 10:

        . a .
        b . c    ->    a c        (one step, so 2 by 2)
        . d .          b d

Numbering summits by their turned position modulo 10 gives 100 labels that cannot clash within
any cell's reach. A set of summits is then two 64-bit words, however large the map.
"""

from collections import Counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from helpers.grids import STEPS, Cell, Grid, cells_where, is_on

SUMMIT = 9
IMPASSABLE = 11  # not one step from any height


class Above(NamedTuple):
    """How many summits and trails each cell leads to. At a trailhead, its score and rating."""

    summits: NDArray[np.int16]
    trails: NDArray[np.int16]  # at most 4 * 3**8, as no step can turn back
    total_score: int
    total_rating: int


class Level(NamedTuple):
    arrivals: Counter[Cell]
    steps: list[tuple[Cell, Cell]]  # from the level below


def answers(grid: Grid) -> tuple[int, int]:
    result = count_above(heights_of(grid))
    return result.total_score, result.total_rating


def heights_of(grid: Grid) -> Grid:
    digits = grid - np.uint8(ord("0"))  # '.' wraps round to 254
    heights: Grid = np.minimum(digits, np.uint8(IMPASSABLE))
    return heights


def count_above(heights: Grid) -> Above:
    padded = np.full((heights.shape[0] + 2, heights.shape[1] + 2), IMPASSABLE, np.uint8)
    padded[1:-1, 1:-1] = heights
    flat, width = padded.ravel(), padded.shape[1]
    steps = np.array([[-width], [-1], [1], [width]])
    low, high = np.zeros((2, flat.size), np.int64)  # the two words of each cell's summits
    ways = np.zeros(flat.size, np.int16)

    cells = np.flatnonzero(flat == SUMMIT)
    row, column = np.divmod(cells, width)
    across, along = (row + column) // 2 % 10, (row - column) // 2 % 10
    bit = 1 << (across % 5 * 10 + along).astype(np.int64)  # An index may have only 32 bits.
    low[cells] = np.where(across < 5, bit, 0)
    high[cells] = np.where(across >= 5, bit, 0)
    ways[cells] = 1

    for height in reversed(range(SUMMIT)):
        cells = (flat == height).nonzero()[0]
        near = cells + steps
        near *= flat.take(near) == height + 1  # Any other becomes cell 0, which is empty padding.
        low[cells] = np.bitwise_or.reduce(low.take(near))
        high[cells] = np.bitwise_or.reduce(high.take(near))
        ways[cells] = np.add.reduce(ways.take(near), dtype=np.int16)

    reached = (np.bitwise_count(low) + np.bitwise_count(high)).astype(np.int16)
    summits, trails = (each.reshape(padded.shape)[1:-1, 1:-1] for each in (reached, ways))
    return Above(summits, trails, int(reached[cells].sum()), int(ways[cells].sum()))


def traffic(heights: Grid) -> NDArray[np.int32]:
    """Count the trails through each cell: the ways up to it, times the ways on from it."""
    upside_down = np.where(heights <= SUMMIT, SUMMIT - heights, heights)
    return count_above(upside_down).trails.astype(np.int32) * count_above(heights).trails


def fill_from(heights: Grid, trailhead: Cell) -> list[Level]:
    """Flood uphill from one trailhead, and return what is reached at each height from 0 to 9."""
    levels = [Level(Counter([trailhead]), [])]
    for height in range(1, SUMMIT + 1):
        above = Level(Counter(), [])
        for cell, ways in levels[-1].arrivals.items():
            for down, right in STEPS:
                near = cell[0] + down, cell[1] + right
                if is_on(heights.shape, near) and heights.item(near) == height:
                    above.arrivals[near] += ways
                    above.steps.append((cell, near))
        levels.append(above)
    return levels


def every_trail(grid: Grid) -> list[list[Cell]]:
    """List every trail, cell by cell. That is practical only on a small map."""
    heights, found = heights_of(grid), []
    for trailhead in cells_where(heights == 0):
        trails = [[trailhead]]
        for level in fill_from(heights, trailhead)[1:]:
            trails = [[*trail, b] for trail in trails for a, b in level.steps if a == trail[-1]]
        found += trails
    return found
