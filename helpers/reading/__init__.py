"""The one reader: from any source to a checked grid, for every day and every way in."""

import os
import re
import warnings
from pathlib import Path
from typing import BinaryIO, NamedTuple

from helpers.days import Day
from helpers.errors import MAX_BYTES, MAX_SIDE, InputError, InputWarning
from helpers.grids import Grid
from helpers.reading.cells import checked_grid
from helpers.reading.damage import not_square, other_day, title_row

Source = str | bytes | os.PathLike[str]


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
    grid = checked_grid(day, content)
    if not day.is_unmistakable(grid.tobytes()) and (other := other_day(day, grid)):
        warning = f"This looks like a day {other} map, not one for day {day.number}."
        return Reading(grid, warning, content)
    return Reading(grid, not_square(day, grid) or title_row(grid), content)


def read_file(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise InputError("This is a folder. Name the file in it that holds the map.")
        check_size(path.stat().st_size)
        with path.open("rb") as file:
            return read_stream(file)
    except FileNotFoundError:
        raise InputError("There is no such file. Check its name and folder.") from None
    except OSError as error:
        raise InputError(
            f"The file cannot be read ({error.strerror}). Check its name and permissions."
        ) from None


def read_stream(stream: BinaryIO) -> bytes:
    """Read no more than it takes to know that there is too much."""
    content = stream.read(MAX_BYTES + 1)
    check_size(len(content))
    return content


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(
            f"The input is over the limit of {MAX_BYTES // 2**20} MiB. "
            f"Use a map of at most {MAX_SIDE:,} cells a side."
        )
