"""One cell's reach and its best cheat, on the track, and close up if they are too small to see."""

from collections.abc import Sequence
from itertools import product
from math import dist

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import NDArray

from helpers.day20.engine import UNREACHED, Race
from helpers.day20.figures import CHEAT, cheat_stroke
from helpers.day20.savings import Cheat
from helpers.drawing.artists import CellImage, Labels, Mark, Point, Stroke, fill_shapes
from helpers.drawing.axes import Scale
from helpers.drawing.style import INK
from helpers.grids import STEPS, Cell

START = Mark("chosen cell", "white", size=0.3, least=6, zorder=5.6, edge=INK)
REACH = Stroke("reach", "white", 1.4, zorder=4)
FRAME = Stroke("close-up", "white", 1.1, zorder=7)
SHORTEST_SEEN = 1 / 16  # of the map's side. The dot at its start would hide a shorter arrow.
CLOSE_UP = 0.42  # of the map's side
TAB = 0.26  # the height of its label, as a share of half of its side
LAYER = 6.5  # over all of the map


def _needs_close_up(shape: tuple[int, ...], length: int, cheat: Cheat | None) -> bool:
    """Whether the cheat, or with none the cell's reach, is too small to see on the whole map."""
    span = dist(cheat.start, cheat.end) if cheat else length
    return span < SHORTEST_SEEN * max(shape)


def draw_reach(
    ax: Axes, race: Race, scale: Scale, cell: Cell, length: int, cheat: Cheat | None
) -> None:
    """Draw a diamond round all that `cell` can reach, and an arrow for its best cheat."""
    shape = race.to_end.shape
    REACH.join(ax, _diamond(cell, length + 0.5))
    START.at(ax, [cell])
    if _needs_close_up(shape, length, cheat):
        radius = min(length, int(SHORTEST_SEEN * max(shape))) + 1
        _draw_close_up(ax, race, scale, cell, length, cheat, radius)
    elif cheat:
        cheat_stroke(shape).join(ax, [(cheat.start, cheat.end)])


def _draw_close_up(
    ax: Axes, race: Race, scale: Scale, cell: Cell, length: int, cheat: Cheat | None, radius: int
) -> None:
    """Enlarge the cells within `radius` of `cell`, in a corner of the map."""
    half = CLOSE_UP * min(race.to_end.shape) / 2
    zoom = half / (radius + 0.5)
    row, column = _free_corner(race, cell, half)
    extent = column - half, column + half, row + half, row - half
    times = _times_around(race, cell, radius)
    CellImage(ax, times, scale.colours(), scale.norm, extent).set_zorder(LAYER)

    small, large = _square(cell, radius + 0.5), _square((row, column), half)
    FRAME.join(ax, [*_sides(small), *_sides(large)])
    inwards = 1 if row < len(race.to_end) / 2 else -1
    _write_tab(ax, (row + inwards * (1 + TAB / 2) * half, column), half)
    if length < radius:
        REACH._replace(zorder=7).join(ax, _diamond((row, column), zoom * (length + 0.5)))
    if cheat:
        down, right = zoom * np.subtract(cheat.end, cell)
        arrow = CHEAT._replace(head=half / 9, gap=0, zorder=7.1)
        arrow.join(ax, [((row, column), (row + down, column + right))])
    START._replace(label="its close-up", zorder=7.2).at(ax, [(row, column)])


def _free_corner(race: Race, cell: Cell, half: float) -> Point:
    """Return a centre for the close-up that is clear of the cell, and then far from S and E."""

    def room(centre: Point) -> tuple[float, float]:
        to_cell, *to_ends = np.abs(np.subtract([cell, race.start, race.end], centre)).max(axis=1)
        return min(to_cell, half + SHORTEST_SEEN * max(race.to_end.shape) + 1.5), min(to_ends)

    inset = 1.06 * half
    rows, columns = ((inset, side - 1 - inset) for side in race.to_end.shape)
    return max(product(rows, columns), key=room)


def _write_tab(ax: Axes, centre: Point, half_width: float) -> None:
    """Write "close-up" on a white strip, which stands against the close-up's edge."""
    corners = [
        (centre[1] + x * half_width, centre[0] + TAB / 2 * y * half_width)
        for y, x in _square((0, 0), 1)
    ]
    fill_shapes(ax, [corners], "white", "tab", LAYER)
    Labels(ax, {centre: "close-up"}, 0.2 * half_width, room=8, label="tab").set_zorder(7)


def _times_around(race: Race, cell: Cell, radius: int) -> NDArray[np.float64]:
    """Return the times to E within `radius` of a cell, with nan for walls and off the map."""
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
