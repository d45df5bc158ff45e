"""Putting panels side by side in a notebook."""

import inspect
import io
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Concatenate, ParamSpec

from IPython.display import display
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from .style import DPI, own_style

P = ParamSpec("P")
Panel = Callable[[Axes], None]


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


def show(*panels: Panel, alt: str, height: float = 4) -> None:
    """Display the panels in a row, `height` inches tall. `alt` describes them in words."""
    display({"image/png": to_png(panels, height), "text/plain": alt}, raw=True)


def to_png(panels: Sequence[Panel], height: float) -> bytes:
    with own_style():
        figure = Figure((7.5 if len(panels) == 1 else 8.6, height), DPI, layout="constrained")
        figure.get_layout_engine().set(wspace=0.06)  # type: ignore[union-attr, call-arg]
        for draw, ax in zip(panels, figure.subplots(1, len(panels), squeeze=False)[0], strict=True):
            draw(ax)
        png = io.BytesIO()
        figure.savefig(png, format="png", dpi=DPI, bbox_inches="tight", pad_inches=0.15)
    return png.getvalue()
