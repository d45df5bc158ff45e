"""What each day's shrinking works with: a program to probe, and ways to make a map less."""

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
    """A reader's program, as shrinking sees it. With no runs left, each is false of a new map."""

    job: Job
    fails: Callable[[Grid], bool]  # in the same way as it first did
    is_right: Callable[[Grid], bool]
    miscounts: Callable[[Grid], bool]  # too high or too low, if its failure was a wrong number


class Clue(NamedTuple):
    """What a failing map holds, or runs have shown, and the cells to join up in its picture."""

    text: str = ""
    links: Sequence[tuple[Cell, Cell]] = ()
    names_cells: bool = False  # in its text


@dataclass(frozen=True, kw_only=True)
class TrialMaps:
    """How to make and shrink one day's maps. The rest of `check` knows a day only through this."""

    is_like_real: Callable[[Grid], bool]  # whether a map of real size has real inputs' habits
    like_real: Callable[[int, Random, Options], Grid]  # makes one, of any side
    trials: int  # full-sized maps that a program must get right
    small_sides: Sequence[int]
    blank: str  # what a cell becomes when it is shrunk away
    shrink: Callable[[Grid, Probe], Grid]
    clue: Callable[[Grid, int, Probe], Clue]  # The number is the program's.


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
    top, left = np.maximum(filled.min(axis=0) - 1, 0)
    bottom, right = filled.max(axis=0) + 2
    return grid[top:bottom, left:right], (int(top), int(left))
