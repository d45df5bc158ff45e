"""The notebooks' still pictures: each day's, and here the charts of timings and work.

Each function takes results, and gives a panel for `show`.
"""

from collections.abc import Callable, Mapping, Sequence

from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter

from helpers.day08.figures import antenna_map
from helpers.day10.figures import heatmap, terrain
from helpers.day20.figures import offset_map, track
from helpers.day20.histogram import savings_histogram
from helpers.drawing.axes import as_written, chart_axes, log_ticks
from helpers.drawing.panels import panel, show
from helpers.drawing.style import BLUE, GREEN, RED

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
    """One bar for each timing."""
    chart_axes(ax, title, "time on this machine", "")
    _bars(ax, seconds, duration)
    ax.set_xlim(0, max(seconds.values()) * 1.25)
    ax.locator_params(axis="x", nbins=4)
    ax.xaxis.set_major_formatter(FuncFormatter(lambda value, _: duration(value) if value else "0"))


@panel
def bars(ax: Axes, counts: Mapping[str, int], title: str, label: str) -> None:
    """One bar for each count, on a log scale."""
    chart_axes(ax, title, f"{label} (log scale)", "")
    _bars(ax, counts, "{:,}".format)
    ax.set_xscale("log")
    low, high = ax.set_xlim(max(1, min(counts.values()) / 4), max(counts.values()) * 3)
    log_ticks(ax.xaxis, high / low)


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
) -> None:
    """Counts against size on log scales, where a steeper line is a higher power."""
    chart_axes(ax, title, f"{x_label} (log scale)", f"{y_label} (log scale)")
    for (name, counts), colour, marker in zip(
        curves.items(), (BLUE, RED, GREEN), "osD", strict=False
    ):
        ax.loglog(sizes, counts, color=colour, marker=marker, markersize=5, label=name)
    for axis, (low, high) in ((ax.xaxis, ax.get_xlim()), (ax.yaxis, ax.get_ylim())):
        log_ticks(axis, high / low)
    ax.grid(alpha=0.25)
    as_written(ax.legend(frameon=False, fontsize=9).get_texts())
