"""The one reader: from any source to a checked grid, for every day and every way in."""

import os
import re
import warnings
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..core.errors import MAX_SIDE, InputError, InputWarning
from ..core.grids import Grid
from ..days import Day
from .doubts import not_square, other_day, title_row
from .sources import Source, check_size, read_file


class Reading(NamedTuple):
    grid: Grid
    warning: str | None  # set when the map is valid, but probably not the one meant
    content: str | bytes  # exactly as the reader has it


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


def read_and_warn(day: Day, source: Source) -> Reading:
    reading = read(day, source)
    if reading.warning:
        warnings.warn(reading.warning, InputWarning, stacklevel=3)
    return reading


def _read_content(day: Day, content: str | bytes) -> Reading:
    check_size(len(content))
    grid = _clean_grid(day, content)
    if grid is None:
        from .untidy import checked_grid  # A clean file needs none of it.

        grid = checked_grid(day, content)
    if day.is_unmistakable(grid.tobytes()) or not (other := other_day(day, grid)):
        return Reading(grid, not_square(day, grid) or title_row(grid), content)
    warning = f"This looks like a day {other} map, not one for day {day.number}."
    return Reading(grid, warning, content)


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
