"""What the notebooks' plain Python needs: maps as rows of text, and source code to look at."""

import inspect
from collections.abc import Callable

from IPython.display import display

from .core.errors import InputError
from .core.grids import to_rows
from .days import get_day
from .reading.checking import read_and_warn
from .reading.decoding import Source
from .solving import plain_python_limit
from .tools.privacy import warn_if_private
from .tools.workspace import inputs_folder
from .widgets.watching import Watch, unwatched

__all__ = ["Watch", "count_lines", "inputs_folder", "read_rows", "show_source", "unwatched"]


def read_rows(day: int, source: Source) -> list[str]:
    """A checked map as a list of rows, if it is small enough for plain Python."""
    puzzle = get_day(day)
    grid = read_and_warn(puzzle, source)
    if limit := plain_python_limit(puzzle, grid):
        raise InputError(
            f"The map is over the limit of {limit} for the notebook's plain Python. "
            "Put the SOURCE line back, and open the map under Your map instead."
        )
    puzzle.require_solvable(grid)
    warn_if_private(puzzle, grid)
    return to_rows(grid)


def count_lines(*functions: Callable[..., object]) -> int:
    """Lines of source, without docstrings."""
    return sum(
        len(inspect.getsource(function).splitlines()) - len((function.__doc__ or "").splitlines())
        for function in functions
    )


def show_source(function: Callable[..., object]) -> None:
    source = inspect.getsource(getattr(function, "py_func", function))
    display({"text/markdown": f"```python\n{source}```", "text/plain": source}, raw=True)
