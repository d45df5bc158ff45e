"""What a day 20 map looks like, and how to make one."""

import random
from itertools import pairwise

import numpy as np

from ..core.grids import Cell, Grid
from .engine import measure


def resembles(grid: Grid) -> bool:
    return sorted(grid.tobytes().upper().translate(None, b"#.")) == sorted(b"SE")


def assumption(grid: Grid) -> str:
    race = measure(grid)
    detours = np.count_nonzero(race.from_start + race.to_end > race.best)
    return "Assumption: no dead ends or detours. " + (
        f"Broken: the best route misses {detours:,} of the reachable cells, "
        "so one search from E can overcount."
        if detours
        else "Kept, so one search from E is enough."
    )


def generate(size: int, rng: random.Random) -> list[list[str]]:
    """Start with a straight corridor, and push loops out of its sides until none fits."""
    rooms = (size - 1) // 2  # Rooms sit on odd rows and columns, with walls or doors between.
    first = rooms // 3
    corridor = [(rooms // 2, first + step) for step in range(max(2, rooms // 4))]
    following: dict[Cell, Cell] = dict(pairwise(corridor))
    start, end = corridor[0], corridor[-1]

    def is_free(room: Cell) -> bool:
        return 0 <= room[0] < rooms and 0 <= room[1] < rooms and room not in following

    following[end] = end
    growing = corridor[:-1]
    while growing:
        # Mostly extend the newest bends, which makes the corridor wander instead of zigzag.
        here = growing.pop(-1 - rng.randrange(min(len(growing), 40)))
        there = following[here]
        for side in rng.sample((1, -1), 2):
            down, right = side * (there[1] - here[1]), side * (here[0] - there[0])
            out, back = (here[0] + down, here[1] + right), (there[0] + down, there[1] + right)
            if is_free(out) and is_free(back):
                following |= {here: out, out: back, back: there}
                growing += [here, out, back]
                break

    canvas = [["#"] * size for _ in range(size)]
    for (row, column), (next_row, next_column) in following.items():
        canvas[2 * row + 1][2 * column + 1] = "."
        canvas[row + next_row + 1][column + next_column + 1] = "."
    for letter, (row, column) in (("S", start), ("E", end)):
        canvas[2 * row + 1][2 * column + 1] = letter
    return canvas
