"""Finding a reader's own map in a notebook that is about to be published."""

import re
from collections.abc import Iterator
from itertools import groupby

from IPython.display import display
from nbformat import NotebookNode

from aoc2024_tools.workspace.outputs import marks_in
from helpers import reading
from helpers.days import all_days
from helpers.grids import Grid, from_rows, to_text
from helpers.kernel import MARK, PRIVATE
from helpers.reading.shipped import is_ours

FEWEST = 32  # rows, and cells in each, for a map to be puzzle-sized
_CELL = "[0-9A-Za-z.#]"
_ROW = re.compile(rf"{_CELL}{{{FEWEST},}}")
_ALONE = rf"(?<!{_CELL}){_CELL}(?!{_CELL})"
_BETWEEN_CELLS = re.compile(rf"(?<={_ALONE})[ \t,;'\"]{{1,4}}(?={_ALONE})")


def watch_reading() -> None:
    """From now on, this kernel marks each cell that reads, or tries to read, another map."""

    def mark(grid: Grid | None) -> None:
        if grid is None or not is_ours(to_text(grid)):
            display({}, raw=True, metadata={MARK: PRIVATE})

    reading.watchers.append(mark)


def own_map_in(notebook: NotebookNode) -> str | None:
    """Where, in words."""
    for number, cell in enumerate(notebook.cells, 1):
        if any(map(holds_a_map, _texts_of(cell))):
            return f"cell {number} holds a puzzle-sized map that is not ours"
        if PRIVATE in marks_in(cell):
            return f"cell {number} reads a map that is not ours"
    return None


def holds_a_map(text: str) -> bool:
    """As lines, in a string with escapes, or in a list of strings or of lists."""
    text = _BETWEEN_CELLS.sub("", re.sub(r"\\[rn]", "\n", text))
    for width, alike in groupby(_ROW.findall(text), key=len):
        rows = list(alike)
        for first in range(0, len(rows) - FEWEST + 1, width):
            grid = from_rows(rows[first : first + width])
            if any(day.resembles(grid) for day in all_days()) and not is_ours(to_text(grid)):
                return True
    return False


def _texts_of(cell: NotebookNode) -> Iterator[str]:
    yield cell.source
    for output in cell.get("outputs", ()):
        yield from (output.get("text", ""), output.get("evalue", ""), *output.get("traceback", ()))
        data = output.get("data", {})
        yield from (str(data[kind]) for kind in data if not kind.startswith("image/"))
