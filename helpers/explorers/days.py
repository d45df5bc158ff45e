"""Choosing a day's explorer."""

from collections.abc import Callable

from ..grids import Grid
from ..reading import check_day
from ..solving import read_and_warn
from ..sources import Source
from ..workspace import shipped_map
from .base import Explorer
from .day08 import AntennaExplorer
from .day10 import TrailExplorer
from .day20 import RaceExplorer

EXPLORERS: dict[int, Callable[[Grid], Explorer]] = {
    8: AntennaExplorer,
    10: TrailExplorer,
    20: RaceExplorer,
}


def explore(day: int, source: Source | None = None) -> Explorer:
    """A day's live explorer, on the given map or else on the shipped puzzle-sized one."""
    check_day(day)
    return EXPLORERS[day](read_and_warn(day, shipped_map(day) if source is None else source))
