"""One trailhead's fill, level by level, for the explorer and the known mistakes."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..core.grids import STEPS, Cell, Grid
from .engine import SUMMIT


class Level(NamedTuple):
    arrivals: Counter[Cell]
    steps: list[tuple[Cell, Cell]]  # from the level below


def fill_from(
    heights: Grid,
    trailhead: Cell,
    visited: set[Cell] | None = None,
    *,
    moves: Sequence[Cell] = STEPS,
    wrap: bool = False,
) -> list[Level]:
    """The levels from 0 to 9. A `visited` set lets only the first arrival into a cell."""
    rows, columns = (range(-size if wrap else 0, size) for size in heights.shape)
    levels = [Level(Counter([trailhead]), [])]
    for height in range(1, SUMMIT + 1):
        above = Level(Counter(), [])
        for cell, ways in levels[-1].arrivals.items():
            for down, right in moves:
                row, column = near = cell[0] + down, cell[1] + right
                if row in rows and column in columns and heights.item(near) == height:
                    if visited is not None:
                        if near in visited:
                            continue
                        visited.add(near)
                    above.arrivals[near] += ways
                    above.steps.append((cell, near))
        levels.append(above)
    return levels
