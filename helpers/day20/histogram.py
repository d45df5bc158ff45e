"""The histogram of savings, cut in two by the threshold. Every cheat is on it, and area is number.

A small map has one bar for each saving. A large one's savings run over orders of magnitude, so its
axis is logarithmic, and a bar's height is its count over the width at which it is drawn.
"""

import math
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import count, takewhile
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from numpy.typing import ArrayLike, NDArray

from helpers.day20.engine import THRESHOLD
from helpers.drawing.artists import Stroke, fill_shapes
from helpers.drawing.axes import backdrop, chart_axes, short_number, whole_ticks
from helpers.drawing.headings import Heading
from helpers.drawing.panels import panel
from helpers.drawing.style import BLUE, GREY, INK, PALE, SLATE, plural

Numbers = NDArray[Any]

CUT = Stroke("threshold", INK, 1.4, dashes="--")
LEVEL = Stroke("level", PALE, 0.8, zorder=0.45)
MOST_PLAIN_BARS = 75
HEADROOM = 1.3  # The words stand above the tallest bar, where no bar or line goes.
KNEE = 8  # picoseconds. Below it the logarithmic axis is nearly linear, so that it can show 0.
BAR_WIDTH = math.log1p(THRESHOLD / KNEE) / 22  # so that the puzzle's threshold is between two bars
LARGEST_SAMPLE = 0.007  # of the chart's area, for the square that gives the scale


class Tallied(NamedTuple):
    """`cheats[k]` cheats save `savings[k]`."""

    savings: Numbers
    cheats: Numbers


@panel
def savings_histogram(ax: Axes, savings: Mapping[int, int], threshold: int, title: str) -> None:
    """`savings` maps each saving to its number of cheats."""
    draw_histogram(ax, tallied(savings), threshold, title)


def tallied(savings: Mapping[int, int]) -> Tallied:
    return Tallied(np.array([*savings], float), np.array([*savings.values()], np.int64))


def draw_histogram(
    ax: Axes, tally: Tallied, threshold: int, title: str, reach: int = 2, tallest: int = 0
) -> None:
    """The axes reach at least the saving `reach`, and on a small map `tallest` cheats.

    A reader's function may give odd savings, or losses.
    """
    savings, cheats = tally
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
    if others := int(cheats.sum()) - counted:
        _write_total(ax, "left", SLATE, others, f"under {threshold:,}")
    _write_total(ax, "right", BLUE, counted, f"{threshold:,} or more")


def _write_total(ax: Axes, side: str, colour: str, total: int, saved: str) -> None:
    x = 0.015 if side == "left" else 1
    write = partial(Heading, ax, colour=colour, ends_there=side == "right")
    write(f"{total:,}", (x, 0.915), 14, weight="bold")
    write(f"{'saves' if total == 1 else 'save'} {saved}", (x, 0.845), 10)


def _plain_axes(ax: Axes, title: str, left: float, right: float) -> None:
    chart_axes(ax, title, "picoseconds saved", "cheats")
    ax.set(xlim=(left, right), yticks=[])
    ax.yaxis.labelpad = 28
    whole_ticks(ax.xaxis, 13 if right - left <= 26 else 7)


