"""What the notebooks' plain Python needs: maps as rows, and to be watched and checked."""

from IPython.display import display

from .core.errors import InputError
from .core.grids import Grid, to_rows
from .core.guard import set_limits
from .core.runtime import MARK, kernel_shell, on_first_use
from .days import Day, get_day
from .reading.reader import Source, read_and_warn
from .reading.shipped import inputs_folder, shipped_maps
from .solving import plain_python_limit
from .widgets.cells import must_agree
from .widgets.exercises import Exercise
from .widgets.watching import Watch, unwatched

__all__ = [  # noqa: F822
    "Exercise",
    "Watch",
    "agree",
    "guard_cells",
    "inputs_folder",
    "must_agree",
    "read_rows",
    "set_limits",
    "unwatched",
]
__getattr__, __dir__ = on_first_use(
    globals(), agree="legacy", count_lines="legacy", guard_cells="legacy", show_source="legacy"
)

PRIVATE = (
    "This is your own map. Pictures of it are saved inside this notebook, and stay there until "
    "you run every cell again on a shipped map. Until then, do not commit or share the notebook."
)


def read_rows(day: int, source: Source) -> list[str]:
    """A checked map as a list of rows, if it is small enough for plain Python."""
    puzzle = get_day(day)
    grid = read_and_warn(puzzle, source).grid
    if limit := plain_python_limit(puzzle, grid):
        raise InputError(
            f"The map is over the limit of {limit} for the notebook's plain Python. "
            "Put the SOURCE line back, and open the map in the help notebook, under Your map."
        )
    puzzle.require_solvable(grid)
    warn_if_private(puzzle, grid)
    return to_rows(grid)


def warn_if_private(day: Day, grid: Grid) -> None:
    ours = (path.read_text().split() for path in shipped_maps(day.number))
    if kernel_shell() and to_rows(grid) not in ours:
        words = {"text/markdown": f"> **{PRIVATE}**", "text/plain": PRIVATE}
        display(words, raw=True, metadata={MARK: "private"})
