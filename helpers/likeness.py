"""Which day a map looks like, to catch the right file given to the wrong notebook."""

import re

import numpy as np

from .grids import Grid

_NOT_DAY_10 = re.compile(rb"[^0-9.]")
_NOT_DAY_20 = re.compile(rb"[^#.SEse]")


def likely_day(grid: Grid) -> int | None:
    """The day that the map resembles, or None if it is too small or odd to tell."""
    cells = grid.tobytes()
    if not _NOT_DAY_20.search(cells):
        upper = cells.upper()
        return 20 if upper.count(b"S") == upper.count(b"E") == 1 else None
    if _NOT_DAY_10.search(cells):
        return 8 if _is_scattered(grid) else None
    if b"." in cells and _is_scattered(grid):
        return 8
    return 10 if sum(digit in cells for digit in b"0123456789") > 5 else None


def might_be_another_day(day: int, cells: bytes) -> bool:
    """A quick test on a valid map: False for a real input, so that it skips `likely_day`."""
    if day == 8:
        return not (_NOT_DAY_10.search(cells) and _NOT_DAY_20.search(cells))
    return day == 10 and b"." in cells


def _is_scattered(grid: Grid) -> bool:
    """Antennas stand apart on open ground, and frequencies repeat. Heights lie side by side."""
    marked = grid >= ord("0")
    count = np.count_nonzero(marked)
    touching = np.count_nonzero(marked[1:] & marked[:-1])
    touching += np.count_nonzero(marked[:, 1:] & marked[:, :-1])
    is_open = 2 * np.count_nonzero(grid == ord(".")) > grid.size
    return bool(is_open and 2 * touching < count and len(np.unique(grid[marked])) < count)
