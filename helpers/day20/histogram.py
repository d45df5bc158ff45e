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


def bin_width(reach: int, step: int = 2) -> int:
    """Savings are even, and a real maze's are mostly multiples of 4. Other widths would stripe."""
    return step if reach <= step * MOST_BINS else 4 * math.ceil(reach / (4 * MOST_BINS))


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
    is_strip: bool = False,
) -> None:
    """Savings up to `reach`. `counts[k]` cheats save k × `step`. A strip has fewer labels."""
    width = bin_width(reach, step)
    bins = max(1, math.ceil(reach / width))
    savings = np.arange(step, bins * width + 1, step).reshape(bins, -1)
    shown = np.pad(counts, (0, savings.size + 1))[savings // step]
    top = _round_up(max(tallest, int(shown.sum(axis=1).max())))
    floor = 0 if top <= TALLEST_LINEAR else 0.5
    per = "cheats" if width == step else f"cheats per {width:,} ps"
    backdrop(ax, _furnish, title, per, bins * width + 2, floor, top, is_strip)

    # A bin that the threshold cuts keeps its whole height, with its counted share in front.
    half = step / 2 * (0.75 if bins <= 60 else 1)
    is_counted = savings >= threshold
    totals, counted = shown.sum(axis=1), np.where(is_counted, shown, 0).sum(axis=1)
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
    """In few steps, so that the axis mostly stands still while the bars move."""
    if tallest > TALLEST_LINEAR:
        return int(10 ** math.ceil(math.log10(tallest)))
    return next(top for top in (4, 10, 20, 40, 60, 80, 100, TALLEST_LINEAR) if top >= tallest)


def _furnish(
    ax: Axes, title: str, per: str, right: int, floor: float, top: int, is_strip: bool
) -> None:
    is_log = top > TALLEST_LINEAR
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
