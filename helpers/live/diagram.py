"""The one mechanism behind every diagram and explorer: a picture that is a function of values.

The values come from controls, from cells that the reader drags, and from a `state` that clicks
change. Whenever one changes, `scene(**values)` says what to draw and what to write beside it.
"""

import io
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from html import escape
from typing import Any, NamedTuple, TypeVar
from weakref import WeakSet

import ipywidgets as widgets
from matplotlib.axes import Axes

from helpers.drawing.artists import Mark
from helpers.drawing.axes import backdrop_of, board
from helpers.drawing.panels import Destination, Panel
from helpers.drawing.style import INK, SKY, own_style
from helpers.drawing.unsaved import Bundle, live_only
from helpers.errors import InputError, excerpt
from helpers.grids import Cell, Grid
from helpers.guard import guarded
from helpers.guard.faults import Fault, explained
from helpers.guard.output import printing_kept
from helpers.kernel import kernel_shell
from helpers.live.box import Picture, Script, StillBox, errors_shown
from helpers.live.captions import with_caption
from helpers.live.controls import as_control, button, enable, is_same, require_value, row
from helpers.live.frames import Frames, KeptFrames, Layout, Pixels, decode_png, encode_png
from helpers.live.notices import notice
from helpers.live.pointing import NO_VALUES, Pointer, Pointing, Values
from helpers.live.references import changed, names_used_by
from helpers.live.saving import save_diagram
from helpers.privacy import is_private

T = TypeVar("T")

HANDLE = Mark("handle", SKY, size=1.12, is_hollow=True, zorder=7)
CURSOR = Mark("cursor", INK, "s", 1.0, least=9, is_hollow=True, zorder=7)
_KEYS = {
    "drag": "Keyboard: Tab to the picture; arrows move a ring, and Space takes the next.",
    "click": "Keyboard: Tab to the picture; arrows choose a cell, and Space clicks it.",
}


class Scene(NamedTuple):
    """What a diagram shows at one moment: its panels, and the caption beside them."""

    panels: Sequence[Panel]
    headline: str  # If it is empty, the first panel's title stands for it.
    detail: str = ""


