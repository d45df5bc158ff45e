"""Finding the rows of a private map in text, however they are written."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from helpers.grids import from_rows, to_text
from helpers.privacy import PUZZLE_SIDE, is_ours, is_private

_CELL = "[0-9A-Za-z.#]"
_BETWEEN_CELLS = r"[ \t,;'\"]{1,4}|'?,\n +'?"  # The second is how IPython breaks up a long list.
_JOINED = rf"{_CELL}{{{PUZZLE_SIDE},}}"
_SEPARATED = rf"{_CELL}(?:(?:{_BETWEEN_CELLS}){_CELL}(?!{_CELL})){{{PUZZLE_SIDE - 1},}}"
_ROW = re.compile(rf"(?<!{_CELL})(?:{_JOINED}|{_SEPARATED})")


class WrittenRow(NamedTuple):
    cells: str
    start: int
    end: int


def holds_a_map(text: str) -> bool:
    return any(private_rows(text))


def private_rows(text: str) -> Iterator[WrittenRow]:
    """As lines, in a string with escapes, or in a list of strings or of lists."""
    unescaped = re.sub(r"\\[rn]", "\n\n", text)  # Each character keeps its place.
    found = (
        WrittenRow("".join(re.findall(_CELL, row[0])), *row.span())
        for row in _ROW.finditer(unescaped)
    )
    for width, alike in groupby(found, key=lambda row: len(row.cells)):
        rows, was_private = list(alike), False
        for first in range(0, len(rows), width):
            square = rows[first : first + width]
            grid = from_rows([row.cells for row in square])
            # What follows a private map may be the rest of it, under a title of the same width.
            was_private = is_private(grid) or (was_private and not is_ours(to_text(grid)))
            if was_private:
                yield from square
