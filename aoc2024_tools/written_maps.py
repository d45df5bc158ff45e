"""Guessing whether some text has a private map written in it.

No pattern can tell a map from a table of digits. Use this only where a wrong guess loses nothing.
"""

import re
from itertools import groupby

from helpers.days import all_days
from helpers.grids import from_rows
from helpers.privacy import PUZZLE_SIDE, is_private

_CELL = "[0-9A-Za-z.#]"
_BETWEEN_CELLS = r"[ \t,;'\"]{1,4}|'?,\n +'?"  # The second is how IPython breaks up a long list.
_JOINED = rf"{_CELL}{{{PUZZLE_SIDE},}}"
_SEPARATED = rf"{_CELL}(?:(?:{_BETWEEN_CELLS}){_CELL}(?!{_CELL})){{{PUZZLE_SIDE - 1},}}"
_ROW = re.compile(rf"(?<!{_CELL})(?:{_JOINED}|{_SEPARATED})")


def holds_a_map(text: str) -> bool:
    """Whether the text has a private map's rows: as lines, in a string, or in a list."""
    unescaped = re.sub(r"\\[rn]", "\n", text)
    found = ("".join(re.findall(_CELL, row)) for row in _ROW.findall(unescaped))
    for width, alike in groupby(found, key=len):
        rows = list(alike)
        for first in range(0, len(rows), width):
            grid = from_rows(rows[first : first + width])
            if is_private(grid) and any(day.resembles(grid) for day in all_days()):
                return True
    return False