class Live(StillBox):
    """A live diagram: a widget that draws `scene(**values)` again whenever a value changes."""

    kind_of_frames = Frames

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
        self.frames = self.kind_of_frames(layout)
        self._state = {**state, **(pointer.drag if pointer else {})}
        self._lock, self._is_moving = threading.RLock(), False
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
        buttons.append(button("Reset", partial(self._reset, self.values)).add_class("aoc-stop"))
        main = [each.row for each in every if not each.is_minor]
        minor = [each.row for each in every if each.is_minor]
        (minor or main).append(row(*buttons))
        keys = [widgets.HTML(_KEYS[pointing]).add_class("aoc-keys")] if self._state else []
        side = widgets.VBox([row(*main), self.status, row(*minor), *keys]).add_class("aoc-side")
        try_this = widgets.HTML(f"<b>Try:</b> {escape(hint)}", tooltip=_KEYS.get(pointing))
        super().__init__([try_this, row(self.picture, side), self.printout], self.script)

    @property
    def values(self) -> dict[str, Any]:
        return self._state | {name: control.field.value for name, control in self.controls.items()}

    @property
    def is_private(self) -> bool:
        """Whether it draws a private map, and so is not saved with the notebook."""
        if self._has_private_grid is None:
            return self.frames.has_shown_a_private_map
        return self._has_private_grid

    def set(self, **changes: object) -> None:
        """Change values by name, and redraw. If one cannot be had, raise and keep the old ones."""
        with self._lock:
            self.require_on_offer(changes)
            before = self.values
            self._assign(changes)
            now = self.values
            given = changes.keys() & self.controls.keys()
            if missed := sorted(name for name in given if not is_same(now[name], changes[name])):
                for _ in self.controls:  # A control may limit one that is put back before it.
                    self._assign(before)
                raise InputError(
                    f"Those values cannot be had together: {missed[0]} would be "
                    f"{excerpt(repr(now[missed[0]]))}. Look for a link between the controls."
                )
            self.move()

    def move(self, **changes: object) -> None:
        """Change values as a reader does: a control stops at its limit, and an error is shown."""
        with self._lock, errors_shown(self.status):
            if self._is_moving:  # A control that `_assign` sets has called back.
                return
            self._assign(changes)
            try:
                if not self._outdated_by:
                    self._show()
            except (Fault, KeyboardInterrupt):  # The last picture is now false. The rings stay.
                self._draw([])
                raise

    def require_on_offer(self, changes: Values) -> None:
        """Raise `InputError` if a name or a value is not one that this diagram offers."""
        for name, value in changes.items():
            if name not in self.values:
                names = ", ".join(self.values) or "none"
                raise InputError(f"This diagram has no {name!r}. It has {names}.")
            if name in self.controls:
                require_value(name, self.controls[name], value)
            elif self.pointer and name in self.pointer.drag:
                self.pointer.require_cell(name, value)

    def notice_changes(self) -> None:
        """Fade the picture, and say why, if code that it was drawn from has since changed."""
        with self._lock:
            before, self._outdated_by = self._outdated_by, changed(self.drawn_from)
            if self._outdated_by:
                names = " and ".join(f"`{name}`" for name in self._outdated_by)
                text = f"This was drawn before {names} changed. Run its cell again."
                self.add_class("aoc-stale").status.value = notice(text, "warn")
            elif before:
                self.remove_class("aoc-stale").move()

    def point(self, event: Mapping[str, Any]) -> None:
        """Act on a press, a move or a key on the picture, and ask the browser for the next."""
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
        """Write the picture and its caption to a file, in the format that its suffix names.

        A GIF animates the control named by `over`, by default the one with a play button. `values`
        chooses its frames, and `duration=` their time in milliseconds, as in Pillow. Any other
        keywords go to matplotlib's `savefig`.
        """
        with self._lock, own_style():
            if self._outdated_by:
                raise InputError("The diagram's code has changed since it was drawn. Run its cell.")
            save_diagram(self, path, over, values, **keywords)

    def scene_after(self, changes: Values) -> Scene:
        """Return the scene that these changes would give, without making them."""
        return self.guard(lambda: Scene(*self.scene(**self.values | dict(changes))))

    def guard(self, function: Callable[[], T]) -> T:
        """Call a function that runs the scene. A failure becomes a `Fault`."""
        if self._is_limited:
            return guarded(function)
        with explained():
            return function()

    def _repr_mimebundle_(self, **kwargs: object) -> Bundle:
        return live_only(self) if self.is_private else super()._repr_mimebundle_(**kwargs)

    def _assign(self, changes: Values) -> None:
        """Change values without redrawing."""
        try:
            self._is_moving = True
            for name, value in changes.items():
                if name in self.controls:
                    self.controls[name].field.value = value
                else:
                    self._state[name] = value
        finally:
            self._is_moving = False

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
        """Return the scene, with the drawn title as its headline if it has none."""
        title = self.frames.axes[0].get_title().rstrip(".")
        return scene if scene.headline or not title else scene._replace(headline=f"{title}.")

    @property
    def _rings(self) -> list[Cell]:
        return [self._state[name] for name in self.pointer.drag] if self.pointer else []

    def _draw(self, panels: Sequence[Panel]) -> None:
        self._send_picture(encode_png(self.render(panels, self._rings)))
        self.script.rings = tuple(map(self.frames.place_of, self._rings))

    def render(self, panels: Sequence[Panel], rings: Sequence[Cell]) -> Pixels:
        """Draw the panels, with the rings to drag, and return the pixels."""
        panels = panels or [self._draw_nothing] * len(self.frames.axes)
        cursor = self._pointing.cursor if self._pointing else None
        return self.frames.draw(_with_marks(panels, rings, cursor))

    def _draw_nothing(self, ax: Axes) -> None:
        """Leave a panel empty, but with its map's axes, so that the rings can be dragged back."""
        if self.pointer and not backdrop_of(ax):
            board(ax, self.pointer.shape, "")


class QuickLive(Live):
    """A diagram of ours, which moves quickly because its panels keep the rules of `KeptFrames`."""

    kind_of_frames = KeptFrames


def _with_marks(
    panels: Sequence[Panel], rings: Sequence[Cell], cursor: Cell | None = None
) -> list[Panel]:
    """Return the panels, with the rings and the keyboard's cursor added to the first."""

    def first(ax: Axes) -> None:
        panels[0](ax)
        HANDLE.at(ax, rings)
        CURSOR.at(ax, [cursor] if cursor else [])

    return [first, *panels[1:]]


_all_made: WeakSet[Live] = WeakSet()


def mark_outdated(_cell_result: object = None) -> None:
    for live in list(_all_made):
        live.notice_changes()
