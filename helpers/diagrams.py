"""What a notebook imports to make a live diagram of its own."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any, ParamSpec

from ipywidgets import fixed
from matplotlib.axes import Axes

from helpers.changed_rules import HOW_TO_SAY_SO, differ_on_purpose
from helpers.drawing.artists import Mark, Stroke
from helpers.drawing.axes import board
from helpers.guard import guarded
from helpers.guard.faults import Fault
from helpers.live.controls import as_control, choice, label_of, number, switch
from helpers.live.diagram import Live, Scene
from helpers.live.frames import Layout, around_map
from helpers.live.notices import say
from helpers.live.pointing import Pointer
from helpers.live.references import names_behind, names_used_by
from helpers.live.watching import TooManySteps

__all__ = [
    "Layout",
    "Live",
    "Mark",
    "Pointer",
    "Scene",
    "Stroke",
    "around_map",
    "board",
    "choice",
    "number",
    "plot",
    "switch",
]

P = ParamSpec("P")


def plot(draw: Callable[..., object], hint: str = "move the controls.", **controls: Any) -> Live:
    """Make a live diagram that calls `draw(ax, **values)` whenever one of the `controls` moves.

    A control is an ipywidgets widget, or one of `interact`'s short forms, such as `n=(1, 10)`.
    """
    constants = {name: given.value for name, given in controls.items() if isinstance(given, fixed)}
    named = {name: as_control(name, controls[name]) for name in controls if name not in constants}

    def scene(**values: object) -> Scene:
        def panel(ax: Axes) -> None:
            draw(ax, **values, **constants)

        settings = (
            f"{control.field.description}: {label_of(control, values[name])}."
            for name, control in named.items()
        )
        return Scene([panel], "", " ".join(settings))

    live = Live(scene, Layout(520, 330), hint, controls=named)
    live.drawn_from = names_used_by(draw)
    return live


def diagram(make: Callable[P, Live]) -> Callable[P, Live | None]:
    """Decorate a function that makes a diagram from a reader's code.

    That code then runs within limits, and the diagram fades if the reader changes it.
    """

    @wraps(make)
    def made(*args: P.args, **kwargs: P.kwargs) -> Live | None:
        try:
            live = guarded(partial(make, *args, **kwargs))
        except TooManySteps as fault:
            _report_too_many_steps(fault)
            return None
        live.drawn_from = names_behind(*args, *kwargs.values())
        return live

    return made


def _report_too_many_steps(fault: TooManySteps) -> None:
    if not differ_on_purpose.is_set():
        advice = "Look for a loop that never ends. Or, if you have changed the rules on purpose,"
        raise Fault(f"{fault} {advice} {HOW_TO_SAY_SO}") from None
    say(f"{fault} You said that your rules differ on purpose, so the story goes on.", "warn")
