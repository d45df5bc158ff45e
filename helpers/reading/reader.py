"""The one reader: from any source to a checked grid, for every day and every way in."""

import os
import re
import unicodedata
import warnings
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..core.errors import MAX_SIDE, InputError, InputWarning
from ..core.grids import Grid, from_rows
from ..days import Day
from .decoding import Source, check_size, decode, read_file
from .doubts import not_square, other_day, title_row
from .splitting import Row, check_widths, split_rows


class Reading(NamedTuple):
    grid: Grid
    warning: str | None  # set when the map is valid, but probably not the one meant


def read(day: Day, source: Source) -> Reading:
    if isinstance(source, (str, bytes)):
        return _read_content(day, source)
    if isinstance(source, (bytearray, memoryview)):
        return _read_content(day, bytes(source))
    if not isinstance(source, os.PathLike):
        raise InputError(f"A map is given as str, bytes or a Path, not {type(source).__name__}.")
    try:
        return _read_content(day, read_file(Path(source)))
    except InputError as error:
        raise InputError(f"{shown_path(source)}: {error}") from None


def shown_path(path: os.PathLike[str]) -> str:
    """The path, less anything like a session token, which advent-of-code-data names folders by."""
    text = os.fsencode(path).decode(errors="backslashreplace")
    return re.sub(r"[0-9a-fA-F]{32,}", "...", text)


def read_and_warn(day: Day, source: Source) -> Grid:
    reading = read(day, source)
    if reading.warning:
        warnings.warn(reading.warning, InputWarning, stacklevel=3)
    return reading.grid


def _read_content(day: Day, content: str | bytes) -> Reading:
    check_size(len(content))
    grid = _clean_grid(day, content)
    if grid is None:
        grid = _checked_grid(day, split_rows(decode(content)))
    if day.is_unmistakable(grid.tobytes()) or not (other := other_day(day, grid)):
        return Reading(grid, not_square(day, grid) or title_row(grid))
    return Reading(grid, f"This looks like a day {other} map, not one for day {day.number}.")


def _clean_grid(day: Day, content: str | bytes) -> Grid | None:
    """The short way for a file just as the site serves it. Anything else gives None."""
    data = content.encode("ascii", "replace") if isinstance(content, str) else content
    width = data.find(b"\n")
    if not 0 < width <= MAX_SIDE:
        return None
    height, extra = divmod(len(data), width + 1)
    if extra or not 1 < height <= MAX_SIDE:
        return None
    line_ends = data.translate(None, day.alphabet.encode())
    if not data[width :: width + 1] == line_ends == b"\n" * height:
        return None
    for mark in day.marks:
        if not -1 < data.find(ord(mark)) == data.rfind(ord(mark)):
            return None
    return np.ndarray((height, width), np.uint8, data, strides=(width + 1, 1)).copy()


def _checked_grid(day: Day, rows: list[Row]) -> Grid:
    capitals = {ord(mark.lower()): mark for mark in day.marks}
    rows = [
        row._replace(text=row.text.translate(capitals), cells=row.cells.translate(capitals))
        for row in rows
    ]
    stray = re.compile(f"[^{re.escape(day.alphabet)}]")
    for row in rows:
        if match := stray.search(row.cells):
            raise InputError(
                f"{row.place(match.start())}: {_describe(match.group())} is not allowed. "
                f"Day {day.number} takes {day.alphabet_in_words}. "
                + (_likely_cause(day, rows) or "Correct it, or copy the map again.")
            )
    check_widths(rows)
    _check_marks(day, rows)
    return from_rows([row.cells for row in rows])


def _check_marks(day: Day, rows: list[Row]) -> None:
    for letter, role in day.marks.items():
        found = ((row, match.start()) for row in rows for match in re.finditer(letter, row.cells))
        first, second = next(found, None), next(found, None)
        if first is None:
            raise InputError(
                f"There is no {role} {letter} in lines {rows[0].line} to {rows[-1].line}. "
                + (_likely_cause(day, rows) or "Mark one, or copy the whole map again.")
            )
        if second is not None:
            raise InputError(
                f"{Row.place(*second)}: a second {role} {letter}, after the one at "
                f"{Row.place(*first).lower()}. Keep one map, with one {letter}."
            )


def _describe(character: str) -> str:
    if character == "\ufffd":
        return "a byte that is not ASCII or valid Unicode"
    if character.isascii():
        return repr(character)
    name = unicodedata.name(character, "unnamed")
    return f"the non-ASCII character U+{ord(character):04X} ({name})"


def _likely_cause(day: Day, rows: list[Row]) -> str | None:
    """What a refused map seems to be."""
    cells = [row.cells for row in rows]
    if len({len(row) for row in cells}) > 1 or not all(row.isascii() for row in cells):
        return None
    grid = from_rows(cells)
    if other := other_day(day, grid):
        return f"This looks like a day {other} map: open it as day {other}."
    return day.damage(grid) or not_square(day, grid)
