"""More of day 20 than a count: how much cheats save, where they start, and which are best."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from helpers.compiling import compiled
from helpers.day20.engine import (
    BLOCK,
    LONG_CHEAT,
    THRESHOLD,
    Line,
    Race,
    Wide,
    diamond,
    lay_out,
    measure,
)
from helpers.grids import Cell, Grid


class Cheat(NamedTuple):
    start: Cell
    end: Cell
    length: int
    saving: int


class Starts(NamedTuple):
    """For each cell, the cheats that start there."""

    counts: Line  # how many save at least the threshold
    savings: Line  # the most that one saves, or 0


class Tally:
    """How many cheats have each saving. A change of length visits only the rings between."""

    def __init__(self, race: Race) -> None:
        self._race, self._length = race, 0
        self._counts = np.zeros(race.best // 2 + 1, np.int64)

    def up_to(self, length: int) -> Wide:
        """Entry k is for a saving of 2k, since all are even. Entry 0 is left at 0."""
        if length != self._length:
            inner, outer = sorted((length, self._length))
            offsets = diamond(outer, self._race.to_end.shape)
            lead, to_end, shifts = lay_out(self._race, offsets)
            starts, rings = np.flatnonzero(lead).astype(np.uint32), offsets.length > inner
            change = np.zeros_like(self._counts)
            _bin_savings(change, starts, lead, to_end, shifts[rings], offsets.length[rings])
            self._counts = self._counts + (change if length == outer else -change)
            self._length = length
        return self._counts


def by_start(race: Race, length: int, threshold: int) -> Starts:
    height, width = race.to_end.shape
    offsets = diamond(length, (height, width))
    lead, to_end, shifts = lay_out(race, offsets)
    counts, savings = np.zeros_like(lead), np.zeros_like(lead)
    _scan(counts, savings, min(threshold, race.best + 1), lead, to_end, shifts, offsets.length)
    return Starts(*(line.reshape(height, -1)[:, :width] for line in (counts, savings)))


def opening_options(grid: Grid) -> dict[str, int]:
    """The puzzle's threshold if part 2 counts anything there, else half of its best saving."""
    most = int(by_start(measure(grid), LONG_CHEAT, 1).savings.max())
    return {"threshold": THRESHOLD if most >= THRESHOLD else max(1, most // 2)}


def best_cheat(race: Race, start: Cell, length: int) -> Cheat | None:
    """The cheat from a track cell that saves most, if any saves time."""
    top, left = max(start[0] - length, 0), max(start[1] - length, 0)
    to_end = race.to_end[top : start[0] + length + 1, left : start[1] + length + 1]
    rows, columns = np.ogrid[top : top + to_end.shape[0], left : left + to_end.shape[1]]
    steps = abs(rows - start[0]) + abs(columns - start[1])
    savings = (race.best - race.from_start[start] - steps - to_end) * (to_end >= 0)
    row, column = divmod(int(np.argmax(savings * (steps <= length))), to_end.shape[1])
    if savings[row, column] <= 0 or steps[row, column] > length:
        return None
    end = top + row, left + column
    return Cheat(start, end, int(steps[row, column]), int(savings[row, column]))


def best_few(race: Race, starts: Starts, length: int, wanted: int = 4) -> list[Cheat]:
    """The best counted cheats whose starts lie apart. The very best all huddle together."""
    candidates = starts.savings * (starts.counts > 0)
    apart = max(candidates.shape) // 6
    cheats: list[Cheat] = []
    while len(cheats) < wanted and candidates.any():
        row, column = divmod(int(candidates.argmax()), candidates.shape[1])
        cheats += filter(None, [best_cheat(race, (row, column), length)])
        top, left = max(row - apart, 0), max(column - apart, 0)
        candidates[top : row + apart + 1, left : column + apart + 1] = 0
    return cheats


@compiled
def _bin_savings(
    counts: Wide, starts: NDArray[np.uint32], lead: Line, to_end: Line, shifts: Wide, lengths: Wide
) -> None:
    for first in range(0, len(starts), BLOCK):
        for k in range(len(shifts)):
            landing, length = to_end[shifts[k] :], lengths[k]
            for start in starts[first : first + BLOCK]:
                saving = lead[start] - length - landing[start]
                if saving > 0:
                    counts[saving >> 1] += 1


@compiled
def _scan(
    counts: Line, best: Line, threshold: int, lead: Line, to_end: Line, shifts: Wide, lengths: Wide
) -> None:
    """The engine's loop, keeping its results by cell instead of by offset."""
    narrow = lead.dtype.type
    least = narrow(threshold)
    for first in range(0, len(lead), BLOCK):
        block = slice(first, first + BLOCK)
        ahead, tally, most = lead[block], counts[block], best[block]
        for k in range(len(shifts)):
            landing, length = to_end[first + shifts[k] :], narrow(lengths[k])
            for i in range(len(ahead)):
                saving = narrow(ahead[i] - length - landing[i])
                tally[i] += saving >= least
                most[i] = max(most[i], saving)
