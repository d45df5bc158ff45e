"""Finding a day 10 program's bug: flatten cells to 5, since real inputs have only digits."""

from itertools import pairwise
from random import Random

import numpy as np

from ...core.grids import Cell, Grid, cells_where, from_rows
from ...day10.engine import answers, fill_from, heights_of
from ...day10.maps import generate
from ...days import Options
from . import Casebook
from . import day10_mistakes as mistakes
from .shrinking import Clue, Probe, keeping, narrow, prune

MOST_TRACED = 8  # trails


def is_like_real(grid: Grid) -> bool:
    digits, counts = np.unique(grid, return_counts=True)
    return digits.tobytes() == b"0123456789" and bool(3 * counts.max() < grid.size)


def like_real(side: int, rng: Random, options: Options) -> Grid:
    return from_rows(["".join(row) for row in generate(side, rng)])


def shrink(grid: Grid, probe: Probe) -> Grid:
    cells = cells_where(grid != ord("5"))

    def fails(kept: list[Cell]) -> bool:
        return probe.fails(keeping(grid, kept, "5"))

    if len(cells) > 150:  # Close in from the four sides first.
        cells = narrow(sorted(narrow(cells, fails), key=lambda cell: cell[::-1]), fails)
    return keeping(grid, prune(cells, fails), "5") if cells else grid


def clue(grid: Grid, probe: Probe) -> Clue:
    right, error = answers(grid), probe.error(grid)
    if right[1] == 0:
        return Clue("There is no trail here, so whatever it counted breaks a rule.")
    if right[1] > MOST_TRACED:
        return Clue()
    trails = _trails(grid)
    if error == -right[probe.part - 1]:
        return Clue(
            f"It misses the trail from {trails[0][0]} to {trails[0][-1]}.", [*pairwise(trails[0])]
        )
    steps = sorted({step for trail in trails for step in pairwise(trail)})
    if len(trails) > 1 and all(probe.error(_alone(grid, trail)) == 0 for trail in trails):
        text = f"It is right on each of these {len(trails)} trails alone,"
        return Clue(f"{text} and wrong only on them together.", steps)
    return Clue("", steps)


def unusual(grid: Grid) -> dict[str, Grid]:
    holed = grid.copy()
    holed[::7, ::5] = ord(".")
    return {"impassable '.' cells": holed, "fewer rows than columns": grid[:-10]}


def _trails(grid: Grid) -> list[list[Cell]]:
    heights, found = heights_of(grid), []
    for trailhead in cells_where(heights == 0):
        trails = [[trailhead]]
        for level in fill_from(heights, trailhead)[1:]:
            trails = [[*trail, b] for trail in trails for a, b in level.steps if a == trail[-1]]
        found += trails
    return found


def _alone(grid: Grid, trail: list[Cell]) -> Grid:
    """On level ground of a height that makes no second trail, if there is one."""
    return min((keeping(grid, trail, level) for level in "51234678"), key=lambda g: answers(g)[1])


def assumption(grid: Grid) -> str:
    score, rating = answers(grid)
    return "Assumption: trails never rejoin. " + (
        "Kept, so a visited set changes nothing."
        if score == rating
        else f"Broken, so a visited set would cut part 2 from {rating:,} to {score:,}."
    )


CASEBOOK = Casebook(
    mistakes=mistakes.MISTAKES,
    imitator=mistakes.imitator,
    assumption=assumption,
    is_like_real=is_like_real,
    like_real=like_real,
    trials=12,
    small_sides=(8, 8, 8, 10, 10, 12, 12, 16, 16, 20, 20, 30, 30),
    blank="5",
    shrink=shrink,
    clue=clue,
    unusual=unusual,
    picture="helpers.debugging.days.pictures:trails",
)
