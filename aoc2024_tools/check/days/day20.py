"""Finding a day 20 program's bug: keep one stretch of the corridor, and wall up the rest."""

from math import dist
from random import Random

import numpy as np

from aoc2024_tools.check.shrinking import Clue, Probe, TrialMaps, keeping, narrow, prune
from helpers.day20.engine import SHORT_CHEAT, THRESHOLD, UNREACHED, measure
from helpers.day20.maps import generate
from helpers.day20.savings import best_cheat
from helpers.days import Options
from helpers.grids import Cell, Grid, cells_where, from_rows


def is_like_real(grid: Grid) -> bool:
    """Day 16's maze is as large, but branches."""
    return 3 * len(_corridor(grid)) > grid.size


def like_real(side: int, rng: Random, options: Options) -> Grid:
    grid = from_rows(["".join(row) for row in generate(side, rng)])
    grid = np.ascontiguousarray(np.rot90(grid, rng.randrange(4)))
    threshold = options.get("threshold", THRESHOLD)
    # A bug at either end may show only in a cheat that just saves enough.
    backwards = _from_a_close_call(_corridor(grid), threshold)[::-1]
    return _stretch(grid, _from_a_close_call(backwards, threshold)[::-1])


def _from_a_close_call(path: list[Cell], threshold: int) -> list[Cell]:
    """The path from an early cell, if any, whose cheat of 2 saves the least that counts."""
    span = threshold + threshold % 2 + SHORT_CHEAT
    stops = range(0, min(len(path) // 10, len(path) - span), 2)
    return next((path[n:] for n in stops if dist(path[n], path[n + span]) == SHORT_CHEAT), path)


def shrink(grid: Grid, probe: Probe) -> Grid:
    if not (path := _corridor(grid)):
        ends, track = cells_where(grid > ord("A")), cells_where(grid == ord("."))
        kept = prune(track, lambda cells: probe.fails(keeping(grid, ends + cells, "#")))
        return keeping(grid, ends + kept, "#")

    def fails(stops: list[int]) -> bool:
        return len(stops) > 1 and probe.fails(_stretch(grid, path[stops[0] : stops[-1] + 1]))

    # S and E keep to odd rows and columns.
    stops = sorted({*range(0, len(path), 2), len(path) - 1})
    while (shorter := narrow(stops, fails)) != stops:
        stops = shorter
    return _stretch(grid, path[stops[0] : stops[-1] + 1])


def clue(grid: Grid, got: int, probe: Probe) -> Clue:
    """A count cannot show which cheats were counted, unless it is 0."""
    length = SHORT_CHEAT if probe.job.part == 1 else probe.job.options["cheat_length"]
    race = measure(grid)
    starts = cells_where(race.from_start != UNREACHED)
    if not (cheats := [*filter(None, (best_cheat(race, start, length) for start in starts))]):
        return Clue(f"No cheat of up to {length} steps saves any time here.")
    start, end, steps, saving = max(cheats, key=lambda cheat: cheat.saving)
    cheat = f"from {start} to {end}, which is {steps} long and saves {saving}"
    if got == 0:
        return Clue(f"It misses the cheat {cheat}.", [(start, end)])
    return Clue(f"No cheat on this map does better than the one {cheat}.", [(start, end)])


def _corridor(grid: Grid) -> list[Cell]:
    """The track from S to E, or nothing if it is not a single corridor."""
    race = measure(grid)
    cells = cells_where(grid != ord("#"))
    return sorted(cells, key=race.from_start.item) if len(cells) == race.best + 1 else []


def _stretch(grid: Grid, cells: list[Cell]) -> Grid:
    stretch = np.full_like(grid, ord("#"))
    stretch[tuple(np.transpose(cells))] = ord(".")
    stretch[cells[0]], stretch[cells[-1]] = b"SE"
    return stretch


TRIAL_MAPS = TrialMaps(
    is_like_real=is_like_real,
    like_real=like_real,
    trials=4,
    small_sides=(21, 21, 25, 25, 31, 31, 41, 41, 61, 61),
    blank="#",
    shrink=shrink,
    clue=clue,
)
