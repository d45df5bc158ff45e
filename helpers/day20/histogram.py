"""The histogram of savings, cut in two by the threshold. Equal areas hold equally many cheats.

A small map has one bar for each saving. A large one's savings run over orders of magnitude, so its
axis is logarithmic, and a bar's height is its count over the width at which it is drawn.
"""

import math
from collections.abc import Mapping
from itertools import takewhile
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike, NDArray

from helpers.day20.engine import THRESHOLD
from helpers.day20.histogram_key import (
    draw_sample,
    in_every_decade,
    write_growth,
    write_totals,
)
from helpers.drawing.artists import Stroke, fill_shapes
from helpers.drawing.axes import backdrop, chart_axes, short_number, whole_ticks
from helpers.drawing.headings import Heading
from helpers.drawing.panels import panel
from helpers.drawing.style import BLUE, GREY, INK, PALE

Numbers = NDArray[Any]

CUT = Stroke("threshold", INK, 1.4, dashes="--")
LEVEL = Stroke("level", PALE, 0.8, zorder=0.45)
DARK_GREY, DARK_BLUE = "#8b929b", "#08467f"  # for the cheats of a shorter length
MOST_PLAIN_BARS = 75
HEADROOM = 1.3  # The words stand above the tallest bar, where no bar or line goes.
LOG_HEADROOM = 1.42  # with one more line of words, about the dark bars
KNEE = 8  # picoseconds. Below it the logarithmic axis is nearly linear, so that it can show 0.
BAR_WIDTH = math.log1p(THRESHOLD / KNEE) / 22  # so that the puzzle's threshold is between two bars


class Shorter(NamedTuple):
    """The counts for the same savings at a shorter cheat length. They are drawn darker."""

    length: int
    cheats: Numbers


class Tallied(NamedTuple):
    """A histogram's data: `cheats[k]` is the number of cheats that save `savings[k]`."""

    savings: Numbers
    cheats: Numbers
    shorter: Shorter | None = None


@panel
def savings_histogram(ax: Axes, savings: Mapping[int, int], threshold: int, title: str) -> None:
    """Draw a histogram of `savings`, which maps each saving to its number of cheats.

    The bars are blue from `threshold` on, and grey below it.
    """
    draw_histogram(ax, tallied(savings), threshold, title)


def tallied(savings: Mapping[int, int]) -> Tallied:
    return Tallied(np.array([*savings], float), np.array([*savings.values()], np.int64))


def draw_histogram(
    ax: Axes, tally: Tallied, threshold: int, title: str, reach: int = 2, tallest: int = 0
) -> None:
    """Draw the bars, the threshold's line and the total on each side of it.

    The axes reach at least the saving `reach`, and on a small map `tallest` cheats. A reader's
    function may give odd savings, or losses.
    """
    savings, cheats, _ = tally
    step = 1 if (savings % 2).any() else 2
    least, most = savings.min(initial=step), savings.max(initial=reach)
    if most - least < MOST_PLAIN_BARS * step:
        backdrop(ax, _plain_axes, title, min(0, least - step), most + step)
        _draw_plain_bars(ax, tally, threshold, step, tallest)
    else:
        edges = _edges(least, most)
        backdrop(ax, _log_axes, title, edges[0], edges[-1])
        _draw_log_bars(ax, tally, threshold, edges)

    counted = int(cheats[savings >= threshold].sum())
    write_totals(ax, counted, int(cheats.sum()) - counted, threshold)


def _plain_axes(ax: Axes, title: str, left: float, right: float) -> None:
    chart_axes(ax, title, "picoseconds saved", "cheats")
    ax.set(xlim=(left, right), yticks=[])
    ax.yaxis.labelpad = 28
    whole_ticks(ax.xaxis, 13 if right - left <= 26 else 7)


def _draw_plain_bars(ax: Axes, tally: Tallied, threshold: int, step: int, tallest: int) -> None:
    savings, cheats, _ = tally
    top = _round_up(cheats.max(initial=tallest))
    _draw_levels(ax, top)
    is_counted, half = savings >= threshold, 0.375 * step
    for label, colour, which in ("not counted", GREY, ~is_counted), ("counted", BLUE, is_counted):
        bars = zip(savings[which] - half, savings[which] + half, cheats[which], strict=True)
        fill_shapes(ax, [[(a, 0), (a, y), (b, y), (b, 0)] for a, b, y in bars if y], colour, label)
    first_counted = step * math.ceil(threshold / step)
    cut = first_counted - step / 2
    CUT.join(ax, [((0, cut), (top, cut))])


