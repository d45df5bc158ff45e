"""Tracks, cheats and savings."""

from collections.abc import Collection, Iterable, Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import Normalize
from matplotlib.patches import Polygon
from numpy.typing import ArrayLike

from ..core.grids import Cell, Grid, cells_where, from_rows
from ..drawing.artists import Arrows, CellImage, Labels, Markers
from ..drawing.page import panel
from ..drawing.style import (
    BLUE,
    GREY,
    INK,
    LARGEST_LABELLED,
    RED,
    WALL,
    bar_beside,
    chart_axes,
    colour_bar,
    heat,
    legend_below,
    log_ticks,
    map_axes,
    rule_cells,
    soft,
    whole_ticks,
)
from .savings import MAX_BINS


def _ends_of(grid: Grid) -> dict[Cell, str]:
    return {cell: chr(grid[cell]) for cell in cells_where(np.isin(grid, list(b"SE")))}


def mark_ends(ax: Axes, grid: Grid) -> tuple[Markers, Labels]:
    """S and E on white discs, which keep their size on a large map."""
    ends = _ends_of(grid)
    discs = Markers(ax, "o", 13, color=INK, markerfacecolor="white", zorder=5)
    discs.place(ends)
    letters = Labels(ax, max(grid.shape) / 31)
    letters.write(ends)
    return discs, letters


def cheat_arrows(ax: Axes, shape: tuple[int, ...], colour: str, label: str) -> Arrows:
    return Arrows(ax, max(shape) / 60, 0.3, halo=True, color=colour, linewidth=2, label=label)


@panel
def track(
    ax: Axes,
    rows: Sequence[str],
    title: str,
    times: Mapping[Cell, int] | None = None,
    *,
    label: str = "picoseconds to E",
    longest: int | None = None,
    cheats: Iterable[tuple[Cell, Cell]] = (),
) -> None:
    """The maze, with `times` as colours on a scale up to `longest`, and as numbers if they fit."""
    grid = from_rows(rows)
    is_small = max(grid.shape) <= LARGEST_LABELLED
    map_axes(ax, grid.shape, title)
    values = np.where(grid == ord("#"), np.nan, -1)
    for cell, time in (times or {}).items():
        values[cell] = time
    wall = WALL if is_small else GREY  # Thousands of dark walls would dazzle.
    colours = soft().with_extremes(bad=wall, under="white") if is_small or not times else heat()
    image = CellImage(ax, values, colours, Normalize(0, longest or max(1, np.nanmax(values))))
    rule_cells(ax, grid.shape, "#8a8a8a")
    if times and label:
        colour_bar(bar_beside(ax), image, label)
    if is_small:
        Labels(ax, 0.45).write(times or _ends_of(grid))
    else:
        mark_ends(ax, grid)
    if moves := list(cheats):
        cheat_arrows(ax, grid.shape, RED, "cheat").join(moves)
        legend_below(ax)


@panel
def reach(ax: Axes, offsets: Collection[Cell], title: str) -> None:
    """The cells that a cheat from the centre can end on, each with its length."""
    lengths = {(down, right): abs(down) + abs(right) for down, right in offsets}
    radius = max(lengths.values())
    values = np.full((2 * radius + 1, 2 * radius + 1), np.nan)
    for (down, right), length in lengths.items():
        values[radius + down, radius + right] = length
    map_axes(ax, values.shape, title, first=-radius)
    ax.set(xlabel="column offset", ylabel="row offset")
    image = CellImage(ax, values, soft(), Normalize(0, radius))
    colour_bar(bar_beside(ax), image, "length of the cheat (steps)")
    rule_cells(ax, values.shape, "white", first=-radius)
    Labels(ax, 0.45).write(lengths)
    Markers(ax, "o", 6, color=INK).place([(0, 0)])


class SavingsHistogram:
    """Blue from the threshold up, grey below it. The axes are fixed, so that only bars move."""

    def __init__(self, ax: Axes, title: str, width: int, largest: int, tallest: int) -> None:
        chart_axes(ax, title, "saving (picoseconds)", f"cheats per {width} picoseconds (log scale)")
        ax.set(yscale="log", xlim=(0, (largest // width + 1) * width + 1))
        ax.set_ylim(0.6, max(tallest, 4) * 1.5)
        whole_ticks(ax.xaxis, 5)
        log_ticks(ax.yaxis, tallest)
        self._width = width
        self.uncounted = Polygon([(0, 1)], facecolor=GREY, linewidth=0, label="not counted")
        self.counted = Polygon([(0, 1)], facecolor=BLUE, linewidth=0, label="counted")
        ax.add_artist(self.uncounted)
        ax.add_artist(self.counted)
        self.line = ax.axvline(0, color=INK, linewidth=1, linestyle="--", label="cut-off")
        self.artists = [self.uncounted, self.counted, self.line]

    def update(self, counts: ArrayLike, threshold: int) -> None:
        # Savings are even, so odd edges centre each bar and leave no saving on a boundary.
        heights = np.maximum(np.repeat(counts, 2), 0.1)
        edges = np.repeat(np.arange(len(heights) // 2 + 1) * self._width - 1, 2)
        split = threshold + threshold % 2 - 1
        outline = np.concatenate([[0.1], heights, [0.1]])
        self.uncounted.set_xy(np.column_stack([np.minimum(edges, split), outline]))
        self.counted.set_xy(np.column_stack([np.maximum(edges, split), outline]))
        self.line.set_xdata([split, split])


@panel
def savings_histogram(ax: Axes, savings: Mapping[int, int], threshold: int, title: str) -> None:
    """`savings` maps each saving to its number of cheats."""
    largest = max(savings, default=0)
    width = 2 * (largest // (2 * MAX_BINS) + 1)
    counts = np.zeros(largest // width + 1, np.int64)
    for saving, cheats in savings.items():
        counts[saving // width] += cheats
    SavingsHistogram(ax, title, width, largest, int(counts.max())).update(counts, threshold)
    legend_below(ax)
