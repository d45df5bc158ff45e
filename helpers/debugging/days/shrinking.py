"""What each day's shrinking works with: a program to probe, and ways to make a map less."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from ...core.grids import Cell, Grid
from ..trials import Job

T = TypeVar("T")
Fails = Callable[[list[T]], bool]


class Probe(NamedTuple):
    """A reader's program, as shrinking sees it. Once the runs are spent, both tests are false."""

    job: Job
    fails: Callable[[Grid], bool]  # in the same way as it first did
    is_right: Callable[[Grid], bool]


class Clue(NamedTuple):
    """What a failing map holds, or runs have shown, and the cells to join up in its picture."""

    text: str = ""
    links: Sequence[tuple[Cell, Cell]] = ()


def narrow(items: list[T], fails: Fails[T]) -> list[T]:
    """Binary search for a short run of the items: first from the back, then from the front."""
    sizes = range(1, len(items))
    head = items[: 1 + bisect_left(sizes, True, key=lambda size: fails(items[:size]))]
    sizes = range(1, len(head))
    return head[-1 - bisect_left(sizes, True, key=lambda size: fails(head[-size:])) :]


def prune(items: list[T], fails: Fails[T]) -> list[T]:
    """Delta debugging: try dropping halves, then quarters, and at last single items."""
    size = len(items)
    while size > 1:
        size, first = (min(size, len(items)) + 1) // 2, 0
        while first < len(items):
            rest = items[:first] + items[first + size :]
            if rest and fails(rest):
                items = rest
            else:
                first += size
    return items


def keeping(grid: Grid, cells: Sequence[Cell], blank: str) -> Grid:
    """A copy with every other cell blank."""
    kept, where = np.full_like(grid, ord(blank)), tuple(np.transpose(cells))
    kept[where] = grid[where]
    return kept


def window(grid: Grid, blank: str, largest_whole: int = 31) -> tuple[Grid, Cell]:
    """A small map whole, or the part of a large one that is not blank, with its first cell."""
    filled = np.argwhere(grid != ord(blank))
    if max(grid.shape) <= largest_whole or not len(filled):
        return grid, (0, 0)
    (top, left), (bottom, right) = np.maximum(filled.min(axis=0) - 1, 0), filled.max(axis=0) + 2
    return grid[top:bottom, left:right], (int(top), int(left))
