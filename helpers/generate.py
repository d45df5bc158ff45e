"""Seeded maps that resemble real puzzle inputs. Run this module to rewrite the shipped ones."""

import math
import random
import string
from collections.abc import Callable
from itertools import pairwise

from .errors import InputError
from .grids import Cell
from .limits import MAX_SIDE
from .reading import check_day
from .workspace import shipped_map

PUZZLE_SIZES = {8: 50, 10: 52, 20: 141}
_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))
_Canvas = list[list[str]]


def generate(day: int, size: int | None = None, seed: int = 2024) -> str:
    """The text of a square map, `size` cells a side, or as large as a real input."""
    check_day(day)
    size = PUZZLE_SIZES[day] if size is None else size
    if not 5 <= size <= MAX_SIDE:
        raise InputError(f"The size must be from 5 to {MAX_SIDE:,}, not {size}.")
    return "".join("".join(row) + "\n" for row in _MAKERS[day](size, random.Random(seed)))


def _antennas(size: int, rng: random.Random) -> _Canvas:
    """Each frequency is a loose cluster. Offsets are coprime in groups of up to four."""
    canvas = [["."] * size for _ in range(size)]
    total = max(2, round(size * size * 0.072))
    frequencies = rng.sample(string.digits + string.ascii_letters, min(62, math.ceil(total / 3.9)))
    spread = size / 6
    for index, frequency in enumerate(frequencies):
        wanted = (total + index) // len(frequencies)
        centre = rng.uniform(0, size), rng.uniform(0, size)
        group: list[Cell] = []
        for _ in range(1000 * wanted):
            row, column = (round(rng.gauss(middle, spread)) for middle in centre)
            if not (0 <= row < size and 0 <= column < size) or canvas[row][column] != ".":
                continue
            # Of any five cells, two are an even offset apart, so larger groups cannot comply.
            if wanted > 4 or all(math.gcd(row - r, column - c) == 1 for r, c in group):
                canvas[row][column] = frequency
                group.append((row, column))
            if len(group) == wanted:
                break
    return canvas


def _terrain(size: int, rng: random.Random) -> _Canvas:
    """Lay whole trails wherever they fit the ones already there, then fill the gaps."""
    heights: dict[Cell, int] = {}
    cells = [(row, column) for row in range(size) for column in range(size)]

    def lay_trail(cell: Cell, height: int, rise: int) -> bool:
        if height in (-1, 10):
            return True
        if cell in heights:
            return heights[cell] == height
        if not (0 <= cell[0] < size and 0 <= cell[1] < size):
            return False
        heights[cell] = height
        for down, right in rng.sample(_STEPS, 4):
            if lay_trail((cell[0] + down, cell[1] + right), height + rise, rise):
                return True
        del heights[cell]
        return False

    for cell in rng.sample(cells, len(cells)):
        lay_trail(cell, *rng.choice(((0, 1), (9, -1))))
    return [
        [str(heights.get((row, column), rng.randrange(10))) for column in range(size)]
        for row in range(size)
    ]


def _track(size: int, rng: random.Random) -> _Canvas:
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


_MAKERS: dict[int, Callable[[int, random.Random], _Canvas]] = {
    8: _antennas,
    10: _terrain,
    20: _track,
}

if __name__ == "__main__":
    for puzzle_day in PUZZLE_SIZES:
        shipped_map(puzzle_day).write_text(generate(puzzle_day), newline="\n")
