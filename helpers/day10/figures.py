"""Heights, trails and heatmaps. Places are the notebook's complex numbers, with 1j for up."""

from collections.abc import Iterable, Mapping, Sequence
from math import inf

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import Normalize

from helpers.day10.engine import SUMMIT, heights_of
from helpers.day10.heat import HEIGHTS, count_scale, darken, draw_heat, draw_heights
from helpers.drawing.artists import CellImage, Labels, Mark, Stroke, note_strays, rule_cells
from helpers.drawing.axes import board
from helpers.drawing.panels import panel
from helpers.drawing.style import INK, LARGEST_LABELLED, NAVY, RED, glow, soft
from helpers.drawing.unsaved import grid_to_draw
from helpers.grids import Cell, Grid, cells_where, is_on
from helpers.guard.faults import Fault

STEP = Stroke("a step uphill", RED, 1.8, head=0.11, gap=0.33)
ARRIVALS = Mark("arrivals", NAVY, size=0.42, zorder=5.5)
BOXED = Mark("boxed", INK, "s", 0.92, is_hollow=True, zorder=5)
RULER = "−{:.0f}j"


def cell_of(place: complex) -> Cell:
    return -int(place.imag), int(place.real)


def draw_ground(ax: Axes, heights: Grid, arrivals: Mapping[Cell, int] | None = None) -> None:
    """Draw each cell as a tile with its height. A count in `arrivals` goes on a dark circle."""
    CellImage(ax, np.where(heights <= SUMMIT, heights, np.nan), soft(), Normalize(0, SUMMIT))
    rule_cells(ax, heights.shape, "white")
    digits = {cell: heights[cell] for cell in cells_where(heights <= SUMMIT)}
    Labels(ax, digits, 0.42, label="height")
    _draw_badges(ax, arrivals or {})


def _draw_badges(ax: Axes, numbers: Mapping[Cell, int], zoom: float = 1) -> None:
    badges = {(row - 0.29, column + 0.29): number for (row, column), number in numbers.items()}
    ARRIVALS._replace(size=ARRIVALS.size * zoom).at(ax, badges)
    Labels(ax, badges, 0.3 * zoom, "white", label="arrivals", room=1.7)


@panel
def terrain(
    ax: Axes,
    rows: Sequence[str],
    title: str,
    *,
    steps: Iterable[tuple[complex, complex]] = (),
    numbers: Mapping[complex, int] | None = None,
) -> None:
    """Draw a map coloured by height, with arrows for `steps` and circles for `numbers`.

    Both use places: column - row * 1j.
    """
    heights = heights_of(grid_to_draw(ax, rows))
    badges = {cell_of(place): number for place, number in (numbers or {}).items()}
    if max(heights.shape) <= LARGEST_LABELLED:
        board(ax, heights.shape, title, ruler=RULER)
        draw_ground(ax, heights, badges)
    else:
        board(ax, heights.shape, title, scale=HEIGHTS)
        draw_heights(ax, heights)
        _draw_badges(ax, badges, zoom=max(heights.shape) / 12)
    moves = [(cell_of(a), cell_of(b)) for a, b in steps]
    STEP.join(ax, moves)
    note_strays(ax, heights.shape, [*badges, *(cell for move in moves for cell in move)])


@panel
def heatmap(
    ax: Axes,
    rows: Sequence[str],
    counts: Mapping[complex, float],
    title: str,
    label: str,
    most: int = 0,
    boxed: Iterable[complex] = (),
) -> None:
    """Draw a map with each place coloured by its count, and a box round each place in `boxed`.

    The scale reaches at least `most`, so that two panels can share one.
    """
    heights = heights_of(grid_to_draw(ax, rows))
    values = np.zeros(heights.shape)
    for place, count in counts.items():
        if not (0 <= count < inf and is_on(heights.shape, cell_of(place))):
            raise Fault(f"A count of {count} at the place {place} cannot be drawn on this map.")
        values[cell_of(place)] = count
    scale = count_scale(label, values, most)
    if max(heights.shape) > LARGEST_LABELLED:
        board(ax, heights.shape, title, scale=scale)
        darken(ax)
        draw_heat(ax, values, scale)
        BOXED._replace(colour="white", least=9).at(ax, map(cell_of, boxed))
        return
    board(ax, heights.shape, title)
    uncounted = np.where(heights <= SUMMIT, scale.least / 2, np.nan)
    CellImage(ax, np.where(values > 0, values, uncounted), glow(), scale.norm)
    rule_cells(ax, heights.shape, "white")
    BOXED.at(ax, map(cell_of, boxed))
    is_bright = scale.norm(np.maximum(values, scale.least)) > 0.4
    for colour, where in (INK, is_bright), ("white", ~is_bright):
        written = {cell: _written(values[cell]) for cell in cells_where(where & (values > 0))}
        Labels(ax, written, 0.48, colour, label=label)


def _written(count: float) -> str:
    return f"{count:.0f}" if count % 1 == 0 or count >= 100 else f"{count:.3g}"