def _draw_levels(ax: Axes, top: int) -> None:
    """Draw the vertical scale, at 0, half of `top` and `top`. Real ticks would slow a move."""
    ax.set_ylim(0, top * HEADROOM)
    for level in 0, top // 2, top:
        baseline = level / (top * HEADROOM) - 0.016
        Heading(ax, short_number(level), (-0.012, baseline), 9, INK, ends_there=True)
    left, right = ax.get_xlim()
    LEVEL.join(ax, [((level, left), (level, right)) for level in (top // 2, top)])


def _round_up(tallest: int) -> int:
    """Round a bar's height up to one of a few values, so that the scale seldom changes."""
    return next(top for top in in_every_decade(4, 6, 8, 10, 14, 20, 30) if top >= tallest)


def _to_axis(savings: ArrayLike) -> Numbers:
    places: Numbers = np.sign(savings) * np.log1p(np.abs(savings) / KNEE)
    return places


def _from_axis(places: ArrayLike) -> Numbers:
    savings: Numbers = np.sign(places) * np.expm1(np.abs(places)) * KNEE
    return savings


def _edges(least: float, most: float) -> Numbers:
    """Return the savings at which the bars meet, spaced evenly along the log axis.

    A bar holds its lower edge, and not its upper. They are multiples of 4, since a real maze's
    savings mostly are, and other widths would stripe.
    """
    first, last = _to_axis([min(least, 0) - 4, most + 4]) / BAR_WIDTH
    places = BAR_WIDTH * np.arange(math.floor(first), math.ceil(last) + 1)
    edges = np.unique(4 * np.round(_from_axis(places) / 4))
    if least < 0:
        return edges
    return np.array([min(least, 2), *edges[edges > 4]])  # Alone, the 2s would make a false dip.


def _log_axes(ax: Axes, title: str, left: float, right: float) -> None:
    chart_axes(ax, title, "picoseconds saved (nearly a log scale)", "cheats (zoomed out to fit)")
    ax.set_xscale("function", functions=(_to_axis, _from_axis))
    is_crowded = left < 0 or right > 20_000
    right *= 1.06  # room for a real input's last tick, at 10,000
    sizes = in_every_decade(10) if is_crowded else in_every_decade(10, 30)
    ticks = list(takewhile(lambda size: size <= max(right, -left), sizes))
    ax.set_xticks([*(-tick for tick in ticks), max(left, 0), *ticks])
    ax.xaxis.set_major_formatter("{x:,.0f}")
    ax.set(xlim=(left, right), ylim=(0, LOG_HEADROOM), yticks=[])


def _draw_log_bars(ax: Axes, tally: Tallied, threshold: int, edges: Numbers) -> None:
    """Draw bars between the `edges`, scaled so that the tallest has height 1."""
    savings, cheats, shorter = tally
    bar_of = np.searchsorted(edges, savings, side="right") - 1
    places = _to_axis(edges)

    def densities_of(counts: Numbers) -> Numbers:
        return np.bincount(bar_of, counts, len(edges) - 1) / np.diff(places)

    densities = densities_of(cheats)
    densest = densities.max() or 1

    # Within its bar, the cut leaves just the counted cheats' share of the area to its right.
    cut = float(threshold)
    cut_bar = np.searchsorted(edges, threshold, side="right") - 1
    if 0 <= cut_bar < len(densities) and densities[cut_bar]:
        too_little = cheats[(bar_of == cut_bar) & (savings < threshold)].sum()
        cut = float(_from_axis(places[cut_bar] + too_little / densities[cut_bar]))

    def fill(heights: Numbers, grey: str, blue: str) -> None:
        x, y = edges.repeat(2), np.pad(heights.repeat(2), 1)
        fill_shapes(ax, [np.column_stack([np.minimum(x, cut), y])], grey, "not counted")
        fill_shapes(ax, [np.column_stack([np.maximum(x, cut), y])], blue, "counted")

    fill(densities / densest, GREY, BLUE)
    CUT.join(ax, [((0, cut), (1, cut))])
    if shorter and shorter.cheats.any():
        fill(densities_of(shorter.cheats) / densest, DARK_GREY, DARK_BLUE)
        added, is_counted = cheats - shorter.cheats, savings >= threshold
        write_growth(ax, shorter.length, added[is_counted].sum(), added[~is_counted].sum())
    if cheats.any():
        draw_sample(ax, densest * LOG_HEADROOM * np.ptp(_to_axis(ax.get_xlim())))
