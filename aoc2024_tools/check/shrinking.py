"""The tools that each day uses to shrink a failing map."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np

from aoc2024_tools.check.trials import Job
from helpers.days import Options
from helpers.grids import Cell, Grid

T = TypeVar("T")
Fails = Callable[[list[T]], bool]


class Probe(NamedTuple):
    """Tests that run the reader's program on a map. Each gives False once the runs are used up."""

    job: Job
    fails: Callable[[Grid], bool]  # in the same way as it first did
    is_right: Callable[[Grid], bool]
    miscounts: Callable[[Grid], bool]  # too high or too low, if its failure was a wrong number


class Clue(NamedTuple):
    """A sentence about a failing map, and the pairs of cells to join up in its picture."""

    text: str = ""
    links: Sequence[tuple[Cell, Cell]] = ()
    names_cells: bool = False  # in its text


@dataclass(frozen=True, kw_only=True)
class TrialMaps:
    """How to make and shrink one day's maps."""

    is_like_real: Callable[[Grid], bool]  # whether a map of real size has real inputs' habits
    like_real: Callable[[int, Random, Options], Grid]  # makes one, of any side
    trials: int  # full-sized maps that a program must get right
    small_sides: Sequence[int]
    blank: str  # what a cell becomes when it is shrunk away
    shrink: Callable[[Grid, Probe], Grid]
    clue: Callable[[Grid, int, Probe], Clue]  # from the map and the program's number for it


def narrow(items: list[T], fails: Fails[T]) -> list[T]:
    """Find a short slice of the items that still fails, by binary search from each end."""
    sizes = range(1, len(items))
    head = items[: 1 + bisect_left(sizes, True, key=lambda size: fails(items[:size]))]
    sizes = range(1, len(head))
    return head[-1 - bisect_left(sizes, True, key=lambda size: fails(head[-size:])) :]


def prune(items: list[T], fails: Fails[T]) -> list[T]:
    """Find a small subset of the items that still fails: drop halves, then quarters, and so on."""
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
    """A copy of the grid in which only these cells are kept, and the rest are `blank`."""
    kept, where = np.full_like(grid, ord(blank)), tuple(np.transpose(cells))
    kept[where] = grid[where]
    return kept


def window(grid: Grid, blank: str, largest_whole: int = 31) -> tuple[Grid, Cell]:
    """Crop a large map to the part that is not blank. Return that, and its top left cell."""
    filled = np.argwhere(grid != ord(blank))
    if max(grid.shape) <= largest_whole or not len(filled):
        return grid, (0, 0)
    top, left = np.maximum(filled.min(axis=0) - 1, 0)
    bottom, right = filled.max(axis=0) + 2
    return grid[top:bottom, left:right], (int(top), int(left))
