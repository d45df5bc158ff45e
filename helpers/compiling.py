"""For notebooks: compile a function as the engines are compiled."""

from .core.compiling import compiled

__all__ = ["compiled"]
