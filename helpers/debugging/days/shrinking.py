"""What each day's shrinking works with: a program to probe, and ways to make a map less."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, TypeVar

import numpy as np

from ...core.grids import Cell, Grid
from ...days import Options

T = TypeVar("T")
Fails = Callable[[list[T]], bool]


class Probe(Protocol):
    """A reader's program, as shrinking sees it."""

    part: int
    options: Options

    def error(self, grid: Grid) -> int | None:
        """Its number less the right one, or None if it gave none or may not be run again."""

    def fails(self, grid: Grid) -> bool:
        """Whether it is wrong here, in the same direction as it first was."""


class Clue(NamedTuple):
    """What is confirmed about a failure, and the cells to join up in its picture."""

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
