"""What stands still in a picture: titles, ticks, keys and colour bars."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Colormap, LogNorm, Normalize
from matplotlib.text import Text
from matplotlib.ticker import LogLocator, MaxNLocator, NullLocator

from helpers.drawing.artists import Mark, Stroke
from helpers.drawing.style import GREY, INK, SLATE

Key = Sequence[Mark | Stroke]
_KEY_STYLE = {"fontsize": 9, "columnspacing": 1.1, "handletextpad": 0.4, "handlelength": 1.5}
_BELOW: dict[str, Any] = {"loc": "upper center", "bbox_to_anchor": (0.5, 0)}


class Scale(NamedTuple):
    """A colour scale: its range, its colours, and how its colour bar is drawn."""

    label: str
    least: float
    most: float
    colours: Callable[[], Colormap]
    is_log: bool = False
    is_capped: bool = False  # Some numbers are over `most`, and have its colour.
    is_below: bool = False  # where its bar goes, if not at the right
    is_stepped: bool = False  # Each whole number has a colour of its own.

    @property
    def norm(self) -> Normalize:
        if self.is_stepped:
            return Normalize(self.least - 0.5, self.most + 0.5)
        most = self.most if self.most > self.least else self.least + 1
        return (LogNorm if self.is_log else Normalize)(self.least, most)


class Backdrop(NamedTuple):
    call: object  # the function that drew it, with its arguments
    artists: set[Artist]


def keep_backdrop(ax: Axes) -> None:
    """Have these axes remember their backdrop, so that a frame which repeats it can skip it."""
    vars(ax)["backdrop"] = None


def backdrop(ax: Axes, draw: Callable[..., None], *given: object, **named: object) -> None:
    """Draw the part of a picture that stands still, with `draw(ax, ...)`.

    That is skipped if the axes keep their backdrop, and the last frame made the same call.
    """
    call, last = (draw, given, named), backdrop_of(ax)
    if last and last.call == call:
        return
    if last:
        ax.clear()
    draw(ax, *given, **named)
    if "backdrop" in vars(ax):
        vars(ax)["backdrop"] = Backdrop(call, set(ax.get_children()))


def backdrop_of(ax: Axes) -> Backdrop | None:
    return vars(ax).get("backdrop")


def board(ax: Axes, shape: tuple[int, ...], title: str, key: Key = (), **more: Any) -> None:
    """Set up axes for a map of this (rows, columns), with a title and a legend of the `key`.

    `ruler="{:.0f}"` numbers the rows and columns.
    """
    backdrop(ax, map_axes, shape, title, tuple(key), **more)


def map_axes(
    ax: Axes,
    shape: tuple[int, ...],
    title: str,
    key: Key = (),
    *,
    corner: tuple[int, int] = (0, 0),
    ruler: str = "",
    scale: Scale | None = None,
) -> None:
    """Set up axes for a map, with rows going down. `ruler` is a format for the row numbers."""
    height, width = shape
    top, left = corner
    set_title(ax, title)
    ax.set(xlim=(left - 0.5, left + width - 0.5), ylim=(top + height - 0.5, top - 0.5))
    ax.set_aspect("equal" if max(shape) <= 20 * min(shape) else "auto")
    ax.spines[:].set_visible(False)
    if ruler:
        whole_ticks(ax.xaxis, 13 if width <= 13 else 8)
        whole_ticks(ax.yaxis, 13 if max(shape) <= 13 else max(1, 8 * height // max(shape)))
        ax.yaxis.set_major_formatter(lambda row, _: ruler.format(row) if row else "0")
        ax.tick_params(labelsize=8.5, length=0, labelcolor=SLATE)
    else:
        ax.set(xticks=[], yticks=[])
    if scale:
        _colour_bar(ax, scale)
    add_key(ax, key, 1.4 if ruler else 0.1)


def chart_axes(ax: Axes, title: str, x_label: str, y_label: str) -> None:
    set_title(ax, title)
    ax.set_xlabel(x_label, fontsize=9.5, parse_math=False)
    ax.set_ylabel(y_label, fontsize=9.5, parse_math=False)
    ax.spines[["top", "right"]].set_visible(False)
    ax.spines[:].set_color(GREY)
    ax.tick_params(labelsize=9, color=GREY)


def set_title(ax: Axes, title: str) -> None:
    ax.set_title(title, fontsize=10.5, fontweight="bold", color=INK, parse_math=False, y=1)


def add_key(ax: Axes, key: Key, gap: float) -> None:
    """Draw a legend of these marks and strokes, `gap` font sizes below the axes."""
    if key:
        samples = [entry.sample() for entry in key]
        style: dict[str, Any] = _KEY_STYLE | _BELOW
        box = ax.legend(handles=samples, ncols=len(key), borderaxespad=gap, frameon=False, **style)
        as_written(box.get_texts())


def as_written(texts: Iterable[Text]) -> None:
    """Have matplotlib draw these texts literally, and not treat $...$ as mathematics."""
    for text in texts:
        text.set_parse_math(False)


def whole_ticks(axis: Axis, most: int = 6) -> None:
    axis.set_major_locator(MaxNLocator(most, integer=True, min_n_ticks=1, steps=[1, 2, 5, 10]))
    axis.set_major_formatter("{x:,.0f}")


def log_ticks(axis: Axis, span: float) -> None:
    """Put plain numbers on a log axis whose top is `span` times its bottom."""
    multiples = (1, 2, 3, 4, 5) if span < 6 else (1, 2, 5) if span < 300 else (1,)
    axis.set_major_locator(LogLocator(subs=multiples))
    axis.set_major_formatter(short_number)
    axis.set_minor_locator(NullLocator())


def short_number(value: float, _position: object = None) -> str:
    for unit, suffix in ((1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")):
        if value >= unit:
            return f"{value / unit:.3g}{suffix}"
    return f"{value:.3g}"


def _colour_bar(ax: Axes, scale: Scale) -> None:
    inset = ax.inset_axes((0.1, -0.06, 0.8, 0.03) if scale.is_below else (1.025, 0, 0.025, 1))
    direction = "horizontal" if scale.is_below else "vertical"
    colours = ScalarMappable(scale.norm, scale.colours())
    extend = "max" if scale.is_capped else "neither"
    bar = ax.figure.colorbar(colours, inset, orientation=direction, extend=extend)
    bar.set_label(scale.label, fontsize=9, parse_math=False)
    bar.outline.set(visible=False)
    inset.tick_params(labelsize=8.5, length=2)
    if scale.is_log:
        log_ticks(bar.long_axis, scale.most / scale.least)
    elif scale.least % 1 == scale.most % 1 == 0:
        whole_ticks(bar.long_axis, 12 if scale.is_stepped else 6)
