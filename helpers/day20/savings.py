"""How much day 20's cheats save, and which is a cell's best."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from helpers.day20.engine import (
    LONG_CHEAT,
    THRESHOLD,
    UNREACHED,
    Race,
    Wide,
    diamond,
    lay_out,
)
from helpers.grids import Cell


class Cheat(NamedTuple):
    start: Cell
    end: Cell
    length: int
    saving: int


class Tally:
    """A count of the cheats that have each saving, kept so that each length is counted once."""

    def __init__(self, race: Race) -> None:
        self._race = race
        self._rings: list[NDArray[np.int32]] = []  # from length 1

    def up_to(self, length: int) -> Wide:
        """Count cheats of up to `length` steps. Entry k is how many save 2k, for k from 1."""
        if length > len(self._rings):
            self._count_rings(length)
        counts = np.zeros(self._race.best // 2 + 1, np.int64)
        for ring in self._rings[:length]:
            counts += ring
        return counts

    def opening_threshold(self) -> int:
        """Choose a threshold: 100 if any cheat saves that, and else half of the best saving."""
        most = 2 * int(np.flatnonzero(self.up_to(LONG_CHEAT)).max(initial=0))
        return THRESHOLD if most >= THRESHOLD else max(1, most // 2)

    def _count_rings(self, longest: int) -> None:
        offsets = diamond(longest, self._race.to_end.shape)
        lead, to_end, shifts = lay_out(self._race, offsets)
        starts = np.flatnonzero(lead)
        ahead = lead[starts]
        for length in range(len(self._rings) + 1, longest + 1):
            ring, spare = np.zeros(self._race.best // 2 + 1, np.int32), ahead - length
            for shift in shifts[offsets.length == length].tolist():
                savings = spare - to_end[shift:].take(starts)
                np.add.at(ring, savings.compress(savings > 0) >> 1, np.int32(1))
            self._rings.append(ring)


def best_cheat(race: Race, start: Cell, length: int) -> Cheat | None:
    """Return the cheat from `start` that saves most, or None if none saves time."""
    top, left = max(start[0] - length, 0), max(start[1] - length, 0)
    to_end = race.to_end[top : start[0] + length + 1, left : start[1] + length + 1]
    rows, columns = np.ogrid[top : top + to_end.shape[0], left : left + to_end.shape[1]]
    steps = abs(rows - start[0]) + abs(columns - start[1])
    can_land = (to_end != UNREACHED) & (steps <= length)
    savings = np.where(can_land, race.best - race.from_start[start] - steps - to_end, 0)
    row, column = divmod(int(np.argmax(savings)), to_end.shape[1])
    if savings[row, column] <= 0:
        return None
    end = top + row, left + column
    return Cheat(start, end, int(steps[row, column]), int(savings[row, column]))
