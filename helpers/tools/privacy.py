"""Telling a reader when a notebook is about to hold pictures of their own map."""

from IPython.core.getipython import get_ipython
from IPython.display import display

from ..core.grids import Grid, to_rows
from ..days import Day
from .workspace import shipped_maps

NOTICE = (
    "This is your own map. Pictures of it are saved inside this notebook, and stay there until "
    "you run every cell again on a shipped map. Until then, do not commit or share the notebook."
)


def warn_if_private(day: Day, grid: Grid) -> None:
    if hasattr(get_ipython(), "kernel") and to_rows(grid) not in (
        path.read_text().split() for path in shipped_maps(day.number)
    ):
        display({"text/markdown": f"> **{NOTICE}**", "text/plain": NOTICE}, raw=True)
