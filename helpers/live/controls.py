"""The controls of a live picture."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import ipywidgets as widgets
from traitlets import TraitError

from helpers.errors import InputError, excerpt
from helpers.live.pointing import NO_VALUES, Values

PLAY_INTERVAL = 450  # milliseconds
FREE_STEPS = 1000  # are taken to be in a slider that has no step


class Control(NamedTuple):
    field: widgets.ValueWidget  # has the description and the value
    row: widgets.Widget  # what is shown: the field, with any slider and buttons
    stops: Sequence[Any] = ()  # the values that it steps through, if its widget cannot say
    recorded: Sequence[Any] = ()  # the values that an exported page offers, if not a sample
    plays: bool = False  # It has a play button.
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
    """Make a control for a whole number: a box to type in, and a slider with these `stops`.

    `plays` adds a play button. `recorded` are the values that an exported page offers.
    """
    low, high = stops[0], stops[-1]
    field = number_box(description, value, low, high)
    slider = widgets.IntSlider(_nearest(stops, field.value), 0, len(stops) - 1, readout=False)

    def slide(_change: object) -> None:
        if slider.value != _nearest(stops, field.value):  # A typed number may lie between stops.
            field.value = stops[slider.value]

    def step_back() -> None:
        field.value = stops[max(bisect_left(stops, field.value) - 1, 0)]

    def step_on() -> None:
        field.value = stops[min(bisect_right(stops, field.value), len(stops) - 1)]

    slider.observe(slide, "value")
    field.observe(lambda _: setattr(slider, "value", _nearest(stops, field.value)), "value")
    recorded = stops if recorded is None else recorded
    offered = sorted({field.value, *(each for each in recorded if low <= each <= high)})
    parts = [field, slider]
    if after:
        parts.append(widgets.Label(after))
    if plays:
        # box.js does the playing. ipywidgets' Play stops if it has two views, and outlives them.
        play = widgets.Button(icon="play", tooltip="Play or pause").add_class("aoc-play")
        stop = button("", lambda: setattr(field, "value", low), "Back to the start")
        stop.add_class("aoc-stop").icon = "stop"
        back, on = button("−", step_back, "One step back"), button("+", step_on, "One step on")
        parts += [widgets.HBox([back, on, play, stop]).add_class("aoc-steps")]
    whole = widgets.HBox(parts).add_class("aoc-number")
    return Control(field, whole, stops, offered, plays, after=after)


def number_box(description: str, value: int, low: int, high: int) -> widgets.BoundedIntText:
    return widgets.BoundedIntText(value=value, min=low, max=high, description=description)


def choice(
    description: str, options: Sequence[Any], value: object, recorded: Sequence[Any] = ()
) -> Control:
    """Make a menu of `options` that opens on `value`."""
    field = widgets.Dropdown(description=description, options=options, value=value)
    return Control(field, field, recorded=recorded or _choices(field))


def switch(description: str, value: bool = False) -> Control:
    """Make a tick box."""
    field = widgets.Checkbox(value, description=description, indent=False)
    return Control(field, field)


def as_control(name: str, given: object) -> Control:
    """Make a `Control` from a widget, or from one of `interact`'s short forms."""
    if isinstance(given, Control):
        return given
    field = widgets.interactive.widget_from_abbrev(given)
    if not isinstance(field, widgets.ValueWidget):
        raise InputError(
            f"{name}={excerpt(repr(given))} is not a control. Give a widget, such as an IntSlider."
        )
    field.description = field.description or name
    return Control(field, field)


def options_of(field: widgets.ValueWidget) -> dict[str, Any]:
    """Return a menu's values by their labels, in whichever form it was given them."""
    options = list(field.options.items() if isinstance(field.options, Mapping) else field.options)
    if all(isinstance(each, list | tuple) and len(each) == 2 for each in options):
        return {str(label): value for label, value in options}
    return {str(value): value for value in options}


