"""The checked grid that every day starts from: one ASCII code per cell."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from helpers.errors import InputError

Grid = NDArray[np.uint8]
Cell = tuple[int, int]  # (row, column), from 0 at the top left
Flags = NDArray[np.bool_]
STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def from_rows(rows: Sequence[str]) -> Grid:
    """Return a grid of the rows, once they have been `tidied`."""
    rows = tidied(rows)
    return np.frombuffer(bytearray("".join(rows), "ascii"), np.uint8).reshape(len(rows), -1)


def tidied(rows: Sequence[str]) -> list[str]:
    """Return a map's rows without their line ends, and without any blank rows round them.

    Raise `InputError`, and name the line, if they are not all one length.
    """
    lines = [row.rstrip("\r\n") for row in rows]
    if not (filled := [index for index, line in enumerate(lines) if line.strip()]):
        raise InputError("The map is empty.")
    kept = lines[filled[0] : filled[-1] + 1]
    width = usual_width(kept)
    for number, line in enumerate(kept, filled[0] + 1):
        if len(line) != width:
            raise InputError(
                f"Line {number}: {wrong_width(line, width)}. Make them all one length."
            )
    return kept


def usual_width(rows: Sequence[str]) -> int:
    [(width, _)] = Counter(map(len, rows)).most_common(1)
    return width


def wrong_width(row: str, width: int) -> str:
    return f"this row has {len(row)} cells where the map is {width} wide"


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
