"""Day 8's engine: in the flattened map, a pair's line is a run of evenly spaced indices.

Number the stops along a line from its first antenna. Two divisions say how many are on the map:

    . # . . a . . a . . # . . #       Part 1 flags stops -1 and 2,
     -1     0     1     2     3       and part 2 all of them.

So thousands of lines are worked out at once, and none is walked. Flagging a cell twice changes
nothing, so a grid of flags does the job of a set.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from helpers.errors import MAX_SIDE, InputError
from helpers.grids import Flags, Grid

MAX_PAIRS = 10_000_000
MAX_VISITS = 200_000_000  # cells along the pairs' lines
MAX_PLAIN_PAIRS = 20_000  # for plain Python

RULES = ("stepped", "literal")
FIRST_FREQUENCY = ord("0")  # '.' and '#' come before it in ASCII, and all the letters after
TO_THE_EDGE = MAX_SIDE
VISITS_AT_ONCE = 2**22  # at most, which bounds the memory

Integers = NDArray[np.intp]


class Antinodes(NamedTuple):
    part1: Flags
    part2: Flags
    visits: int  # stops made along the lines

    def in_part(self, part: int) -> Flags:
        return self.part1 if part == 1 else self.part2


class Lines(NamedTuple):
    """The lines through a batch of antenna pairs. Each array has an entry for each pair."""

    origin: Integers  # the index of its first antenna, which is stop 0
    step: Integers  # from one stop's index to the next
    apart: Integers  # the stop of its second antenna: 1, unless the literal rule adds some between
    behind: Integers  # stops on the map before the first antenna
    beyond: Integers  # and after the second


def answers(grid: Grid, rule: str) -> tuple[int, int]:
    part1, part2, _ = find_antinodes(grid, rule)
    return int(np.count_nonzero(part1)), int(np.count_nonzero(part2))


def find_antinodes(grid: Grid, rule: str, harmonics: int = TO_THE_EDGE) -> Antinodes:
    """Flag both parts' antinodes. Part 2 goes at most `harmonics` offsets beyond each antenna."""
    part1, part2 = np.zeros(grid.size, np.bool_), np.zeros(grid.size, np.bool_)
    visits = 0
    for origin, step, apart, behind, beyond in lines_of(grid, rule):
        part1[(origin - apart * step)[behind >= apart]] = True
        part1[(origin + 2 * apart * step)[beyond >= apart]] = True
        if (has_thirds := apart % 3 == 0).any():
            for thirds in 1, 2:
                part1[(origin + thirds * apart // 3 * step)[has_thirds]] = True

        behind, beyond = (np.minimum(room, harmonics * apart) for room in (behind, beyond))
        stops = behind + apart + beyond + 1
        visits += int(stops.sum())
        if visits > MAX_VISITS:
            raise InputError(
                f"Under the {rule} rule, the antennas' lines visit more than the limit of "
                f"{MAX_VISITS:,} cells. Use fewer antennas or a smaller map."
            )
        part2[_runs(origin - behind * step, step, stops)] = True
    return Antinodes(part1.reshape(grid.shape), part2.reshape(grid.shape), visits)


def lines_of(grid: Grid, rule: str) -> Iterator[Lines]:
    """Yield the line through each pair of antennas of one frequency, a batch at a time."""
    height, width = grid.shape
    for first, second in _pairs(grid):
        row, column = np.divmod(first, width)
        next_row, next_column = np.divmod(second, width)
        down, right = next_row - row, next_column - column
        apart = np.gcd(down, right) if rule == "literal" else np.ones_like(down)
        down, right = down // apart, right // apart
        behind = np.minimum(_room(row, -down, height), _room(column, -right, width))
        beyond = np.minimum(_room(next_row, down, height), _room(next_column, right, width))
        yield Lines(first, down * width + right, apart, behind, beyond)


def count_pairs(grid: Grid) -> int:
    antennas = np.bincount(grid[grid >= FIRST_FREQUENCY]).astype(np.int64)
    return int((antennas * (antennas - 1) // 2).sum())


def too_much_for_python(grid: Grid) -> str | None:
    return f"{MAX_PLAIN_PAIRS:,} pairs of antennas" if count_pairs(grid) > MAX_PLAIN_PAIRS else None


def _pairs(grid: Grid) -> Iterator[tuple[Integers, Integers]]:
    """Yield the flat indices of each pair's two antennas, a batch at a time."""
    cells = grid.ravel()
    places = np.flatnonzero(cells >= FIRST_FREQUENCY)
    places = places[np.argsort(cells[places], kind="stable")]
    # Sorted by frequency, an antenna's earlier partners stand just before it.
    partners = np.arange(len(places)) - np.searchsorted(cells[places], cells[places])
    pairs_so_far, total = np.cumsum(partners, dtype=np.int64), int(partners.sum(dtype=np.int64))
    if total > MAX_PAIRS:
        raise InputError(
            f"The map has {total:,} pairs of antennas, over the limit of {MAX_PAIRS:,}. "
            "Use fewer antennas of each frequency."
        )
    batch = VISITS_AT_ONCE // max(grid.shape)
    for start in range(0, total, batch):
        numbers = np.arange(start, min(start + batch, total))
        later = np.searchsorted(pairs_so_far, numbers, side="right")
        earlier = later - (pairs_so_far[later] - numbers)
        yield places[earlier], places[later]


def _room(position: Integers, step: Integers, size: int) -> Integers:
    """Count the steps that can be taken along one axis without leaving the map."""
    cells = np.where(step > 0, size - 1 - position, position)
    return np.where(step == 0, MAX_SIDE, cells // np.maximum(np.abs(step), 1))


def _runs(starts: Integers, steps: Integers, counts: Integers) -> Integers:
    """Join several ranges, each given by its start, step and count, into one array."""
    turns = np.arange(counts.sum()) - np.repeat(np.cumsum(counts) - counts, counts)
    runs: Integers = np.repeat(starts, counts) + turns * np.repeat(steps, counts)
    return runs
