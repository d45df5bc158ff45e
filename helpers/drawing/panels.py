"""Putting panels side by side in a notebook."""

import inspect
import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from IPython.display import display
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from PIL import Image

from helpers.drawing.style import DENSITY, DPI, own_style

P = ParamSpec("P")
Panel = Callable[[Axes], None]
Bundle = tuple[dict[str, Any], dict[str, Any]]  # an output's data, and its metadata


def panel(draw: Callable[Concatenate[Axes, P], None]) -> Callable[P, Panel]:
    """Let `draw(ax, results)` be written `draw(results)(ax)`, so that `show` can supply `ax`."""

    @wraps(draw)
    def with_results(*args: P.args, **kwargs: P.kwargs) -> Panel:
        return lambda ax: draw(ax, *args, **kwargs)

    signature = inspect.signature(draw)
    results = list(signature.parameters.values())[1:]
    # For help(), which would otherwise show `ax`.
    vars(with_results)["__signature__"] = inspect.Signature(results, return_annotation=Panel)
    return with_results


@dataclass  # IPython would print a tuple's own repr in place of `alt`.
class Still:
    png: bytes
    alt: str
    panels: Sequence[Panel]  # so that a page can draw them again, for a narrow screen
    height: float

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return bundle(self.png, self.alt)


def bundle(png: bytes, alt: str) -> Bundle:
    """A picture as a notebook's output, with the width at which to show it."""
    width = Image.open(io.BytesIO(png)).width // DENSITY
    return {"image/png": png, "text/plain": alt}, {"image/png": {"width": width}}


def show(*panels: Panel, alt: str, height: float = 4) -> None:
    """Display the panels in a row, `height` inches tall. `alt` describes them in words."""
    display(Still(to_png(panels, height), alt, panels, height))


def to_png(panels: Sequence[Panel], height: float, width: float = 0, rows: int = 1) -> bytes:
    size = width or (7.5 if len(panels) == 1 else 8.6), height
    with own_style():
        figure = Figure(size, DPI, layout="constrained")
        figure.get_layout_engine().set(wspace=0.06)  # type: ignore[union-attr, call-arg]
        for place, draw in enumerate(panels, 1):
            draw(figure.add_subplot(rows, len(panels) // rows, place))
        png = io.BytesIO()
        figure.savefig(png, format="png", dpi=DPI, bbox_inches="tight", pad_inches=0.15)
    return png.getvalue()
