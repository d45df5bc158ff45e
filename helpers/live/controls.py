"""The controls of a live picture."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import ipywidgets as widgets

from helpers.live.pointing import NO_VALUES, Values

PLAY_INTERVAL = 450  # milliseconds
MOST_RECORDED = 12  # values of an ordinary widget, about, on an exported page


class Control(NamedTuple):
    field: widgets.ValueWidget  # has the description and the value
    row: widgets.Widget  # what is shown: the field, with any slider and buttons
    recorded: Sequence[Any]  # the values that an exported page offers
    link: widgets.Widget | None = None  # from a play button to the slider
    is_minor: bool = False  # It comes after the count, and not before.
    after: str = ""  # words that follow its number
    only_if: Values = NO_VALUES  # It is disabled unless other controls have these values.


def number(
    description: str,
    value: int,
    stops: Sequence[int],
    *,
    recorded: Iterable[int] | None = None,
    plays: bool = False,
    after: str = "",
) -> Control:
    """A box for any whole number in range, and a slider that stops at each of `stops`."""
    low, high = stops[0], stops[-1]
    field = number_box(description, value, low, high)
    slider = widgets.IntSlider(_nearest(stops, field.value), 0, len(stops) - 1, readout=False)

    def slide(_change: object) -> None:
        if slider.value != _nearest(stops, field.value):  # A typed number may lie between stops.
            field.value = stops[slider.value]

    slider.observe(slide, "value")
    field.observe(lambda _: setattr(slider, "value", _nearest(stops, field.value)), "value")
    recorded = stops if recorded is None else recorded
    offered = sorted({field.value, *(each for each in recorded if low <= each <= high)})
    parts, link = [field, slider], None
    if after:
        parts.append(widgets.Label(after).add_class("aoc-after"))
    if plays:
        play = widgets.Play(slider.value, 0, slider.max, interval=PLAY_INTERVAL, show_repeat=False)
        link = widgets.jslink((play, "value"), (slider, "value"))
        back = button("−", lambda: setattr(field, "value", field.value - 1), "One step back")
        on = button("+", lambda: setattr(field, "value", field.value + 1), "One step on")
        parts += [widgets.HBox([back, on, play]).add_class("aoc-steps")]
    return Control(field, widgets.HBox(parts).add_class("aoc-number"), offered, link, after=after)


def number_box(description: str, value: int, low: int, high: int) -> widgets.BoundedIntText:
    return widgets.BoundedIntText(value=value, min=low, max=high, description=description)


def choice(
    description: str, options: Sequence[Any], value: object, recorded: Sequence[Any] = ()
) -> Control:
    field = widgets.Dropdown(description=description, options=options, value=value)
    return Control(field, field, recorded or options)


def switch(description: str, value: bool = False) -> Control:
    field = widgets.Checkbox(value, description=description, indent=False)
    return Control(field, field, [False, True])


def as_control(name: str, given: Control | widgets.ValueWidget) -> Control:
    """One of ours, or any ordinary widget that has a value."""
    if isinstance(given, Control):
        return given
    given.description = given.description or name
    values = values_of(given)
    if given.value not in values:
        return Control(given, given, [given.value])
    evenly = range(0, len(values), math.ceil(len(values) / MOST_RECORDED))
    places = sorted({*evenly, len(values) - 1, values.index(given.value)})
    return Control(given, given, [values[place] for place in places])


def values_of(field: widgets.ValueWidget) -> Sequence[Any]:
    """All that a widget can be set to, or just its present value if they cannot be listed."""
    if isinstance(field, widgets.IntSlider | widgets.FloatSlider | widgets.BoundedIntText):
        if isinstance(field.value, int):
            return range(field.min, field.max + 1, field.step)
        steps = round((field.max - field.min) / field.step)
        return [round(field.min + step * field.step, 9) for step in range(steps + 1)]
    if isinstance(field.value, bool):
        return [False, True]
    return list(getattr(field, "options", [field.value]))


def minor(control: Control) -> Control:
    return control._replace(is_minor=True)


def only_if(control: Control, **others: object) -> Control:
    return control._replace(only_if=others)


def enable(control: Control, values: Values) -> None:
    """Or disable it, while it would do nothing."""
    if control.only_if:
        for part in control.field, *getattr(control.row, "children", ()):
            part.disabled = not control.only_if.items() <= values.items()


def button(description: str, action: Callable[[], object], tip: str = "") -> widgets.Button:
    made = widgets.Button(description=description, tooltip=tip)
    made.on_click(lambda _: action())
    return made


def row(*children: widgets.Widget) -> widgets.HBox:
    """Side by side, for as long as they fit."""
    return widgets.HBox(children).add_class("aoc-row")


def _nearest(stops: Sequence[int], value: int) -> int:
    above = min(bisect_left(stops, value), len(stops) - 1)
    return min(max(above - 1, 0), above, key=lambda index: abs(stops[index] - value))
