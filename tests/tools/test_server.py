"""What a real server does to a notebook, with or without Jupytext, beside a reader's helpers.py."""

import json
from hashlib import sha1

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from aoc2024_tools.workspace.outputs import ROWS_NOT_SAVED, WIDGET_STATE, WIDGET_VIEW
from helpers.drawing.unsaved import IN_ITS_PLACE

from ..kernels import run_cells
from ..maps import DAYS, private_map, shipped
from ..servers import contents_of

OWN = private_map(10)
ROWS = OWN.split()


@pytest.fixture(scope="module", params=["alone", "beside Jupytext"])
def contents(request, tmp_path_factory):
    if has_jupytext := request.param != "alone":
        pytest.importorskip("jupytext")
    folder = tmp_path_factory.mktemp("server")
    (folder / "work").mkdir()
    (folder / "work/helpers.py").write_text("raise SystemExit('The reader\\'s own file was run.')")
    with contents_of(folder / "work", has_jupytext) as contents:
        assert ("Jupytext" in (folder / "server.log").read_text()) == has_jupytext
        yield contents


def saved(contents, *outputs, source="import helpers"):
    notebook = new_notebook(cells=[new_code_cell(source, outputs=list(outputs))])
    return contents.save("n.ipynb", notebook).cells[0].outputs


def printed(text, name="stdout"):
    return new_output("stream", name=name, text=text)


@pytest.mark.parametrize("source", ["import helpers", "import numpy"])
def test_only_our_widgets_in_our_notebooks_give_way_to_stills(contents, source):
    view = {WIDGET_VIEW: {"model_id": "gone"}, "text/plain": "words"}
    theirs = view | {"image/png": "AA==", "text/plain": "Canvas(width=3)"}
    outputs = [new_output("display_data", d) for d in (view | {"image/png": "AA=="}, view, theirs)]
    notebook = new_notebook(cells=[new_code_cell(source, outputs=outputs)])
    nbformat.write(notebook, contents.root / "old.ipynb")
    for result in contents.open("old.ipynb"), contents.save("new.ipynb", notebook):
        views = [WIDGET_VIEW in output.data for output in result.cells[0].outputs]
        assert views == [source != "import helpers", True, True]


@pytest.mark.parametrize("day", DAYS)
@pytest.mark.parametrize("source", ["import helpers", "%reload_ext helpers", "import re, helpers"])
def test_a_printed_map_gives_way_to_a_sentence_and_the_rest_stays(contents, day, source):
    [output] = saved(contents, printed(f"Mine:\n{private_map(day)}Total: 646\n"), source=source)
    assert output.text == f"Mine:\n{ROWS_NOT_SAVED}\nTotal: 646\n"


def test_words_between_the_rows_stay(contents):
    [output] = saved(contents, printed("".join(f"{row} is a row\n" for row in ROWS)))
    assert output.text == f"{ROWS_NOT_SAVED} is a row\n" * len(ROWS)


def test_a_map_is_found_across_outputs_under_a_ruler_and_in_an_error(contents):
    ruler = ("0123456789" * 9)[: len(ROWS)]
    halves = "\n".join([ruler, *ROWS[:20]]), "\n".join(ROWS[20:])
    error = new_output("error", ename="KeyError", evalue=repr(OWN), traceback=["Line 1", OWN])
    first, second = saved(contents, printed(halves[0]), printed(halves[1], "stderr"))
    assert (first.text, second.text) == (ROWS_NOT_SAVED, ROWS_NOT_SAVED)
    [error] = saved(contents, error)
    assert error.evalue == f"'{ROWS_NOT_SAVED}\\n'"
    assert error.traceback == ["Line 1", f"{ROWS_NOT_SAVED}\n"]


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("import helpers", shipped(10, "large").read_text()),
        ("import helpers", "0123\n7654\n89..\n"),
        ("import helpers", "\n".join(sha1(bytes(n)).hexdigest() for n in range(99))),
        ("import numpy", OWN),
    ],
    ids=["our map", "a hand-made one", "hashes", "another kind of notebook"],
)
def test_nothing_else_is_taken_out(contents, source, text):
    assert saved(contents, printed(text), source=source) == [printed(text)]


@pytest.fixture(scope="module")
def visit(tmp_path_factory):
    """With its widgets' state, as JupyterLab's Save Widget State would send it."""
    (folder := tmp_path_factory.mktemp("visit")).joinpath("mine.txt").write_text(OWN)
    return run_cells(
        "from pathlib import Path\nfrom helpers.explorers import *\nprint('unrelated work')",
        "explore(10, Path('mine.txt'))",
        "rows = open('mine.txt').read().split()\nrows",
        "[list(row) for row in rows]",
        "section = your_map(10)\nsection.paste.value = '\\n'.join(rows) + '!'\nsection",
        "import ipywidgets\nipywidgets.IntSlider(42)",
        folder=folder,
    )


def test_a_private_picture_reopens_as_one_sentence(contents, visit):
    contents.save("visit.ipynb", visit)
    first, picture, as_strings, as_lists, *_ = contents.open("visit.ipynb").cells
    assert first.outputs == [printed("unrelated work\n")]
    assert picture.outputs[-1].data == {"text/plain": IN_ITS_PLACE}
    assert as_strings.outputs[0].data["text/plain"] == f"['{ROWS_NOT_SAVED}']"
    assert as_lists.outputs[0].data["text/plain"] == f"[['{ROWS_NOT_SAVED}']]"


def test_our_widgets_state_is_not_saved_even_with_the_outputs_cleared(contents, visit):
    cleared = nbformat.from_dict(json.loads(json.dumps(visit)))
    for cell in cleared.cells:
        cell.outputs = []
    assert ROWS[3] in json.dumps(cleared.metadata)
    metadata = contents.save("cleared.ipynb", cleared).metadata
    assert ROWS[3] not in json.dumps(metadata)
    models = metadata.widgets[WIDGET_STATE].state.values()
    shown = [
        m.state.get("value")
        for m in models
        if not m.model_name.endswith(("StyleModel", "LayoutModel"))
    ]
    assert shown == [42]
