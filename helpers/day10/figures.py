"""Heights, trails and heatmaps. Places are the notebook's complex numbers, with 1j for up."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import Normalize
from numpy.typing import NDArray

from helpers.day10.engine import SUMMIT, heights_of, traffic
from helpers.drawing.artists import CellImage, Labels, Mark, Stroke, rule_cells
from helpers.drawing.axes import Scale, board
from helpers.drawing.panels import panel
from helpers.drawing.style import GREY, INK, LARGEST_LABELLED, NAVY, PALE, RED, heat, soft
from helpers.grids import STEPS, Cell, Grid, cells_where, from_rows
from helpers.guard.faults import Fault

STEP = Stroke("a step uphill", RED, 1.8, head=0.11, gap=0.33)
ARRIVALS = Mark("arrivals", NAVY, size=0.42, zorder=5.5)
HEIGHTS = Scale("height", SUMMIT, is_count=False)
RULER = "−{:.0f}j"
LARGEST_TRACED = 130  # cells a side, for trails to be drawn as lines


def cell_of(place: complex) -> Cell:
    return -int(place.imag), int(place.real)


def draw_ground(ax: Axes, heights: Grid, arrivals: Mapping[Cell, int] | None = None) -> None:
    """Tiles with their heights. A cell with `arrivals` has their number on a badge."""
    arrivals = arrivals or {}
    CellImage(ax, np.where(heights <= SUMMIT, heights, np.nan), soft(), Normalize(0, SUMMIT))
    rule_cells(ax, heights.shape, "white")
    digits = {cell: heights[cell] for cell in cells_where(heights <= SUMMIT)}
    Labels(ax, digits, 0.42, label="height")
    badges = {(row - 0.29, column + 0.29): count for (row, column), count in arrivals.items()}
    ARRIVALS.at(ax, badges)
    Labels(ax, badges, 0.3, "white", label="arrivals", room=1.7)


def draw_trails(
    ax: Axes, heights: Grid, values: NDArray[Any], scale: Scale, dots: float = 0.8
) -> None:
    """Every step of a trail as a line, coloured and thickened by the lesser value at its ends.

    Trailheads are `dots` cells across.
    """
    is_used = traffic(heights) > 0
    least = int(scale.is_count)
    if max(heights.shape) > LARGEST_TRACED:
        shown = np.where(is_used, np.maximum(values, least - 0.5 * least), np.nan)
        CellImage(ax, shown.astype(np.float32), heat(), scale.norm)
        return
    used = set(cells_where(is_used))
    steps = [
        (a, b)
        for a in sorted(used, key=values.item)
        for b in ((a[0] + down, a[1] + right) for down, right in STEPS)
        if b in used and heights[b] == heights[a] + 1
    ]
    carried = np.array([min(values[a], values[b]) for a, b in steps])
    on_scale = scale.norm(np.maximum(carried, least)) if steps else carried
    shares = np.where(carried >= least, on_scale, -1)
    cell = 300 / max(*heights.shape, 12)  # roughly, in points
    widths = cell * (0.16 + 0.5 * shares.clip(0) if scale.is_count else 0.3)
    lines = LineCollection(
        [(a[::-1], b[::-1]) for a, b in steps],
        colors=heat().with_extremes(under=GREY)(shares),
        linewidths=widths,
        alpha=0.45 + 0.55 * shares.clip(0) ** 0.5 if scale.is_count and steps else 1,
        capstyle="round",
        label="trails",
    )
    ax.add_collection(lines, autolim=False)
    y, x = np.nonzero((heights == 0) & (values >= least) & is_used)
    style: dict[str, Any] = {"cmap": heat(), "norm": scale.norm, "edgecolors": INK, "lw": 0.5}
    ax.scatter(x, y, (dots * cell) ** 2, values[y, x], zorder=3, label="trailheads", **style)
    rule_cells(ax, heights.shape, PALE)


@panel
def terrain(
    ax: Axes,
    rows: Sequence[str],
    title: str,
    *,
    steps: Iterable[tuple[complex, complex]] = (),
    numbers: Mapping[complex, int] | None = None,
) -> None:
    """Cells coloured by height, with any `numbers` written on them."""
    heights = heights_of(from_rows(rows))
    if max(heights.shape) <= LARGEST_LABELLED:
        board(ax, heights.shape, title, ruler=RULER)
        draw_ground(ax, heights, {cell_of(place): n for place, n in (numbers or {}).items()})
    else:
        board(ax, heights.shape, title, scale=HEIGHTS)
        CellImage(ax, np.where(heights <= SUMMIT, heights, np.nan), heat(), HEIGHTS.norm)
    STEP.join(ax, [(cell_of(a), cell_of(b)) for a, b in steps])


@panel
def heatmap(
    ax: Axes,
    rows: Sequence[str],
    counts: Mapping[complex, int],
    title: str,
    label: str,
    most: int = 0,
) -> None:
    """Counts on a scale that reaches at least `most`, so that two panels can share one."""
    heights = heights_of(from_rows(rows))
    values = np.zeros(heights.shape)
    for place, count in counts.items():
        row, column = cell_of(place)
        if count < 0 or row not in range(len(rows)) or column not in range(len(rows[0])):
            raise Fault(f"A count of {count} at the place {place} cannot be drawn on this map.")
        values[row, column] = count
    scale = Scale(label, max(most, int(values.max())))
    if max(heights.shape) > LARGEST_LABELLED:
        board(ax, heights.shape, title, scale=scale)
        draw_trails(ax, heights, values, scale)
        return
    board(ax, heights.shape, title)
    CellImage(ax, np.where(heights <= SUMMIT, np.maximum(values, 0.5), np.nan), heat(), scale.norm)
    rule_cells(ax, heights.shape, "white")
    is_dark = scale.norm(np.maximum(values, 1)) > 0.45
    for colour, where in (INK, ~is_dark), ("white", is_dark):
        written = {cell: int(values[cell]) for cell in cells_where(where & (values > 0))}
        Labels(ax, written, 0.48, colour, label=label)
