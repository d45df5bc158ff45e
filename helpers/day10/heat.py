"""Counts on a large map, glowing on plain dark ground."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import to_hex
from numpy.typing import NDArray

from helpers.day10.engine import IMPASSABLE, SUMMIT
from helpers.drawing.artists import CellImage, Labels, Mark
from helpers.drawing.axes import Scale
from helpers.drawing.style import LARGEST_LABELLED, NIGHT, glow, steps_of_height
from helpers.grids import STEPS, Grid, cells_where

Counts = NDArray[Any]  # one for each cell, and 0 where there is nothing to draw

HEIGHTS = Scale("height", 0, SUMMIT, steps_of_height, is_stepped=True)
HEAD = Mark("trailhead", to_hex(glow()(0.5)), edge=NIGHT)
LARGEST_TRACED = 130  # cells a side. Past it, a cell is too small for more than a colour.
LARGEST_NUMBERED = 64  # cells a side, for each to have its digit


def count_scale(label: str, counts: Counts, most: float = 0) -> Scale:
    """Make a colour scale for counts, from 1 or less up to the largest count or `most`."""
    least = counts[counts > 0].min(initial=1).item()
    most = max(most, counts.max().item())
    return Scale(label, least, most, glow, is_log=most >= 6 * least)


def capped(scale: Scale, counts: Counts) -> Scale:
    """Lower a scale's top to the 99th percentile, so that a few busy cells do not dim the rest."""
    counted = counts[counts > 0]
    cap = np.quantile(counted, 0.99, method="higher").item() if counted.size else scale.most
    return scale._replace(most=cap, is_capped=True) if 10 <= cap < scale.most else scale


def draw_heights(ax: Axes, heights: Grid) -> None:
    """Draw each cell in its height's colour, with its digit if there is room."""
    CellImage(ax, np.where(heights <= SUMMIT, heights, np.nan), steps_of_height(), HEIGHTS.norm)
    if max(heights.shape) <= LARGEST_NUMBERED:
        digits = {cell: heights[cell] for cell in cells_where(heights <= SUMMIT)}
        Labels(ax, digits, 0.45 if max(heights.shape) <= LARGEST_LABELLED else 0.85, label="height")


def darken(ax: Axes) -> None:
    """Give a map the plain dark ground on which counts glow."""
    ax.set_facecolor(NIGHT)


def draw_heat(ax: Axes, counts: Counts, scale: Scale) -> None:
    """Draw a spot on each cell that has a count: the more, the larger and brighter."""
    if max(counts.shape) > LARGEST_TRACED:
        shown = np.where(counts > 0, counts, np.nan).astype(np.float32)
        CellImage(ax, shown, glow().with_extremes(bad="none", under=glow()(0.0)), scale.norm)
        return
    rows, columns = np.nonzero(counts)
    shares = _shares(counts[rows, columns], scale)
    areas = (_cell_points(counts) * (0.3 + 0.65 * shares)) ** 2
    ax.scatter(columns, rows, s=areas, c=glow()(shares), marker="s", lw=0, label="counts")


class Trails:
    """The trails as lines, which are wider and brighter where the counts are larger."""

    def __init__(self, heights: Grid, counts: Counts, scale: Scale) -> None:
        tails, tips = _pieces_of_trail(heights, counts)
        quieter = np.minimum(counts[*tails.T], counts[*tips.T])  # A step is drawn as that end is.
        pieces = np.stack([tails, tips, np.full(tails.shape, np.nan)], axis=1)[..., ::-1]
        is_one_cell = (tails == tips).all(axis=1)  # A line under a pixel long would not be drawn.
        pieces[is_one_cell, :2, 0] += np.array([-0.2, 0.2]) / _cell_points(heights)
        amounts = np.unique(quieter)
        shares = _shares(amounts, scale)
        self._colours = glow()(shares)
        self._widths = _cell_points(heights) * (0.06 + 0.62 * shares**1.8)
        # One broken line for each count is far quicker to draw than a line for each step.
        self._lines = [(pieces[quieter == n], heights[*tips[quieter == n].T]) for n in amounts]

    def draw(self, ax: Axes, highest: int) -> None:
        """Draw the trails as far up as the height `highest`."""
        lines = LineCollection(
            [pieces[tops <= highest].reshape(-1, 2) for pieces, tops in self._lines],
            colors=self._colours,
            linewidths=self._widths,
            capstyle="projecting",
            antialiaseds=False,
            snap=True,
            label="trails",
        )
        ax.add_collection(lines, autolim=False)


def draw_trailheads(ax: Axes, heights: Grid, counts: Counts, scale: Scale) -> None:
    """Draw a disc on each trailhead that has a count, in that count's colour."""
    cells = np.argwhere((heights == 0) & (counts > 0))
    theirs = counts[*cells.T]
    for count, share in zip(amounts := np.unique(theirs), _shares(amounts, scale), strict=True):
        points = _cell_points(heights) * (0.8 + 0.4 * share)
        disc = HEAD._replace(colour=to_hex(glow()(share)), size=0, least=points, zorder=3)
        disc.at(ax, cells[theirs == count])


def _pieces_of_trail(heights: Grid, counts: Counts) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Return the two ends of each step uphill between counted cells.

    A cell that is busier than every step into it is also a piece by itself, with both ends on it.
    """
    cells = np.argwhere(counts)
    counted_heights = np.pad(np.where(counts > 0, heights, IMPASSABLE), 1)
    tails, tips = [], []
    for step in STEPS:
        near = cells + step
        is_uphill = counted_heights[*(near + 1).T] == heights[*cells.T] + 1
        tails.append(cells[is_uphill])
        tips.append(near[is_uphill])
    busiest_below = np.zeros_like(counts)
    np.maximum.at(busiest_below, tuple(np.concatenate(tips).T), counts[*np.concatenate(tails).T])
    alone = np.argwhere(counts > busiest_below)
    return np.concatenate([*tails, alone]), np.concatenate([*tips, alone])


def _shares(counts: Counts, scale: Scale) -> NDArray[np.float64]:
    """Return how far along the scale each count is, from 0 to 1."""
    on_scale = counts.astype(float).clip(scale.least, scale.most)
    return np.asarray(scale.norm(on_scale)) if counts.size else on_scale


def _cell_points(cells: Counts) -> float:
    """Estimate the width at which one cell is drawn, in points."""
    return float(270 / max(*cells.shape, 12))
