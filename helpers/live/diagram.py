"""The one mechanism behind every diagram and explorer: a picture that is a function of values.

The values come from controls, from cells that the reader drags, and from a `state` that clicks
change. Whenever one changes, `scene(**values)` says what to draw and what to write beside it.
"""

import io
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from html import escape
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from weakref import WeakSet

import ipywidgets as widgets
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from helpers.drawing.artists import Mark
from helpers.drawing.panels import Destination, Panel, format_of
from helpers.drawing.style import INK, SKY, own_style
from helpers.drawing.unsaved import Bundle, live_only, shows_a_private_map
from helpers.errors import InputError
from helpers.files import write_whole
from helpers.grids import Cell, Grid
from helpers.guard import guarded
from helpers.guard.faults import Fault, explained
from helpers.guard.output import printing_kept
from helpers.kernel import kernel_shell
from helpers.live.box import Picture, Script, StillBox, errors_shown
from helpers.live.controls import as_control, button, enable, row, sample_of, set_exactly
from helpers.live.frames import Frames, Layout, Pixels, decode_png, encode_png, with_caption
from helpers.live.notices import notice
from helpers.live.pointing import NO_VALUES, Pointer, Pointing, Values
from helpers.live.references import changed, names_used_by
from helpers.live.saving import MOST_FRAMES, Slide, gif_file, still_file
from helpers.privacy import is_private

T = TypeVar("T")

HANDLE = Mark("handle", SKY, size=1.12, is_hollow=True, zorder=7)
CURSOR = Mark("cursor", INK, "s", 1.0, least=9, is_hollow=True, zorder=7)
_KEYS = {
    "drag": "Keyboard: Tab to the picture; arrows move a ring, and Space takes the next.",
    "click": "Keyboard: Tab to the picture; arrows choose a cell, and Space clicks it.",
}


class Scene(NamedTuple):
    panels: Sequence[Panel]
    headline: str  # If it is empty, the first panel's title stands for it.
    detail: str = ""


