"""Day 8's known mistakes, and a solver with a switch for each. With none set, it is right."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, combinations, count

from ..core.grids import Cell, Grid, cells_where
from ..days import KnownMistake
from .engine import FIRST_FREQUENCY

# fmt: off
MISTAKES = [
    KnownMistake("Duplicates counted", (1, 2),
          "A cell that several pairs or frequencies reach is counted more than once.",
          "Put the antinodes of all frequencies in one set, and take its size.",
          "..A. .A.. .aa. ....", [{"distinct": "never"}, {"distinct": "per frequency"}]),
    KnownMistake("Antenna cells left out", (1, 2),
          "An antinode is dropped when an antenna stands on its cell.",
          "Check only that the cell is on the map, not what is in it.",
          "Aaa ... ...", [{"skip_antennas": True}]),
    KnownMistake("Case folded", (1, 2),
          "'a' and 'A' are treated as one frequency.",
          "Group the antennas by their exact character.",
          ".A. aa. ...", [{"fold_case": True}]),
    KnownMistake("Offsets made absolute", (1, 2),
          "The offset loses its sign, so a rising pair's antinodes land off its line.",
          "Use b - a as it is, without abs().",
          ".a. a.. a..", [{"absolute": True}]),
    KnownMistake("One side only", (1, 2),
          "Each pair makes antinodes beyond one of its antennas but not the other.",
          "Go both ways, or loop over ordered pairs.",
          "a.. .a. .a.", [{"sides": (1,)}, {"sides": (-1,)}]),
    KnownMistake("Line walked one way", (2,),
          "The walk starts at one antenna and goes through the other, but never back.",
          "Walk the other way too, or loop over ordered pairs.",
          "a.. .a. .a.", [{"sides": (side,), "first_step": -1} for side in (1, -1)]),
    KnownMistake("Bound one too wide", (1, 2),
          "A row or column just outside the map is accepted.",
          "Test 0 <= index < size, and measure the size without line ends.",
          "..A ..A .A.",
          [{"margins": m} for m in ((0, 1, 1), (0, 1, 0), (0, 0, 1), (-1, 0, 0))]),
    KnownMistake("Bound one too tight", (1, 2),
          "The first or last row or column of the map is rejected.",
          "Test 0 <= index < size.",
          ".aa ..a ...",
          [{"margins": m} for m in ((1, 0, 0), (0, -1, -1), (0, -1, 0), (0, 0, -1))]),
    KnownMistake("Antennas forgotten", (2,),
          "The walk starts one step out, so a pair's own two cells are missed.",
          "Record the cell first, then step.",
          "a.. a.. ...", [{"first_step": 1}]),
    KnownMistake("Lone antennas counted", (2,),
          "Every antenna is counted, even the only one of its frequency.",
          "Add antennas as part of a pair, not on their own.",
          "... A.. .aa", [{"lone_antennas": True}]),
]
# fmt: on


def mistaken(
    grid: Grid,
    part: int,
    *,
    rule: str,
    distinct: str = "overall",  # or "per frequency", or "never"
    skip_antennas: bool = False,
    fold_case: bool = False,
    absolute: bool = False,
    sides: tuple[int, ...] = (1, -1),
    margins: tuple[int, int, int] = (0, 0, 0),  # added to the first index, last row, last column
    first_step: int = 0,
    lone_antennas: bool = False,
) -> int:
    antennas = cells_where(grid >= FIRST_FREQUENCY)
    groups: dict[str, list[Cell]] = defaultdict(list)
    for cell in antennas:
        groups[chr(grid[cell]).lower() if fold_case else chr(grid[cell])].append(cell)
    rows, columns = (range(margins[0], grid.shape[axis] + margins[axis + 1]) for axis in (0, 1))

    def outwards(end: Cell, down: int, right: int) -> Iterator[Cell]:
        stops = math.gcd(down, right) if rule == "literal" else 1
        if part == 1:
            steps: Iterable[int] = [-stops // 3, stops] if stops % 3 == 0 else [stops]
        else:
            steps = chain(range(-(stops // 2), 0), count(first_step))
        for step in steps:
            row, column = end[0] + step * down // stops, end[1] + step * right // stops
            if row in rows and column in columns:
                yield row, column
            elif step > 0:
                return

    found: list[Cell] = []
    for group in groups.values():
        placed = list(group) if lone_antennas else []
        for a, b in combinations(group, 2):
            down, right = b[0] - a[0], abs(b[1] - a[1]) if absolute else b[1] - a[1]
            placed += {
                cell
                for side in sides
                for cell in outwards(b if side > 0 else a, side * down, side * right)
            }
        found += placed if distinct == "never" else set(placed)
    if distinct != "overall":
        return len(found)
    return len(set(found) - set(antennas if skip_antennas else ()))
