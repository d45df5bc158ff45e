"""The container that every widget of ours comes in."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets as widgets
import traitlets

from helpers.drawing.panels import bundle
from helpers.drawing.unsaved import Bundle
from helpers.errors import InputError, Interrupted
from helpers.kernel import BOX_CLASS, DIAGRAM, METADATA_KEY
from helpers.live.controls import PLAY_INTERVAL
from helpers.live.notices import notice

_HERE = Path(__file__).parent


class Script(anywidget.AnyWidget):
    """The browser's side of a box: see box.js."""

    _esm = (_HERE / "box.js").read_text(encoding="utf-8")
    _css = (_HERE / "box.css").read_text(encoding="utf-8")
    alt = traitlets.Unicode().tag(sync=True)
    pointing = traitlets.Unicode().tag(sync=True)  # "drag", "click" or nothing
    rings = traitlets.Tuple().tag(sync=True)  # how far across and down the picture each is
    play_interval = traitlets.Int(PLAY_INTERVAL).tag(sync=True)
    asks_for_picture = traitlets.Bool().tag(sync=True)


class Picture(widgets.Image):
    """While it is withheld, its pixels are no part of the widget's state, which some tools save."""

    is_withheld = False

    def get_state(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        state: dict[str, Any] = super().get_state(*args, **kwargs)
        if self.is_withheld:
            state.pop("value", None)
        return state


class StillBox(widgets.VBox):
    """It also displays as a picture, which is what a saved notebook keeps."""

    def __init__(self, children: Sequence[widgets.Widget], script: Script) -> None:
        super().__init__([*children, script])
        self.add_class(BOX_CLASS)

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
        if getattr(self, "comm", None) is not None:
            for widget in list(self.descendants()):
                widget.close()
                for name in {"layout", "style"} & set(widget.keys):
                    getattr(widget, name).close()
            self.layout.close()
        super().close()

    def _repr_mimebundle_(self, **kwargs: object) -> Bundle:
        data, metadata = bundle(*self.still())
        return super()._repr_mimebundle_(**kwargs) | data, metadata | {METADATA_KEY: DIAGRAM}


@contextmanager
def errors_shown(place: widgets.HTML, then: Callable[[], str] = str) -> Iterator[None]:
    """JupyterLab shows nothing of a callback's exception, so put it where the reader looks."""
    try:
        yield
    except KeyboardInterrupt:
        place.value = notice(f"{Interrupted()} {then()}".strip(), "warn")
        raise
    except Exception as error:
        cause = str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
        place.value = notice(f"{cause} {then()}".strip(), "error")
