"""The one mechanism behind every diagram and explorer: a picture that is a function of values.

The values come from controls, from cells that the reader drags, and from a `state` that clicks
change. Whenever one changes, `scene(**values)` says what to draw and what to write beside it.
"""

import threading
from collections.abc import Callable, Mapping, Sequence
from functools import partial, wraps
from html import escape
from math import dist
from types import MappingProxyType
from typing import Any, NamedTuple, ParamSpec
from weakref import WeakSet

import ipywidgets as widgets
from matplotlib.axes import Axes

from helpers.drawing.artists import Mark, Stroke
from helpers.drawing.axes import board
from helpers.drawing.panels import Panel
from helpers.drawing.style import INK, SKY
from helpers.errors import Fault
from helpers.grids import Cell
from helpers.guard.limits import guarded
from helpers.guard.readers_code import changed, names_behind
from helpers.kernel import kernel_shell
from helpers.live.box import Script, StillBox, errors_shown
from helpers.live.controls import Control, button, number, row
from helpers.live.frames import Frames, Layout, Pixels, around_map, encode_png, with_caption
from helpers.live.notices import notice

__all__ = ["Live", "Mark", "Pointer", "Scene", "Stroke", "around_map", "board", "number"]

P = ParamSpec("P")
Values = Mapping[str, Any]
NONE: Values = MappingProxyType({})

HANDLE = Mark("handle", SKY, size=1.12, is_hollow=True, zorder=7)
CURSOR = Mark("cursor", INK, "s", 1.0, least=9, is_hollow=True, zorder=7)
_ARROWS = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}
_KEYS = {
    "drag": "Keyboard: Tab to the picture; arrows move a ring, and Space takes the next.",
    "click": "Keyboard: Tab to the picture; arrows choose a cell, and Space clicks it.",
}


class Scene(NamedTuple):
    panels: Sequence[Panel]
    headline: str
    detail: str = ""


class Pointer(NamedTuple):
    """What pointing at the first panel does, within a map of this `shape`."""

    shape: tuple[int, ...]
    drag: Mapping[str, Cell] = NONE  # values that are cells, and where they start
    click: Callable[[Values, Cell], Values] | None = None  # gives the values to change


