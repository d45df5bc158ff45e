"""The histogram of savings, cut in two by the threshold."""

import math
from collections.abc import Mapping
from functools import partial
from itertools import chain, count
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import NDArray

from helpers.drawing.artists import Mark, Stroke, fill_shapes
from helpers.drawing.axes import backdrop, chart_axes, short_number, whole_ticks
from helpers.drawing.panels import panel
from helpers.drawing.style import BLUE, GREY, INK, PALE, SLATE
from helpers.drawing.words import Words

Numbers = NDArray[Any]

CUT = Stroke("threshold", INK, 1.4, dashes="--")
LEVEL = Stroke("level", PALE, 0.8, zorder=0.45)
CUT_SHORT = Mark("cut short", SLATE, "^", size=0, least=5)
MOST_BINS = 75
HEADROOM = 1.36  # The words stand above the highest level, where no bar or line goes.


class Bins(NamedTuple):
    """Equal ranges of savings. Each holds its upper edge, and not its lower."""

    low: int
    width: int
    number: int
    step: int  # between one saving and the next

    @property
    def high(self) -> int:
        return self.low + self.number * self.width

    def add_up(self, savings: Numbers, cheats: Numbers) -> Numbers:
        """The cheats in each bin. Any past the last are left out."""
        places = np.ceil((savings - self.low) / self.width).astype(int) - 1
        return np.bincount(places, cheats, self.number)[: self.number]


def bins_for(least: float, most: float, step: int = 2) -> Bins:
    """Savings are even, and a real maze's are mostly multiples of 4. Other widths would stripe."""
    span = most - min(least, 0)
    widths = chain([step], (n * 10**power for power in count() for n in (4, 8, 12, 20)))
    width = next(width for width in widths if span <= width * MOST_BINS)
    low = min(0, math.ceil(least / width) - 1) * width
    return Bins(low, width, max(1, math.ceil((most - low) / width)), step)


@panel
def savings_histogram(ax: Axes, savings: Mapping[int, int], threshold: int, title: str) -> None:
    """`savings` maps each saving to its number of cheats."""
    draw_savings(ax, savings, threshold, title)


def draw_savings(
    ax: Axes,
    tally: Mapping[int, int],
    threshold: int,
    title: str,
    reach: int = 2,
    tallest: int = 0,
) -> None:
    """All of a tally. A reader's function may give odd savings, or losses."""
    step = 1 if any(saving % 2 for saving in tally) else 2
    bins = bins_for(min(tally, default=step), max([reach, *tally]), step)
    savings, cheats = np.array([*tally], float), np.array([*tally.values()], int)
    draw_histogram(ax, savings, cheats, threshold, title, bins, tallest)


def draw_histogram(
    ax: Axes,
    savings: Numbers,
    cheats: Numbers,
    threshold: int,
    title: str,
    bins: Bins,
    tallest: int = 0,
) -> None:
    """`cheats[k]` cheats save `savings[k]`. The scale reaches at least `tallest`."""
    counted = np.where(savings >= threshold, cheats, 0)
    whole_bars, counted_bars = bins.add_up(savings, cheats), bins.add_up(savings, counted)
    backdrop(ax, _draw_axes, title, bins)

    # The counted bars must stay plain to see, even if the first few have to be cut short.
    highest = int(whole_bars.max())
    top = _round_up(max(tallest, min(highest, 6 * int(counted_bars.max()) or highest)))
    _draw_levels(ax, top)

    # A bin that the threshold cuts keeps its whole height, with its counted share in front.
    gap = bins.step * (0.125 if bins.number <= 60 else 0)
    lefts = bins.low + bins.width * np.arange(bins.number) + bins.step / 2 + gap
    rights = lefts + bins.width - 2 * gap
    cut = bins.step * (math.ceil(threshold / bins.step) - 0.5)  # just left of the first counted
    uncounted_bars = np.where(counted_bars < whole_bars, whole_bars, 0)
    _draw_bars(ax, lefts, rights, uncounted_bars.clip(0, top), GREY, "not counted")
    counted_lefts = np.maximum(lefts, min(cut + gap, bins.high))
    _draw_bars(ax, counted_lefts, rights, counted_bars.clip(0, top), BLUE, "counted")
    CUT.join(ax, [((0, cut), (top, cut))])
    CUT_SHORT.at(ax, [(top * 1.015, x) for x in ((lefts + rights) / 2)[whole_bars > top]])

    total, beyond = int(counted.sum()), int(cheats[savings > bins.high].sum())
    left = f"▲ bars reach {highest:,}" if highest > top else ""
    right = f"{beyond:,} lie beyond {bins.high:,} →" if beyond else ""
    if rest := int(cheats.sum()) - total:
        less = f"1 to {threshold - 1:,}" if bins.low == 0 else f"under {threshold:,}"
        _write(ax, "left", SLATE, rest, less, left)
    _write(ax, "right", BLUE, total, f"{threshold:,} or more", right)


def _draw_bars(
    ax: Axes, lefts: Numbers, rights: Numbers, heights: Numbers, colour: str, label: str
) -> None:
    sides = zip(lefts, rights, heights, strict=True)
    fill_shapes(ax, [[(a, 0), (a, y), (b, y), (b, 0)] for a, b, y in sides if y], colour, label)


def _write(ax: Axes, side: str, colour: str, total: int, saved: str, note: str) -> None:
    """A side's total, in the colour of its bars, and a note on any that the chart cannot show."""
    x = 0.015 if side == "left" else 1
    words = partial(Words, ax, colour=colour, ends_there=side == "right")
    words(f"{total:,}", (x, 0.915), 14, weight="bold")
    words(f"{'saves' if total == 1 else 'save'} {saved}", (x, 0.845), 10)
    if note:
        words(note, (x, 0.785), 8.5)


def _draw_levels(ax: Axes, top: int) -> None:
    """Not ticks, since new ones would make a move slow."""
    ax.set_ylim(0, top * HEADROOM)
    for level in 0, top // 2, top:
        baseline = level / (top * HEADROOM) - 0.016
        Words(ax, short_number(level), (-0.012, baseline), 9, INK, ends_there=True)
    left, right = ax.get_xlim()
    LEVEL.join(ax, [((level, left), (level, right)) for level in (top // 2, top)])


def _round_up(tallest: int) -> int:
    """In few steps, so that the scale mostly stands still while the bars move."""
    tops = (n * 10**power for power in count() for n in (4, 6, 8, 10, 14, 20, 30))
    return int(next(top for top in tops if top >= tallest))


def _draw_axes(ax: Axes, title: str, bins: Bins) -> None:
    in_bars = "" if bins.width == bins.step else f" ({bins.width:,} to a bar)"
    chart_axes(ax, title, f"picoseconds saved{in_bars}", "cheats")
    ax.set(xlim=(bins.low, bins.high + 2), yticks=[])
    ax.yaxis.labelpad = 28
    whole_ticks(ax.xaxis, 13 if bins.high - bins.low <= 24 else 7)
