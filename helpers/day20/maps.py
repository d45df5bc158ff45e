"""What a day 20 map looks like, and how to make one."""

import random
import re
from itertools import pairwise

import numpy as np

from helpers.grids import Cell, Grid


def resembles(grid: Grid) -> bool:
    return grid.tobytes().translate(None, b"#.").upper() in (b"SE", b"ES")


def damage(grid: Grid) -> str | None:
    """Guess, in a sentence, what happened to a maze that was refused. None means no guess."""
    cells = grid.tobytes()
    if b"#" in cells and re.fullmatch(rb"[0-9]{1,40}", cells.translate(None, b"#.SE")):
        return "This looks like a drawing with a cheat marked in digits: use the unmarked map."
    return cut_off(grid)


def cut_off(grid: Grid) -> str | None:
    """Return a sentence if the maze seems to have lost an edge, or rows from its middle."""
    edges = {"top": grid[0], "bottom": grid[-1], "left": grid[:, 0], "right": grid[:, -1]}
    opened = [name for name, edge in edges.items() if np.any(edge != ord("#"))]
    height, width = grid.shape
    if len(opened) == 1:
        return f"The map looks cut off: it has no wall along the {opened[0]}. Copy all of it again."
    is_puzzle_wide = width > 100
    if not opened and is_puzzle_wide and height < width:
        return f"The map is {height} by {width}, so it looks cut off in the middle. Copy it again."
    return None


def generate(size: int, rng: random.Random) -> list[list[str]]:
    """Make a random one-corridor maze, by pushing loops out of a straight one until none fits."""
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
