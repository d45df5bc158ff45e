"""The one reader: from any source to a checked grid, for every day and every way in."""

import os
import re
import string
import unicodedata
from pathlib import Path
from typing import NamedTuple

import numpy as np

from . import sources
from .errors import InputError
from .grids import Grid, from_rows
from .likeness import likely_day, might_be_another_day
from .limits import MAX_SIDE
from .rows import Row, check_widths, split_rows
from .sources import Source

_ALPHABETS = {
    8: f".#{string.ascii_letters}{string.digits}".encode(),
    10: f".{string.digits}".encode(),
    20: b".#SE",
}
_ALLOWED = {8: "letters, digits, '.' and '#'", 10: "digits and '.'", 20: "'.', '#', 'S' and 'E'"}


class Reading(NamedTuple):
    grid: Grid
    warning: str | None  # set when the map is valid but looks like another day's


def read(day: int, source: Source) -> Reading:
    check_day(day)
    if isinstance(source, (str, bytes)):
        return _read_content(day, source)
    if isinstance(source, (bytearray, memoryview)):
        return _read_content(day, bytes(source))
    if not isinstance(source, os.PathLike):
        raise InputError(f"A map is given as str, bytes or a Path, not {type(source).__name__}.")
    try:
        return _read_content(day, sources.read_file(Path(source)))
    except InputError as error:
        raise InputError(f"{os.fspath(source)}: {error}") from None


def check_day(day: object) -> None:
    if not isinstance(day, (int, np.integer)) or day not in _ALPHABETS:
        raise InputError(f"There is no day {day!r} here. Choose 8, 10 or 20, as a number.")


def _read_content(day: int, content: str | bytes) -> Reading:
    sources.check_size(len(content))
    grid = _clean_grid(day, content)
    if grid is None:
        grid = _checked_grid(day, split_rows(sources.to_text(content)))
    if might_be_another_day(day, grid.tobytes()) and (other := likely_day(grid)) not in (day, None):
        return Reading(grid, f"This looks like a day {other} map, but was read as day {day}.")
    return Reading(grid, None)


def _clean_grid(day: int, content: str | bytes) -> Grid | None:
    """The short way for a file just as the site serves it. Anything else gives None."""
    data = content.encode("ascii", "replace") if isinstance(content, str) else content
    width = data.find(b"\n")
    if not 0 < width <= MAX_SIDE:
        return None
    height, extra = divmod(len(data), width + 1)
    if extra or not 1 < height <= MAX_SIDE:
        return None
    if not data[width :: width + 1] == data.translate(None, _ALPHABETS[day]) == b"\n" * height:
        return None
    if day == 20 and not data.count(b"S") == data.count(b"E") == 1:
        return None
    return np.ndarray((height, width), np.uint8, data, strides=(width + 1, 1)).copy()


def _checked_grid(day: int, rows: list[Row]) -> Grid:
    if day == 20:
        rows = [_with_capital_ends(row) for row in rows]
    stray = re.compile(f"[^{_ALPHABETS[day].decode()}]")
    for row in rows:
        if match := stray.search(row.cells):
            raise InputError(
                f"{row.place(match.start())}: {_describe(match.group())} is not allowed. "
                f"Day {day} takes {_ALLOWED[day]}. "
                + (_other_day_advice(day, rows) or "Correct it, or copy the map again.")
            )
    check_widths(rows)
    if day == 20:
        _check_ends(rows)
    return from_rows([row.cells for row in rows])


def _with_capital_ends(row: Row) -> Row:
    capitals = str.maketrans("se", "SE")
    return row._replace(text=row.text.translate(capitals), cells=row.cells.translate(capitals))


def _check_ends(rows: list[Row]) -> None:
    for letter, role in (("S", "start"), ("E", "end")):
        found = ((row, match.start()) for row in rows for match in re.finditer(letter, row.cells))
        first, second = next(found, None), next(found, None)
        if first is None:
            raise InputError(
                f"There is no {role} {letter} in lines {rows[0].line} to {rows[-1].line}. "
                "Mark one, or copy the whole map again."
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


def _other_day_advice(day: int, rows: list[Row]) -> str | None:
    cells = [row.cells for row in rows]
    if len({len(row) for row in cells}) == 1 and all(row.isascii() for row in cells):
        other = likely_day(from_rows(cells))
        if other not in (day, None):
            return f"This looks like a day {other} map: open it as day {other}."
    return None
