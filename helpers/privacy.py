"""Which maps are private: those that could be a reader's puzzle input.

What is never put into a notebook cannot leak from it. So a picture of such a map is live only.
"""

import hashlib

from helpers.days import all_days
from helpers.grids import Grid, to_text

PUZZLE_SIDE = 32  # the fewest rows, and cells in each, for a map to be puzzle-sized

generated_digests: set[str] = set()  # of the maps that this process has made


def digest(text: str) -> str:
    """Of a map's rows, whatever white space is round them."""
    return hashlib.sha256("".join(f"{row}\n" for row in text.split()).encode()).hexdigest()[:12]


def note_generated(text: str) -> None:
    generated_digests.add(digest(text))


def is_ours(text: str) -> bool:
    """By its content, since a reader may have saved their own map over one of our files."""
    shipped = (known for day in all_days() for known in day.shipped.values())
    former = (known for day in all_days() for known in day.formerly_shipped)
    return digest(text) in {*generated_digests, *shipped, *former}


def is_private(grid: Grid) -> bool:
    """Whether a map is puzzle-sized and not ours. Marked or cropped, an input is still an input."""
    return min(grid.shape) >= PUZZLE_SIDE and not is_ours(to_text(grid))
