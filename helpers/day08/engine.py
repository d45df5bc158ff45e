"""Day 8's engine: one pass over the antennas, with a grid of flags in place of a set.

With the antennas sorted by frequency, each one's earlier partners stand just before it, so every
pair is met exactly once. A pair's line is then walked outwards from each end:

    . # . . a . . a . . # . . #       part 1 flags the first stop beyond each antenna,
      <-----+     +----->----->       part 2 every stop from the antenna to the edge

Flagging a cell twice changes nothing, so the time is that of the pairs plus the stops.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from helpers.compiling import compiled
from helpers.errors import MAX_SIDE, InputError
from helpers.grids import Flags, Grid

MAX_PAIRS = 10_000_000
MAX_VISITS = 200_000_000  # cells along the pairs' lines
MAX_PLAIN_PAIRS = 20_000  # for plain Python

RULES = ("stepped", "literal")
FIRST_FREQUENCY = ord("0")  # '.' and '#' come before it in ASCII, and all the letters after
TO_THE_EDGE = MAX_SIDE


class Antinodes(NamedTuple):
    part1: Flags
    part2: Flags
    visits: int  # stops made along the lines

    def in_part(self, part: int) -> Flags:
        return self.part1 if part == 1 else self.part2


def answers(grid: Grid, rule: str) -> tuple[int, int]:
    part1, part2, _ = find_antinodes(grid, rule)
    return int(np.count_nonzero(part1)), int(np.count_nonzero(part2))


def find_antinodes(grid: Grid, rule: str, harmonics: int = TO_THE_EDGE) -> Antinodes:
    """Part 2 reaches `harmonics` times a pair's own distance beyond each end."""
    places = (grid >= FIRST_FREQUENCY).ravel().nonzero()[0]
    if len(places) ** 2 > MAX_PAIRS and (pairs := count_pairs(grid)) > MAX_PAIRS:
        raise InputError(
            f"The map has {pairs:,} pairs of antennas, over the limit of {MAX_PAIRS:,}. "
            "Use fewer antennas of each frequency."
        )
    part1, part2 = np.zeros(grid.shape, np.bool_), np.zeros(grid.shape, np.bool_)
    places = places[np.argsort(grid.flat[places])]
    visits = _flag(grid, places, rule == "literal", harmonics, MAX_VISITS, part1, part2)
    if visits > MAX_VISITS:
        raise InputError(
            f"Under the {rule} rule, the antennas' lines visit more than the limit of "
            f"{MAX_VISITS:,} cells. Use fewer antennas or a smaller map."
        )
    return Antinodes(part1, part2, visits)


def count_pairs(grid: Grid) -> int:
    antennas = np.bincount(grid[grid >= FIRST_FREQUENCY])
    return int((antennas * (antennas - 1) // 2).sum())


def too_much_for_python(grid: Grid) -> str | None:
    return f"{MAX_PLAIN_PAIRS:,} pairs of antennas" if count_pairs(grid) > MAX_PLAIN_PAIRS else None


@compiled
def _flag(
    grid: Grid,
    places: NDArray[np.intp],
    literal: bool,
    harmonics: int,
    max_visits: int,
    part1: Flags,
    part2: Flags,
) -> int:
    height, width = grid.shape

    # Nested, so that Numba inlines it. Counting references to arrays costs more than a walk.
    def walk(row: int, column: int, down: int, right: int, first: int) -> int:
        """From an antenna outwards: flag stop `first` for part 1, and every stop for part 2."""
        if 0 <= row + first * down < height and 0 <= column + first * right < width:
            part1[row + first * down, column + first * right] = True
        stop = 0
        while 0 <= row < height and 0 <= column < width and stop <= harmonics * first:
            part2[row, column] = True
            row, column, stop = row + down, column + right, stop + 1
        return stop

    visits = 0
    for new in range(len(places)):
        row, column = divmod(places[new], width)
        for old in places[:new][::-1]:
            old_row, old_column = divmod(old, width)
            if grid[old_row, old_column] != grid[row, column] or visits > max_visits:
                break
            down, right = row - old_row, column - old_column
            # The literal rule stops at every whole cell on the line: `stops` to one offset.
            stops = math.gcd(down, right) if literal else 1
            if stops > 1:
                down, right = down // stops, right // stops
                for stop in range(1, stops):  # between the two antennas
                    r, c = row - stop * down, column - stop * right
                    part2[r, c] = True
                    part1[r, c] |= 3 * stop == stops or 3 * stop == 2 * stops
                visits += stops - 1
            visits += walk(row, column, down, right, stops)
            visits += walk(old_row, old_column, -down, -right, stops)
    return visits
