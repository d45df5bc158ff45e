"""Giving a reader notebooks and maps to work in, without ever overwriting theirs."""

import json
import os
from pathlib import Path
from typing import NamedTuple

from ..core.errors import InputError
from ..reading.shipped import SHIPPED, shipped_maps, shipped_notebooks
from .saving import write_whole

WORKING_COPY = "my-notebooks"  # in a clone, where git tracks notebooks/ and ignores this


class Copied(NamedTuple):
    written: list[Path]
    kept: list[Path]


def is_clone(folder: Path) -> bool:
    return (folder / "helpers" / "tools" / "workspace.py").is_file()


def copy_missing(folder: Path) -> Copied:
    """Copy the notebooks and maps that the folder lacks."""
    originals = [*shipped_notebooks(), *shipped_maps()]
    copied = _write_missing({folder / p.relative_to(SHIPPED): p.read_bytes() for p in originals})
    _write_missing(
        {
            folder / "inputs/.gitignore": inputs_gitignore().encode(),
            folder / "inputs/mine/.gitignore": b"*\n",
        }
    )
    return copied


def make_working_copy(clone: Path) -> Copied:
    """Copy the clone's own notebooks, with any edits in them, to where git does not look."""
    tracked = [clone / "notebooks" / path.name for path in shipped_notebooks()]
    _write_missing({clone / WORKING_COPY / ".gitignore": b"*\n"})
    return _write_missing({clone / WORKING_COPY / p.name: p.read_bytes() for p in tracked})


def inputs_gitignore() -> str:
    names = [".gitignore", *(path.name for path in shipped_maps())]
    kept = "".join(f"!/{name}\n" for name in names)
    return f"# Only the shipped maps are tracked: a puzzle input is private.\n/*\n{kept}"


def is_damaged(path: Path) -> bool:
    try:
        return path.suffix == ".ipynb" and "cells" not in json.loads(path.read_bytes())
    except (OSError, TypeError, ValueError):
        return True


def _write_missing(files: dict[Path, bytes]) -> Copied:
    """Write each file whole or not at all."""
    copied = Copied([], [])
    for path, content in files.items():
        if os.path.lexists(path):
            copied.kept.append(path)
            continue
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, content)
        except OSError as error:
            raise InputError(
                f"Cannot write {path} ({error.strerror}). Make room, or choose another folder."
            ) from None
        copied.written.append(path)
    return copied
