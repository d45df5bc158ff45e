"""For notebooks: a day's explorer, and the Your map section."""

from pathlib import Path
from pkgutil import resolve_name

from .days import get_day
from .reading.checking import read_and_warn
from .reading.decoding import Source
from .tools.privacy import warn_if_private
from .tools.workspace import inputs_folder, shipped_map
from .widgets.live import Live
from .widgets.your_map import YourMap

__all__ = ["explore", "your_map"]


def explore(day: int, source: Source | None = None) -> Live:
    """A day's live explorer, on the given map or else on the shipped puzzle-sized one."""
    puzzle = get_day(day)
    grid = read_and_warn(puzzle, shipped_map(day) if source is None else source)
    warn_if_private(puzzle, grid)
    explorer: Live = resolve_name(puzzle.explorer)(grid)
    return explorer


def your_map(day: int, mine: Path | None = None, source: Source | None = None) -> YourMap:
    """Let the reader paste, upload or pick a map.

    `mine` is the folder of their own files, by default `inputs/mine`. It opens on `source`, or
    else on the shipped small map.
    """
    puzzle = get_day(day)
    source = shipped_map(day, "small") if source is None else source
    name = source.name if isinstance(source, Path) else "the given map"
    folder = inputs_folder() / "mine" if mine is None else Path(mine)
    return YourMap(puzzle, folder, name, read_and_warn(puzzle, source))
