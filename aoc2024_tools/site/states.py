"""Which states of a live picture a page offers. It cannot offer them all."""

from collections.abc import Iterator
from itertools import product
from math import prod

import numpy as np

from helpers.diagrams import Live
from helpers.live.controls import Control, sample_of
from helpers.live.pointing import Values

MOST_CELLS = 200  # on a map that is to answer the pointer
MOST_COMBINED = 900  # Past this many frames, the pointer works only at the controls' first values.
MOST_RECORDED = 12  # values of an ordinary widget, besides the one that it opens on
NO_CLICK = -1
Position = tuple[int, ...]  # the index of each control's value, and then that of the pointer's cell


class PageStates:
    def __init__(self, live: Live) -> None:
        self._opening = live.values
        every = {name: with_recorded(control) for name, control in live.controls.items()}
        self.controls = {name: c for name, c in every.items() if len(c.recorded) > 1}
        self._settings = list(product(*(range(len(c.recorded)) for c in self.controls.values())))
        self.first: Position = tuple(
            c.recorded.index(c.field.value) for c in self.controls.values()
        )
        is_small = live.pointer and prod(live.pointer.shape) <= MOST_CELLS
        self.pointer = pointer = live.pointer if is_small else None
        self._cells = list(np.ndindex(pointer.shape)) if pointer else []
        self._is_combined = len(self._settings) * len(self._cells) <= MOST_COMBINED
        self.ring = list(pointer.drag)[-1] if pointer and pointer.drag else ""  # Only one moves.
        if pointer:
            self.first += (self._cells.index(self._opening[self.ring]) if self.ring else NO_CLICK,)

    def positions(self) -> set[Position]:
        if not self.pointer:
            return set(self._settings)
        pointed = self._settings if self._is_combined else [self.first[:-1]]
        keys = {(*setting, self.first[-1]) for setting in self._settings}
        return keys | {(*setting, cell) for setting in pointed for cell in range(len(self._cells))}

    def values(self, key: Position) -> Values:
        values = dict(self._opening)
        for (name, control), index in zip(self.controls.items(), key, strict=False):
            values[name] = control.recorded[index]
        if self.ring:
            values[self.ring] = self._cells[key[-1]]
        elif self.pointer and self.pointer.click and key[-1] != NO_CLICK:
            values |= self.pointer.click(values, self._cells[key[-1]])
        return values

    def limits(self) -> Iterator[str]:
        """Yield a sentence for each way in which the page offers less than the notebook."""
        sampled = list(filter(_has_more_values, self.controls.values()))
        if sampled:
            names = [control.field.description for control in sampled]
            yield f"Here, only some values of {_listed(names)} are offered."
        if self.pointer and not self.ring:
            yield "Here, each click starts from the opening map, and a second one undoes it."
        if not self._is_combined:
            yield "Here, the map and the controls move one at a time: each resets the other."


def with_recorded(control: Control) -> Control:
    """Return the control with the values for a page to offer, choosing some if it has none."""
    if control.recorded:
        return control
    field, values = control.field, sample_of(control, MOST_RECORDED)
    if field.value not in values:
        values = (
            [field.value, *values] if hasattr(field, "options") else sorted([field.value, *values])
        )
    return control._replace(recorded=values)


def _has_more_values(control: Control) -> bool:
    """Whether the control takes more values in a notebook than the page offers."""
    count = len(control.recorded)
    return len(sample_of(control._replace(stops=()), count + 1)) > count


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
