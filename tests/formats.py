"""A reader's folder in each format that a release has written, with their edits and outputs.

1. notebooks/ with the three stories, and inputs/.
2. The same, or a clone's my-notebooks/.
3. Those with the help notebook, and an edition in each notebook's metadata.
4. Those with marks on the cells that ran after a reader's map, and notes of outputs not saved.
5. Those with live-only outputs, tagged cells, and sentences in place of printed rows.
6. Those with a mark on each diagram's output, and slide breaks.
"""

import base64
import io

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from PIL import Image

from .maps import DAYS, NOTEBOOKS, notebook_path

FORMATS = 1, 2, 3, 4, 5, 6
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def stored_notebook(version):
    """As a plain JupyterLab saved it: one figure, and one widget whose kernel is gone."""
    Image.new("RGB", (40, 40), "teal").save(png := io.BytesIO(), "png")
    picture = {"image/png": base64.b64encode(png.getvalue()).decode(), "text/plain": "A map."}
    view = {WIDGET_VIEW: {"model_id": "gone", "version_major": 2, "version_minor": 0}}
    view["text/plain"] = "Explorer. 9 trails." if version == 1 else "A live diagram. 9 trails."
    cells = [
        new_markdown_cell("# My notes"),
        new_code_cell("from helpers.explorers import explore"),
        new_code_cell("show(mine)", outputs=[new_output("display_data", picture)]),
        new_code_cell("explore(10, SOURCE)", outputs=[new_output("display_data", picture | view)]),
    ]
    metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    if version == 4:
        mark = new_output("display_data", {}, metadata={"aoc2024": "private"})
        note = new_output("display_data", {"text/plain": "This output was not saved: ..."})
        kept = [new_output("stream", text="646\n"), new_output("display_data", picture), mark]
        cells.insert(2, new_code_cell("look(mine)", outputs=kept, execution_count=2))
        cells.insert(2, new_code_cell("print(answer)", outputs=[note]))
    if version >= 6:
        cells[-1].outputs[0].metadata = {"aoc2024": "diagram", "image/png": {"width": 20}}
        cells[0].metadata.slideshow = {"slide_type": "slide"}
    if version >= 5:
        words = {"text/plain": "This could show your own map, so it was not saved: ..."}
        live_only = new_output("display_data", words, metadata={"aoc2024": "live only"})
        rows = new_output("stream", text="(The rows of a puzzle input were not saved. ...)\n646\n")
        cells.insert(2, new_code_cell("look(mine)", outputs=[live_only, rows], execution_count=2))
        cells.insert(2, new_markdown_cell("A hint", metadata={"tags": ["hint"]}))
    if version >= 3:
        metadata["aoc2024"] = {"edition": "0123abcd"}
    return new_notebook(cells=cells, metadata=metadata)


def store(version, notebooks):
    """Fill the folder, and give the paths written."""
    notebooks.mkdir(parents=True)
    paths = [notebooks / notebook_path(name).name for name in (NOTEBOOKS if version >= 3 else DAYS)]
    for path in paths:
        nbformat.write(stored_notebook(version), path)
    return paths
