"""Day 10's known mistakes, and a solver with switches to make them. With none, it is right."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from aoc2024_tools.why.known import Catalogue, KnownMistake, other_part
from helpers.day10.engine import SUMMIT, heights_of
from helpers.grids import STEPS, Cell, Grid, cells_where

# fmt: off
MISTAKES = [
    KnownMistake("Trails counted for summits", (1,),
        "What if two trails from one trailhead end in the same place?",
        "A summit is counted once for each trail to it, which is part 2's question.",
        "Collect each trailhead's summits in a set.",
        "012345678 123456789", [{"count_trails": True}]),
    KnownMistake("A visited set in part 2", (2,),
        "What happens to the second trail that reaches a cell?",
        "The second trail to reach a cell is turned away, so the rating is only the score.",
        "Drop the visited set: a trail that only climbs cannot loop.",
        "012345678 123456789", [{"visited": "per trailhead"}]),
    KnownMistake("One visited set for all trailheads", (1, 2),
        "Does a trailhead's result depend on the ones before it?",
        "Cells that one trailhead has reached are closed to all the later ones.",
        "Start afresh at each trailhead.",
        "012345 009876", [{"visited": "shared"}]),
    KnownMistake("Diagonal steps", (1, 2),
        "Which cells are a cell's neighbours?",
        "Trails move to eight neighbours instead of four.",
        "Step up, down, left and right only.",
        "012345 009876", [{"diagonals": True}]),
    KnownMistake("Negative indices wrap round", (1, 2),
        "What does your program read just above the top row?",
        "Index -1 reads the far side of the map, so trails cross the top and left edges.",
        "Check index >= 0 too. Catching IndexError is not enough.",
        "0987654321", [{"wrap": True}]),
    KnownMistake("One queue for all trailheads", (1,),
        "Can two trailheads use the same stretch of trail?",
        "All trailheads share a queue and a visited set, so each cell serves only one.",
        "Search from each trailhead on its own.",
        "012345 009876", [{"one_queue": True}]),
    KnownMistake("Steps down allowed", (1,),
        "Print the heights along one of your trails.",
        "A step may go down by one as well as up.",
        "Require next == here + 1, without abs().",
        "012345678989", [{"downhill": True}]),
    other_part("012345678 123456789"),
]
# fmt: on


def faulty_solver(grid: Grid, part: int) -> Callable[..., int]:
    """A function that answers the part, making the mistakes that its keywords switch on."""
    return partial(_count, heights_of(grid), part)


def _count(
    heights: Grid,
    part: int,
    *,
    count_trails: bool = False,
    visited: str = "none",  # or "per trailhead", or "shared"
    diagonals: bool = False,
    wrap: bool = False,
    one_queue: bool = False,
    downhill: bool = False,
    other_part: bool = False,
) -> int:
    part, trailheads = 3 - part if other_part else part, cells_where(heights == 0)
    if one_queue:
        return _with_one_queue(heights, trailheads)
    if downhill:
        return _going_down_too(heights, trailheads)
    moves = (*STEPS, (1, 1), (1, -1), (-1, 1), (-1, -1)) if diagonals else STEPS
    shared: set[Cell] = set()
    total = 0
    for trailhead in trailheads:
        seen = {"none": None, "per trailhead": set(), "shared": shared}[visited]
        summits = _summits_from(heights, trailhead, seen, moves, wrap)
        total += summits.total() if part == 2 or count_trails else len(summits)
    return total


def _summits_from(
    heights: Grid, trailhead: Cell, visited: set[Cell] | None, moves: Sequence[Cell], wrap: bool
) -> Counter[Cell]:
    """Count the trails from a trailhead to each summit. With `visited`, a cell is entered once."""
    rows, columns = (range(-size if wrap else 0, size) for size in heights.shape)
    arrivals = Counter([trailhead])
    for height in range(1, SUMMIT + 1):
        below, arrivals = arrivals, Counter()
        for cell, ways in below.items():
            for down, right in moves:
                row, column = near = cell[0] + down, cell[1] + right
                if row not in rows or column not in columns or heights.item(near) != height:
                    continue
                if visited is not None:
                    if near in visited:
                        continue
                    visited.add(near)
                arrivals[near] += ways
    return arrivals


def _with_one_queue(heights: Grid, trailheads: list[Cell]) -> int:
    """Work out part 1 with this bug: one visited set is shared by all the trailheads."""
    queue, owners = deque(trailheads), {trailhead: trailhead for trailhead in trailheads}
    scored = set()
    while queue:
        cell = queue.popleft()
        for near in _neighbours(heights, cell, rises=(1,)):
            if heights[near] == SUMMIT:
                scored.add((owners[cell], near))
            elif near not in owners:
                owners[near] = owners[cell]
                queue.append(near)
    return len(scored)


def _going_down_too(heights: Grid, trailheads: list[Cell]) -> int:
    """Work out part 1 with this bug: a trail may step down as well as up."""
    seen: set[Cell] = set()
    total = 0
    for trailhead in trailheads:
        levels, front = [], {trailhead} - seen
        while front:
            seen |= front
            levels += [heights.item(cell) for cell in front]
            front = {near for cell in front for near in _neighbours(heights, cell, (1, -1))} - seen
        total += levels.count(0) * levels.count(SUMMIT)
    return total


def _neighbours(heights: Grid, cell: Cell, rises: tuple[int, ...]) -> Iterator[Cell]:
    for down, right in STEPS:
        row, column = near = cell[0] + down, cell[1] + right
        is_inside = 0 <= row < heights.shape[0] and 0 <= column < heights.shape[1]
        if is_inside and heights.item(near) - heights.item(cell) in rises:
            yield near


CATALOGUE = Catalogue(mistakes=MISTAKES, faulty_solver=faulty_solver)
