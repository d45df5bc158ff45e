"""Keeping a reader's map out of git. The kernel marks cells, and the server extension obeys.

Any variable may hold what came of the map, so every cell is marked until the kernel restarts.
"""

import os
import subprocess
from pathlib import Path

from IPython.display import display

from helpers.grids import Grid, to_text
from helpers.kernel import METADATA_KEY, PRIVATE, SERVER_OBEYS, kernel_shell
from helpers.live.notices import say
from helpers.reading import Source, shown_path
from helpers.reading.shipped import is_ours

LEFT_OUT = (
    "Until you restart the kernel, the outputs of the cells that you run are saved only if git "
    "ignores this notebook. Your code and text are always saved, with any map that you paste in."
)
SAVED = (
    "This editor saves its pictures and answers inside the notebook, so clear all the outputs "
    "before you commit or share that."
)


def keep_private(grid: Grid) -> bool:
    """If the map is not one of ours, mark this cell and all later ones. Says whether it is so."""
    if not kernel_shell() or is_ours(to_text(grid)):
        return False
    mark_cells_from_now_on()
    return True


def mark_cells_from_now_on() -> None:
    """Each is marked after it has run, so that `%%capture` cannot swallow the mark."""
    kernel_shell().events.register("post_run_cell", _mark_cell)


def keep_private_and_tell(grid: Grid, source: Source) -> None:
    if keep_private(grid):
        words = "This is your own map, and puzzle inputs are private. "
        words += LEFT_OUT if SERVER_OBEYS in os.environ else SAVED
        if isinstance(source, os.PathLike) and git_ignores(Path(source)) is False:
            words += f" Git does not ignore {shown_path(source)}: move the map to inputs/mine/."
        say(words, "warn", mark=PRIVATE)


def _mark_cell(_result: object) -> None:
    display({}, raw=True, metadata={METADATA_KEY: PRIVATE})


def git_ignores(path: Path) -> bool | None:
    """None if git cannot say, as outside a repository."""
    path = path.resolve()
    command = ["git", "check-ignore", "--quiet", "--", path.name]
    try:
        status = subprocess.run(command, cwd=path.parent, capture_output=True).returncode
    except OSError:
        return None
    return {0: True, 1: False}.get(status)
