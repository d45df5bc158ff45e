"""The pairs of antennas behind one antinode."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from ..core.grids import Cell, Grid, cells_where
from .engine import FIRST_FREQUENCY, TO_THE_EDGE


class Pair(NamedTuple):
    frequency: str
    first: Cell
    second: Cell


def pairs_behind(
    grid: Grid, cell: Cell, part: int, rule: str, harmonics: int = TO_THE_EDGE
) -> Iterator[Pair]:
    """The pairs of antennas that make `cell` an antinode."""
    # Only antennas on one line through the cell matter. Each gets its position along that line.
    lines: dict[tuple[str, Cell], list[tuple[int, Cell]]] = defaultdict(list)
    for antenna in cells_where(grid >= FIRST_FREQUENCY):
        down, right = antenna[0] - cell[0], antenna[1] - cell[1]
        if position := math.gcd(down, right) * (1 if antenna > cell else -1):
            direction = down // position, right // position
            lines[chr(grid[antenna]), direction].append((position, antenna))

    for (frequency, _), on_line in lines.items():
        if frequency == chr(grid[cell]):
            on_line = sorted([*on_line, (0, cell)])
        for (a, first), (b, second) in combinations(on_line, 2):
            near, far = sorted((abs(a), abs(b)))
            gap, is_between = b - a, a < 0 < b
            if rule == "stepped" and near % gap:
                continue
            if far == 2 * near if part == 1 else is_between or near <= harmonics * gap:
                yield Pair(frequency, first, second)
