"""Day 10's known mistakes, and a solver with a switch for each. With none set, it is right."""

from ..core.grids import STEPS, Cell, Grid, cells_where
from ..days import KnownMistake
from .engine import heights_of
from .fill import fill_from

# fmt: off
MISTAKES = [
    KnownMistake("Trails counted for summits", (1,),
          "A summit is counted once for each trail to it, which is part 2's question.",
          "Collect each trailhead's summits in a set.",
          "012345678 123456789", [{"count_trails": True}]),
    KnownMistake("A visited set in part 2", (2,),
          "The second trail to reach a cell is turned away, so the rating is only the score.",
          "Drop the visited set: a trail that only climbs cannot loop.",
          "012345678 123456789", [{"visited": "per trailhead"}]),
    KnownMistake("One visited set for all trailheads", (1, 2),
          "Cells that one trailhead has reached are closed to all the later ones.",
          "Start afresh at each trailhead.",
          "012345 009876", [{"visited": "shared"}]),
    KnownMistake("Diagonal steps", (1, 2),
          "Trails move to eight neighbours instead of four.",
          "Step up, down, left and right only.",
          "012345 009876", [{"diagonals": True}]),
    KnownMistake("Negative indices wrap round", (1, 2),
          "Index -1 reads the far side of the map, so trails cross the top and left edges.",
          "Check index >= 0 too. Catching IndexError is not enough.",
          "0987654321", [{"wrap": True}]),
]
# fmt: on


def mistaken(
    grid: Grid,
    part: int,
    *,
    count_trails: bool = False,
    visited: str = "none",  # or "per trailhead", or "shared"
    diagonals: bool = False,
    wrap: bool = False,
) -> int:
    heights = heights_of(grid)
    moves = [*STEPS, *[(1, 1), (1, -1), (-1, 1), (-1, -1)] * diagonals]
    shared: set[Cell] = set()
    total = 0
    for trailhead in cells_where(heights == 0):
        seen = {"none": None, "per trailhead": set(), "shared": shared}[visited]
        summits = fill_from(heights, trailhead, seen, moves=moves, wrap=wrap)[-1].arrivals
        total += summits.total() if part == 2 or count_trails else len(summits)
    return total
