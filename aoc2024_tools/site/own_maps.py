"""Finding a reader's own map in a notebook that is about to be published."""

import os
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from threading import Event
from typing import Any

from IPython.display import display
from nbformat import NotebookNode

from aoc2024_tools.workspace.outputs import mark_of
from aoc2024_tools.written_maps import holds_a_map
from helpers.errors import MAX_BYTES
from helpers.kernel import LIVE_ONLY, METADATA_KEY, PRIVATE, kernel_shell
from helpers.privacy import generated_digests, is_private
from helpers.reading import READ_EVENT

_LIBRARIES = sysconfig.get_path("stdlib"), sysconfig.get_path("purelib")


def watch_reading(generated: str) -> None:
    """Have this kernel mark the output of the cell that reads a private map, and all later ones.

    Python reports every file that is opened, so that includes a reader's own way of reading.
    The digests of the maps that it generates are written to the file named `generated`.
    """
    seen: set[tuple[str, int]] = set()
    met_a_private_map = Event()

    def after_a_cell(_result: object) -> None:
        """Report on the cell once it is over, so that `%%capture` cannot swallow the mark."""
        Path(generated).write_text(" ".join(generated_digests), "ascii")
        if met_a_private_map.is_set():
            display({}, raw=True, metadata={METADATA_KEY: PRIVATE})

    def on_event(event: str, arguments: tuple[Any, ...]) -> None:
        if event == READ_EVENT and is_private(arguments[0]):
            met_a_private_map.set()
        if event != "open" or isinstance(arguments[0], int):
            return
        with suppress(OSError, ValueError):
            path = Path(os.fsdecode(arguments[0])).absolute()
            if (version := (str(path), path.stat().st_mtime_ns)) not in seen:
                seen.add(version)  # first, since our own look at it is reported too
                if _is_file_of_a_map(path):
                    met_a_private_map.set()

    kernel_shell().events.register("post_run_cell", after_a_cell)
    sys.addaudithook(on_event)


def _is_file_of_a_map(path: Path) -> bool:
    if any(path.is_relative_to(folder) for folder in _LIBRARIES):
        return False
    content = path.read_bytes() if path.is_file() and path.stat().st_size <= MAX_BYTES else b""
    return holds_a_map(content.replace(b"\0", b"").decode("latin-1"))  # UTF-16 too


def own_map_in(notebook: NotebookNode) -> str | None:
    """Say which cell holds, reads or draws a private map, or return None if none does."""
    for number, cell in enumerate(notebook.cells, 1):
        if any(map(holds_a_map, _texts_of(cell))):
            return f"cell {number} holds a puzzle-sized map that is not ours"
        marks = list(map(mark_of, cell.get("outputs", ())))
        if PRIVATE in marks:
            return f"cell {number} reads a puzzle-sized map that is not ours"
        if LIVE_ONLY in marks:
            return f"cell {number} shows something that could be a puzzle input"
    return None


def _texts_of(cell: NotebookNode) -> Iterator[str]:
    yield cell.source
    for output in cell.get("outputs", ()):
        yield from (output.get("text", ""), output.get("evalue", ""), *output.get("traceback", ()))
        data = output.get("data", {})
        yield from (str(data[kind]) for kind in data if not kind.startswith("image/"))