def _draw_plain_bars(ax: Axes, tally: Tallied, threshold: int, step: int, tallest: int) -> None:
    savings, cheats = tally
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
    """Not ticks, since new ones would make a move slow."""
    ax.set_ylim(0, top * HEADROOM)
    for level in 0, top // 2, top:
        baseline = level / (top * HEADROOM) - 0.016
        Heading(ax, short_number(level), (-0.012, baseline), 9, INK, ends_there=True)
    left, right = ax.get_xlim()
    LEVEL.join(ax, [((level, left), (level, right)) for level in (top // 2, top)])


def _round_up(tallest: int) -> int:
    """In few steps, so that the scale mostly stands still while the bars move."""
    return next(top for top in _in_every_decade(4, 6, 8, 10, 14, 20, 30) if top >= tallest)


def _in_every_decade(*numbers: int) -> Iterator[int]:
    return (number * 10**power for power in count() for number in numbers)


def _to_axis(savings: ArrayLike) -> Numbers:
    places: Numbers = np.sign(savings) * np.log1p(np.abs(savings) / KNEE)
    return places


def _from_axis(places: ArrayLike) -> Numbers:
    savings: Numbers = np.sign(places) * np.expm1(np.abs(places)) * KNEE
    return savings


def _edges(least: float, most: float) -> Numbers:
    """Evenly along the axis. A bar holds its lower edge, and not its upper.

    They are multiples of 4, since a real maze's savings mostly are, and other widths would stripe.
    """
    first, last = _to_axis([min(least, 0) - 4, most + 4]) / BAR_WIDTH
    places = BAR_WIDTH * np.arange(math.floor(first), math.ceil(last) + 1)
    edges = np.unique(4 * np.round(_from_axis(places) / 4))
    if least < 0:
        return edges
    return np.array([min(least, 2), *edges[edges > 4]])  # Alone, the 2s would make a false dip.


def _log_axes(ax: Axes, title: str, left: float, right: float) -> None:
    chart_axes(ax, title, "picoseconds saved (nearly a log scale)", "cheats, by area")
    ax.set_xscale("function", functions=(_to_axis, _from_axis))
    is_crowded = left < 0 or right > 20_000
    right *= 1.06  # room for a real input's last tick, at 10,000
    sizes = _in_every_decade(10) if is_crowded else _in_every_decade(10, 30)
    ticks = list(takewhile(lambda size: size <= max(right, -left), sizes))
    ax.set_xticks([*(-tick for tick in ticks), max(left, 0), *ticks])
    ax.xaxis.set_major_formatter("{x:,.0f}")
    ax.set(xlim=(left, right), ylim=(0, HEADROOM), yticks=[])


def _draw_log_bars(ax: Axes, tally: Tallied, threshold: int, edges: Numbers) -> None:
    """The tallest has height 1."""
    savings, cheats = tally
    bar_of = np.searchsorted(edges, savings, side="right") - 1
    places = _to_axis(edges)
    in_bars = np.bincount(bar_of, cheats, len(edges) - 1)
    densities = in_bars / np.diff(places)
    densest = densities.max() or 1

    # Within its bar, the cut leaves just the counted cheats' share of the area to its right.
    cut = float(threshold)
    cut_bar = np.searchsorted(edges, threshold, side="right") - 1
    if 0 <= cut_bar < len(in_bars) and in_bars[cut_bar]:
        too_little = cheats[(bar_of == cut_bar) & (savings < threshold)].sum()
        cut = float(_from_axis(places[cut_bar] + too_little / densities[cut_bar]))

    x = edges.repeat(2)
    y = np.pad(densities.repeat(2) / densest, 1)
    fill_shapes(ax, [np.column_stack([np.minimum(x, cut), y])], GREY, "not counted")
    fill_shapes(ax, [np.column_stack([np.maximum(x, cut), y])], BLUE, "counted")
    CUT.join(ax, [((0, cut), (1, cut))])
    if in_bars.any():
        _draw_sample(ax, densest * HEADROOM * np.ptp(_to_axis(ax.get_xlim())))


def _draw_sample(ax: Axes, to_fill_the_chart: float) -> None:
    """A square as large as a round number of cheats, in place of a scale of heights."""
    most = max(1, LARGEST_SAMPLE * to_fill_the_chart)
    *_, cheats = takewhile(lambda number: number <= most, _in_every_decade(1, 2, 5))
    share = cheats / to_fill_the_chart
    if share > LARGEST_SAMPLE:  # There are so few that even one is a whole bar.
        return
    width = math.sqrt(share * ax.bbox.height / ax.bbox.width)
    height = share / width
    corner = 0.41 - width, 0.905 - height / 2
    outline: dict[str, Any] = {"fill": False, "edgecolor": INK, "lw": 0.8, "label": "sample"}
    ax.add_artist(Rectangle(corner, width, height, transform=ax.transAxes, **outline))
    Heading(ax, "Area is number:", (0.425, 0.918), 8.5, INK)
    Heading(ax, plural(cheats, "cheat"), (0.425, 0.862), 8.5, INK)
