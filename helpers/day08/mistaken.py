"""A day 8 solver with a switch for each known mistake. With none set, it is right."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, combinations, count

from ..core.errors import InputError
from ..core.grids import Cell, Grid, cells_where
from ..core.limits import MAX_PLAIN_SIDE
from .engine import FIRST_FREQUENCY, find_antinodes, too_much_for_python

MAX_PLAIN_VISITS = 1_000_000


def solver(grid: Grid, part: int, rule: str) -> Callable[..., int]:
    if max(grid.shape) > MAX_PLAIN_SIDE:
        raise InputError(f"over the limit of {MAX_PLAIN_SIDE} cells a side")
    if limit := too_much_for_python(grid):
        raise InputError(f"over the limit of {limit}")
    return partial(_count, grid, part, rule=rule)


def _count(
    grid: Grid,
    part: int,
    *,
    rule: str,
    distinct: str = "overall",  # or "per frequency", or "never"
    skip_antennas: bool = False,
    fold_case: bool = False,
    absolute: bool = False,
    sides: tuple[int, ...] = (1, -1),
    margins: tuple[int, int, int] = (0, 0, 0),  # added to the first index, last row, last column
    first_step: int = 0,
    lone_antennas: bool = False,
    own_cells: bool = False,
    line_ends: bool = False,
    frequencies: str = ".",  # a pattern for those that are noticed
    other_part: bool = False,
) -> int:
    part = 3 - part if other_part else part
    if part == 2 and find_antinodes(grid, rule).visits > MAX_PLAIN_VISITS:
        raise InputError("The lines are too long to follow in plain Python.")
    antennas = [
        c for c in cells_where(grid >= FIRST_FREQUENCY) if re.match(frequencies, chr(grid[c]))
    ]
    groups: dict[str, list[Cell]] = defaultdict(list)
    for cell in antennas:
        groups[chr(grid[cell]).lower() if fold_case else chr(grid[cell])].append(cell)
    if line_ends:
        groups["\n"], margins = [(row, grid.shape[1]) for row in range(len(grid))], (0, 0, 1)
    rows, columns = (range(margins[0], grid.shape[axis] + margins[axis + 1]) for axis in (0, 1))

    def outwards(end: Cell, down: int, right: int) -> Iterator[Cell]:
        stops = math.gcd(down, right) if rule == "literal" else 1
        if part == 1:
            steps: Iterable[int] = [-stops // 3, stops] if stops % 3 == 0 else [stops]
        else:
            steps = chain(range(-(stops // 2), 0), count(first_step))
        for step in steps:
            row, column = end[0] + step * down // stops, end[1] + step * right // stops
            if row in rows and column in columns:
                yield row, column
            elif step > 0:
                return

    found: list[Cell] = []
    for group in groups.values():
        placed = list(group) if lone_antennas or (own_cells and len(group) > 1) else []
        for a, b in combinations(group, 2):
            down, right = b[0] - a[0], abs(b[1] - a[1]) if absolute else b[1] - a[1]
            placed += {
                cell
                for side in sides
                for cell in outwards(b if side > 0 else a, side * down, side * right)
            }
        found += placed if distinct == "never" else set(placed)
    if distinct != "overall":
        return len(found)
    return len(set(found) - set(antennas if skip_antennas else ()))
