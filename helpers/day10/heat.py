"""Counts on a large map, glowing on the ground that the trails climb."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import Normalize
from numpy.typing import NDArray
from PIL import Image

from helpers.day10.engine import IMPASSABLE, SUMMIT
from helpers.drawing.artists import CellImage, Labels, Mark
from helpers.drawing.axes import Scale
from helpers.drawing.style import (
    INK,
    LARGEST_LABELLED,
    MIST,
    NIGHT,
    SKY,
    glow,
    relief,
    steps_of_height,
)
from helpers.grids import STEPS, Grid, cells_where

Counts = NDArray[Any]  # one for each cell, and 0 where there is nothing to draw

HEIGHTS = Scale("height", 0, SUMMIT, steps_of_height, is_stepped=True)
PEAK = Mark("summit", "white", "^", edge=INK)
HEAD = Mark("trailhead", SKY, edge=INK)
KEY = HEAD, PEAK, Mark("low ground", NIGHT, "s"), Mark("high", MIST, "s")
LARGEST_TRACED = 130  # cells a side. Past it, a cell is too small for more than a colour.
LARGEST_NUMBERED = 64  # cells a side, for each to have its digit
TERRACE_PIXELS = 260  # a side


def count_scale(label: str, counts: Counts, most: float = 0) -> Scale:
    """From 1, or from the least count if that is a fraction."""
    least = counts[counts > 0].min(initial=1).item()
    most = max(most, counts.max().item())
    return Scale(label, least, most, glow, is_log=most >= 6 * least)


def capped(scale: Scale, counts: Counts) -> Scale:
    """So that a few very busy cells do not leave all the others dim."""
    counted = counts[counts > 0]
    cap = np.quantile(counted, 0.99, method="higher").item() if counted.size else scale.most
    return scale._replace(most=cap, is_capped=True) if 10 <= cap < scale.most else scale


def draw_heights(ax: Axes, heights: Grid) -> None:
    """Each cell in its height's colour, with its digit if there is room."""
    CellImage(ax, np.where(heights <= SUMMIT, heights, np.nan), steps_of_height(), HEIGHTS.norm)
    if max(heights.shape) <= LARGEST_NUMBERED:
        digits = {cell: heights[cell] for cell in cells_where(heights <= SUMMIT)}
        Labels(ax, digits, 0.45 if max(heights.shape) <= LARGEST_LABELLED else 0.85, label="height")


def draw_relief(ax: Axes, heights: Grid) -> None:
    """The heights as rounded terraces. Each cell's centre has its own height's shade."""
    zoom = (TERRACE_PIXELS // max(heights.shape)) | 1  # odd, so that a cell has a central pixel
    is_open = (heights <= SUMMIT).repeat(zoom, axis=0).repeat(zoom, axis=1)
    flat = Image.fromarray(heights.clip(0, SUMMIT).astype(np.float32))
    terraces = np.asarray(flat.resize(is_open.shape[::-1], Image.Resampling.BILINEAR)).round()
    CellImage(ax, np.where(is_open, terraces, np.nan), relief(), Normalize(0, SUMMIT))


def draw_heat(ax: Axes, counts: Counts, scale: Scale) -> None:
    """A spot on each cell that has a count: the more, the larger and brighter."""
    if max(counts.shape) > LARGEST_TRACED:
        shown = np.where(counts > 0, counts, np.nan).astype(np.float32)
        CellImage(ax, shown, glow().with_extremes(bad="none", under=glow()(0.0)), scale.norm)
        return
    rows, columns = np.nonzero(counts)
    shares = _shares(counts[rows, columns], scale)
    areas = (_cell_points(counts) * (0.3 + 0.65 * shares)) ** 2
    ax.scatter(columns, rows, s=areas, c=glow()(shares), marker="s", lw=0, label="counts")


def draw_trails(ax: Axes, heights: Grid, counts: Counts, scale: Scale) -> None:
    """The same for counts by the puzzle's own rule, whose cells can be joined up by its steps."""
    if max(heights.shape) > LARGEST_TRACED:
        return draw_heat(ax, counts, scale)
    tails, tips = _pieces_of_trail(heights, counts)
    quieter = np.minimum(counts[*tails.T], counts[*tips.T])  # A step is drawn as that end is.
    gaps = np.full(tails.shape, np.nan)
    pieces = np.stack([tails, tips, gaps], axis=1)[..., ::-1]
    pieces[:, 1] += 1e-3  # A line of no length would get no round ends.

    # One broken line for each count is far quicker than a line for each step.
    amounts = np.unique(quieter)
    shares = _shares(amounts, scale)
    lines = LineCollection(
        [pieces[quieter == amount].reshape(-1, 2) for amount in amounts],
        colors=glow()(shares),
        linewidths=_cell_points(heights) * (0.1 + 0.61 * shares**1.6),
        capstyle="round",
        snap=False,
        label="trails",
    )
    ax.add_collection(lines, autolim=False)
    for mark, height, size in (HEAD, 0, 0.6), (PEAK, SUMMIT, 0.95):
        cells = np.argwhere((heights == height) & (counts > 0))
        quarters = np.round(4 * _shares(counts[*cells.T], scale)) / 4
        for share in np.unique(quarters):
            points = _cell_points(heights) * size * (0.55 + 0.65 * share)
            mark._replace(size=0, least=points, zorder=3).at(ax, cells[quarters == share])


def _pieces_of_trail(heights: Grid, counts: Counts) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The two ends of each step between counted cells. Each cell is also a piece by itself."""
    cells = np.argwhere(counts)
    counted_heights = np.pad(np.where(counts > 0, heights, IMPASSABLE), 1)
    tails, tips = [cells], [cells]
    for step in STEPS:
        near = cells + step
        is_uphill = counted_heights[*(near + 1).T] == heights[*cells.T] + 1
        tails.append(cells[is_uphill])
        tips.append(near[is_uphill])
    return np.concatenate(tails), np.concatenate(tips)


def _shares(counts: Counts, scale: Scale) -> NDArray[np.float64]:
    """How far along the scale each is."""
    on_scale = counts.astype(float).clip(scale.least, scale.most)
    return np.asarray(scale.norm(on_scale)) if counts.size else on_scale


def _cell_points(cells: Counts) -> float:
    """Roughly how large a cell is drawn."""
    return float(270 / max(*cells.shape, 12))
