"""What the server extension does to a notebook. The browser tests load it in a real server."""

import json
import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from aoc2024_tools.workspace.outputs import NOT_SAVED, WIDGET_VIEW
from helpers.generate import generate

from ..kernels import run_cells
from ..servers import Contents

OWN = generate(10, 12, seed=3)
READ = "from helpers.narration import read_rows\nfrom pathlib import Path"


def with_widgets(source):
    view = {WIDGET_VIEW: {"model_id": "gone"}, "text/plain": "words"}
    theirs = view | {"image/png": "AA==", "text/plain": "Canvas(width=3)"}
    shown = view | {"image/png": "AA=="}, view, theirs
    outputs = [new_output("display_data", data) for data in shown]
    return new_notebook(cells=[new_code_cell(source, outputs=outputs)], metadata={"widgets": {}})


@pytest.mark.parametrize("source", ["import helpers", "import numpy"])
def test_only_our_widgets_in_our_notebooks_give_way_to_stills(tmp_path, source):
    nbformat.write(with_widgets(source), tmp_path / "old.ipynb")
    contents = Contents(tmp_path)
    contents.save("new.ipynb", with_widgets(source))
    for result in contents.open("old.ipynb"), json.loads((tmp_path / "new.ipynb").read_text()):
        views = [WIDGET_VIEW in output["data"] for output in result["cells"][0]["outputs"]]
        assert (views, "widgets" in result["metadata"]) == (
            [source != "import helpers", True, True],
            True,
        )


@pytest.fixture(scope="module")
def private():
    """The cell that read the map has since been run again, on ours."""
    notebook = run_cells(
        f"{READ}\nprint('before')",
        f"rows = read_rows(10, {OWN!r})",
        "print(rows[0])",
        "unseen = 1",
        "from IPython.display import clear_output\nclear_output()\nrows[1]",
    )
    assert "This is your own map" in str(notebook.cells[1].outputs)
    notebook.cells[1].outputs, notebook.metadata.widgets = [], {"state": OWN}
    running = new_code_cell("loop()", outputs=[new_output("stream", text=OWN)])
    notebook.cells.append(running)
    return notebook


@pytest.mark.parametrize("place", ["notebooks/help.ipynb", "docs/n.ipynb", "../outside/n.ipynb"])
def test_nothing_of_a_readers_map_is_saved_where_git_could_take_it(private, clone, place):
    (path := (clone / place).resolve()).parent.mkdir(exist_ok=True)
    Contents(path.parent).save(path.name, private)
    saved = nbformat.read(path, as_version=4)
    assert [cell.source for cell in saved.cells] == [cell.source for cell in private.cells]
    shown = [[o.get("text") or o.data["text/plain"] for o in cell.outputs] for cell in saved.cells]
    assert shown == [["before\n"], [], [NOT_SAVED], [], [NOT_SAVED], [NOT_SAVED]]
    assert "widgets" not in saved.metadata


def test_a_file_that_git_ignores_keeps_everything(private, clone):
    Contents(clone).save("notebooks/mine.ipynb", private)
    saved = nbformat.read(clone / "notebooks/mine.ipynb", as_version=4)
    assert [cell.outputs for cell in saved.cells] == [cell.outputs for cell in private.cells]


def test_a_map_saved_over_ours_is_known_by_its_content(clone):
    shutil.copy(clone / "inputs/day10_small.txt", clone / "inputs/renamed.txt")
    (clone / "inputs/day10_large.txt").write_text(OWN)
    cells = (f"read_rows(10, Path('inputs/{name}.txt'));" for name in ("renamed", "day10_large"))
    _, renamed, overwritten = run_cells(READ, *cells, folder=clone).cells
    assert renamed.outputs == []
    told = overwritten.outputs[0].data["text/plain"]
    assert ("Git does not ignore" in told, "This editor saves" in told) == (True, True)


def test_a_report_on_the_readers_map_is_marked():
    code = f"import helpers\nhelpers.check(10, 1, len, {OWN!r}, stop_at='verdict')"
    assert run_cells(code).cells[0].outputs[-1].metadata == {"aoc2024": "private"}
