"""Counting cheats for those day 20 mistakes that a list of offsets cannot imitate.

Each tally is an array whose entry k is the number of cheats that save k.
"""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from helpers.day20.engine import UNREACHED, Race, Wide
from helpers.grids import Flags

CELLS_AT_ONCE = 2**19  # in one batch, few enough to stay in the CPU's cache


class ThroughWalls(NamedTuple):
    direct: Wide  # with each cheat charged for its Manhattan length
    walked: Wide  # with each charged for the steps that the search took


def through_walls(race: Race, length: int, stays_in_walls: bool) -> ThroughWalls:
    """Count, by saving, the cheats of up to `length` steps whose first step enters a wall.

    It searches from many starts at once, each in its own window of the map.
    """
    height, width = race.to_end.shape
    tall, wide = min(length, height - 1), min(length, width - 1)
    margins, window = ((tall, tall), (wide, wide)), (2 * tall + 1, 2 * wide + 1)
    off_the_map = UNREACHED - 1
    padded = np.pad(race.to_end, margins, constant_values=off_the_map)
    windows = sliding_window_view(padded, window)
    down, right = np.ogrid[-tall : tall + 1, -wide : wide + 1]
    manhattan = (abs(down) + abs(right)).astype(np.int32)[..., None]

    starts = np.argwhere(race.from_start != UNREACHED)
    tallies = ThroughWalls(*np.zeros((2, race.best + 1), np.int64))
    batch = max(1, CELLS_AT_ONCE // manhattan.size)
    for first in range(0, len(starts), batch):
        rows, columns = starts[first : first + batch].T
        to_end = np.ascontiguousarray(windows[rows, columns].transpose(1, 2, 0))  # starts last
        steps = _steps_from_middle(to_end == UNREACHED, to_end >= 0, length, stays_in_walls)
        landed = np.flatnonzero((steps > 0) & (to_end >= 0))
        gains = race.best - race.from_start[rows, columns] - to_end
        for tally, cost in zip(tallies, (manhattan, steps), strict=True):
            tally += _tally((gains - cost).take(landed), race)
    return tallies


def cells_searched(race: Race, length: int) -> int:
    """Estimate the most cells that `through_walls` would search, as a measure of its work."""
    height, width = (2 * min(length, side - 1) + 1 for side in race.to_end.shape)
    return int(np.count_nonzero(race.from_start != UNREACHED)) * height * width * length


def _steps_from_middle(
    is_wall: Flags, is_track: Flags, length: int, stays_in_walls: bool
) -> NDArray[np.int32]:
    """The steps from each window's middle to each of its cells, or 0 where it is not reached.

    It is a breadth-first search. Eight windows share each byte, so one operation steps them all.
    """
    walls, track = np.packbits(is_wall, axis=2), np.packbits(is_track, axis=2)
    unseen, front = walls | track, np.zeros_like(walls)
    middle = len(walls) // 2, walls.shape[1] // 2
    front[middle], unseen[middle] = 255, 0
    digits = np.zeros((length.bit_length(), *walls.shape), np.uint8)  # of the steps, in binary
    for step in range(1, length + 1):
        near = np.zeros_like(front)
        near[1:] |= front[:-1]
        near[:-1] |= front[1:]
        near[:, 1:] |= front[:, :-1]
        near[:, :-1] |= front[:, 1:]
        near &= walls if step == 1 else unseen
        if not near.any():
            break
        unseen &= ~near
        for place in range(step.bit_length()):
            if step >> place & 1:
                digits[place] |= near
        front = near & walls if stays_in_walls else near
    steps = np.zeros(is_wall.shape, np.int32)
    for place, digit in enumerate(digits):
        steps += np.unpackbits(digit, axis=2, count=is_wall.shape[2]) * np.int32(1 << place)
    return steps


def of_every_pair(race: Race) -> Wide:
    """Count, by saving, the cheats between any two track cells, however far apart."""
    rows, columns = np.array(np.nonzero(race.to_end != UNREACHED), np.int32)
    lead, to_end = race.best - race.from_start[rows, columns], race.to_end[rows, columns]
    tally, batch = np.zeros(race.best + 1, np.int64), max(1, CELLS_AT_ONCE // 8 // len(rows))
    for first in range(0, len(rows), batch):
        starts = np.s_[first : first + batch, None]
        lengths = abs(rows[starts] - rows) + abs(columns[starts] - columns)
        tally += _tally((lead[starts] - lengths - to_end).ravel(), race)
    return tally


def with_cost_inside_abs(race: Race, least: int) -> int:
    """Count the straight cheats through one wall for which `abs(a - b - 2) >= least`."""
    total = 0
    for times in race.from_start, race.from_start.T:
        a, between, b = times[:-2], times[1:-1], times[2:]
        total += int(np.sum((a >= 0) & (between < 0) & (b >= 0) & (abs(a - b - 2) >= least)))
    return total


def _tally(savings: NDArray[np.int32], race: Race) -> Wide:
    return np.bincount(savings.compress(savings > 0), minlength=race.best + 1)
