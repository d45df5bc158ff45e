"""What a day 8 map looks like, and how to make one."""

import math
import random
import string
from collections.abc import Callable

import numpy as np

from helpers.day08.engine import FIRST_FREQUENCY
from helpers.grids import Cell, Grid

ALPHABET = f".#{string.ascii_letters}{string.digits}"


def resembles(grid: Grid) -> bool:
    """Whether a grid looks like day 8's: scattered antennas, with frequencies that repeat."""
    if 2 * np.count_nonzero(grid == ord(".")) <= grid.size:
        return False
    marked = grid >= FIRST_FREQUENCY
    antennas = grid[marked].tobytes()
    touching = np.count_nonzero(marked[1:] & marked[:-1])
    touching += np.count_nonzero(marked[:, 1:] & marked[:, :-1])
    is_scattered = 2 * touching < len(antennas) and len(set(antennas)) < len(antennas)
    return bool(is_scattered and antennas.strip(b"SEse"))  # Those alone would make it a maze.


def with_antennas(shape: Cell, antennas: dict[Cell, str]) -> list[str]:
    return ["".join(antennas.get((r, c), ".") for c in range(shape[1])) for r in range(shape[0])]


def is_real_offset(down: int, right: int) -> bool:
    """Whether a real input could have this offset: coprime, and not along a row or column."""
    return math.gcd(down, right) == 1 and 0 not in (down, right)


def generate(
    size: int,
    rng: random.Random,
    density: float = 0.072,
    is_allowed: Callable[[int, int], bool] = is_real_offset,
) -> list[list[str]]:
    """Make a random map, with a loose cluster of antennas for each frequency.

    In a cluster of up to four, the offset of every pair passes `is_allowed`.
    """
    canvas = [["."] * size for _ in range(size)]
    total = max(2, round(size * size * density))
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
            if wanted > 4 or all(is_allowed(row - r, column - c) for r, c in group):
                canvas[row][column] = frequency
                group.append((row, column))
            if len(group) == wanted:
                break
    return canvas
