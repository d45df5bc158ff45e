"""What lies behind one cell: the pairs that make an antinode, or a trailhead's trails."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from .antennas import FIRST_FREQUENCY, TO_THE_EDGE
from .grids import Cell, Grid, cells_where


class Pair(NamedTuple):
    frequency: str
    first: Cell
    second: Cell


class Fill(NamedTuple):
    arrivals: Counter[Cell]
    steps: list[tuple[Cell, Cell]]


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


def fill_from(heights: Grid, trailhead: Cell, top: int, *, visited_set: bool) -> Fill:
    """Replay the flood fill up to height `top`. A visited set lets only the first arrival in."""
    level = Counter([trailhead])
    fill = Fill(level.copy(), [])
    for height in range(1, top + 1):
        above: Counter[Cell] = Counter()
        for (row, column), ways in level.items():
            for near in (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1):
                is_inside = 0 <= near[0] < heights.shape[0] and 0 <= near[1] < heights.shape[1]
                if is_inside and heights[near] == height and not (visited_set and near in above):
                    above[near] += ways
                    fill.steps.append(((row, column), near))
        fill.arrivals.update(above)
        level = above
    return fill