class Live(StillBox):
    def __init__(
        self,
        scene: Callable[..., Scene],
        layout: Layout,
        hint: str,
        *,
        controls: Mapping[str, Control] = NONE,
        pointer: Pointer | None = None,
        state: Values = NONE,
        presets: Mapping[str, Values] = NONE,  # buttons that set several values
        page_hint: str = "",  # for an exported page, on which less can be moved
    ) -> None:
        self.scene, self.controls, self.pointer, self.presets = scene, controls, pointer, presets
        self.sheet, self.page_hint = layout, page_hint or hint
        self.frames = Frames(layout)
        self._state = {**state, **(pointer.drag if pointer else {})}
        self._lock, self._is_held = threading.RLock(), False
        self._handle = next(iter(pointer.drag), "") if pointer else ""
        self._cursor: Cell | None = None  # shown once the keyboard has been used

        self.status = widgets.HTML().add_class("aoc-status")
        self.picture = widgets.Image(format="png", width=layout.width, height=layout.height)
        pointing = "" if not pointer else "drag" if pointer.drag else "click"
        self.script = Script(alt=f"A live diagram. {hint}", pointing=pointing)
        self._show()  # Here an error is the cell's own, and is raised.
        self.drawn_from, self._outdated_by = names_behind(scene), list[str]()
        _all_made.add(self)
        if shell := kernel_shell():
            shell.events.register("post_run_cell", mark_outdated)

        self.script.on_msg(lambda _script, message, _buffers: self.point(message))
        for control in controls.values():
            control.field.observe(lambda _: self.set(), "value")
        buttons = [button(name, partial(self.set, **values)) for name, values in presets.items()]
        buttons.append(button("Reset", partial(self._reset, self.values)).add_class("aoc-reset"))
        inputs = row(*(control.row for control in controls.values()), row(*buttons))
        keys = [widgets.HTML(_KEYS[pointing]).add_class("aoc-keys")] if self._state else []
        side = widgets.VBox([inputs, self.status, *keys]).add_class("aoc-side")
        try_this = widgets.HTML(f"<b>Try:</b> {escape(hint)}", tooltip=_KEYS.get(pointing))
        super().__init__([try_this, row(self.picture, side)], self.script)
        self.unseen = [control.link for control in controls.values() if control.link]

    @property
    def values(self) -> dict[str, Any]:
        return self._state | {name: control.field.value for name, control in self.controls.items()}

    def set(self, **changes: object) -> None:
        """Change any of the values, and draw once."""
        with self._lock, errors_shown(self.status):
            if self._is_held:
                return
            self._is_held = True
            try:
                for name, value in changes.items():
                    if name in self.controls:
                        self.controls[name].field.value = value
                    else:
                        self._state[name] = value
            finally:
                self._is_held = False
            try:
                if not self._outdated_by:
                    self._show()
            except (Fault, KeyboardInterrupt):  # The last picture is now false. The handles stay.
                self._draw([])
                raise

    def notice_changes(self) -> None:
        """A picture of code that has since been changed fades, and says so."""
        with self._lock:
            before, self._outdated_by = self._outdated_by, changed(self.drawn_from)
            if self._outdated_by:
                names = " and ".join(f"`{name}`" for name in self._outdated_by)
                text = f"This was drawn before {names} changed. Run its cell again."
                self.add_class("aoc-stale").status.value = notice(text, "warn")
            elif before:
                self.remove_class("aoc-stale").set()

    def point(self, event: Mapping[str, Any]) -> None:
        """A press, a move or a key on the picture. The reply asks the browser for the next."""
        try:
            with self._lock, errors_shown(self.status):
                if self.pointer and event["kind"] == "key":
                    self._key(self.pointer, event["key"])
                elif self.pointer:
                    cell = self.frames.cell_at(event["x"], event["y"])
                    self._pointed(self.pointer, cell, event["kind"])
        finally:
            self.script.send("ready")

    def still(self) -> tuple[bytes, str]:
        with self._lock:
            _, headline, detail = self.shown
            pixels = with_caption(self._pixels, headline, detail, "Run the notebook to move it.")
            return encode_png(pixels), f"A live diagram. {headline} {detail}".strip()

    def _reset(self, first: Values) -> None:
        self._cursor, self._handle = None, next(iter(self.pointer.drag), "") if self.pointer else ""
        self.set(**first)

    def _pointed(self, pointer: Pointer, cell: Cell, kind: str) -> None:
        inside = _clamped(cell, pointer.shape)
        if kind == "press":
            self._cursor = None
            if pointer.click and cell == inside:
                self.set(**pointer.click(self.values, cell))
            elif pointer.drag:
                away = {name: dist(self._state[name], cell) for name in pointer.drag}
                self._handle = min(away, key=away.__getitem__) if cell == inside else ""
        if self._handle and self._state[self._handle] != inside:
            self.set(**{self._handle: inside})

    def _key(self, pointer: Pointer, key: str) -> None:
        names = list(pointer.drag)
        if names and (key not in _ARROWS or not self._handle):
            self._handle = [*names, names[0]][names.index(self._handle) + 1 if self._handle else 0]
        middle = pointer.shape[0] // 2, pointer.shape[1] // 2
        here = self._state[self._handle] if names else self._cursor or middle
        down, right = _ARROWS.get(key, (0, 0))
        self._cursor = _clamped((here[0] + down, here[1] + right), pointer.shape)
        if pointer.click and key not in _ARROWS:
            self.set(**pointer.click(self.values, self._cursor))
        else:
            self.set(**({self._handle: self._cursor} if names else {}))

    def _show(self) -> None:
        with guarded():
            self.shown = panels, headline, detail = self.scene(**self.values)
            self._draw(panels)
        words = f"<b>{escape(headline)}</b><br>{escape(detail)}"
        self.status.value = f'<div role="status">{words}</div>'

    def _draw(self, panels: Sequence[Panel]) -> None:
        rings = [self._state[name] for name in self.pointer.drag] if self.pointer else []
        self._pixels = self.render(panels, rings)
        self.picture.value = encode_png(self._pixels)
        self.script.rings = tuple(map(self.frames.place_of, rings))

    def render(self, panels: Sequence[Panel], rings: Sequence[Cell]) -> Pixels:
        """With no panels, only the rings are left."""
        first, *others = panels or [lambda ax: None] * len(self.sheet.boxes)

        def with_rings(ax: Axes) -> None:
            first(ax)
            HANDLE.at(ax, rings)
            if self._cursor:
                CURSOR.at(ax, [self._state.get(self._handle, self._cursor)])

        return self.frames.draw([with_rings, *others])


_all_made: WeakSet[Live] = WeakSet()


def mark_outdated(_cell_result: object = None) -> None:
    for live in list(_all_made):
        live.notice_changes()


def diagram(make: Callable[P, Live]) -> Callable[P, Live]:
    """For a function that draws the reader's code: guard it, and keep track of that code."""

    @wraps(make)
    def made(*args: P.args, **kwargs: P.kwargs) -> Live:
        with guarded():
            live = make(*args, **kwargs)
        live.drawn_from = names_behind(*args, *kwargs.values())
        return live

    return made


def _clamped(cell: Cell, shape: tuple[int, ...]) -> Cell:
    return min(max(cell[0], 0), shape[0] - 1), min(max(cell[1], 0), shape[1] - 1)
