"""Writing a file whole or not at all."""

import os
from contextlib import suppress
from pathlib import Path

from helpers.errors import InputError


def write_whole(path: Path, content: bytes) -> None:
    """If it fails, whatever was there stays as it was."""
    unfinished = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished.write_bytes(content)
        unfinished.replace(path)
    except OSError as error:
        raise InputError(
            f"Cannot write {path} ({error.strerror}). Make room, or choose another place."
        ) from None
    finally:
        with suppress(OSError):
            unfinished.unlink()
