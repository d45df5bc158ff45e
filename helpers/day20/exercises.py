"""Day 20's exercises. Their referees use nothing that a reader of the story can change."""

from itertools import product
from random import Random

from helpers.day20.engine import LONG_CHEAT, WALL, answers, measure
from helpers.day20.figures import offset_map
from helpers.day20.maps import generate
from helpers.drawing.panels import Panel
from helpers.exercises import Case, Exercise
from helpers.grids import Cell, cells_where, from_rows

BEND = ["#####", "#S#E#", "#...#", "#####"]


def _square(reach: int) -> set[Cell]:
    return set(product(range(-reach, reach + 1), range(-reach, reach + 1)))


def _diamond(length: int) -> set[Cell]:
    return {(r, c) for r, c in _square(length) if 0 < abs(r) + abs(c) <= length}


def _draw(theirs: set[Cell], right: set[Cell], length: int) -> list[Panel]:
    fits = theirs <= _square(length + 3)
    return [offset_map(theirs, right, f"Your offsets, for length {length}")] if fits else []


def _races() -> list[Case]:
    rng = Random(20)
    cases: list[Case] = [
        {"rows": BEND, "length": length, "threshold": threshold}
        for length, threshold in product((1, 2, 3), repeat=2)
    ]
    for side in range(7, 23, 2):
        rows = ["".join(row) for row in generate(side, rng)]
        for length in 2, 3, rng.randint(4, 12), LONG_CHEAT:
            cases.append({"rows": rows, "length": length, "threshold": rng.randint(1, side)})
    return cases


def _count(rows: list[str], length: int, threshold: int) -> int:
    return answers(from_rows(rows), threshold, length)[1]


def _as_corridor(rows: list[str], length: int, threshold: int) -> list[object]:
    grid = from_rows(rows)
    return [sorted(cells_where(grid != WALL), key=measure(grid).from_start.item), length, threshold]


_LENGTHS = [{"length": length} for length in range(1, LONG_CHEAT + 1)]
DIAMOND = Exercise(_diamond, _LENGTHS, picture=_draw, allows_repeats=False)
COUNT_ALONG = Exercise(_count, _races(), _as_corridor)  # No picture could show what a count missed.
