"""Day 20's engine: turn the loops inside out, so that one comparison tests every cell.

Two searches give every cell's distance from S and to E. Along a single corridor, one walk gives
both. Then, on any maze,

    saving = best - (from S to the cheat's start + its length + from its end to E).

The plain way takes a cell and tries every offset. Here we take an offset and try every cell.
With the map padded and laid out in one line, an offset is a fixed shift along that line:

    starts    . . a b c d e . . . .
    ends      . . . . . A B C D E .      one offset: a with A, b with B, ...

The inner loop is then one NumPy comparison of two unbroken runs of small integers. Walls need
no test: they hold values that can never pass.
"""

from collections import deque
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from helpers.day20.maps import cut_off
from helpers.errors import InputError
from helpers.grids import Cell, Flags, Grid

SHORT_CHEAT, LONG_CHEAT, THRESHOLD = 2, 20, 100
MAX_COMPARISONS = 10_000_000_000  # cells times cheat area: walls are compared too
WALL, UNREACHED = ord("#"), -1
BLOCK = 2**16  # cells at a time, so that they stay in cache while every offset passes over them

Distances = NDArray[np.int32]
Wide = NDArray[np.int64]
Line = NDArray[np.signedinteger[Any]]  # int16 where the numbers fit, else int32


class Race(NamedTuple):
    from_start: Distances  # UNREACHED on walls and in sealed pockets
    to_end: Distances
    start: Cell
    end: Cell
    best: int  # the time without cheating


class Offsets(NamedTuple):
    down: Wide
    right: Wide
    length: Wide

    def where(self, is_wanted: Flags) -> "Offsets":
        return Offsets(*(column[is_wanted] for column in self))


def answers(grid: Grid, threshold: int, cheat_length: int) -> tuple[int, int]:
    offsets = diamond(max(cheat_length, SHORT_CHEAT), grid.shape)
    counts = cheats_by_offset(measure(grid), offsets, threshold)
    part1, part2 = (counts[offsets.length <= most].sum() for most in (SHORT_CHEAT, cheat_length))
    return int(part1), int(part2)


def measure(grid: Grid) -> Race:
    """Find S, E and every cell's time from each. Raise `InputError` if no route joins them."""
    start, end = (divmod(grid.tobytes().index(letter), grid.shape[1]) for letter in b"SE")
    if corridor := corridor_between(grid, start, end):
        rows, columns = corridor
        from_start, to_end = np.full((2, *grid.shape), UNREACHED, np.int32)
        from_start[rows, columns] = to_end[rows[::-1], columns[::-1]] = np.arange(len(rows))
        return Race(from_start, to_end, start, end, len(rows) - 1)
    from_start = times_from(grid, start)
    if from_start[end] == UNREACHED:
        raise InputError(
            cut_off(grid)
            or f"There is no route from S (row {start[0] + 1}, cell {start[1] + 1} of the map) "
            f"to E (row {end[0] + 1}, cell {end[1] + 1}). Open a wall, or copy the map again."
        )
    return Race(from_start, times_from(grid, end), start, end, int(from_start[end]))


def comparisons(length: int, shape: tuple[int, ...]) -> int:
    """Count the work of trying every cheat of up to this length: cells times offsets."""
    height, width = shape
    length = min(length, height + width)
    tall = min(length, height - 1)
    rows = [2 * min(length - down, width - 1) + 1 for down in range(tall + 1)]
    return height * width * (2 * sum(rows) - rows[0] - 1)


def diamond(length: int, shape: tuple[int, ...]) -> Offsets:
    """List every offset of 1 to `length` steps that fits on a map of this shape."""
    height, width = shape
    if comparisons(length, shape) > MAX_COMPARISONS:
        raise InputError(
            f"That cheat length is too long for a map of {height} by {width}: cells times cheat "
            f"area is {comparisons(length, shape):,}, over the limit of {MAX_COMPARISONS:,}. "
            "Use a shorter cheat length."
        )
    tall, wide = min(length, height - 1), min(length, width - 1)
    steps = np.abs(np.arange(-tall, tall + 1))[:, None] + np.abs(np.arange(-wide, wide + 1))
    rows, columns = np.nonzero((steps > 0) & (steps <= length))
    return Offsets(rows - tall, columns - wide, steps[rows, columns])


