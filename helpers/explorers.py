"""For notebooks: a day's explorer, and the Your map section."""

from pkgutil import resolve_name

from .core.runtime import on_first_use
from .days import get_day
from .narration import warn_if_private
from .reading.reader import Source, read_and_warn
from .reading.shipped import shipped_map
from .widgets.live import Live

__all__ = ["explore", "your_map"]  # noqa: F822
__getattr__, __dir__ = on_first_use(globals(), your_map="debugging.your_map")


def explore(day: int, source: Source | None = None) -> Live:
    """A day's live explorer, on the given map or else on the shipped puzzle-sized one."""
    puzzle = get_day(day)
    grid = read_and_warn(puzzle, shipped_map(day) if source is None else source).grid
    warn_if_private(puzzle, grid)
    explorer: Live = resolve_name(puzzle.explorer)(grid)
    return explorer
