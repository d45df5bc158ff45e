"""From presses, moves and keys on a picture to the values that they change."""

from collections.abc import Callable, Mapping
from math import dist
from types import MappingProxyType
from typing import Any, NamedTuple

from helpers.errors import InputError, excerpt
from helpers.grids import Cell, is_on

Values = Mapping[str, Any]
NO_VALUES: Values = MappingProxyType({})
_ARROWS = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}


class Pointer(NamedTuple):
    """What a reader can drag or click on a diagram's map, which has this `shape`."""

    shape: tuple[int, ...]
    drag: Mapping[str, Cell] = NO_VALUES  # values that are cells, and where their rings start
    click: Callable[[Values, Cell], Values] | None = None  # gives the values to change

    def require_cell(self, name: str, value: object) -> None:
        if not (isinstance(value, tuple) and len(value) == 2 and is_on(self.shape, value)):
            last = self.shape[0] - 1, self.shape[1] - 1
            raise InputError(
                f"{name} cannot be {excerpt(repr(value))}. It takes a cell from (0, 0) to {last}."
            )


class Pointing:
    """The state of a reader's pointing: which ring is held, and where the keyboard's cursor is.

    Each event gives the values to change, or None if there is nothing new to draw.
    """

    def __init__(self, pointer: Pointer) -> None:
        self._pointer, self._rings = pointer, list(pointer.drag)
        self._held = self._rings[0] if self._rings else None
        self.cursor: Cell | None = None  # shown once the keyboard has been used

    def press(self, values: Values, cell: Cell) -> Values | None:
        self.cursor = self._held = None
        if cell != self._clamped(cell):
            return None
        if self._pointer.click:
            return self._pointer.click(values, cell)
        self._held = min(self._rings, key=lambda ring: dist(values[ring], cell), default=None)
        return self.move(values, cell)

    def move(self, values: Values, cell: Cell) -> Values | None:
        if self._held is None or values[self._held] == self._clamped(cell):
            return None
        return {self._held: self._clamped(cell)}

    def key(self, values: Values, key: str) -> Values:
        is_arrow = key in _ARROWS
        if self._rings and not (is_arrow and self._held):
            self._held = self._next_ring()
        height, width = self._pointer.shape
        row, column = values[self._held] if self._held else self.cursor or (height // 2, width // 2)
        down, right = _ARROWS.get(key, (0, 0))
        self.cursor = self._clamped((row + down, column + right))
        if self._pointer.click and not is_arrow:
            return self._pointer.click(values, self.cursor)
        return {self._held: self.cursor} if self._held else {}

    def _next_ring(self) -> str:
        following = self._rings.index(self._held) + 1 if self._held else 0
        return self._rings[following % len(self._rings)]

    def _clamped(self, cell: Cell) -> Cell:
        height, width = self._pointer.shape
        return min(max(cell[0], 0), height - 1), min(max(cell[1], 0), width - 1)