def lay_out(race: Race, offsets: Offsets) -> tuple[Line, Line, Wide]:
    """Flatten the race's times, so that each offset becomes a shift along one array.

    It returns (lead, to_end, shifts). A cheat from index i by offset k saves lead[i] - length -
    to_end[i + shifts[k]].
    """
    height, width = race.to_end.shape
    tall, wide = (int(np.abs(part).max(initial=0)) for part in (offsets.down, offsets.right))
    stride = width + wide  # The gap after one row is also the gap before the next.
    on_track = race.to_end != UNREACHED
    # No distance or count reaches `far`, and no sum in a loop exceeds it by more than a length.
    far = int(np.count_nonzero(on_track))
    kind = np.int16 if far + height + width <= np.iinfo(np.int16).max else np.int32

    lead: Line = np.zeros((height, stride), kind)
    lead[:, :width] = np.where(on_track, (race.best - race.from_start).clip(0), 0)
    to_end: Line = np.full((height + 2 * tall + 2, stride), far, kind)
    unsigned = race.to_end.view(np.uint32)  # in which UNREACHED is the largest number
    to_end[tall : tall + height, wide:] = np.minimum(unsigned, far)
    shifts = (offsets.down + tall) * stride + offsets.right + wide
    return lead.ravel(), to_end.ravel(), shifts


def cheats_by_offset(race: Race, offsets: Offsets, threshold: int) -> Wide:
    """Count, for each offset, the cheats of that shape that save at least `threshold`."""
    lead, to_end, shifts = lay_out(race, offsets)
    spare = lead - min(threshold, race.best + 1)
    counts = [0] * len(shifts)
    shifts_and_lengths = list(zip(shifts.tolist(), offsets.length.tolist(), strict=True))
    for first in range(0, len(lead), BLOCK):
        block = spare[first : first + BLOCK]
        farthest = {length: block - length for length in set(offsets.length.tolist())}
        for k, (shift, length) in enumerate(shifts_and_lengths):
            landing = to_end[first + shift : first + shift + len(block)]
            counts[k] += int(np.count_nonzero(landing <= farthest[length]))
    return np.array(counts, np.int64)


def corridor_between(grid: Grid, start: Cell, end: Cell) -> tuple[Wide, Wide] | None:
    """Return the rows and columns of the cells from `start` to `end`, or None if they fork."""
    is_track, stride, (first, last) = _flat_track(grid, start, end)
    steps = -stride, -1, 1, stride
    near = np.array([np.roll(is_track, -step) for step in steps], np.int32)
    ways = near.sum(axis=0, dtype=np.int32)
    if ways[first] != 1 or ways[last] != 1:
        return None
    # A cell's two steps add up to `turn`. One is the way back, so the other is turn + the way in.
    above, left, right, below = near
    turn = (stride * (below - above) + right - left).data
    goes_on = (ways == 2).tobytes()  # Python indexes these two far quicker than arrays.
    step = turn[first]
    path = [first, cell := first + step]
    while goes_on[cell]:
        step += turn[cell]
        cell += step
        path.append(cell)
    return np.divmod(np.array(path) - stride, stride) if cell == last else None


def times_from(grid: Grid, origin: Cell) -> Distances:
    """Return each cell's time from `origin`, by a breadth-first search that suits any maze."""
    is_track, stride, (first,) = _flat_track(grid, origin)
    flat_times = np.full(len(is_track), UNREACHED, np.int32)
    unseen, times = bytearray(is_track.tobytes()), flat_times.data
    queue, unseen[first], times[first] = deque([first]), False, 0
    while queue:
        cell = queue.popleft()
        for near in (cell - stride, cell - 1, cell + 1, cell + stride):
            if unseen[near]:
                unseen[near] = False
                times[near] = times[cell] + 1
                queue.append(near)
    return flat_times.reshape(-1, stride)[1:-1, :-1]


def _flat_track(grid: Grid, *cells: Cell) -> tuple[Flags, int, list[int]]:
    """Return the track as one flat array, the stride from row to row, and the cells' indices.

    It has a gap after each row and a spare row at each end, so no step needs a bounds check.
    """
    is_track = np.pad(grid != WALL, ((1, 1), (0, 1)))
    stride = is_track.shape[1]
    return is_track.ravel(), stride, [int((row + 1) * stride + column) for row, column in cells]
