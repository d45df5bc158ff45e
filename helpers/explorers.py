"""For notebooks: a day's explorer, and the Your map section."""

from collections.abc import Callable
from pathlib import Path

from ipywidgets import Widget

from helpers.day08 import explorer as day08
from helpers.day10 import explorer as day10
from helpers.day20 import explorer as day20
from helpers.days import get_day
from helpers.diagrams import Live
from helpers.reading import Source, read_intact
from helpers.reading.notices import tell_of_privacy
from helpers.reading.shipped import shipped_map

__all__ = ["explore", "your_map"]

# Each takes a grid, and those of its day's options that bear on both parts.
EXPLORERS: dict[int, Callable[..., Live]] = {
    8: day08.explorer,
    10: day10.explorer,
    20: day20.explorer,
}


def explore(day: int, source: Source | None = None, *, as_is: bool = False) -> Live:
    """Return a day's headline diagram, for the given map or else our puzzle-sized one."""
    puzzle = get_day(day)
    source = shipped_map(day) if source is None else source
    grid = read_intact(puzzle, source, as_is).grid
    tell_of_privacy(grid)
    return EXPLORERS[day](grid)


def your_map(day: int, mine: Path | None = None, source: Source | None = None) -> Widget:
    """Return a widget that takes a reader's map, and says why their answer to it is wrong.

    `mine` is the folder of their own files, by default `inputs/mine`. It opens on `source`, or else
    on the map that was last in use in this kernel. With neither, it asks for one.
    """
    from aoc2024_tools.your_map.section import open_section

    return open_section(day, mine, source)
