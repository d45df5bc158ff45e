"""Timings and operation counts."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.patches import Patch
from matplotlib.ticker import FixedLocator, FuncFormatter, NullLocator

from .axes import chart_axes, log_ticks
from .panels import panel
from .style import BLUE, GREEN, RED, SKY

_UNITS = (("days", 86_400), ("h", 3600), ("min", 60), ("s", 1), ("ms", 1e-3), ("µs", 1e-6))


def duration(seconds: float, _position: object = None) -> str:
    name, unit = next((pair for pair in _UNITS if seconds >= pair[1]), _UNITS[-1])
    number = f"{seconds / unit:.{1 if seconds < 10 * unit else 0}f}".removesuffix(".0")
    return "1 day" if (number, name) == ("1", "days") else f"{number} {name}"


@panel
def timings(
    ax: Axes,
    seconds: Mapping[str, float],
    title: str,
    *,
    log: bool = False,
    extrapolated: Collection[str] = (),
) -> None:
    """One bar for each timing. Those named in `extrapolated` are hatched, and say so."""
    chart_axes(ax, title, "time on this machine (log scale)" if log else "time on this machine", "")
    bars = ax.barh(list(seconds), list(seconds.values()), height=0.62, color=BLUE)
    hatched: dict[str, Any] = {"facecolor": "white", "edgecolor": SKY, "hatch": "////"}
    labels = {name: duration(taken) for name, taken in seconds.items()}
    for name, bar in zip(seconds, bars, strict=True):
        if name in extrapolated:
            bar.set(**hatched)
            labels[name] = f"about {labels[name]}"
    ax.bar_label(bars, list(labels.values()), padding=4, fontsize=9)
    ax.invert_yaxis()
    ax.tick_params(axis="y", length=0, labelsize=10)
    fastest, slowest = min(seconds.values()), max(seconds.values())
    if log:
        ax.set_xscale("log")
        ax.set_xlim(fastest / 4, slowest * (4 * slowest / fastest) ** 0.22)
        wide, decades = [1e-6, 1e-3, 1, 60, 3600, 86_400], [10.0**n for n in range(-6, 2)]
        ax.xaxis.set_major_locator(FixedLocator(wide if slowest > 10 else decades))
        ax.xaxis.set_minor_locator(NullLocator())
    else:
        ax.set_xlim(0, slowest * 1.25)
        ax.locator_params(axis="x", nbins=4)
    ax.xaxis.set_major_formatter(FuncFormatter(lambda value, _: duration(value) if value else "0"))
    if extrapolated:
        key = [Patch(color=BLUE, label="measured"), Patch(label="extrapolated", **hatched)]
        ax.legend(handles=key, loc="lower right", frameon=False, fontsize=9)


@panel
def bars(ax: Axes, counts: Mapping[str, int], title: str, label: str) -> None:
    """One bar for each count, on a log scale."""
    chart_axes(ax, title, f"{label} (log scale)", "")
    drawn = ax.barh(list(counts), list(counts.values()), height=0.62, color=BLUE, log=True)
    ax.bar_label(drawn, [f"{count:,}" for count in counts.values()], padding=4, fontsize=9)
    ax.invert_yaxis()
    ax.tick_params(axis="y", length=0, labelsize=10)
    low, high = ax.set_xlim(max(1, min(counts.values()) / 4), max(counts.values()) * 3)
    log_ticks(ax.xaxis, high / low)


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
    ax.legend(frameon=False, fontsize=9)