class Live(StillBox):
    def __init__(
        self,
        scene: Callable[..., Scene],
        layout: Layout,
        hint: str,
        *,
        controls: Mapping[str, object] = NO_VALUES,
        pointer: Pointer | None = None,
        state: Values = NO_VALUES,
        presets: Mapping[str, Values] = NO_VALUES,  # buttons that set several values
        page_hint: str = "",  # for an exported page, on which less can be moved
        is_limited: bool = True,  # False if the scene runs none of a reader's code
        grid: Grid | None = None,  # the map that it draws, if that is known
    ) -> None:
        self.scene, self.pointer, self.presets = scene, pointer, presets
        self.controls = {name: as_control(name, given) for name, given in controls.items()}
        self.page_hint, self._is_limited = page_hint or hint, is_limited
        self.frames = Frames(layout)
        self._state = {**state, **(pointer.drag if pointer else {})}
        self._lock, self._is_held = threading.RLock(), False
        self._has_private_grid = None if grid is None else is_private(grid)
        self._pointing = Pointing(pointer) if pointer else None

        self.status = widgets.HTML().add_class("aoc-status")
        self.picture = Picture(format="png", width=layout.width, height=layout.height)
        pointing = ""
        if pointer:
            pointing = "drag" if pointer.drag else "click"
        self.script = Script(alt=f"A live diagram. {hint}", pointing=pointing)
        self._printed = io.StringIO()  # by the reader's code, for the present picture
        self.printout = widgets.HTML().add_class("aoc-printout")
        try:
            self._show()
        except BaseException:  # Here an error is the cell's own, and so is what led up to it.
            print(self._printed.getvalue(), end="")
            raise
        self.drawn_from, self._outdated_by = names_used_by(scene), list[str]()
        _all_made.add(self)
        if shell := kernel_shell():
            shell.events.register("post_run_cell", mark_outdated)

        self.script.on_msg(lambda _script, message, _buffers: self._answer(message))
        every = self.controls.values()
        for control in every:
            control.field.observe(lambda _: self.move(), "value")
        buttons = [button(name, partial(self.move, **values)) for name, values in presets.items()]
        buttons.append(button("Reset", partial(self._reset, self.values)).add_class("aoc-reset"))
        main = [each.row for each in every if not each.is_minor]
        minor = [each.row for each in every if each.is_minor]
        (minor or main).append(row(*buttons))
        keys = [widgets.HTML(_KEYS[pointing]).add_class("aoc-keys")] if self._state else []
        side = widgets.VBox([row(*main), self.status, row(*minor), *keys]).add_class("aoc-side")
        try_this = widgets.HTML(f"<b>Try:</b> {escape(hint)}", tooltip=_KEYS.get(pointing))
        super().__init__([try_this, row(self.picture, side), self.printout], self.script)
        self.unseen = [control.link for control in every if control.link]

    @property
    def values(self) -> dict[str, Any]:
        return self._state | {name: control.field.value for name, control in self.controls.items()}

    @property
    def is_private(self) -> bool:
        """Whether it draws a private map, and so is not saved with the notebook."""
        if self._has_private_grid is None:
            return shows_a_private_map(self.frames.figure)
        return self._has_private_grid

    def set(self, **changes: object) -> None:
        """Change any of the values, and draw once. One that is not on offer changes nothing."""
        with self._lock:
            self._check(changes)
            self.move(**changes)

    def move(self, **changes: object) -> None:
        """As a reader does: a control stops at its limit, and a failure is shown in the widget."""
        with self._lock, errors_shown(self.status):
            if self._is_held:
                return
            with self._held():
                for name, value in changes.items():
                    if name in self.controls:
                        self.controls[name].field.value = value
                    else:
                        self._state[name] = value
            try:
                if not self._outdated_by:
                    self._show()
            except (Fault, KeyboardInterrupt):  # The last picture is now false. The handles stay.
                self._draw([])
                raise

    @contextmanager
    def _held(self) -> Iterator[None]:
        """Controls that change in the block draw nothing."""
        was_held, self._is_held = self._is_held, True
        try:
            yield
        finally:
            self._is_held = was_held

    def _check(self, changes: Values) -> None:
        """Only a widget knows what it takes, so each is tried, and put back."""
        before = self.values
        for name, value in changes.items():
            if name not in before:
                raise InputError(f"This diagram has no {name!r}. It has {_listed(before)}.")
            if name in self.controls:
                with self._held():
                    try:
                        set_exactly(name, self.controls[name], value)
                    finally:
                        self.controls[name].field.value = before[name]
            elif self.pointer and name in self.pointer.drag:
                self.pointer.require_cell(name, value)

    def notice_changes(self) -> None:
        """A picture of code that has since been changed fades, and says so."""
        with self._lock:
            before, self._outdated_by = self._outdated_by, changed(self.drawn_from)
            if self._outdated_by:
                names = " and ".join(f"`{name}`" for name in self._outdated_by)
                text = f"This was drawn before {names} changed. Run its cell again."
                self.add_class("aoc-stale").status.value = notice(text, "warn")
            elif before:
                self.remove_class("aoc-stale").move()

    def point(self, event: Mapping[str, Any]) -> None:
        """A press, a move or a key on the picture. The reply asks the browser for the next."""
        try:
            with self._lock, errors_shown(self.status):
                if self._pointing and (changes := self._follow(self._pointing, event)) is not None:
                    self.move(**changes)
        finally:
            self.script.send("ready")

    def still(self) -> tuple[bytes, str]:
        with self._lock:
            _, headline, detail = self.shown
            pixels = with_caption(decode_png(self.picture.value), headline, detail)
            return encode_png(pixels), f"A live diagram. {headline} {detail}".strip()

    def save(
        self,
        path: Destination,
        *,
        over: str | None = None,
        values: Iterable[object] | None = None,
        **keywords: Any,
    ) -> None:
        """Write the picture as it is now, with its caption. The keywords are for `savefig`.

        A GIF plays the control that has a play button, or the one named by `over`. It goes through
        that control's own `values`, unless it is given some.
        """
        keywords = {"format": format_of(path, "gif"), **keywords}
        width = self.frames.figure.get_figwidth()
        with self._lock, own_style():
            if self._outdated_by:
                raise InputError("The diagram's code has changed since it was drawn. Run its cell.")
            if keywords["format"] == "gif":
                slides = list(map(self._slide, self._steps(over, values)))
                content = gif_file(slides, width, **keywords)
            elif over or values is not None:
                raise InputError(f"{path} is one picture. To play a control, name a .gif file.")
            else:
                content = still_file(self._slide({}), width, **keywords)
        write_whole(Path(path).expanduser(), content)

    def _steps(self, name: str | None, values: Iterable[object] | None) -> list[Values]:
        name = name or next((name for name, each in self.controls.items() if each.link), None)
        if not self.controls:
            raise InputError("This diagram has no control for a GIF to play. Save it as a PNG.")
        if name is None or name not in self.controls:
            raise InputError(f"A GIF plays a control. Give over= one of {_listed(self.controls)}.")
        if values is None:
            if len(own := sample_of(self.controls[name], MOST_FRAMES)) < 2:
                raise InputError(f"{name} has no steps of its own. List some, with values=.")
            return [{name: value} for value in own]
        steps: list[Values] = [{name: value} for value in values]
        for step in steps:
            self._check(step)
        return steps or [{}]

    def _slide(self, changes: Values) -> Slide:
        scene = self.guard(lambda: Scene(*self.scene(**self.values | dict(changes))))

        def draw() -> Figure:
            frames = Frames(self.frames.layout)
            self.guard(lambda: frames.draw(scene.panels))
            return frames.figure

        return Slide(draw, scene.headline, scene.detail)

    def guard(self, function: Callable[[], T]) -> T:
        """Call a function that runs the scene. A failure becomes a `Fault`."""
        if self._is_limited:
            return guarded(function)
        with explained():
            return function()

    def _repr_mimebundle_(self, **kwargs: object) -> Bundle:
        return live_only(self) if self.is_private else super()._repr_mimebundle_(**kwargs)

    def _answer(self, message: Mapping[str, Any]) -> None:
        if message["kind"] == "picture":
            self._send_picture(self.picture.value)
        else:
            self.point(message)

    def _send_picture(self, png: bytes) -> None:
        self.picture.is_withheld = self.script.asks_for_picture = self.is_private
        self.picture.value = png
        if self.is_private:
            self.script.send("picture", [png])

    def _follow(self, pointing: Pointing, event: Mapping[str, Any]) -> Values | None:
        if event["kind"] == "key":
            return pointing.key(self.values, event["key"])
        follow = pointing.press if event["kind"] == "press" else pointing.move
        return follow(self.values, self.frames.cell_at(event["x"], event["y"]))

    def _reset(self, first: Values) -> None:
        self._pointing = Pointing(self.pointer) if self.pointer else None
        self.move(**first)

    def _show(self) -> None:
        def draw() -> Scene:
            scene = Scene(*self.scene(**self.values))
            self._draw(scene.panels)
            return self.titled(scene)

        for control in self.controls.values():
            enable(control, self.values)
        self._printed = io.StringIO()
        try:
            with printing_kept(self._printed):
                self.shown = _, headline, detail = self.guard(draw)
        finally:
            printed = escape(self._printed.getvalue())
            self.printout.value = printed and f'<pre class="mathjax_ignore">{printed}</pre>'
        words = f"<b>{escape(headline)}</b><br>{escape(detail)}"
        self.status.value = f'<div role="status">{words}</div>'

    def titled(self, scene: Scene) -> Scene:
        """For a scene that has just been drawn."""
        title = self.frames.axes[0].get_title().rstrip(".")
        return scene if scene.headline or not title else scene._replace(headline=f"{title}.")

    @property
    def _rings(self) -> list[Cell]:
        return [self._state[name] for name in self.pointer.drag] if self.pointer else []

    def _draw(self, panels: Sequence[Panel]) -> None:
        self._send_picture(encode_png(self.render(panels, self._rings)))
        self.script.rings = tuple(map(self.frames.place_of, self._rings))

    def render(self, panels: Sequence[Panel], rings: Sequence[Cell]) -> Pixels:
        """With no panels, only the rings are left."""
        panels = panels or [lambda ax: None] * len(self.frames.axes)
        cursor = self._pointing.cursor if self._pointing else None
        return self.frames.draw(_with_marks(panels, rings, cursor))


def _listed(names: Iterable[str]) -> str:
    return ", ".join(names) or "none"


def _with_marks(
    panels: Sequence[Panel], rings: Sequence[Cell], cursor: Cell | None = None
) -> list[Panel]:
    """The first panel gets the rings that can be dragged, and the keyboard's cursor."""

    def first(ax: Axes) -> None:
        panels[0](ax)
        HANDLE.at(ax, rings)
        CURSOR.at(ax, [cursor] if cursor else [])

    return [first, *panels[1:]]


_all_made: WeakSet[Live] = WeakSet()


def mark_outdated(_cell_result: object = None) -> None:
    for live in list(_all_made):
        live.notice_changes()
