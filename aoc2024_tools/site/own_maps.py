"""Finding a reader's own map in a notebook that is about to be published."""

import os
import re
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import Any

from nbformat import NotebookNode

from aoc2024_tools.workspace.outputs import marks_in
from helpers import reading
from helpers.days import all_days
from helpers.errors import MAX_BYTES
from helpers.grids import Grid, from_rows, to_text
from helpers.kernel import PRIVATE
from helpers.privacy import mark_cells_from_now_on
from helpers.reading.shipped import is_ours

FEWEST = 32  # rows, and cells in each, for a map to be puzzle-sized
_LIBRARIES = sysconfig.get_path("stdlib"), sysconfig.get_path("purelib")
_CELL = "[0-9A-Za-z.#]"
_ROW = re.compile(rf"{_CELL}{{{FEWEST},}}")
_ALONE = rf"(?<!{_CELL}){_CELL}(?!{_CELL})"
_BETWEEN_CELLS = re.compile(rf"(?<={_ALONE})[ \t,;'\"]{{1,4}}(?={_ALONE})")


def watch_reading() -> None:
    """This kernel will mark the cell that reads, or tries to read, another map.

    Python reports every file that is opened, so that includes a reader's own way of reading.
    """
    seen: set[tuple[str, int]] = set()

    def on_map(grid: Grid | None) -> None:
        if grid is None or not is_ours(to_text(grid)):
            mark_cells_from_now_on()

    def on_event(event: str, arguments: tuple[Any, ...]) -> None:
        if event != "open" or isinstance(arguments[0], int):
            return
        with suppress(OSError, ValueError):
            path = Path(os.fsdecode(arguments[0])).absolute()
            if (version := (str(path), path.stat().st_mtime_ns)) not in seen:
                seen.add(version)  # first, since our own look at it is reported too
                if _is_file_of_a_map(path):
                    mark_cells_from_now_on()

    reading.watchers.append(on_map)
    sys.addaudithook(on_event)


def _is_file_of_a_map(path: Path) -> bool:
    if any(path.is_relative_to(folder) for folder in _LIBRARIES):
        return False
    content = path.read_bytes() if path.is_file() and path.stat().st_size <= MAX_BYTES else b""
    return holds_a_map(content.replace(b"\0", b"").decode("latin-1"))  # UTF-16 too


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
