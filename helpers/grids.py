"""The checked grid that every day starts from: one ASCII code per cell."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Grid = NDArray[np.uint8]
Cell = tuple[int, int]  # (row, column), from 0 at the top left
Flags = NDArray[np.bool_]
STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def from_rows(rows: Sequence[str]) -> Grid:
    """Return a grid of the rows, without any line ends that `readlines` has left on them."""
    cells = bytearray("".join(row.rstrip("\r\n") for row in rows), "ascii")
    return np.frombuffer(cells, np.uint8).reshape(len(rows), -1)


def to_rows(grid: Grid) -> list[str]:
    return [row.tobytes().decode() for row in grid]


def to_text(grid: Grid) -> str:
    return "".join(f"{row}\n" for row in to_rows(grid))


def cells_where(mask: Flags) -> list[Cell]:
    """Return the (row, column) of each true cell, in reading order."""
    rows, columns = np.nonzero(mask)
    return list(zip(rows.tolist(), columns.tolist(), strict=True))


def is_on(shape: tuple[int, ...], cell: Cell) -> bool:
    row, column = cell
    return row in range(shape[0]) and column in range(shape[1])


def with_cell(rows: Sequence[str], cell: Cell, character: str) -> list[str]:
    row, column = cell
    return [*rows[:row], rows[row][:column] + character + rows[row][column + 1 :], *rows[row + 1 :]]
