"""The histogram of savings, cut in two by the threshold."""

import math
from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes

from ..drawing.artists import Mark, Stroke, fill_shapes
from ..drawing.axes import add_key, backdrop, chart_axes, log_ticks, whole_ticks
from ..drawing.style import BLUE, GREY, INK
from .engine import Wide

COUNTED, UNCOUNTED = Mark("counted", BLUE, "s"), Mark("not counted", GREY, "s")
CUT = Stroke("threshold", INK, 1.2, dashes="--")
MOST_BINS = 75
TALLEST_LINEAR = 200


def bin_width(reach: int) -> int:
    """Savings are even, and a real maze's are mostly multiples of 4. Other widths would stripe."""
    return 2 if reach <= 2 * MOST_BINS else 4 * math.ceil(reach / (4 * MOST_BINS))


def by_half(savings: Mapping[int, int]) -> Wide:
    """From each saving's number of cheats to an array with those of saving 2k at k."""
    counts = np.zeros(max([0, *savings]) // 2 + 2, np.int64)
    for saving, cheats in savings.items():
        counts[max(0, (saving + 1) // 2)] += cheats
    return counts


def draw_histogram(
    ax: Axes,
    counts: Wide,
    threshold: int,
    title: str,
    reach: int,
    *,
    tallest: int = 0,
    is_strip: bool = False,
) -> None:
    """Savings from 2 to `reach`. `counts[k]` cheats save 2k. A strip has fewer labels."""
    width = bin_width(reach)
    bins = max(1, math.ceil(reach / width))
    shown = counts[1 : bins * width // 2 + 1]
    heights = np.pad(shown, (0, bins * width // 2 - len(shown))).reshape(bins, -1).sum(axis=1)
    top = _round_up(max(tallest, int(heights.max())))
    floor = 0 if top <= TALLEST_LINEAR else 0.5
    backdrop(ax, _furnish, title, width, bins * width + 2, floor, top, is_strip)

    # Odd edges centre each bar on its savings, and leave none on a boundary.
    gap = 0.25 if bins <= 60 else 0
    lefts = np.flatnonzero(heights) * width + 1 + gap
    rights, tops = lefts + width - 2 * gap, heights[heights > 0]
    split = threshold + threshold % 2 - 1
    for mark, low, high in (UNCOUNTED, 0, split), (COUNTED, split, math.inf):
        bars = [
            [(a, floor), (a, y), (b, y), (b, floor)]
            for a, b, y in zip(lefts.clip(low, high), rights.clip(low, high), tops, strict=True)
            if a < b
        ]
        fill_shapes(ax, bars, mark.colour, mark.label)
    CUT.join(ax, [((floor, threshold), (top, threshold))])


def _round_up(tallest: int) -> int:
    """In few steps, so that the axis mostly stands still while the bars move."""
    if tallest > TALLEST_LINEAR:
        return int(10 ** math.ceil(math.log10(tallest)))
    return next(top for top in (4, 10, 20, 40, 60, 80, 100, TALLEST_LINEAR) if top >= tallest)


def _furnish(
    ax: Axes, title: str, width: int, right: int, floor: float, top: int, is_strip: bool
) -> None:
    is_log = top > TALLEST_LINEAR
    per = "cheats" if width == 2 else f"cheats per {width:,} ps"
    if is_log:
        per += " (log scale)"
    chart_axes(ax, title, "saving (picoseconds)", "cheats" if is_strip else per)
    ax.set(xlim=(0, right), yscale="log" if is_log else "linear")
    # The space above the bars is the key's.
    ax.set_ylim(
        (floor, top * (top / floor) ** (0.25 if is_strip else 0.12)) if is_log else (0, top * 1.15)
    )
    whole_ticks(ax.xaxis, 13 if right <= 26 else 8)
    if is_log:
        log_ticks(ax.yaxis, top / floor)
    else:
        whole_ticks(ax.yaxis, 5)
    if is_strip:
        ax.set_yticks([max(floor, 1), top] if is_log else [0, top])
        ax.title.set(fontsize=9.5, fontweight="normal")
    else:
        add_key(ax, [UNCOUNTED, COUNTED, CUT], 0, loc="upper right", bbox_to_anchor=(1, 1.02))
