"""What a reader needs to make a live diagram. docs/interface.md has an example."""

from .drawing.artists import Mark, Stroke
from .drawing.axes import board
from .drawing.frames import around_map
from .widgets.controls import number
from .widgets.live import Live, Pointer, Scene

__all__ = ["Live", "Mark", "Pointer", "Scene", "Stroke", "around_map", "board", "number"]
