"""Writing a file whole or not at all."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from helpers.errors import InputError


def write_whole(path: Path, content: bytes) -> None:
    """Write a file, or leave it as it was. It keeps its permissions, and any symbolic link to it.

    A hard link keeps the old content.
    """
    target = Path(os.path.realpath(path))
    unfinished = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        if target.is_file():
            unfinished.touch()
            shutil.copymode(target, unfinished)
        unfinished.write_bytes(content)
        unfinished.replace(target)
    except OSError as error:
        raise InputError(
            f"Cannot write {path} ({error.strerror}). Make room, or choose another place."
        ) from None
    finally:
        with suppress(OSError):
            unfinished.unlink()
