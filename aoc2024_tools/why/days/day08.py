"""Day 8's known mistakes, and a solver with switches to make them. With none, it is right."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, combinations, count

from aoc2024_tools.why.known import Budget, Catalogue, KnownMistake, other_part
from helpers.day08.engine import FIRST_FREQUENCY, count_pairs, find_antinodes
from helpers.errors import MAX_SIDE
from helpers.grids import Cell, Grid, cells_where

# fmt: off
MISTAKES = [
    KnownMistake("Duplicates counted", (1, 2),
        "What if two pairs reach the same cell?",
        "A cell that several pairs or frequencies reach is counted more than once.",
        "Put the antinodes of all frequencies in one set, and take its size.",
        "..A. .A.. .aa. ....", [{"distinct": "never"}, {"distinct": "per frequency"}]),
    KnownMistake("Antenna cells left out", (1, 2),
        "Can an antinode share its cell with something else?",
        "An antinode is dropped when an antenna stands on its cell.",
        "Check only that the cell is on the map, not what is in it.",
        "Aaa ... ...", [{"skip_antennas": True}]),
    KnownMistake("Case folded", (1, 2),
        "Which antennas count as one frequency?",
        "'a' and 'A' are treated as one frequency.",
        "Group the antennas by their exact character.",
        ".A. aa. ...", [{"fold_case": True}]),
    KnownMistake("Offsets made absolute", (1, 2),
        "Try a pair that rises to the right, as well as one that falls.",
        "The offset loses its sign, so a rising pair's antinodes land off its line.",
        "Use b - a as it is, without abs().",
        ".a. a.. a..", [{"absolute": True}]),
    KnownMistake("One side only", (1, 2),
        "How many antinodes does one pair make?",
        "Each pair makes antinodes beyond one of its antennas but not the other.",
        "Go both ways, or loop over ordered pairs.",
        "a.. .a. .a.", [{"sides": (1,)}, {"sides": (-1,)}]),
    KnownMistake("Line walked one way", (2,),
        "Draw one pair's antinodes. Do they reach both edges?",
        "The walk starts at one antenna and goes through the other, but never back.",
        "Walk the other way too, or loop over ordered pairs.",
        "a.. .a. .a.", [{"sides": (side,), "first_step": -1} for side in (1, -1)]),
    KnownMistake("Bound one too wide", (1, 2),
        "Look at antinodes that land just beyond an edge.",
        "A row or column just outside the map is accepted.",
        "Test 0 <= index < size, and measure the size without line ends.",
        "..A ..A .A.",
        [{"margins": m} for m in ((0, 1, 1), (0, 1, 0), (0, 0, 1), (-1, 0, 0))]),
    KnownMistake("Bound one too tight", (1, 2),
        "Look at antinodes in the outermost rows and columns.",
        "The first or last row or column of the map is rejected.",
        "Test 0 <= index < size.",
        ".aa ..a ...",
        [{"margins": m} for m in ((1, 0, 0), (0, -1, -1), (0, -1, 0), (0, 0, -1))]),
    KnownMistake("Antennas forgotten", (2,),
        "Which cells are in line with a pair? Leave none out.",
        "The walk starts one step out, so a pair's own two cells are missed.",
        "Record the cell first, then step.",
        "a.. a.. ...", [{"first_step": 1}]),
    KnownMistake("Lone antennas counted", (2,),
        "Is every antenna part of a pair?",
        "Every antenna is counted, even the only one of its frequency.",
        "Add antennas as part of a pair, not on their own.",
        "... A.. .aa", [{"lone_antennas": True}]),
    KnownMistake("Antennas counted in part 1", (1,),
        "Where do your antinodes lie, compared with their pair?",
        "A pair's own cells are counted, as in part 2. Self-pairing does that too.",
        "Pair only different antennas, and place only the cell beyond each.",
        "a.. a.. ...", [{"own_cells": True}, {"lone_antennas": True}]),
    KnownMistake("Line ends kept", (1, 2),
        "Print the width and height of your map, and your list of frequencies.",
        "Line ends add a column, or the last one adds a row, which is taken for a frequency too.",
        "Strip the text and each line, or split the text with splitlines().",
        "... ... ...", [{"line_ends": True}]),
    KnownMistake("Some frequencies ignored", (1, 2),
        "Print your list of frequencies, and compare it with the map.",
        "Only some of the digits, capitals and small letters are taken for antennas.",
        "Treat every letter and every digit as an antenna.",
        "00.. AA.. aa..",
        [{"frequencies": kept} for kept in ("[A-Za-z]", "[0-9a-z]", "[0-9A-Z]")]),
    KnownMistake("No bounds check", (1,),
        "Print your antinodes. Can you find each of them on the map?",
        "Antinodes are counted even when they fall off the map.",
        "Keep an antinode only if 0 <= index < size, for its row and its column.",
        "a.a ... ...", [{"margins": (-MAX_SIDE, MAX_SIDE, MAX_SIDE)}]),
    KnownMistake("The literal rule", (1, 2),
        "Is there a cell between two antennas that is exactly in line with them?",
        "Cells between the steps are counted, which is what the puzzle's words say.",
        "Nothing: real inputs give the same either way. Choose the literal rule.",
        "c..c", [{"rule": "literal"}], {"rule": "stepped"}),
    KnownMistake("Cells between the steps", (1, 2),
        "Is there a cell between two antennas that is exactly in line with them?",
        "Only whole offsets are taken. The site accepts that, but the literal rule asks for more.",
        "Divide the offset by the greatest common divisor of its two parts.",
        "c..c", [{"rule": "stepped"}], {"rule": "literal"}),
    other_part("a.. a.. ..."),
]
# fmt: on


MOST_VISITS = 3_000_000  # pairs met and cells placed, by all the mistakes together


def faulty_solver(grid: Grid, part: int, rule: str) -> Callable[..., int]:
    """A function that counts antinodes, making the mistakes that its keywords switch on."""
    return partial(_count, grid, Budget(MOST_VISITS), part, rule=rule)


def _count(
    grid: Grid,
    budget: Budget,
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
    own_cells: bool = False,
    line_ends: bool = False,
    frequencies: str = ".",  # a pattern for those that are noticed
    other_part: bool = False,
) -> int:
    part = 3 - part if other_part else part
    budget.spend(4 * count_pairs(grid) + (find_antinodes(grid, rule).visits if part == 2 else 0))
    antennas = [
        c for c in cells_where(grid >= FIRST_FREQUENCY) if re.match(frequencies, chr(grid[c]))
    ]
    groups: dict[str, list[Cell]] = defaultdict(list)
    for cell in antennas:
        groups[chr(grid[cell]).lower() if fold_case else chr(grid[cell])].append(cell)
    if line_ends:
        groups["\n"], margins = [(row, grid.shape[1]) for row in range(len(grid))], (0, 0, 1)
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
        placed = list(group) if lone_antennas or (own_cells and len(group) > 1) else []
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


CATALOGUE = Catalogue(mistakes=MISTAKES, faulty_solver=faulty_solver)
