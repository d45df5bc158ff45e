"""A day 20 solver with a switch for each known mistake. With none set, it is right.

Some switches change which cheats are tried, and the rest which savings are counted.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from ..core.compiling import compiled
from ..core.errors import InputError
from ..core.grids import STEPS, Grid
from . import engine
from .engine import UNREACHED, Distances, Offsets, Race, Wide

MAX_WALL_STEPS = 300_000_000  # cells times cheat area, for the searches through walls
_COUNTING = {"compare", "least"}


class Tried(NamedTuple):
    length: int
    square: bool = False
    half_open: bool = False
    full_length_only: bool = False
    on_axes: int = 1  # how often such a cheat is counted
    off_axes: int = 1
    cost: int | None = None  # in place of its length
    both_ways: bool = False
    one_search: bool = False
    not_track: str = ""
    wrap: bool = False
    cost_inside_abs: bool = False
    walls: str = ""  # "first": a cheat must enter one at once. "only": it must stay in them.
    walked: bool = False  # It is charged for its way round, not its Manhattan length.


def can_combine(part: int, switches: dict[str, Any]) -> bool:
    """Only part 2's numbers are sparse enough. The slow mistakes pair with counting ones alone."""
    is_slow = "walls" in switches or "length" in switches
    others = switches.keys() - {"walked"} - _COUNTING
    return part == 2 and "other_part" not in switches and not (is_slow and len(others) > 1)


def solver(grid: Grid, part: int, threshold: int, cheat_length: int) -> Callable[..., int]:
    race = engine.measure(grid)

    @cache
    def through_walls(tried: Tried) -> Wide:
        if engine.comparisons(tried.length, grid.shape) > MAX_WALL_STEPS:
            raise InputError("The map is too large to search through its walls.")
        counts = np.zeros(race.best + 1, np.int64)
        times = np.ascontiguousarray(race.from_start), np.ascontiguousarray(race.to_end)
        longest = min(tried.length, grid.size)
        _search_walls(counts, *times, longest, tried.walls == "only", tried.walked)
        return counts

    @cache
    def at_least(tried: Tried, least: int) -> int:
        if tried.walls:
            return int(through_walls(tried)[min(least, race.best + 1) :].sum())
        return (
            _across_one_wall(race, least) if tried.cost_inside_abs else _count(race, tried, least)
        )

    def count(
        compare: str = ">=",
        least: int = threshold,
        extra_reach: int = 0,
        other_part: bool = False,
        **switches: Any,
    ) -> int:
        length = engine.SHORT_CHEAT if (part == 1) != other_part else cheat_length
        tried = Tried(max(0, switches.pop("length", length) + extra_reach), **switches)
        spans = {">=": (least, None), ">": (least + 1, None), "==": (least, least + 1)}
        low, high = spans.get(compare, (1, least))
        return at_least(tried, low) - (at_least(tried, high) if high else 0)

    return count


def _count(race: Race, tried: Tried, least: int) -> int:
    length, shape = tried.length, race.to_end.shape
    margins = [(min(length, side) * tried.wrap, 0) for side in shape]
    shape = tuple(side + margin for side, (margin, _) in zip(shape, margins, strict=True))
    down, right, steps = engine.diamond(length * (1 + tried.square), shape)
    weights = np.where((down == 0) | (right == 0), tried.on_axes, tried.off_axes)
    weights *= np.maximum(abs(down), abs(right)) <= length
    weights *= np.maximum(down, right) < length + (not tried.half_open)
    weights *= (steps == length) | (not tried.full_length_only)
    costs = steps if tried.cost is None else np.full_like(steps, tried.cost)
    offsets = Offsets(*(column[weights > 0] for column in (down, right, costs)))

    if tried.one_search:  # It takes a cell's distance to E for the time still left in the race.
        farthest = int(race.to_end.max())
        race = race._replace(from_start=farthest - race.to_end, best=farthest)
    total = 0
    for backwards in range(1 + tried.both_ways):
        before, after = (times.copy() for times in race[:2][:: -1 if backwards else 1])
        for letter in tried.not_track:
            after[race.start if letter == "S" else race.end] = UNREACHED
        if tried.wrap:  # The far side stands in the margin too, as somewhere to land only.
            before = np.pad(before, margins, constant_values=race.best)
            after = np.pad(after, margins, "wrap")
        counts = engine.cheats_by_offset(
            race._replace(from_start=before, to_end=after), offsets, least
        )
        total += int(counts @ weights[weights > 0])
    return total


def _across_one_wall(race: Race, least: int) -> int:
    total = 0
    for times in race.from_start, race.from_start.T:
        a, between, b = times[:-2], times[1:-1], times[2:]
        total += int(np.sum((a >= 0) & (between < 0) & (b >= 0) & (abs(a - b - 2) >= least)))
    return total


@compiled
def _search_walls(
    counts: Wide, before: Distances, after: Distances, longest: int, stops: bool, walked: bool
) -> None:
    """Count each saving, by a breadth-first search from each start that begins in a wall."""
    height, width = before.shape
    reached_from = np.full(before.shape, -1, np.int32)
    queue = np.empty((before.size, 3), np.int32)  # row, column, steps
    for start in range(before.size):
        row, column = divmod(start, width)
        if before[row, column] == UNREACHED:
            continue
        queue[0, 0], queue[0, 1], queue[0, 2], reached_from[row, column] = row, column, 0, start
        head, tail = 0, 1
        while head < tail:
            r, c, steps = queue[head, 0], queue[head, 1], queue[head, 2]
            head += 1
            if steps and after[r, c] != UNREACHED:
                cost = steps if walked else abs(r - row) + abs(c - column)
                counts[max(0, len(counts) - 1 - before[row, column] - cost - after[r, c])] += 1
                if stops:
                    continue
            for down, right in STEPS:
                i, j = r + down, c + right
                is_open = steps < longest and 0 <= i < height and 0 <= j < width
                if is_open and reached_from[i, j] != start and (steps or after[i, j] == UNREACHED):
                    queue[tail, 0], queue[tail, 1], queue[tail, 2] = i, j, steps + 1
                    reached_from[i, j] = start
                    tail += 1
