"""Reading a map from text, bytes or a file, into a checked grid."""

import json
import os
import re
import sys
import warnings
from pathlib import Path
from typing import BinaryIO, NamedTuple

from helpers.days import Day
from helpers.errors import MAX_BYTES, MAX_SIDE, InputError, InputWarning
from helpers.grids import Grid
from helpers.kernel import kernel_shell
from helpers.reading.cells import checked_grid
from helpers.reading.damage import likely_damage
from helpers.reading.rows import split_rows

Source = str | bytes | os.PathLike[str]
READ_EVENT = "helpers.read"  # the audit event for each map that is read. An export listens for it.

# On day 8, such a name would be a valid row.
_FILE_NAME = re.compile(r"(?i)input|[^\n]{0,260}\w\.(txt|text|in|input|dat|csv|tsv|md|map)")


class Decoded(NamedTuple):
    text: str
    encoding: str


class Reading(NamedTuple):
    grid: Grid
    damage: str | None  # why the map, though valid, is probably not the one meant
    content: str | bytes  # exactly as the reader has it


def read(day: Day, source: Source) -> Reading:
    reading = _read_source(day, source)
    sys.audit(READ_EVENT, reading.grid)
    return reading


def _read_source(day: Day, source: Source) -> Reading:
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
    """Return a path to show, with anything that looks like a session token hidden."""
    text = os.fsencode(path).decode(errors="backslashreplace")
    return re.sub(r"[0-9a-fA-F]{32,}", "...", text)


def read_intact(day: Day, source: Source, as_is: bool = False) -> Reading:
    """Read a map, and refuse it if it looks damaged. With `as_is`, only warn."""
    reading = read(day, source)
    if reading.damage and not as_is:
        place = f"{shown_path(source)}: " if isinstance(source, os.PathLike) else ""
        raise InputError(
            f"{place}{reading.damage} If it is the map that you mean, add --as-is to the "
            "command, or as_is=True to the call."
        )
    if reading.damage:
        warnings.warn(reading.damage, InputWarning, stacklevel=3)
    if isinstance(source, os.PathLike) and kernel_shell():
        from helpers.reading.notices import tell_of_git  # It needs IPython, which is slow to load.

        tell_of_git(reading.grid, Path(source), shown_path(source))
    return reading


def decode(content: bytes) -> Decoded:
    """Decode UTF-8, UTF-16 or UTF-32, or raise `InputError` with the line that is not text."""
    encoding = json.detect_encoding(content)
    try:
        return Decoded(content.decode(encoding), encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"Line {line}: this is not text in ASCII or Unicode. Save the map as plain text. "
            + _beginning(content)
        ) from None


def _beginning(content: bytes) -> str:
    return f"The file begins {content[:24]!r}"


def _read_content(day: Day, content: str | bytes) -> Reading:
    check_size(len(content))
    text = content if isinstance(content, str) else decode(content).text
    if _FILE_NAME.fullmatch(text.strip()):
        raise InputError(
            f"{text.strip()!r} is a file name, not a map. Give the file's content, "
            "or in Python pass the name as a pathlib.Path."
        )
    try:
        grid = checked_grid(day, split_rows(text))
    except InputError as error:
        if isinstance(content, str) or text.isascii():
            raise
        raise InputError(f"{error} {_beginning(content)}") from None  # It may be no text at all.
    return Reading(grid, likely_damage(day, grid), content)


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
    """Read a stream, and raise `InputError` as soon as it is over the limit on size."""
    content = stream.read(MAX_BYTES + 1)
    check_size(len(content))
    return content


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(
            f"The input is over the limit of {MAX_BYTES // 2**20} MiB. "
            f"Use a map of at most {MAX_SIDE:,} cells a side."
        )
