"""Getting whole notebooks back from git, where a pull has met a reader's edits."""

from pathlib import Path
from typing import NamedTuple

from aoc2024_tools.git import git


class Conflict(NamedTuple):
    readers: bytes
    pulled: bytes
    pulled_side: str  # as `git checkout` calls it


def conflict_in(path: Path) -> Conflict | None:
    ours, theirs = (git(path.parent, "show", f":{stage}:./{path.name}") for stage in (2, 3))
    if not (ours and theirs):
        return None
    if git(path.parent, "rev-parse", "--verify", "MERGE_HEAD"):
        return Conflict(ours, theirs, "theirs")
    return Conflict(theirs, ours, "ours")  # A stash or a rebase puts the reader's work on top.


def from_git(path: Path) -> bytes:
    """Return the project's own version of a file, from git, or nothing if git has none."""
    conflict = conflict_in(path)
    return conflict.pulled if conflict else git(path.parent, "show", f"HEAD:./{path.name}")
