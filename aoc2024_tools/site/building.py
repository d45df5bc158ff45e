"""Pages that need no kernel, made by running notebooks afresh."""

import asyncio
import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_notebook
from tqdm import tqdm

from aoc2024_tools.site import pages
from aoc2024_tools.site.archive import ARCHIVE, source_archive
from aoc2024_tools.site.recording import record_for, take_frames
from aoc2024_tools.site.running import (
    call_of,
    code_cells,
    faults_in,
    read_notebook,
    run,
    run_apart,
)
from aoc2024_tools.site.stopping import run_to_end
from helpers.errors import InputError
from helpers.files import write_whole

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
    "<code>make</code>, as on Windows, follow their <code>docs/installing.md</code>."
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
    archive = source_archive() if are_stories else None
    download = DOWNLOAD if archive else ""
    invitation = f"{INVITATION} {download}" if are_stories else pages.ONLY_LIVE

    def page(title: str, notebook: NotebookNode, beside: Path) -> bytes:
        return pages.page(title, pages.body(notebook, beside, invitation), links).encode()

    # All are run before any is written, so that a refusal leaves nothing behind.
    run_to_end(_record_all({sources[name]: notebooks[name] for name in sources}, own_maps))
    for name, notebook in notebooks.items():
        faults, path, frames = faults_in(notebook), sources[name], take_frames(notebook)
        html = page(titles[name], notebook, path.parent)
        _replace(folder / name, html, folder / _frames_folder(path), frames)
        yield Written(folder / name, faults)
    if archive:
        write_whole(folder / ARCHIVE, archive)
    if has_index:
        index = _index(titles, notebooks if are_stories else {}, download)
        write_whole(folder / INDEX, page(pages.title_of(index), index, folder))
        yield Written(folder / INDEX)


def _claim(folder: Path, names: Sequence[str]) -> None:
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Name a folder for the pages.")
    for page in filter(_is_someone_elses, (folder / name for name in names)):
        raise InputError(f"{page} is there already, and is not ours. Choose another folder.")


def _is_someone_elses(page: Path) -> bool:
    is_ours = page.is_file() and pages.SIGNATURE.encode() in page.read_bytes()
    return page.exists() and not is_ours


def _frames_folder(notebook: Path) -> str:
    return f"{notebook.stem}.frames"


async def _record_all(notebooks: Mapping[Path, NotebookNode], own_maps: bool) -> None:
    """Run the notebooks side by side, under one progress bar, recording their frames.

    One more runs than there are cores, so that none is left to run alone.
    """
    turns = asyncio.Semaphore((os.cpu_count() or 1) + 1)
    cells = sum(1 + len(code_cells(each)) for each in notebooks.values())  # and each one's set-up

    async def in_turn(path: Path) -> None:
        async with turns:
            await _record(path, notebooks[path], own_maps, bar.update)

    with tqdm(desc="Recording", total=cells, unit="cell", leave=False, disable=None) as bar:
        outcomes = await asyncio.gather(*map(in_turn, notebooks), return_exceptions=True)
    for failure in filter(None, outcomes):
        raise failure


async def _record(
    path: Path, notebook: NotebookNode, own_maps: bool, after_a_cell: Callable[[], object]
) -> None:
    recording = call_of(record_for, quote(_frames_folder(path)))
    if own_maps:
        await run(notebook, path.parent, recording, after_a_cell=after_a_cell)
    elif where := await run_apart(notebook, path, recording, after_a_cell=after_a_cell):
        raise InputError(
            f"Nothing was exported: in {path}, {where}. Go back to our map. Or, if yours may be "
            "published, use `python -m helpers.publishing html --own-maps`. A puzzle input may not."
        )


def _replace(page: Path, html: bytes, folder: Path, frames: Mapping[str, bytes]) -> None:
    """Write a page and its frames, and delete the old ones. A failure leaves the old page whole."""
    kept = old = set(folder.glob("[0-9a-f]" * 12 + ".webp"))
    new = {folder / name: content for name, content in frames.items()}
    try:
        for path in new.keys() - old:
            write_whole(path, new[path])
        write_whole(page, html)
        kept = set(new)
    finally:
        for path in filter(Path.exists, (old | new.keys()) - kept):
            path.unlink()


def _index(
    titles: Mapping[str, str], stories: Mapping[str, NotebookNode], download: str
) -> NotebookNode:
    """Make the contents page, as a notebook. Each story is listed with its first paragraph."""
    items = []
    for name, title in titles.items():
        as_text = re.sub(r"[\W_]", lambda found: f"&#{ord(found[0])};", title)
        opening = ". " + stories[name].cells[0].source.split("\n\n")[1] if stories else ""
        items.append(f"- [{as_text}]({quote(name)}){opening}")
    template = STORIES if stories else "# Contents\n\n{contents}"
    text = template.format(contents="\n\n".join(items), download=download)
    index: NotebookNode = new_notebook(cells=[new_markdown_cell(text)])
    return index
