"""A static site, made by running notebooks where only the shipped maps can be seen."""

import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

import nbformat
from nbformat import NotebookNode

from ..core.errors import InputError
from . import pages
from .running import put_source_back, run_apart
from .saving import write_whole

INDEX = """
# Advent of Code 2024, explained

Each story follows one solver's reasoning in the order that it happened, wrong turns included, with
something to move beside each idea. The stories give the methods away, but not your answers.

{stories}

## The live notebooks

These pages play frames that were drawn beforehand, so their sliders stop at chosen values. The
notebooks that they were made from also let you drag and edit the maps, change the code, use your
own input, and find the bug in your own program.

They need Python 3.11 or later. In a copy of the project's folder, run:

```sh
pip install .
aoc2024 lab
```

The puzzles are from [Advent of Code](https://adventofcode.com/2024), by Eric Wastl. These pages are
not affiliated with it, and hold none of its text, examples or inputs.
"""


def build(paths: Sequence[Path], folder: Path, *, allow_errors: bool = False) -> Iterator[Path]:
    """Write a page for each notebook, and an index. Yields each as it is written."""
    notebooks = {f"{path.stem}.html": _read(path) for path in paths}
    links = {"index.html": "Contents"}
    links |= {
        name: pages.title_of(notebook).partition(":")[0] for name, notebook in notebooks.items()
    }
    folder.mkdir(parents=True, exist_ok=True)

    for name, notebook in notebooks.items():
        frames = folder / f"{Path(name).stem}.frames"
        _record(name, notebook, frames, allow_errors)
        html = pages.page(pages.title_of(notebook), pages.body(notebook, quote(frames.name)), links)
        write_whole(folder / name, html.encode())
        yield folder / name

    if not is_someone_elses(index := folder / "index.html"):
        stories = "\n".join(
            f"- [{pages.title_of(notebook)}]({quote(name)}). {_question(notebook)}"
            for name, notebook in notebooks.items()
        )
        text = pages.prose(INDEX.format(stories=stories))
        write_whole(index, pages.page("Advent of Code 2024, explained", text, links).encode())
        yield index


def is_someone_elses(page: Path) -> bool:
    """Version 1.0's pages have no signature, but nbconvert's mark."""
    marks = pages.SIGNATURE.encode(), b"<style>main{max-width:62rem;margin:auto}</style>"
    return page.exists() and not any(mark in page.read_bytes() for mark in marks)


def _read(path: Path) -> NotebookNode:
    """The notebook, with SOURCE put back to the shipped map."""
    try:
        notebook: NotebookNode = nbformat.read(path, as_version=4)
    except (OSError, ValueError) as error:
        raise InputError(f"{path} cannot be read as a notebook: {error}") from None
    put_source_back(notebook)
    return notebook


def _record(name: str, notebook: NotebookNode, frames: Path, allow_errors: bool) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        start = f"__import__('helpers.tools.recording').tools.recording.record_into({scratch!r})"
        notebook.cells.insert(0, nbformat.v4.new_code_cell(start))
        run_apart(notebook, allow_errors=allow_errors)
        del notebook.cells[0]
        for number, cell in enumerate(notebook.cells, 1):
            if "private" in pages.marks_of(cell):
                raise InputError(
                    f"{name} was not written: cell {number} shows a map of your own. "
                    "Delete the cell, or give it a shipped map."
                )
        for stale in frames.glob("[0-9a-f]" * 12 + ".webp"):
            stale.unlink()
        frames.mkdir(exist_ok=True)
        for frame in Path(scratch).iterdir():
            shutil.copyfile(frame, frames / frame.name)


def _question(notebook: NotebookNode) -> str:
    return "".join(re.findall(r"\*\*(.*?\?)\*\*", notebook.cells[0].source)[:1])
