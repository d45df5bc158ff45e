"""Deciding which maps are private: those that could be a reader's puzzle input."""

import hashlib

from helpers.days import all_days
from helpers.grids import Grid, to_text

PUZZLE_SIDE = 32  # the fewest rows, and cells in each, for a map to be puzzle-sized

generated_digests: set[str] = set()  # of the maps that this process has made


def digest(text: str) -> str:
    """Return a short hash of a map's rows, ignoring any white space round them."""
    return hashlib.sha256("".join(f"{row}\n" for row in text.split()).encode()).hexdigest()[:12]


def note_generated(text: str) -> None:
    generated_digests.add(digest(text))


def is_ours(text: str) -> bool:
    """Whether this is the text of a map that we ship, or that this process has generated."""
    shipped = (known for day in all_days() for known in day.shipped.values())
    former = (known for day in all_days() for known in day.formerly_shipped)
    return digest(text) in {*generated_digests, *shipped, *former}


def is_private(grid: Grid) -> bool:
    """Whether a map is puzzle-sized and not ours. Marked or cropped, an input is still an input."""
    return min(grid.shape) >= PUZZLE_SIDE and not is_ours(to_text(grid))
