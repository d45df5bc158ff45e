"""Pages that need no kernel, made by running notebooks afresh."""

import re
import shutil
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from aoc2024_tools.site import pages
from aoc2024_tools.site.archive import ARCHIVE, source_archive
from aoc2024_tools.site.recording import starting_code
from aoc2024_tools.site.running import (
    code_cells,
    faults_in,
    put_source_back,
    read_notebook,
    run,
    run_apart,
)
from aoc2024_tools.workspace.copies import is_clone
from aoc2024_tools.workspace.saving import write_whole
from helpers.errors import InputError
from helpers.reading.shipped import SHIPPED

INDEX = "index.html"
STORIES = """
# Advent of Code 2024, explained

Each story follows one solver's reasoning in the order that it happened, wrong turns included, with
something to move beside each idea. The stories give the methods away, but not your answers.

{contents}

These pages were made from Jupyter notebooks, and play frames that were drawn beforehand. So they
cannot run your code, or take your puzzle input. {download}

The puzzles are from [Advent of Code](https://adventofcode.com/2024), by Eric Wastl. These pages are
not affiliated with it, and hold none of its text, examples or inputs.
"""
INVITATION = "Your turn: work it out, and then compare yours with the solution below."
DOWNLOAD = (
    f'To run code yourself, <a href="{ARCHIVE}">download the notebooks</a>, unzip them, and run '
    "<code>make lab</code> in their folder. You need Python 3.11 or later. With no "
    "<code>make</code>, as on Windows, follow their README."
)


class Written(NamedTuple):
    page: Path
    faults: Sequence[str] = ()  # a sentence for each cell that failed


def build(
    paths: Sequence[Path], folder: Path, *, are_stories: bool = False, own_maps: bool = False
) -> Iterator[Written]:
    """Write a page for each notebook, and an index. Yields each as it is written."""
    sources = {f"{path.stem}.html": path for path in paths}
    if len(sources) < len(set(paths)):
        raise InputError(
            "Two of the notebooks have one name, and so would their pages. Rename one."
        )
    notebooks = {name: read_notebook(path) for name, path in sources.items()}
    _claim(folder, [*sources, INDEX, ARCHIVE] if are_stories else [*sources])
    titles = {name: pages.title_of(notebooks[name]) or sources[name].stem for name in sources}
    has_index = INDEX not in sources and not _is_someone_elses(folder / INDEX)
    links = {INDEX: "Contents"} if has_index else {}
    links |= {quote(name): title.partition(":")[0] for name, title in titles.items()}
    download = ""
    if are_stories and is_clone(SHIPPED):  # An installed package lacks the files that build it.
        write_whole(folder / ARCHIVE, source_archive())
        download = DOWNLOAD
    invitation = f"{INVITATION} {download}" if are_stories else pages.NEEDS_A_KERNEL

    def write(name: str, title: str, notebook: NotebookNode, beside: Path) -> Path:
        body = pages.body(notebook, beside, invitation)
        write_whole(folder / name, pages.page(title, body, links).encode())
        return folder / name

    for name, notebook in notebooks.items():
        _record(sources[name], notebook, folder / f"{sources[name].stem}.frames", own_maps)
        faults = faults_in(notebook)
        yield Written(write(name, titles[name], notebook, sources[name].parent), faults)

    if has_index:
        index = _index(titles, notebooks if are_stories else {}, download)
        yield Written(write(INDEX, pages.title_of(index), index, folder))


def _claim(folder: Path, names: Sequence[str]) -> None:
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Name a folder for the pages.")
    for page in filter(_is_someone_elses, (folder / name for name in names)):
        raise InputError(f"{page} is there already, and is not ours. Choose another folder.")
    folder.mkdir(parents=True, exist_ok=True)


def _is_someone_elses(page: Path) -> bool:
    is_ours = page.is_file() and pages.SIGNATURE.encode() in page.read_bytes()
    return page.exists() and not is_ours


def _record(path: Path, notebook: NotebookNode, frames: Path, own_maps: bool) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        notebook.cells.insert(0, new_code_cell(starting_code(scratch, quote(frames.name))))
        if own_maps:
            run(notebook, path.parent)
        else:
            put_source_back(notebook)
            run_apart(notebook, path.parent)
        del notebook.cells[0]
        for cell in code_cells(notebook) if not own_maps else ():
            if "private" in map(pages.mark_of, cell.outputs):
                raise InputError(
                    f"{path} was not exported: cell {notebook.cells.index(cell) + 1} shows a map "
                    "of your own. If that may be published, add --own-maps. A puzzle input may not."
                )
        for stale in frames.glob("[0-9a-f]" * 12 + ".webp"):
            stale.unlink()
        for frame in Path(scratch).iterdir():
            frames.mkdir(exist_ok=True)
            shutil.copyfile(frame, frames / frame.name)


def _index(
    titles: Mapping[str, str], stories: Mapping[str, NotebookNode], download: str
) -> NotebookNode:
    """A story is introduced by its own first paragraph."""
    items = []
    for name, title in titles.items():
        as_text = re.sub(r"[\W_]", lambda found: f"&#{ord(found[0])};", title)
        opening = ". " + stories[name].cells[0].source.split("\n\n")[1] if stories else ""
        items.append(f"- [{as_text}]({quote(name)}){opening}")
    template = STORIES if stories else "# Contents\n\n{contents}"
    text = template.format(contents="\n\n".join(items), download=download)
    index: NotebookNode = new_notebook(cells=[new_markdown_cell(text)])
    return index
