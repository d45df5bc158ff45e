"""Day 10's exercises. Their referees use nothing that a reader of the story can change."""

from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Any

from matplotlib.axes import Axes
from numpy.typing import NDArray

from helpers.day10.engine import SUMMIT, count_above, heights_of
from helpers.day10.figures import cell_of, terrain
from helpers.day10.maps import generate
from helpers.drawing.artists import Mark
from helpers.drawing.panels import Panel
from helpers.drawing.style import RED
from helpers.exercises import Exercise
from helpers.grids import Flags, cells_where, from_rows

DIFFERS = Mark("differs", RED, "s", 0.92, is_hollow=True, zorder=5)
TINY = "9", "0", "89", "98", "79", "989", "78 89", "0123456789", "012345678 123456789"
LONG = "9876543210123456789", "0123456789876543210", "01234. 1..56. 23.87. .4.9.."


def _maps() -> list[list[str]]:
    maps = [text.split() for text in (*TINY, *LONG)]
    for seed in range(120):
        maps.append(["".join(row) for row in generate(4 + seed % 8, Random(seed))])
    return sorted(maps, key=lambda rows: len(rows) * len(rows[0]))


def _by_place(numbers: NDArray[Any], where: Flags) -> dict[complex, int]:
    return {complex(column, -row): numbers.item(row, column) for row, column in cells_where(where)}


def _parsed(rows: list[str]) -> list[object]:
    heights = heights_of(from_rows(rows))
    return [_by_place(heights, heights <= SUMMIT)]


def _ways_on(rows: list[str]) -> dict[complex, int]:
    heights = heights_of(from_rows(rows))
    return _by_place(count_above(heights).trails, heights <= SUMMIT)


def _scores(rows: list[str]) -> dict[complex, int]:
    heights = heights_of(from_rows(rows))
    return _by_place(count_above(heights).summits, heights == 0)


def _draw(
    theirs: Mapping[complex, int], right: Mapping[complex, int], rows: list[str]
) -> list[Panel]:
    differing = [place for place in {*theirs, *right} if theirs.get(place) != right.get(place)]

    def draw(title: str, numbers: Mapping[complex, int], ax: Axes) -> None:
        terrain(rows, title, numbers={p: numbers[p] for p in differing if p in numbers})(ax)
        DIFFERS.at(ax, map(cell_of, differing))

    are_numbers = all(isinstance(number, int) for number in theirs.values())
    if not differing or not are_numbers or not theirs.keys() <= _ways_on(rows).keys():
        return []
    titles = "Your numbers, where they differ", "The referee's"
    return [partial(draw, titles[0], theirs), partial(draw, titles[1], right)]


_CASES = [{"rows": rows} for rows in _maps()]
WAYS_ON = Exercise(_ways_on, _CASES, _parsed, _draw)
SCORES = Exercise(_scores, _CASES, _parsed, _draw)
