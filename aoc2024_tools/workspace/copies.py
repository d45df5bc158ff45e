"""Giving a reader notebooks and maps to work in, without ever overwriting theirs."""

import hashlib
import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from aoc2024_tools.shipped_files import shipped_maps, shipped_notebooks
from aoc2024_tools.workspace.conflicts import conflict_in, from_git
from helpers.days import NUMBERS
from helpers.files import write_whole
from helpers.generate import generate
from helpers.kernel import METADATA_KEY
from helpers.privacy import is_ours
from helpers.reading.shipped import SHIPPED, shipped_map

WORKING_COPY = "my-notebooks"  # in a clone, where git tracks notebooks/ and ignores this


class Copied(NamedTuple):
    written: list[Path]
    kept: list[Path]


def is_clone(folder: Path) -> bool:
    return (folder / "aoc2024_tools" / "cli.py").is_file()


def copy_missing(folder: Path) -> Copied:
    """Copy the notebooks and maps that the folder lacks."""
    files = {folder / "notebooks" / name: whole for name, whole in _originals(SHIPPED).items()}
    files |= {folder / "inputs" / name: content for name, content in original_maps().items()}
    return write_missing(files)


def keep_maps_from_git(folder: Path) -> str:
    """Have git ignore any map that is added to `inputs/` later. Return what to tell the reader."""
    inputs, ours = folder / "inputs", {"mine", *(path.name for path in shipped_maps())}
    has_theirs = any(path.name not in ours for path in inputs.iterdir())
    has_mine = any(inputs.glob("mine/*"))
    if not has_mine:
        write_missing({inputs / "mine/.gitignore": b"*\n"})
    if (inputs / ".gitignore").exists():
        return ""
    if not (has_theirs or has_mine):
        write_missing({inputs / ".gitignore": inputs_gitignore().encode()})
        return f"Git will ignore any other file that you put in {inputs}, as inputs are private."
    if (inputs / "mine/.gitignore").exists():
        return f"{inputs} has files of yours, so git ignores only mine/ there. Put inputs in that."
    return f"{inputs} has files of yours, so we hide nothing there. Keep puzzle inputs out of git."


def original_maps() -> dict[str, bytes]:
    """Return each shipped map's content by file name, even if a reader has saved over it."""
    large = {shipped_map(day): day for day in NUMBERS}
    maps = {}
    for path in shipped_maps():
        content = path.read_bytes() if path.is_file() else b""
        if not is_ours(content.decode("latin-1")):
            content = generate(large[path]).encode() if path in large else from_git(path)
        if is_ours(content.decode("latin-1")):
            maps[path.name] = content
    return maps


def make_working_copy(clone: Path) -> Copied:
    """Copy the clone's own notebooks, with any edits in them, to where git does not look."""
    copies = clone / WORKING_COPY
    write_missing({copies / ".gitignore": b"*\n"})
    return write_missing({copies / name: whole for name, whole in _originals(clone).items()})


def rescue_edits(clone: Path) -> Iterator[tuple[Path, Path, str]]:
    """Save the reader's side of each notebook that git could not merge.

    For each, yield its path, where their side now is, and git's name for our side.
    """
    for path in (clone / "notebooks" / shipped.name for shipped in shipped_notebooks()):
        if conflict := conflict_in(path):
            digest = hashlib.sha256(conflict.readers).hexdigest()[:6]
            kept = clone / WORKING_COPY / f"{path.stem}-your-edits-{digest}.ipynb"
            write_missing({kept: conflict.readers})
            yield path, kept, conflict.pulled_side


def newer_notebooks(copies: Path, source: Path) -> dict[Path, bytes]:
    """Find the notebooks in `source` that are newer than the reader's `copies`.

    It returns each one's content, by the new path beside the copy at which to write it.
    """
    newer = {}
    for name, whole in _originals(source).items():
        path, edition = copies / name, _edition(whole)
        beside = path.with_stem(f"{path.stem}-new-{edition}")
        is_older = not is_damaged(path) and _edition(path.read_bytes()) != edition
        if edition and is_older and not beside.exists():
            newer[beside] = whole
    return newer


def _edition(notebook: bytes) -> object:
    return json.loads(notebook).get("metadata", {}).get(METADATA_KEY, {}).get("edition")


def _originals(source: Path) -> dict[str, bytes]:
    """Return each notebook's content by file name, from git if it is missing or in conflict."""
    paths = [source / "notebooks" / shipped.name for shipped in shipped_notebooks()]
    found = {p.name: from_git(p) if is_damaged(p) else p.read_bytes() for p in paths}
    return {name: whole for name, whole in found.items() if whole}


def inputs_gitignore() -> str:
    names = [".gitignore", *(path.name for path in shipped_maps())]
    kept = "".join(f"!/{name}\n" for name in names)
    return f"# Only the shipped maps are tracked: a puzzle input is private.\n/*\n{kept}"


def is_damaged(path: Path) -> bool:
    try:
        return path.suffix == ".ipynb" and "cells" not in json.loads(path.read_bytes())
    except (OSError, TypeError, ValueError):
        return True


def write_missing(files: dict[Path, bytes]) -> Copied:
    """Write those of the files that do not exist yet, and leave the others alone."""
    copied = Copied([], [])
    for path, content in files.items():
        if os.path.lexists(path):
            copied.kept.append(path)
            continue
        write_whole(path, content)
        copied.written.append(path)
    return copied
