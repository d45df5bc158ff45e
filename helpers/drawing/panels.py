"""Putting panels side by side, in a notebook or a file."""

import inspect
import io
from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import wraps
from html import escape
from os import PathLike
from pathlib import Path
from typing import Any, Concatenate, ParamSpec

from IPython.display import display
from matplotlib.axes import Axes
from matplotlib.backend_bases import FigureCanvasBase
from matplotlib.figure import Figure
from PIL import Image

from helpers.drawing.style import DENSITY, DPI, own_style
from helpers.drawing.unsaved import Bundle, UnsavedHTML, live_only, shows_a_private_map
from helpers.errors import InputError
from helpers.files import write_whole

P = ParamSpec("P")
Panel = Callable[[Axes], None]
Destination = str | PathLike[str]


def panel(draw: Callable[Concatenate[Axes, P], None]) -> Callable[P, Panel]:
    """Decorate `draw(ax, ...)` so that `draw(...)` returns a panel: a function of `ax` alone."""

    @wraps(draw)
    def with_results(*args: P.args, **kwargs: P.kwargs) -> Panel:
        given: Any = list(map(_lasting, args))
        named: Any = {name: _lasting(value) for name, value in kwargs.items()}
        return lambda ax: draw(ax, *given, **named)

    signature = inspect.signature(draw)
    results = list(signature.parameters.values())[1:]
    # For help(), which would otherwise show `ax`.
    vars(with_results)["__signature__"] = inspect.Signature(results, return_annotation=Panel)
    return with_results


def _lasting(value: object) -> object:
    """Turn an iterator into a list, since a panel may be drawn more than once."""
    return list(value) if isinstance(value, Iterator) else value


@dataclass  # IPython would print a tuple's own repr in place of `alt`.
class Still:
    png: bytes
    alt: str
    panels: Sequence[Panel]  # so that a page can draw them again, for a narrow screen
    height: float
    is_private: bool

    def __str__(self) -> str:
        """Describe the picture in words, for a plain script that cannot show it."""
        return f"(A notebook would show a picture: {self.alt})"

    def as_html(self) -> str:
        return f'<img alt="{escape(self.alt)}" srcset="{source_set(self.png)}">'

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        if self.is_private:
            return live_only(UnsavedHTML(self.as_html()))
        return bundle(self.png, self.alt)


def still_of(panels: Sequence[Panel], alt: str, height: float) -> Still:
    with own_style():
        png = encoded(figure := _side_by_side(panels, height), format="png")
    return Still(png, alt, panels, height, shows_a_private_map(figure))


def source_set(png: bytes) -> str:
    return f"data:image/png;base64,{b64encode(png).decode()} {DENSITY}x"


def bundle(png: bytes, alt: str) -> Bundle:
    """Return a PNG as a notebook output's data, and metadata with the width to show it at."""
    width = Image.open(io.BytesIO(png)).width // DENSITY
    return {"image/png": png, "text/plain": alt}, {"image/png": {"width": width}}


def show(
    *panels: Panel, alt: str, height: float = 4, save: Destination | None = None, **keywords: Any
) -> None:
    """Display the panels in a row, `height` inches tall. `alt` describes them in words.

    `save` names a file to write them to as well. Any other keywords are for `savefig`.
    """
    if keywords and save is None:
        raise InputError(
            f"`show` takes {', '.join(keywords)} only for a file. Name one with save=."
        )
    display(still_of(panels, alt, height))
    if save is not None:
        keywords = {"format": format_of(save), **keywords}
        with own_style():
            write_whole(Path(save).expanduser(), encoded(_side_by_side(panels, height), **keywords))


def to_png(panels: Sequence[Panel], height: float, width: float = 0, rows: int = 1) -> bytes:
    with own_style():
        return encoded(_side_by_side(panels, height, width, rows), format="png")


def format_of(destination: Destination, *also: str) -> str:
    formats = sorted({*FigureCanvasBase.get_supported_filetypes(), *also})
    if (suffix := Path(destination).suffix[1:].lower()) not in formats:
        raise InputError(
            f"{destination} does not end in a picture's format. Use {', '.join(formats)}."
        )
    return suffix


def _side_by_side(
    panels: Sequence[Panel], height: float, width: float = 0, rows: int = 1
) -> Figure:
    size = width or (7.5 if len(panels) == 1 else 8.6), height
    figure = Figure(size, DPI, layout="constrained")
    figure.get_layout_engine().set(wspace=0.06)  # type: ignore[union-attr, call-arg]
    for place, draw in enumerate(panels, 1):
        draw(figure.add_subplot(rows, len(panels) // rows, place))
    return figure


def encoded(figure: Figure, **keywords: Any) -> bytes:
    """Return the figure as a file's content. The keywords are for `savefig`, with the `format`."""
    usual: dict[str, Any] = {"dpi": DPI, "bbox_inches": "tight", "pad_inches": 0.15}
    figure.savefig(file := io.BytesIO(), **usual | keywords)
    return file.getvalue()
