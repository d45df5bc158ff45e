"""What a day 10 map looks like, and how to make one."""

import random
import string

from helpers.grids import STEPS, Cell, Grid

ALPHABET = f".{string.digits}"


def resembles(grid: Grid) -> bool:
    cells = grid.tobytes()
    heights = sum(digit in cells for digit in string.digits.encode())
    return heights > 5 and not cells.translate(None, ALPHABET.encode())


def generate(size: int, rng: random.Random) -> list[list[str]]:
    """Make a random map, by laying whole trails wherever they fit and then filling the gaps."""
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
        for down, right in rng.sample(STEPS, 4):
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
