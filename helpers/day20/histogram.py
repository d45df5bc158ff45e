"""The histogram of savings, cut in two by the threshold."""

import math
from collections.abc import Mapping
from itertools import count
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from helpers.day20.engine import Wide
from helpers.drawing.artists import Mark, Stroke, fill_shapes
from helpers.drawing.axes import add_key, backdrop, chart_axes, short_number, whole_ticks
from helpers.drawing.panels import panel
from helpers.drawing.style import BLUE, GREY, INK, PALE, SLATE

COUNTED, UNCOUNTED = Mark("counted", BLUE, "s"), Mark("not counted", GREY, "s")
CUT = Stroke("threshold", INK, 1.2, dashes="--")
LEVEL = Stroke("level", PALE, 0.8, zorder=0.45)
MOST_BINS = 75
_LABEL: dict[str, Any] = {"fontsize": 9, "ha": "right", "va": "center"}


def bin_width(reach: int, step: int = 2) -> int:
    """Savings are even, and a real maze's are mostly multiples of 4. Other widths would stripe."""
    return step if reach <= step * MOST_BINS else 4 * math.ceil(reach / (4 * MOST_BINS))


@panel
def savings_histogram(ax: Axes, savings: Mapping[int, int], threshold: int, title: str) -> None:
    """`savings` maps each saving to its number of cheats."""
    draw_savings(ax, savings, threshold, title)


def draw_savings(
    ax: Axes,
    savings: Mapping[int, int],
    threshold: int,
    title: str,
    reach: int = 2,
    tallest: int = 0,
) -> None:
    """From each saving's number of cheats. A reader's function may give odd savings too."""
    reach, step = max([reach, *savings]), 1 if any(saving % 2 for saving in savings) else 2
    counts = np.array([savings.get(saving, 0) for saving in range(0, reach + 1, step)])
    draw_histogram(ax, counts, threshold, title, reach, step=step, tallest=tallest)


def draw_histogram(
    ax: Axes,
    counts: Wide,
    threshold: int,
    title: str,
    reach: int,
    *,
    step: int = 2,
    tallest: int = 0,
    is_log: bool = False,
) -> None:
    """Savings up to `reach`. `counts[k]` cheats save k × `step`."""
    width = bin_width(reach, step)
    bins = max(1, math.ceil(reach / width))
    savings = np.arange(step, bins * width + 1, step).reshape(bins, -1)
    shown, is_counted = np.pad(counts, (0, savings.size + 1))[savings // step], savings >= threshold
    totals, counted = shown.sum(axis=1), np.where(is_counted, shown, 0).sum(axis=1)
    per = "cheats" if width == step else f"cheats per {width:,} ps"
    backdrop(ax, _draw_axes, title, per, bins * width + 2, is_log)

    highest = int(totals.max())
    if is_log:
        top = 10 ** max(4, len(str(highest)))
        floor, levels = top / 20_000, [top // 10_000, top // 100, top]
        ax.set_ylim(floor, top)
    else:  # The counted bars must stay plain to see, even if the first few go off the top.
        top = _round_up(max(tallest, min(highest, 5 * int(counted.max()) or highest)))
        floor, levels = 0, [0, top // 2, top]
        ax.set_ylim(0, top * 1.15)  # The space above is the key's.
        if highest > top * 1.15:
            note = f"the tallest bar reaches {highest:,}"
            ax.text(0.99, 0.78, note, transform=ax.transAxes, color=SLATE, **_LABEL)
    for level in levels:  # Not ticks, since new ones would make a move slow.
        ax.text(-0.01, level, short_number(level), transform=ax.get_yaxis_transform(), **_LABEL)
    LEVEL.join(ax, [((level, 0), (level, ax.get_xlim()[1])) for level in levels[1:]])

    # A bin that the threshold cuts keeps its whole height, with its counted share in front.
    half = step / 2 * (0.75 if bins <= 60 else 1)
    first_counted = np.where(is_counted, savings, np.inf).min(axis=1)
    for mark, firsts, heights in (
        (UNCOUNTED, savings[:, 0], np.where(counted < totals, totals, 0)),
        (COUNTED, first_counted, counted),
    ):
        sides = zip(firsts - half, savings[:, -1] + half, heights, strict=True)
        bars = [[(a, floor), (a, y), (b, y), (b, floor)] for a, b, y in sides if y]
        fill_shapes(ax, bars, mark.colour, mark.label)
    CUT.join(ax, [((floor, threshold), (top, threshold))])


def _round_up(tallest: int) -> int:
    """In few steps, so that the scale mostly stands still while the bars move."""
    tops = (n * 10**power for power in count() for n in (4, 6, 10, 20))
    return int(next(top for top in tops if top >= tallest))


def _draw_axes(ax: Axes, title: str, per: str, right: int, is_log: bool) -> None:
    chart_axes(ax, title, "saving (picoseconds)", f"{per}\n(log scale)" if is_log else per)
    ax.set(xlim=(0, right), yscale="log" if is_log else "linear", yticks=[])
    ax.minorticks_off()
    ax.yaxis.labelpad = 28
    whole_ticks(ax.xaxis, 13 if right <= 26 else 8)
    if not is_log:
        add_key(ax, [UNCOUNTED, COUNTED, CUT], 0, loc="upper right", bbox_to_anchor=(1, 1.02))
