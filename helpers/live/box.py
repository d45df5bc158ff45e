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
from helpers.guard.faults import named
from helpers.kernel import BOX_CLASS, DIAGRAM, METADATA_KEY
from helpers.live.controls import PLAY_INTERVAL
from helpers.live.notices import notice

_HERE = Path(__file__).parent


class Script(anywidget.AnyWidget):
    """The widget that runs box.js, which handles keys, the pointer and Play in the browser."""

    _esm = (_HERE / "box.js").read_text(encoding="utf-8")
    _css = (_HERE / "box.css").read_text(encoding="utf-8")
    alt = traitlets.Unicode().tag(sync=True)
    pointing = traitlets.Unicode().tag(sync=True)  # "drag", "click" or nothing
    rings = traitlets.Tuple().tag(sync=True)  # how far across and down the picture each is
    play_interval = traitlets.Int(PLAY_INTERVAL).tag(sync=True)
    asks_for_picture = traitlets.Bool().tag(sync=True)


class Picture(widgets.Image):
    """An image widget that can withhold its pixels from its state, which some tools save."""

    is_withheld = False

    def get_state(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        state: dict[str, Any] = super().get_state(*args, **kwargs)
        if self.is_withheld:
            state.pop("value", None)
        return state


class StillBox(widgets.VBox):
    """A box of widgets whose output also has a still picture, for a saved notebook to keep."""

    def __init__(self, children: Sequence[widgets.Widget], script: Script) -> None:
        super().__init__([*children, script])
        self.add_class(BOX_CLASS)

    def still(self) -> tuple[bytes, str]:
        """Return the picture to save, as a PNG, and its description in words."""
        raise NotImplementedError

    def descendants(self) -> Iterator[widgets.Widget]:
        waiting = list(self.children)
        while waiting:
            yield (widget := waiting.pop())
            waiting += getattr(widget, "children", ())

    def close(self) -> None:
        """Close the box and every widget in it, so that their memory can be freed."""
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
    """Show any error from the block in the widget `place`, followed by the words of `then()`.

    JupyterLab shows nothing of an exception in a callback.
    """
    try:
        yield
    except KeyboardInterrupt:
        place.value = notice(f"{Interrupted()} {then()}".strip(), "warn")
        raise
    except Exception as error:
        cause = str(error) if isinstance(error, InputError) else named(error)
        place.value = notice(f"{cause} {then()}".strip(), "error")
