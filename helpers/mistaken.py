"""One solver per day with a switch for each known mistake. With no switch set, it is right."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, combinations, count

import numpy as np

from . import race
from .antennas import FIRST_FREQUENCY
from .grids import Cell, Grid, cells_where
from .solving import Options
from .trails import SUMMIT, heights_of


def day8(
    grid: Grid,
    part: int,
    options: Options,
    *,
    distinct: str = "overall",  # or "per frequency", or "never"
    skip_antennas: bool = False,
    fold_case: bool = False,
    absolute: bool = False,
    sides: tuple[int, ...] = (1, -1),
    margins: tuple[int, int, int] = (0, 0, 0),  # added to the first index, last row, last column
    first_step: int = 0,
    lone_antennas: bool = False,
) -> int:
    antennas = cells_where(grid >= FIRST_FREQUENCY)
    groups: dict[str, list[Cell]] = defaultdict(list)
    for cell in antennas:
        groups[chr(grid[cell]).lower() if fold_case else chr(grid[cell])].append(cell)
    rows, columns = (range(margins[0], grid.shape[axis] + margins[axis + 1]) for axis in (0, 1))

    def outwards(end: Cell, down: int, right: int) -> Iterator[Cell]:
        stops = math.gcd(down, right) if options.rule == "literal" else 1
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
        placed = list(group) if lone_antennas else []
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


def day10(
    grid: Grid,
    part: int,
    options: Options,
    *,
    count_trails: bool = False,
    visited: str = "none",  # or "per trailhead", or "shared"
    diagonals: bool = False,
    wrap: bool = False,
) -> int:
    heights = heights_of(grid).tolist()
    rows, columns = (range(-size if wrap else 0, size) for size in grid.shape)
    steps = [(0, 1), (1, 0), (0, -1), (-1, 0)] + [(1, 1), (1, -1), (-1, 1), (-1, -1)] * diagonals
    seen: set[Cell] = set()
    total = 0
    for trailhead in cells_where(grid == ord("0")):
        level = Counter([trailhead])
        for height in range(1, SUMMIT + 1):
            above: Counter[Cell] = Counter()
            for (row, column), ways in level.items():
                for down, right in steps:
                    r, c = row + down, column + right
                    if r in rows and c in columns and heights[r][c] == height:
                        above[r, c] += ways
            level = above if visited == "none" else Counter(above.keys() - seen)
            if visited == "shared":
                seen |= level.keys()
        total += level.total() if part == 2 or count_trails else len(level)
    return total


def day20(
    grid: Grid,
    part: int,
    options: Options,
    *,
    free_steps: bool = False,
    strict: bool = False,
    extra_reach: int = 0,
    square: bool = False,
    on_axes: int = 1,  # how often such a cheat is counted
    off_axes: int = 1,
    both_ways: bool = False,
    full_length_only: bool = False,
    one_search: bool = False,
) -> int:
    course = race.measure(grid)
    length = (race.SHORT_CHEAT if part == 1 else options.cheat_length) + extra_reach
    tall, wide = (max(0, min(length, size - 1)) for size in grid.shape)
    down, right = np.mgrid[-tall : tall + 1, -wide : wide + 1].reshape(2, -1)
    steps = abs(down) + abs(right)
    is_kept = (steps == length if full_length_only else square | (steps <= length)) & (steps > 0)
    down, right, steps = down[is_kept], right[is_kept], steps[is_kept]
    offsets = race.Offsets(down, right, steps * (not free_steps))
    weights = np.where((down == 0) | (right == 0), on_axes, off_axes)

    if one_search:  # It takes a cell's distance to E for the time still left in the race.
        farthest = int(course.to_end.max())
        course = course._replace(from_start=farthest - course.to_end, best=farthest)
    backwards = course._replace(from_start=course.to_end, to_end=course.from_start)
    return sum(
        int(race.cheats_by_offset(direction, offsets, options.threshold + strict) @ weights)
        for direction in ([course, backwards] if both_ways else [course])
    )


SOLVERS: dict[int, Callable[..., int]] = {8: day8, 10: day10, 20: day20}
