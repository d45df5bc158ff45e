"""Finding a day 8 program's bug: shrink to a few antennas, but never to a lone one."""

from collections import Counter
from itertools import combinations
from random import Random

import numpy as np

from aoc2024_tools.check.shrinking import Clue, Probe, TrialMaps, keeping, prune
from helpers.day08.engine import FIRST_FREQUENCY, find_antinodes
from helpers.day08.maps import generate, is_real_offset
from helpers.days import Options
from helpers.grids import Cell, Grid, cells_where, from_rows


def is_like_real(grid: Grid) -> bool:
    sizes = [len(group) for group in _groups(grid)]
    return sum(sizes) >= 100 and max(sizes) <= 6 and ord("#") not in grid


def like_real(side: int, rng: Random, options: Options) -> Grid:
    """Make a map as dense as a real input. Only the literal rule gets offsets of any kind."""

    def is_allowed(down: int, right: int) -> bool:
        return options["rule"] == "literal" or is_real_offset(down, right)

    rows = generate(side, rng, rng.randint(136, 235) / 50**2, is_allowed)
    grid = from_rows(["".join(row) for row in rows])
    if len(groups := _groups(grid)) < 20:  # Rename them, to include digits and both cases.
        for group, name in zip(groups, "aA0bB1cC2dD3eE4fF5gG", strict=False):
            grid[tuple(np.transpose(group))] = ord(name)
    return grid


def shrink(grid: Grid, probe: Probe) -> Grid:
    def fails(cells: list[Cell]) -> bool:
        kept = keeping(grid, cells, ".")
        return all(len(group) > 1 for group in _groups(kept)) and probe.fails(kept)

    groups = prune(_groups(grid), lambda kept: fails([cell for group in kept for cell in group]))
    cells = [cell for group in groups for cell in group]
    for cell in list(cells):
        if fails(rest := [other for other in cells if other != cell] or cells):
            cells = rest
    return keeping(grid, cells, ".") if cells else grid


def clue(grid: Grid, got: int, probe: Probe) -> Clue:
    pairs = [pair for group in _groups(grid) for pair in combinations(group, 2)]
    if len(pairs) == 1 and len(_groups(grid)) == 1:
        one, other = pairs[0]
        found = ", ".join(map(str, _antinodes(grid, probe))) or "none"
        text = f"The two antennas at {one} and {other} are enough."
        return Clue(f"{text} Antinodes on the map: {found}.", pairs, names_cells=True)
    if 1 < len(pairs) <= 6 and all(probe.is_right(keeping(grid, pair, ".")) for pair in pairs):
        met = Counter(cells_where(grid >= FIRST_FREQUENCY) if probe.job.part == 1 else [])
        met.update(cell for pair in pairs for cell in _antinodes(keeping(grid, pair, "."), probe))
        shared = [cell for cell, times in met.items() if times > 1]
        where = f". They meet at {shared[0]}" if len(shared) == 1 else ""
        text = "It is right on each pair alone, and wrong only on them together"
        return Clue(f"{text}{where}.", pairs, names_cells=bool(where))
    return Clue()


def _antinodes(grid: Grid, probe: Probe) -> list[Cell]:
    return cells_where(find_antinodes(grid, probe.job.options["rule"]).in_part(probe.job.part))


def _groups(grid: Grid) -> list[list[Cell]]:
    """List the antennas' cells by frequency, with 'a' next to 'A' so that both can go together."""
    codes = np.unique(grid[grid >= FIRST_FREQUENCY])
    return [cells_where(grid == code) for code in sorted(codes, key=lambda c: chr(c).lower())]


TRIAL_MAPS = TrialMaps(
    is_like_real=is_like_real,
    like_real=like_real,
    trials=12,
    small_sides=(10, 10, 10, 12, 12, 12, 16, 16, 20, 20, 30, 30),
    blank=".",
    shrink=shrink,
    clue=clue,
)
