"""Getting a map's bytes from a file or a stream, up to the limit."""

import os
from pathlib import Path
from typing import BinaryIO

from ..core.errors import MAX_BYTES, MAX_SIDE, InputError

Source = str | bytes | os.PathLike[str]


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
