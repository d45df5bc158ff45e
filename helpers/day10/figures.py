"""Heights, trails and heatmaps. Places are the notebook's complex numbers, with 1j for up."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LogNorm, Normalize
from numpy.typing import NDArray

from ..core.grids import Cell, Grid, cells_where, from_rows
from ..drawing.artists import Arrows, CellImage, Labels
from ..drawing.page import panel
from ..drawing.style import (
    LARGEST_LABELLED,
    RED,
    bar_beside,
    colour_bar,
    heat,
    legend_below,
    map_axes,
    rule_cells,
    soft,
)
from .engine import SUMMIT, heights_of


def cell_of(place: complex) -> Cell:
    return -int(place.imag), int(place.real)


def height_values(heights: Grid) -> NDArray[np.float32]:
    return np.where(heights <= SUMMIT, heights, np.float32("nan"))


def count_values(counts: NDArray[Any], heights: Grid) -> NDArray[np.float32]:
    """For a log scale: zero goes just under it, and impassable cells are blank."""
    return np.where(heights <= SUMMIT, np.maximum(counts, 0.5), np.nan).astype(np.float32)


def count_scale(counts: NDArray[Any], most: int = 0) -> LogNorm:
    return LogNorm(1, max(2, most, int(counts.max())))


@panel
def terrain(
    ax: Axes,
    rows: Sequence[str],
    title: str,
    *,
    steps: Iterable[tuple[complex, complex]] = (),
    numbers: Mapping[complex, int] | None = None,
) -> None:
    """Cells coloured by height. They show their height too, unless given other `numbers`."""
    heights = heights_of(from_rows(rows))
    map_axes(ax, heights.shape, title)
    is_small = max(heights.shape) <= LARGEST_LABELLED
    colours = soft() if is_small else heat()
    image = CellImage(ax, height_values(heights), colours, Normalize(0, SUMMIT))
    colour_bar(bar_beside(ax), image, "height")
    rule_cells(ax, heights.shape, "white")
    if numbers is not None:
        Labels(ax, 0.42).write({cell_of(place): number for place, number in numbers.items()})
    elif is_small:
        Labels(ax).write({cell: heights[cell] for cell in cells_where(heights <= SUMMIT)})
    if moves := [(cell_of(a), cell_of(b)) for a, b in steps]:
        Arrows(ax, 0.13, 0.32, color=RED, linewidth=1.6, label="a step of the fill").join(moves)
        legend_below(ax)


@panel
def heatmap(
    ax: Axes,
    rows: Sequence[str],
    counts: Mapping[complex, int],
    title: str,
    label: str,
    most: int = 0,
) -> None:
    """Counts on a log scale that reaches at least `most`, so that two panels can share one."""
    heights = heights_of(from_rows(rows))
    grid = np.zeros(heights.shape)
    for place, count in counts.items():
        grid[cell_of(place)] = count
    map_axes(ax, heights.shape, title)
    scale = count_scale(grid, most)
    image = CellImage(ax, count_values(grid, heights), heat(), scale)
    colour_bar(bar_beside(ax), image, f"{label} (grey: none)")
    rule_cells(ax, heights.shape, "white")
    if max(heights.shape) <= LARGEST_LABELLED:
        is_dark = scale(grid).filled(0) > 0.45
        for labels, where in ((Labels(ax, 0.42), ~is_dark), (Labels(ax, 0.42, "white"), is_dark)):
            labels.write({cell: int(grid[cell]) for cell in cells_where(where & (grid > 0))})
