"""The notebooks' still pictures: each day's, and here the charts of timings and work.

Each function takes results, and gives a panel for `show`.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import chain, cycle
from typing import Any

from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter

from helpers.day08.figures import antenna_map
from helpers.day10.figures import heatmap, terrain
from helpers.day20.figures import offset_map, track
from helpers.day20.histogram import savings_histogram
from helpers.drawing.axes import as_written, chart_axes, log_ticks
from helpers.drawing.panels import panel, show
from helpers.drawing.style import BLUE, GREEN, INK, RED, SKY

__all__ = [
    "antenna_map",
    "bars",
    "growth",
    "heatmap",
    "offset_map",
    "savings_histogram",
    "show",
    "terrain",
    "time_bars",
    "track",
]

_UNITS = (("days", 86_400), ("h", 3600), ("min", 60), ("s", 1), ("ms", 1e-3), ("µs", 1e-6))


def duration(seconds: float) -> str:
    name, unit = next((pair for pair in _UNITS if seconds >= pair[1]), _UNITS[-1])
    number = f"{seconds / unit:.{1 if seconds < 10 * unit else 0}f}".removesuffix(".0")
    return "1 day" if (number, name) == ("1", "days") else f"{number} {name}"


@panel
def time_bars(ax: Axes, seconds: Mapping[str, float], title: str) -> None:
    """Draw a horizontal bar for each named timing, in seconds."""
    chart_axes(ax, title, "time on this machine", "")
    _bars(ax, seconds, duration)
    ax.set_xlim(0, max(seconds.values()) * 1.25)
    ax.locator_params(axis="x", nbins=4)
    ax.xaxis.set_major_formatter(FuncFormatter(lambda value, _: duration(value) if value else "0"))


@panel
def bars(ax: Axes, counts: Mapping[str, int], title: str, label: str) -> None:
    """Draw a horizontal bar for each named count, on a log scale if all are over 0."""
    is_log = min(counts.values()) > 0
    chart_axes(ax, title, _with_scale(label, is_log), "")
    _bars(ax, counts, "{:,}".format)
    if not is_log:
        ax.margins(x=0.15)
        return
    ax.set_xscale("log")
    low, high = ax.set_xlim(min(counts.values()) / 4, max(counts.values()) * 3)
    log_ticks(ax.xaxis, high / low)


def _with_scale(label: str, is_log: bool) -> str:
    return f"{label} (log scale)" if is_log else label


def _bars(ax: Axes, lengths: Mapping[str, float], written: Callable[[float], str]) -> None:
    drawn = ax.barh(list(lengths), list(lengths.values()), height=0.62, color=BLUE)
    ax.bar_label(drawn, list(map(written, lengths.values())), padding=4, fontsize=9)
    ax.invert_yaxis()
    as_written(ax.get_yticklabels())
    ax.tick_params(axis="y", length=0, labelsize=10)


@panel
def growth(
    ax: Axes,
    sizes: Sequence[int],
    curves: Mapping[str, Sequence[int]],
    title: str,
    x_label: str,
    y_label: str,
    estimates: Mapping[str, float] | None = None,
) -> None:
    """Draw a line of counts against size for each of `curves`, on log scales if all are over 0.

    A curve may stop short. If `estimates` gives its count at the last size, it goes on dashed,
    and every line's last value is written beside it.
    """
    estimates = estimates or {}
    is_log = min(chain(sizes, estimates.values(), *curves.values())) > 0
    chart_axes(ax, title, _with_scale(x_label, is_log), _with_scale(y_label, is_log))
    ends: list[tuple[float, str, str]] = []
    styles = zip(cycle((BLUE, RED, GREEN, INK, SKY)), cycle("osD^vP"))
    for (name, counts), (colour, marker) in zip(curves.items(), styles, strict=False):
        counted = sizes[: len(counts)]
        ax.plot(counted, counts, color=colour, marker=marker, markersize=5, label=name)
        if name in estimates:
            dashes = 4 * len(ends), (3, 5)  # out of step, so that one line cannot hide the next
            onward = [counted[-1], sizes[-1]], [counts[-1], estimates[name]]
            ax.plot(*onward, linestyle=dashes, color=colour)
            ends.append((estimates[name], "estimate:", colour))
        elif estimates and len(counts) == len(sizes):
            ends.append((counts[-1], "about", colour))
    if is_log:
        ax.set(xscale="log", yscale="log")
        for axis, (low, high) in ((ax.xaxis, ax.get_xlim()), (ax.yaxis, ax.get_ylim())):
            log_ticks(axis, high / low)
            axis.set_major_formatter(lambda value, _: _in_words(value))
    _write_ends(ax, sizes[-1], ends)
    ax.grid(alpha=0.25)
    is_wide = ax.bbox.width > 5 * ax.figure.dpi
    key = ax.legend(  # Under the axis's label, where no line can run through it.
        loc="upper center",
        bbox_to_anchor=(0.5, 0),
        borderaxespad=4,
        ncols=3 if is_wide else 1,
        frameon=False,
        fontsize=9,
    )
    as_written(key.get_texts())


def _write_ends(ax: Axes, size: int, ends: Sequence[tuple[float, str, str]]) -> None:
    """Write each (count, prefix, colour) at the right of its line, the highest a little above."""
    for rank, (count, prefix, colour) in enumerate(sorted(ends, reverse=True)):
        style: dict[str, Any] = {"color": colour, "fontsize": 9, "va": "top" if rank else "bottom"}
        words = f"{prefix} {_in_words(float(f'{count:.2g}'))}"
        ax.annotate(words, (size, count), (6, 0), textcoords="offset points", **style)


def _in_words(number: float) -> str:
    """Write 17,000,000,000 as "17 billion", and a number under a million in full."""
    for unit, word in (1e12, "trillion"), (1e9, "billion"), (1e6, "million"):
        if number >= unit:
            return f"{number / unit:,g} {word}"
    return f"{number:,g}"
