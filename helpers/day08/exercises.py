"""Day 8's exercises. Their referees use nothing that a reader of the story can change."""

from itertools import combinations, product
from math import gcd
from random import Random

from matplotlib.axes import Axes

from helpers.day08.engine import find_antinodes
from helpers.day08.figures import ANTINODE, MISSED, antenna_map
from helpers.day08.maps import with_antennas
from helpers.drawing.artists import Mark
from helpers.drawing.panels import Panel
from helpers.drawing.style import BLUE
from helpers.exercises import Exercise
from helpers.grids import Cell, cells_where, from_rows

LACKING = MISSED._replace(label="missed", size=0.9, zorder=7)
EXTRA = Mark("should not be there", BLUE, "X", 0.6, zorder=7)


def _offsets() -> list[Cell]:
    rng = Random(8)
    offsets = list(product(range(6, -7, -1), range(6, -7, -1)))
    offsets += [(rng.randint(-49, 49), rng.randint(-49, 49)) for _ in range(100)]
    offsets.remove((0, 0))
    return sorted(offsets, key=lambda offset: abs(offset[0]) + abs(offset[1]))


def _shortest_step(offset: Cell) -> Cell:
    return offset[0] // gcd(*offset), offset[1] // gcd(*offset)


def _maps() -> list[list[str]]:
    """Make the test maps, smallest first: every pair on some tiny maps, and some random ones."""
    maps, rng = [["aA"]], Random(8)
    for height, width in (1, 2), (1, 3), (3, 1), (1, 4), (1, 5), (3, 3), (3, 5):
        for pair in combinations(product(range(height), range(width)), 2):
            maps.append(with_antennas((height, width), dict.fromkeys(pair, "a")))
    for height, width in product(range(4, 13), repeat=2):
        cells = rng.sample(list(product(range(height), range(width))), rng.randint(3, 8))
        maps.append(with_antennas((height, width), {cell: rng.choice("aA0") for cell in cells}))
    maps.append(with_antennas((9, 17), {(3, 6): "a", (5, 10): "a"}))
    return sorted(maps, key=lambda rows: len(rows) * len(rows[0]))


def _in_line(rows: list[str]) -> set[Cell]:
    return set(cells_where(find_antinodes(from_rows(rows), "literal").part2))


def _draw(theirs: set[Cell], right: set[Cell], rows: list[str]) -> list[Panel]:
    def draw(ax: Axes) -> None:
        antenna_map(rows, "Your antinodes", theirs & right, key=[ANTINODE, LACKING, EXTRA])(ax)
        LACKING.at(ax, right - theirs)
        EXTRA.at(ax, theirs - right)

    is_on_the_map = theirs <= set(product(range(len(rows)), range(len(rows[0]))))
    return [draw] if is_on_the_map else []


SHORTEST_STEP = Exercise(_shortest_step, [{"offset": offset} for offset in _offsets()])
LITERAL_PART2 = Exercise(_in_line, [{"rows": rows} for rows in _maps()], picture=_draw)
