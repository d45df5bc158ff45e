"""Finding a day 10 program's bug: flatten cells to 5, since real inputs have only digits."""

from collections import Counter
from itertools import pairwise
from random import Random

import numpy as np

from aoc2024_tools.check.shrinking import Clue, Probe, TrialMaps, keeping, narrow, prune
from helpers.day10.engine import answers, every_trail, heights_of, traffic
from helpers.day10.maps import generate
from helpers.days import Options
from helpers.grids import Cell, Grid, cells_where, from_rows

MOST_TRACED = 8  # trails


def is_like_real(grid: Grid) -> bool:
    digits, counts = np.unique(grid, return_counts=True)
    return digits.tobytes() == b"0123456789" and bool(3 * counts.max() < grid.size)


def like_real(side: int, rng: Random, options: Options) -> Grid:
    return _without_stray_ends(from_rows(["".join(row) for row in generate(side, rng)]))


def _without_stray_ends(grid: Grid) -> Grid:
    """A copy with a 5 for each 0 or 9 that is on no trail, since real inputs have none."""
    is_stray = np.isin(grid, list(b"09")) & (traffic(heights_of(grid)) == 0)
    return np.where(is_stray, np.uint8(ord("5")), grid)


def shrink(grid: Grid, probe: Probe) -> Grid:
    cells, strays = cells_where(grid != ord("5")), np.full_like(grid, ord("5"))
    strays[0, 0], strays[-1, -1] = b"09"
    allows_strays = probe.is_right(strays)  # Real inputs have no 0 or 9 that is on no trail.

    def flattened(kept: list[Cell]) -> Grid:
        flat = keeping(grid, kept, "5")
        return flat if allows_strays else _without_stray_ends(flat)

    def fails(kept: list[Cell]) -> bool:
        return probe.fails(flattened(kept))

    if len(cells) > 150:  # Close in from the four sides first.
        cells = narrow(sorted(narrow(cells, fails), key=lambda cell: cell[::-1]), fails)
    kept = prune(cells, fails)
    return flattened(kept) if len(kept) < np.count_nonzero(grid != ord("5")) else grid


def clue(grid: Grid, got: int, probe: Probe) -> Clue:
    if answers(grid)[1] > MOST_TRACED:
        return Clue()
    if not (trails := every_trail(grid)):
        return Clue("There is no trail here.")
    if got == 0:
        first = trails[0]
        text = f"It misses the trail from {first[0]} to {first[-1]}."
        return Clue(text, [*pairwise(first)], names_cells=True)
    text = f"The map has {_listed(trails)}."
    if len(trails) > 1 and all(probe.is_right(_alone(grid, trail)) for trail in trails):
        text += " Your program is right on each trail alone, and wrong only on them together."
    steps = sorted({step for trail in trails for step in pairwise(trail)})
    return Clue(text, steps, names_cells=True)


def _listed(trails: list[list[Cell]]) -> str:
    """Describe the trails in words, as a count for each start and end."""
    by_ends = Counter((trail[0], trail[-1]) for trail in trails)
    return ", and ".join(
        f"{count} {'trail' if count == 1 else 'trails'} from {start} to {end}"
        for (start, end), count in sorted(by_ends.items())
    )


def _alone(grid: Grid, trail: list[Cell]) -> Grid:
    """A map with only this trail, on level ground whose height adds the fewest other trails."""
    return min((keeping(grid, trail, level) for level in "51234678"), key=lambda g: answers(g)[1])


TRIAL_MAPS = TrialMaps(
    is_like_real=is_like_real,
    like_real=like_real,
    trials=12,
    small_sides=(8, 8, 8, 10, 10, 12, 12, 16, 16, 20, 20, 30, 30),
    blank="5",
    shrink=shrink,
    clue=clue,
)
