"""A day 10 solver with a switch for each known mistake. With none set, it is right."""

from collections.abc import Callable, Iterator
from functools import partial

from ..core.errors import InputError
from ..core.grids import STEPS, Cell, Grid, cells_where
from ..core.limits import MAX_PLAIN_SIDE
from .engine import SUMMIT, heights_of
from .fill import fill_from


def solver(grid: Grid, part: int) -> Callable[..., int]:
    if max(grid.shape) > MAX_PLAIN_SIDE:
        raise InputError(f"over the limit of {MAX_PLAIN_SIDE} cells a side")
    return partial(_count, heights_of(grid), part)


def _count(
    heights: Grid,
    part: int,
    *,
    count_trails: bool = False,
    visited: str = "none",  # or "per trailhead", or "shared"
    diagonals: bool = False,
    wrap: bool = False,
    one_queue: bool = False,
    downhill: bool = False,
    other_part: bool = False,
) -> int:
    part, trailheads = 3 - part if other_part else part, cells_where(heights == 0)
    if one_queue:
        return _with_one_queue(heights, trailheads)
    if downhill:
        return _going_down_too(heights, trailheads)
    moves = [*STEPS, *[(1, 1), (1, -1), (-1, 1), (-1, -1)] * diagonals]
    shared: set[Cell] = set()
    total = 0
    for trailhead in trailheads:
        seen = {"none": None, "per trailhead": set(), "shared": shared}[visited]
        summits = fill_from(heights, trailhead, seen, moves=moves, wrap=wrap)[-1].arrivals
        total += summits.total() if part == 2 or count_trails else len(summits)
    return total


def _with_one_queue(heights: Grid, trailheads: list[Cell]) -> int:
    """Each cell goes to the first trailhead to reach it. Summits alone can be shared."""
    queue, owners = list(trailheads), {trailhead: trailhead for trailhead in trailheads}
    scored = set()
    for cell in queue:
        for near in _neighbours(heights, cell, rises=(1,)):
            if heights[near] == SUMMIT:
                scored.add((owners[cell], near))
            elif near not in owners:
                owners[near] = owners[cell]
                queue.append(near)
    return len(scored)


def _going_down_too(heights: Grid, trailheads: list[Cell]) -> int:
    """Steps then work both ways, so each trailhead of a region reaches all of its summits."""
    seen: set[Cell] = set()
    total = 0
    for trailhead in trailheads:
        region = [] if trailhead in seen else [trailhead]
        seen.add(trailhead)
        for cell in region:
            region += (new := set(_neighbours(heights, cell, rises=(1, -1))) - seen)
            seen |= new
        levels = [heights.item(cell) for cell in region]
        total += levels.count(0) * levels.count(SUMMIT)
    return total


def _neighbours(heights: Grid, cell: Cell, rises: tuple[int, ...]) -> Iterator[Cell]:
    for down, right in STEPS:
        row, column = near = cell[0] + down, cell[1] + right
        is_inside = 0 <= row < heights.shape[0] and 0 <= column < heights.shape[1]
        if is_inside and heights.item(near) - heights.item(cell) in rises:
            yield near
