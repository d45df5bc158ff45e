"""What has happened to a maze that cannot be raced."""

import re

import numpy as np

from ..core.grids import Grid


def advice(grid: Grid) -> str | None:
    if b"#" in (cells := grid.tobytes()) and re.fullmatch(
        rb"[0-9]{1,40}", cells.translate(None, b"#.SE")
    ):
        return "This looks like a drawing with a cheat marked in digits: use the unmarked map."
    return cut_off(grid)


def cut_off(grid: Grid) -> str | None:
    """A maze that was walled all round has lost an edge, or rows from its middle."""
    edges = {"top": grid[0], "bottom": grid[-1], "left": grid[:, 0], "right": grid[:, -1]}
    opened = [name for name, edge in edges.items() if np.any(edge != ord("#"))]
    height, width = grid.shape
    if len(opened) == 1:
        return f"The map looks cut off: it has no wall along the {opened[0]}. Copy all of it again."
    if not opened and 100 < width > height:
        return f"The map is {height} by {width}, so it looks cut off in the middle. Copy it again."
    return None
