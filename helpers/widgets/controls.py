"""Small pieces of widget that the explorers and the Your map section are made of."""

from collections.abc import Callable, Iterator, Sequence
from html import escape
from typing import Any

import ipywidgets as widgets

from ..core.errors import InputError

LABEL_STYLE = {"description_width": "90px"}


class StillBox(widgets.VBox):
    """A container that also displays as a picture, for saved notebooks and HTML pages."""

    def still(self) -> tuple[bytes, str]:
        """A PNG, and its description in words."""
        raise NotImplementedError

    def descendants(self) -> Iterator[widgets.Widget]:
        waiting = list(self.children)
        while waiting:
            yield (widget := waiting.pop())
            waiting += getattr(widget, "children", ())

    def close(self) -> None:
        """Close everything inside too: ipywidgets keeps each widget alive until it is closed."""
        if self.comm is not None:
            for widget in list(self.descendants()):
                close_widget(widget)
            self.layout.close()
        super().close()

    def _repr_mimebundle_(self, **kwargs: object) -> dict[str, Any]:
        png, text = self.still()
        return {**super()._repr_mimebundle_(**kwargs), "image/png": png, "text/plain": text}


def close_widget(widget: widgets.Widget) -> None:
    widget.close()
    for name in ("layout", "style"):
        if hasattr(widget, name):
            getattr(widget, name).close()


def slider(description: str, value: int, low: int, high: int, tip: str) -> widgets.IntSlider:
    return widgets.IntSlider(
        value,
        low,
        max(low, high),
        description=description,
        tooltip=f"{tip}. Click the number to type one.",
        style=LABEL_STYLE,
        layout={"width": "auto", "flex": "1 1 auto"},
    )


def slider_row(*children: widgets.Widget) -> widgets.HBox:
    return widgets.HBox(children, layout={"flex_flow": "row wrap"})


def menu(description: str, options: Sequence[object], value: object) -> widgets.Dropdown:
    return widgets.Dropdown(
        description=description,
        options=options,
        value=value,
        style=LABEL_STYLE,
        layout={"width": "auto", "flex": "1 1 auto"},
    )


def button(description: str, action: Callable[[], object]) -> widgets.Button:
    made = widgets.Button(description=description, layout={"width": "auto", "min_width": "90px"})
    made.on_click(lambda _: action())
    return made


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def notice_html(text: str, kind: str) -> str:
    """Escaped text beside a bar in the theme's "error" or "warn" colour."""
    return (
        f'<div role="alert" style="line-height:1.4;padding:4px 8px;overflow-wrap:anywhere;'
        f'border-left:4px solid var(--jp-{kind}-color1, #d55e00)">{escape(text)}</div>'
    )


def problem_html(error: Exception, consequence: str = "") -> str:
    cause = str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
    return notice_html(f"{cause} {consequence}".strip(), "error")