def label_of(control: Control, value: object) -> str:
    """Return the text that the control shows for this value."""
    options = options_of(control.field) if hasattr(control.field, "options") else {}
    return next((label for label, each in options.items() if each == value), str(value))


def sample_of(control: Control, most: int) -> list[Any]:
    """List up to `most` of a control's values, evenly. If it has no list, give the present one."""
    field = control.field
    if control.stops:
        return thinned(control.stops, most)
    if isinstance(field.value, bool):
        return [False, True]
    takes_several = isinstance(getattr(field, "index", None), tuple)  # A Combobox has no index.
    if hasattr(field, "options") and not takes_several:
        return thinned(_choices(field), most)
    if isinstance(field.value, int | float) and hasattr(field, "max"):
        step = getattr(field, "step", None) or (field.max - field.min) / FREE_STEPS or 1
        places = thinned(range(int((field.max - field.min) / step + 1e-9) + 1), most)
        numbers = (_value_at(field, round(field.min + place * step, 9)) for place in places)
        return list(dict.fromkeys(map(type(field.value), numbers)))
    return [field.value]


def _value_at(field: widgets.ValueWidget, place: float) -> float:
    """Return a slider's value at a place along it. On a log slider, the place is an exponent."""
    return float(field.base**place) if hasattr(field, "base") else place


def thinned(values: Sequence[Any], most: int) -> list[Any]:
    if len(values) <= most:
        return list(values)
    return [values[place * (len(values) - 1) // (most - 1)] for place in range(most)]


def require_value(name: str, control: Control, value: object) -> None:
    """Raise `InputError` unless the control would take exactly this value. Nothing is changed."""
    field = control.field
    is_menu = hasattr(field, "index")  # It would take None, and go blank.
    with suppress(TraitError, TypeError):
        # Setting it would call the reader's observers, and traitlets has no public dry run.
        taken = field.traits()["value"]._validate(field, value)
        would_go_blank = is_menu and value is None and None not in _choices(field)
        if is_same(taken, value) and not would_go_blank:
            return
    raise InputError(f"{name} cannot be {excerpt(repr(value))}. It takes {_what_it_takes(field)}.")


def is_same(held: object, asked: object) -> bool:
    """Whether a widget holds the value that was asked for. It keeps a list as a tuple."""
    return held == asked or (isinstance(asked, list) and held == tuple(asked))


def _choices(field: widgets.ValueWidget) -> list[Any]:
    return list(options_of(field).values())


def _what_it_takes(field: widgets.ValueWidget) -> str:
    if hasattr(field, "options"):
        return f"one of {excerpt(', '.join(map(repr, _choices(field))))}"
    if hasattr(field, "max"):
        kinds = {int: "a whole number", tuple: "a pair of numbers"}
        low, high = _value_at(field, field.min), _value_at(field, field.max)
        return f"{kinds.get(type(field.value), 'a number')} from {low} to {high}"
    if isinstance(field.value, bool):
        return "True or False"
    return f"a value like {excerpt(repr(field.value))}"


def minor(control: Control) -> Control:
    return control._replace(is_minor=True)


def only_if(control: Control, **others: object) -> Control:
    return control._replace(only_if=others)


def enable(control: Control, values: Values) -> None:
    """Enable the control if it affects the picture at these values, and disable it if not."""
    if control.only_if:
        for part in control.field, *getattr(control.row, "children", ()):
            part.disabled = not control.only_if.items() <= values.items()


def button(description: str, action: Callable[[], object], tip: str = "") -> widgets.Button:
    made = widgets.Button(description=description, tooltip=tip)
    made.on_click(lambda _: action())
    return made


def row(*children: widgets.Widget) -> widgets.HBox:
    """Put widgets side by side, wrapping onto more lines where they do not fit."""
    return widgets.HBox(children).add_class("aoc-row")


def _nearest(stops: Sequence[int], value: int) -> int:
    above = min(bisect_left(stops, value), len(stops) - 1)
    return min(max(above - 1, 0), above, key=lambda index: abs(stops[index] - value))
