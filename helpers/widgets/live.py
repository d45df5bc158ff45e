"""What the three explorers share: controls in, one frame and three lines of text out."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from html import escape
from typing import Any, NamedTuple

import ipywidgets as widgets
from ipyevents import Event
from matplotlib.axes import Axes

from ..core.grids import Cell, Grid
from ..drawing.frames import HEIGHT, WIDTH, Frames
from .controls import StillBox, problem_html, slider_row


class Readout(NamedTuple):
    headline: str  # the count, beside the sliders
    condition: str  # what it is a count of
    detail: str  # about the chosen cell, under the picture


class Explorer(StillBox):
    """A day's subclass makes its controls, then fills in `build`, `update` and `choose`."""

    map_axes: Axes

    def __init__(
        self, grid: Grid, controls: Sequence[widgets.Widget], pointers: Sequence[widgets.Widget]
    ) -> None:
        self.grid = grid
        self.readout = Readout("", "", "")
        # JupyterLab runs callbacks beside the running cell, and a figure is not thread-safe.
        self._lock = threading.RLock()
        self._is_held = False
        self.frames = Frames()
        self.build(self.frames)

        # Fixed heights, so that nothing jumps as the text changes.
        self.count = widgets.HTML(layout={"width": "38%", "height": "96px", "overflow": "auto"})
        self.detail = widgets.HTML(layout={"height": "48px", "overflow": "auto"})
        self.picture = widgets.Image(
            format="png", width=WIDTH, height=HEIGHT, layout={"height": "auto", "margin": "0"}
        )
        top = widgets.HBox([widgets.VBox(controls, layout={"width": "62%"}), self.count])
        super().__init__(
            [top, self.picture, slider_row(*pointers), self.detail],
            layout={"max_width": f"{WIDTH}px"},
        )
        self._clicks = Event(source=self.picture, watched_events=["click"])
        self._clicks.on_dom_event(self.click)
        for widget in self.descendants():
            if isinstance(widget, widgets.ValueWidget) and getattr(widget, "description", None):
                widget.observe(self.refresh, "value")
        self._show()

    def build(self, frames: Frames) -> None:
        """Make the axes and artists, and set `map_axes`."""
        raise NotImplementedError

    def update(self) -> Readout:
        """Bring the moving artists in line with the controls."""
        raise NotImplementedError

    def choose(self, cell: Cell) -> None:
        """Move the keyboard's controls to a clicked cell."""
        raise NotImplementedError

    def refresh(self, _change: object = None) -> None:
        with self._lock:
            if self._is_held:
                return
            try:
                self._show()
            except Exception as error:  # JupyterLab shows nothing of a callback's exception.
                self.count.value = problem_html(error)

    @contextmanager
    def one_frame(self) -> Iterator[None]:
        """Move several controls, and draw once."""
        with self._lock:
            self._is_held = True
            try:
                yield
            finally:
                self._is_held = False
            self.refresh()

    def click(self, event: dict[str, Any]) -> None:
        with self._lock:
            point = event["dataX"] + 0.5, HEIGHT - event["dataY"] - 0.5
            column, row = (round(v) for v in self.map_axes.transData.inverted().transform(point))
            if 0 <= row < self.grid.shape[0] and 0 <= column < self.grid.shape[1]:
                with self.one_frame():
                    self.choose((row, column))

    def still(self) -> tuple[bytes, str]:
        with self._lock:
            summary = f"{self.readout.headline} {self.readout.condition}"
            png = self.frames.still(f"{summary} Run the notebook for the controls.")
            return png, f"Explorer. {summary} {self.readout.detail}"

    def close(self) -> None:
        if clicks := self.__dict__.pop("_clicks", None):
            clicks.close()
        super().close()

    def _show(self) -> None:
        self.readout = count, condition, detail = self.update()
        self.picture.value = self.frames.draw()
        self.count.value = (
            '<div role="status" style="line-height:1.4;padding-left:12px">'
            f'<b style="font-size:1.6em">{escape(count)}</b><br>{escape(condition)}</div>'
        )
        self.detail.value = f'<div style="line-height:1.4">{escape(detail)}</div>'
