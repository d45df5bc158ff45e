"""One cell's reach and its best cheat, on the track, and close up if they are too small to see."""

from collections.abc import Sequence
from math import dist

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import NDArray

from helpers.day20.engine import UNREACHED, Race
from helpers.day20.figures import CHEAT, cheat_stroke
from helpers.day20.savings import Cheat
from helpers.drawing.artists import CellImage, Mark, Point, Stroke
from helpers.drawing.axes import Scale
from helpers.drawing.style import INK
from helpers.grids import STEPS, Cell

START = Mark("chosen cell", "white", size=0.3, least=6, zorder=5.6, edge=INK)
REACH = Stroke("reach", "white", 1.4, zorder=4)
FRAME = Stroke("close-up", "white", 1.1, zorder=7)
SHORTEST_SEEN = 1 / 16  # of the map's side. The dot at its start would hide a shorter arrow.
CLOSE_UP = 0.42  # of the map's side
LAYER = 6.5  # over all of the map


def draw_reach(
    ax: Axes, race: Race, scale: Scale, cell: Cell, length: int, cheat: Cheat | None
) -> None:
    REACH.join(ax, _diamond(cell, length + 0.5))
    START.at(ax, [cell])
    shortest_seen = SHORTEST_SEEN * max(race.to_end.shape)
    span = dist(cheat.start, cheat.end) if cheat else length
    if span < shortest_seen:
        _draw_close_up(ax, race, scale, cell, length, cheat, min(length, int(shortest_seen)) + 1)
    elif cheat:
        cheat_stroke(race.to_end.shape).join(ax, [(cheat.start, cheat.end)])


def _draw_close_up(
    ax: Axes, race: Race, scale: Scale, cell: Cell, length: int, cheat: Cheat | None, radius: int
) -> None:
    """The cells within `radius`, in the corner of the map that is farthest from them."""
    half = CLOSE_UP * min(race.to_end.shape) / 2
    zoom, inset = half / (radius + 0.5), 1.06 * half
    row, column = (
        inset if place > side / 2 else side - 1 - inset
        for place, side in zip(cell, race.to_end.shape, strict=True)
    )
    extent = column - half, column + half, row + half, row - half
    times = _times_around(race, cell, radius)
    CellImage(ax, times, scale.colours(), scale.norm, extent).set_zorder(LAYER)

    small, large = _square(cell, radius + 0.5), _square((row, column), half)
    nearest_corners = min(((a, b) for a in small for b in large), key=lambda pair: dist(*pair))
    FRAME.join(ax, [*_sides(small), *_sides(large), nearest_corners])
    if length < radius:
        REACH._replace(zorder=7).join(ax, _diamond((row, column), zoom * (length + 0.5)))
    if cheat:
        down, right = zoom * np.subtract(cheat.end, cell)
        arrow = CHEAT._replace(head=half / 9, gap=0, zorder=7.1)
        arrow.join(ax, [((row, column), (row + down, column + right))])
    START._replace(label="its close-up", zorder=7.2).at(ax, [(row, column)])


def _times_around(race: Race, cell: Cell, radius: int) -> NDArray[np.float64]:
    """Beyond the map's edge, as on a wall, there is no time."""
    height, width = race.to_end.shape
    steps = np.arange(-radius, radius + 1)
    rows, columns = cell[0] + steps[:, None], cell[1] + steps
    times = race.to_end[rows % height, columns % width]
    is_on_map = (rows >= 0) & (rows < height) & (columns >= 0) & (columns < width)
    return np.where(is_on_map & (times != UNREACHED), times, np.nan)


def _diamond(centre: Point, radius: float) -> list[tuple[Point, Point]]:
    return _sides([(centre[0] + radius * r, centre[1] + radius * c) for r, c in STEPS])


def _square(centre: Point, half: float) -> list[Point]:
    corners = (-1, -1), (-1, 1), (1, 1), (1, -1)
    return [(centre[0] + half * r, centre[1] + half * c) for r, c in corners]


def _sides(corners: Sequence[Point]) -> list[tuple[Point, Point]]:
    return list(zip(corners, [*corners[1:], corners[0]], strict=True))
