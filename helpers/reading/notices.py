"""What a notebook says when it reads a private map."""

import subprocess
from functools import lru_cache
from pathlib import Path

from helpers.grids import Grid
from helpers.kernel import PRIVATE, kernel_shell
from helpers.live.notices import say
from helpers.privacy import is_private

YOUR_OWN_MAP = (
    "This is your own map, and puzzle inputs are private. Our pictures of it are not saved in the "
    "notebook. What your own code prints or draws is yours to clear before sharing."
)


def tell_of_privacy(grid: Grid) -> None:
    if kernel_shell() and is_private(grid):
        _say_once(YOUR_OWN_MAP, kernel_shell().execution_count)


def tell_of_git(grid: Grid, path: Path, name: str) -> None:
    if warning := git_warning(grid, path, name):
        _say_once(warning, kernel_shell().execution_count)


def git_warning(grid: Grid, path: Path, name: str) -> str:
    """Return a warning if the map is private and git does not ignore its file, and else ""."""
    if not is_private(grid):
        return ""
    path = path.resolve()
    command = ["git", "check-ignore", "--quiet", "--", path.name]
    try:
        status = subprocess.run(command, cwd=path.parent, capture_output=True).returncode
    except OSError:
        return ""
    if status != 1:  # With 0 it is ignored, and with any other there is no repository to speak of.
        return ""
    return f"Git does not ignore {name}, and puzzle inputs are private. Move it to inputs/mine/."


@lru_cache
def _say_once(text: str, _cell: int) -> None:
    say(text, "warn", mark=PRIVATE)
