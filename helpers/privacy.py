"""Which maps are private: those that could be a reader's puzzle input.

What is never put into a notebook cannot leak from it. So a picture of such a map is live only.
"""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from threading import Event

import numpy as np

from helpers.days import all_days
from helpers.grids import Grid, from_rows, to_text

PUZZLE_SIDE = 32  # the fewest rows, and cells in each, for a map to be puzzle-sized

_generated: set[str] = set()  # the digest of each map that this process has made
met_a_private_map = Event()  # From then on, any of the reader's variables may hold one.


def digest(text: str) -> str:
    """Of a map's rows, whatever white space is round them."""
    return hashlib.sha256("".join(f"{row}\n" for row in text.split()).encode()).hexdigest()[:12]


def note_generated(text: str) -> None:
    _generated.add(digest(text))


def is_ours(text: str) -> bool:
    """By its content, since a reader may have saved their own map over one of our files."""
    shipped = (known for day in all_days() for known in day.shipped.values())
    former = (known for day in all_days() for known in day.formerly_shipped)
    return digest(text) in {*_generated, *shipped, *former}


def is_private(grid: Grid) -> bool:
    if min(grid.shape) < PUZZLE_SIDE:
        return False
    return any(day.resembles(grid) for day in all_days()) and not is_ours(to_text(grid))


def note_private(*things: object) -> bool:
    """Whether any is a private map, as a grid or as rows. If so, remember having met one."""
    grids = (grid for thing in things if (grid := _as_grid(thing)) is not None)
    if has_one := any(map(is_private, grids)):
        met_a_private_map.set()
    return has_one


def _as_grid(thing: object) -> Grid | None:
    if isinstance(thing, np.ndarray) and thing.ndim == 2 and thing.dtype == np.uint8:
        return thing
    if not isinstance(thing, Sequence) or isinstance(thing, str) or len(thing) < PUZZLE_SIDE:
        return None
    with suppress(TypeError, ValueError):  # It is a list of something else.
        return from_rows(thing)
    return None
