"""The histogram of savings, cut in two by the threshold. A bar's height is its count of cheats."""

import math
from collections.abc import Mapping
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Bbox

from helpers.day20.bins import Bins, Numbers, Tallied, bins_for, tallied
from helpers.day20.engine import THRESHOLD
from helpers.drawing.artists import Stroke, fill_shapes
from helpers.drawing.axes import backdrop, chart_axes, short_number, whole_ticks
from helpers.drawing.headings import CENTRE, LEFT, RIGHT, Heading
from helpers.drawing.panels import panel
from helpers.drawing.style import BLUE, INK, PALE, SLATE

UNCOUNTED = "#aab0b9"
CUT = Stroke("threshold", INK, 1.3, dashes="--", zorder=1)
OUTLINE = Stroke("outline", INK, 1.3, has_halo=True)
FRAME = Stroke("frame", SLATE, 0.9)
LEVEL = Stroke("level", UNCOUNTED, 0.6, zorder=2.2)
HEADROOM = 1.21  # The words stand above the top of the scale, where no bar or line goes.
MOST_LEVELS = 7  # on the count axis, besides 0
MOST_LABELS = 8  # on an axis of doubling bars
LONGEST_IN_FULL = 999_999  # A larger count is written as 2M, to fit beside the axis.
CLOSE_UP_SHARE = 100  # Bars get a close-up if they fit on the scale divided by this.
# As shares of the axes: the close-up's frame, and the place of its bars.
CARD = Bbox.from_extents(0.545, 0.14, 0.98, 0.475)
CLOSE_UP = Bbox.from_extents(0.66, 0.175, 0.94, 0.335)


class Longest(NamedTuple):
    """The cheats at a slider's greatest length. The scale fits them, and so stands still."""

    length: int
    tally: Tallied


class Bars(NamedTuple):
    """The bars as they are drawn, in the chart's own units."""

    lefts: Numbers
    rights: Numbers
    heights: Numbers
    cut: float


@panel
def savings_histogram(ax: Axes, savings: Mapping[int, int], threshold: int, title: str) -> None:
    """Draw a histogram of `savings`, which maps each saving to its number of cheats.

    The bars are blue from `threshold` on, and grey below it. If the savings range widely, each
    bar covers twice the range of the one before.
    """
    draw_histogram(ax, tallied(savings), threshold, title)


def draw_histogram(
    ax: Axes, tally: Tallied, threshold: int, title: str, longest: Longest | None = None
) -> None:
    """Draw the bars, the threshold's line and the total on each side of it.

    Bars that are too low for `longest`'s scale get a close-up, and those too tall zoom it out.
    """
    fitted = longest.tally if longest else tally
    bins = bins_for(np.append(tally.savings, fitted.savings))
    bars = Bars(*bins.sides(), bins.heights(tally), bins.cut(tally, threshold))
    usual, tallest = bins.heights(fitted), bars.heights.max()
    is_zoomed_out = tallest > _levels(usual.max())[-1]
    levels = _levels(tallest if is_zoomed_out else usual.max())

    backdrop(ax, _draw_axes, title, bins, levels)
    _draw_bars(ax, bars, 0, levels[-1])
    counted = int(tally.cheats[tally.savings >= threshold].sum())
    _write_total(ax, LEFT, SLATE, int(tally.cheats.sum()) - counted, f"under {threshold:,}")
    _write_total(ax, RIGHT, BLUE, counted, f"{threshold:,} or more")
    if longest and is_zoomed_out:
        _draw_outline(ax, bins, usual, longest.length)
    elif 0 < tallest <= levels[-1] / CLOSE_UP_SHARE:
        _draw_close_up(ax, bars, levels[-1] / CLOSE_UP_SHARE)


@lru_cache(maxsize=8)
def _levels(tallest: int) -> tuple[int, ...]:
    """Return round numbers for the count axis, from 0 to `tallest` or just past it."""
    locator = MaxNLocator(MOST_LEVELS, integer=True, steps=[1, 2, 2.5, 5, 10])
    return tuple(round(level) for level in locator.tick_values(0, max(tallest, 1)))


