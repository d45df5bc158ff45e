"""The engine's loop, for a track that is one corridor. It compares about a quarter as much.

Each pair of cells is met once. On a corridor, a cheat saves the gap between its two ends' times,
less its length, and only one of its two directions can save anything. So half of the offsets are
enough, with abs() on the gap.

Most walls are never met. Split the map into four planes, by whether the row and the column are
even or odd. An offset takes each plane to one plane, and is still a fixed shift:

    a b a b a                                      In a real maze, every d is a wall.
    c d c d c    ->    a a a   b b   c c c   d d
    a b a b a          a a a   b b                 That leaves 9 of the 16 pairings.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..compiling import compiled

BLOCK = 8192  # cells at a time, so that they stay in cache while every offset passes over them

Line = NDArray[np.signedinteger[Any]]


def cheats_by_length(
    times: NDArray[np.int32], best: int, longest: int, threshold: int
) -> NDArray[np.int64]:
    """`times` run from 0 to `best` along the corridor, and are negative off it."""
    height, width = times.shape
    tall, wide = min(longest, height - 1), min(longest, width - 1)
    # A wall is no gap from a wall, and more than the whole race from any track.
    wall = 2 * best + 1
    shape = 4, (height + tall) // 2 + 3, (width + wide) // 2 + 1  # with room to land off the map
    planes = np.full(shape, wall, np.int16 if wall < 2**15 else np.int32)
    counts = np.zeros(longest + 1, np.int64)
    _tally(counts, planes, _split(planes, times), height, tall, wide, best, min(threshold, wall))
    return counts


@compiled
def _split(planes: Line, times: NDArray[np.int32]) -> NDArray[np.bool_]:
    """Copy the track into the planes, below a spare row, and say which of them have any."""
    has_track, wall = np.zeros(4, np.bool_), planes[0, 0, 0]
    for row in range(len(times)):
        for odd in range(2):
            plane, tracks = row % 2 * 2 + odd, 0
            line = planes[plane, 1 + row // 2]
            for column in range((times.shape[1] + 1 - odd) // 2):
                time = times[row, 2 * column + odd]
                line[column] = time if time >= 0 else wall
                tracks += time >= 0
            has_track[plane] |= tracks > 0
    return has_track


@compiled
def _tally(
    counts: NDArray[np.int64],
    planes: Line,
    has_track: NDArray[np.bool_],
    height: int,
    tall: int,
    wide: int,
    best: int,
    threshold: int,
) -> None:
    narrow = planes.dtype.type  # Left alone, Numba widens every sum to 64 bits.
    # Lifted by this, a gap of more than the whole race wraps round, so one test rejects walls too.
    lift = narrow(np.iinfo(planes.dtype).max - best)
    stride, lines = planes.shape[2], planes.reshape(4, -1)
    for plane in range(4):
        filled = stride * ((height + 1 - plane // 2) // 2) * has_track[plane]
        for first in range(stride, stride + filled, BLOCK):
            here = lines[plane, first : min(first + BLOCK, stride + filled)]
            for down in range(tall + 1):
                reach = min(wide, len(counts) - 1 - down)
                for right in range(-reach if down else 1, reach + 1):
                    row, column = plane // 2 + down, plane % 2 + right
                    other, length = row % 2 * 2 + column % 2, down + abs(right)
                    if not has_track[other] or threshold + length > best:
                        continue
                    there = lines[other, first + row // 2 * stride + column // 2 :]
                    least, found = narrow(threshold + length + lift), narrow(0)
                    for i in range(len(here)):
                        gap = narrow(abs(narrow(here[i] - there[i])) + lift)
                        found = narrow(found + (gap >= least))
                    counts[length] += found
