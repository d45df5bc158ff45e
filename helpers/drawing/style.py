"""Colours and axes that all figures share. Nothing here touches matplotlib's global settings."""

from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Colormap, ListedColormap, LogNorm
from matplotlib.ticker import FuncFormatter, LogLocator, MaxNLocator, NullLocator
from numpy import linspace

# From Okabe and Ito's colour-blind-safe palette.
BLUE, SKY, GREEN, RED = "#0072b2", "#56b4e9", "#009e73", "#d55e00"
NAVY, GOLD = "#08306b", "#f5b83d"  # Far apart in lightness too, for marks that overlap.
INK, GREY, PALE, WALL = "#1b1b1b", "#b4b4b4", "#e4e4e4", "#4a4a4a"

DPI = 100  # Every figure is on opaque white, so it reads the same in the dark theme.
LARGEST_LABELLED = 21  # cells a side, for characters and grid lines to be drawn


def heat() -> Colormap:
    """Yellow to dark blue. NaN is white, and values under the scale are pale grey."""
    colours = colormaps["viridis_r"](linspace(0.02, 0.92, 256))
    return ListedColormap(colours).with_extremes(bad="white", under=PALE)


def soft() -> Colormap:
    """Light enough for dark digits and arrows to go on top."""
    colours = colormaps["GnBu"](linspace(0.08, 0.68, 256))
    return ListedColormap(colours).with_extremes(bad="white")


def short_number(value: float, _position: object = None) -> str:
    for unit, suffix in ((1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")):
        if value >= unit:
            return f"{value / unit:.3g}{suffix}"
    return f"{value:.3g}"


def set_title(ax: Axes, title: str) -> None:
    ax.set_title(title, fontsize=11, fontweight="bold", color=INK, parse_math=False)


def whole_ticks(axis: Axis, most: int = 6) -> None:
    axis.set_major_locator(MaxNLocator(most, integer=True, min_n_ticks=1, steps=[1, 2, 5, 10]))
    axis.set_major_formatter("{x:,.0f}")


def log_ticks(axis: Axis, span: float) -> None:
    """Plain labels for a log axis whose top is `span` times its bottom."""
    multiples = (1, 2, 3, 4, 5) if span < 6 else (1, 2, 5) if span < 300 else (1,)
    axis.set_major_locator(LogLocator(subs=multiples))
    axis.set_major_formatter(FuncFormatter(short_number))
    axis.set_minor_locator(NullLocator())


def chart_axes(ax: Axes, title: str, x_label: str, y_label: str) -> None:
    set_title(ax, title)
    ax.set(xlabel=x_label, ylabel=y_label)
    ax.spines[["top", "right"]].set_visible(False)
    ax.tick_params(labelsize=9)


def map_axes(ax: Axes, shape: tuple[int, ...], title: str, first: int = 0) -> None:
    """Rows down and columns across, both numbered from `first`."""
    height, width = shape
    set_title(ax, title)
    ax.set(xlim=(first - 0.5, first + width - 0.5), ylim=(first + height - 0.5, first - 0.5))
    ax.set(xlabel="column", ylabel="row")
    ax.set_aspect("equal" if max(shape) <= 20 * min(shape) else "auto")
    whole_ticks(ax.xaxis, 11 if width <= 11 else 8)
    whole_ticks(ax.yaxis, 11 if max(shape) <= 11 else max(1, 8 * height // max(shape)))
    ax.tick_params(labelsize=9, length=2)
    for spine in ax.spines.values():
        spine.set(color=GREY, position=("outward", 1))


def rule_cells(ax: Axes, shape: tuple[int, ...], colour: str, first: int = 0) -> None:
    """Lines between the cells, if they are large enough."""
    if max(shape) <= LARGEST_LABELLED:
        down, across = ([first + i - 0.5 for i in range(size + 1)] for size in shape)
        ax.hlines(down, across[0], across[-1], colour, linewidth=0.8, zorder=1)
        ax.vlines(across, down[0], down[-1], colour, linewidth=0.8, zorder=1)


def colour_bar(bar_axes: Axes, image: ScalarMappable, label: str) -> None:
    norm = image.norm
    bar = bar_axes.figure.colorbar(ScalarMappable(norm, image.cmap), bar_axes, label=label)
    bar.outline.set(visible=False)
    bar_axes.tick_params(labelsize=9, length=2)
    if isinstance(norm, LogNorm):
        log_ticks(bar_axes.yaxis, norm.vmax or 1)
    else:
        whole_ticks(bar_axes.yaxis)


def bar_beside(ax: Axes) -> Axes:
    return ax.inset_axes((1.03, 0, 0.03, 1))


def legend_below(ax: Axes, columns: int = 4) -> None:
    """A legend for the labelled artists, clear of the axis label."""
    if ax.get_legend_handles_labels()[0]:
        ax.legend(
            loc="upper center",
            bbox_to_anchor=(0.5, 0),
            borderaxespad=3.4,
            ncols=columns,
            frameon=False,
            fontsize=9,
            columnspacing=1.2,
            handletextpad=0.5,
            handlelength=1.5,
        )