def _draw_axes(ax: Axes, title: str, bins: Bins, levels: tuple[int, ...]) -> None:
    x_label = "picoseconds saved" + " (the range doubles with each bar)" * bins.is_doubling
    chart_axes(ax, title, x_label, "number of cheats")
    margin = 0.2 * (bins.places[1] - bins.places[0])
    ax.set_xlim(bins.places[0] - margin, bins.places[-1] + margin)
    ax.set_ylim(0, levels[-1] * HEADROOM)
    written = "{:,}".format if levels[-1] <= LONGEST_IN_FULL else short_number
    ax.set_yticks(levels, map(written, levels))
    ax.yaxis.label.set_y(0.5 / HEADROOM)
    ax.tick_params(axis="y", length=0)
    ax.spines["left"].set_visible(False)
    ax.grid(axis="y", color=PALE, zorder=0)
    ax.set_axisbelow(True)
    if bins.is_doubling:
        _label_edges(ax, bins)
    else:
        whole_ticks(ax.xaxis, 15 if bins.edges[-1] - bins.edges[0] <= 28 else 7)


def _label_edges(ax: Axes, bins: Bins) -> None:
    """Put a tick between each two bars, and a number at as many as fit, 100 among them."""
    spacing = math.ceil(len(bins.edges) / MOST_LABELS)
    first = int(np.searchsorted(bins.edges, THRESHOLD)) % spacing
    ax.set_xticks(bins.places[first::spacing], [f"{edge:,}" for edge in bins.edges[first::spacing]])
    ax.set_xticks(bins.places, minor=True)
    ax.tick_params(axis="x", which="minor", color=UNCOUNTED)


def _draw_bars(ax: Axes, bars: Bars, bottom: float, top: float, zorder: float = 0.6) -> None:
    """Draw the bars, grey to the left of the cut and blue to its right, and the cut's line."""
    splits = np.clip(bars.cut, bars.lefts, bars.rights)
    sides = {"not counted": (bars.lefts, splits), "counted": (splits, bars.rights)}
    for (label, (lefts, rights)), colour in zip(sides.items(), (UNCOUNTED, BLUE), strict=True):
        boxes = zip(lefts, rights, bottom + bars.heights, strict=True)
        shapes = [_box(a, b, bottom, y) for a, b, y in boxes if a < b and y > bottom]
        fill_shapes(ax, shapes, colour, label, zorder)
    if math.isfinite(bars.cut):
        CUT._replace(zorder=zorder + 0.1).join(ax, [((bottom, bars.cut), (top, bars.cut))])


def _write_total(ax: Axes, side: float, colour: str, total: int, saved: str) -> None:
    write = partial(Heading, ax, colour=colour, align=side)
    write(f"{total:,}", (side, 0.925), 14, weight="bold")
    write(f"{'saves' if total == 1 else 'save'} {saved}", (side, 0.865), 9.5)


def _draw_outline(ax: Axes, bins: Bins, heights: Numbers, length: int) -> None:
    """Outline the bars of that `length`, and say that the chart has zoomed out from them."""
    corners = zip(heights.repeat(2), np.repeat(bins.places, 2)[1:-1], strict=True)
    OUTLINE.join(ax, pairwise(corners))
    Heading(ax, "Zoomed out", (0.5, 0.93), 10, INK, align=CENTRE, weight="bold")
    Heading(ax, f"The outline is length {length}", (0.5, 0.87), 8.5, INK, align=CENTRE)


def _draw_close_up(ax: Axes, bars: Bars, most: float) -> None:
    """Draw the bars again in a small frame, on a scale that goes up to `most`."""
    to_chart = ax.transAxes - ax.transData
    left, bottom, right, top = CARD.transformed(to_chart).extents
    fill_shapes(ax, [card := _box(left, right, bottom, top)], "white", "card", zorder=2)
    FRAME.join(ax, pairwise((y, x) for x, y in [*card, card[0]]))

    left, bottom, right, top = CLOSE_UP.transformed(to_chart).extents
    LEVEL.join(ax, [((y, left), (y, right)) for y in (bottom, top)])
    first, last = ax.get_xlim()
    narrowing = (right - left) / (last - first)
    enlarged = Bars(
        lefts=left + narrowing * (bars.lefts - first),
        rights=left + narrowing * (bars.rights - first),
        heights=bars.heights * (top - bottom) / most,
        cut=left + narrowing * (bars.cut - first),
    )
    _draw_bars(ax, enlarged, bottom, top, zorder=2.5)

    write, across = partial(Heading, ax, size=8.5, colour=INK), CARD.x0 + CARD.width / 2
    write("The bars are too low to see,", (across, CARD.y1 - 0.052), align=CENTRE)
    write("so here is a close-up", (across, CARD.y1 - 0.1), align=CENTRE)
    for count, y in (0, CLOSE_UP.y0), (most, CLOSE_UP.y1):
        write(f"{count:,g}", (CLOSE_UP.x0 - 0.01, y - 0.014), size=8, align=RIGHT)


def _box(left: float, right: float, bottom: float, top: float) -> list[tuple[float, float]]:
    return [(left, bottom), (left, top), (right, top), (right, bottom)]
