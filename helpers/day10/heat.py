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
from helpers.grids import STEPS, Grid

Counts = NDArray[Any]  # one for each cell, and 0 where there is nothing to draw

HEIGHTS = Scale("height", 0, SUMMIT, relief)
PEAK = Mark("summit", "white", "^", edge=INK)
HEAD = Mark("trailhead", SKY, edge=INK)
KEY = HEAD, PEAK, Mark("low", NIGHT, "s"), Mark("high ground", DUSK, "s")
LARGEST_TRACED = 130  # cells a side. Past it, a cell is too small for more than a colour.
TERRACE_PIXELS = 500  # a side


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
        CellImage(ax, shown, glow().with_extremes(bad="none"), scale.norm)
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
    tails, tips = _steps_between(heights, counts > 0)
    # Each half of a step is drawn with the count of the cell that it lies in.
    cells, middles = np.concatenate([tails, tips]), np.tile((tails + tips) / 2, (2, 1))
    shares = _shares(counts[*cells.T], scale)
    order = np.argsort(shares)
    lines = LineCollection(
        np.stack([cells, middles], axis=1)[order, :, ::-1],  # type: ignore[arg-type]
        colors=glow()(shares[order]),
        linewidths=_cell_points(heights) * (0.09 + 0.6 * shares[order] ** 1.7),
        capstyle="round",
        label="trails",
    )
    ax.add_collection(lines, autolim=False)
    mark_ends(ax, heights, np.where(counts > 0, _shares(counts, scale), np.nan))


def mark_ends(ax: Axes, heights: Grid, shares: Counts) -> None:
    """Trailheads and summits, each as large as its share, from 0 to 1. NaN leaves one out."""
    for mark, height, size in (HEAD, 0, 0.6), (PEAK, SUMMIT, 0.95):
        rows, columns = np.nonzero((heights == height) & ~np.isnan(shares))
        areas = (_cell_points(heights) * size * (0.55 + 0.65 * shares[rows, columns])) ** 2
        style: dict[str, Any] = {"marker": mark.marker, "edgecolors": NIGHT, "lw": 0.3}
        ax.scatter(columns, rows, s=areas, c=mark.colour, zorder=3, label=mark.label, **style)


def _steps_between(heights: Grid, is_wanted: NDArray[np.bool_]) -> NDArray[np.intp]:
    """The lower cells, and the higher ones, of all the uphill steps between wanted cells."""
    padded = np.pad(np.where(is_wanted, heights, np.nan), 1, constant_values=np.nan)
    steps = []
    for down, right in STEPS:
        tails = np.argwhere(np.roll(padded, (-down, -right), axis=(0, 1)) == padded + 1) - 1
        steps.append([tails, np.add(tails, (down, right))])
    return np.concatenate(steps, axis=1)


def _shares(counts: Counts, scale: Scale) -> NDArray[np.float64]:
    """How far along the scale each is."""
    on_scale = counts.astype(float).clip(scale.least, scale.most)
    return np.asarray(scale.norm(on_scale)) if counts.size else on_scale


def _cell_points(heights: Grid) -> float:
    """Roughly how large a cell is drawn."""
    return float(290 / max(*heights.shape, 12))
