"""Counts on a large map, glowing on the ground that the trails climb."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from numpy.typing import NDArray
from PIL import Image

from helpers.day10.engine import SUMMIT
from helpers.drawing.artists import CellImage, Mark
from helpers.drawing.axes import Scale
from helpers.drawing.style import DUSK, INK, NIGHT, SKY, glow, relief
from helpers.grids import STEPS, Cell, Flags, Grid, cells_where

Counts = NDArray[Any]  # one for each cell, and 0 where there is nothing to draw

HEIGHTS = Scale("height", 0, SUMMIT, relief)
PEAK = Mark("summit", "white", "^", edge=INK)
HEAD = Mark("trailhead", SKY, edge=INK)
KEY = HEAD, PEAK, Mark("low", NIGHT, "s"), Mark("high ground", DUSK, "s")
LARGEST_TRACED = 130  # cells a side. Past it, a cell is too small for more than a colour.
TERRACE_PIXELS = 260  # a side


def count_scale(label: str, counts: Counts, most: float = 0) -> Scale:
    """From 1, or from the least count if that is a fraction."""
    least, most = counts[counts > 0].min(initial=1).item(), max(most, counts.max().item())
    return Scale(label, least, most, glow, is_log=most >= 6 * least)


def capped(scale: Scale, counts: Counts) -> Scale:
    """So that a few very busy cells do not leave all the others dim."""
    counted = counts[counts > 0]
    cap = np.quantile(counted, 0.99, method="higher").item() if counted.size else scale.most
    return scale._replace(most=cap, is_capped=True) if 10 <= cap < scale.most else scale


def draw_relief(ax: Axes, heights: Grid) -> None:
    """The heights as rounded terraces. Each cell's centre has its own height's shade."""
    zoom = (TERRACE_PIXELS // max(heights.shape)) | 1  # odd, so that a cell has a central pixel
    is_open = (heights <= SUMMIT).repeat(zoom, axis=0).repeat(zoom, axis=1)
    flat = Image.fromarray(heights.clip(0, SUMMIT).astype(np.float32))
    terraces = np.asarray(flat.resize(is_open.shape[::-1], Image.Resampling.BILINEAR)).round()
    CellImage(ax, np.where(is_open, terraces, np.nan), relief(), HEIGHTS.norm)


def draw_heat(ax: Axes, heights: Grid, counts: Counts, scale: Scale) -> None:
    """A spot on each cell that has a count: the more, the larger and brighter."""
    draw_relief(ax, heights)
    if max(heights.shape) > LARGEST_TRACED:
        shown = np.where(counts > 0, counts, np.nan).astype(np.float32)
        CellImage(ax, shown, glow().with_extremes(bad="none", under=glow()(0.0)), scale.norm)
        return
    rows, columns = np.nonzero(counts)
    shares = _shares(counts[rows, columns], scale)
    areas = (_cell_points(heights) * (0.3 + 0.65 * shares)) ** 2
    ax.scatter(columns, rows, s=areas, c=glow()(shares), marker="s", lw=0, label="counts")


def draw_trails(ax: Axes, heights: Grid, counts: Counts, scale: Scale) -> None:
    """The same for counts by the puzzle's own rule, whose cells can be joined up by its steps."""
    if max(heights.shape) > LARGEST_TRACED:
        return draw_heat(ax, heights, counts, scale)
    draw_relief(ax, heights)
    shares = np.where(counts > 0, _shares(counts, scale), np.nan)
    widths = _cell_points(heights) * (0.09 + 0.62 * shares**1.6)
    steps = sorted(
        _steps_between(heights, counts > 0), key=lambda step: min(map(shares.item, step))
    )
    quieter = [min(step, key=shares.item) for step in steps]  # A step is drawn as that end is.
    lines = LineCollection(
        [(tail[::-1], tip[::-1]) for tail, tip in steps],
        colors=glow()([shares[cell] for cell in quieter]),
        linewidths=[widths[cell] for cell in quieter],
        capstyle="round",
        label="trails",
    )
    ax.add_collection(lines, autolim=False)
    rows, columns = cells = np.nonzero(counts)
    style: dict[str, Any] = {"lw": 0, "zorder": 2.5, "label": "counts"}
    ax.scatter(columns, rows, s=widths[cells] ** 2, c=glow()(shares[cells]), **style)
    mark_heads_and_summits(ax, heights, shares)


def mark_heads_and_summits(ax: Axes, heights: Grid, shares: Counts) -> None:
    """Trailheads and summits, each as large as its share, from 0 to 1. NaN leaves one out."""
    for mark, height, size in (HEAD, 0, 0.6), (PEAK, SUMMIT, 0.95):
        rows, columns = np.nonzero((heights == height) & ~np.isnan(shares))
        areas = (_cell_points(heights) * size * (0.55 + 0.65 * shares[rows, columns])) ** 2
        style: dict[str, Any] = {"marker": mark.marker, "edgecolors": NIGHT, "lw": 0.5}
        ax.scatter(columns, rows, s=areas, c=mark.colour, zorder=3, label=mark.label, **style)


def _steps_between(heights: Grid, is_wanted: Flags) -> list[tuple[Cell, Cell]]:
    wanted = {cell: heights.item(cell) for cell in cells_where(is_wanted)}
    moves = ((a, (a[0] + down, a[1] + right)) for a in wanted for down, right in STEPS)
    return [(a, b) for a, b in moves if wanted.get(b) == wanted[a] + 1]


def _shares(counts: Counts, scale: Scale) -> NDArray[np.float64]:
    """How far along the scale each is."""
    on_scale = counts.astype(float).clip(scale.least, scale.most)
    return np.asarray(scale.norm(on_scale)) if counts.size else on_scale


def _cell_points(heights: Grid) -> float:
    """Roughly how large a cell is drawn."""
    return float(270 / max(*heights.shape, 12))
