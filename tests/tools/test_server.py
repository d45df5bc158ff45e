"""What a real server does to a notebook, with or without Jupytext, beside a reader's helpers.py."""

import json

import nbformat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from nbformat.v4 import new_code_cell, new_notebook, new_output

from aoc2024_tools.workspace.outputs import WIDGET_STATE, WIDGET_VIEW
from helpers.drawing.unsaved import IN_ITS_PLACE
from helpers.generate import generate

from ..kernels import run_cells
from ..maps import private_map, shipped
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


def saved(contents, *outputs):
    notebook = new_notebook(cells=[new_code_cell("import helpers", outputs=list(outputs))])
    return contents.save("n.ipynb", notebook).cells[0].outputs


def printed(text, name="stdout"):
    return new_output("stream", name=name, text=text)


def test_only_our_widgets_give_way_to_stills(contents):
    view = {WIDGET_VIEW: {"model_id": "gone"}, "image/png": "AA=="}
    [ours] = run_cells("from helpers.explorers import explore\nexplore(8, 'aa')").cells[0].outputs
    ours.data["text/plain"] = "It is known by its mark."
    words = "A live diagram. From 2.1.", "Explorer. From 1.0.", "A widget of the reader's own."
    outputs = [ours, *(new_output("display_data", view | {"text/plain": each}) for each in words)]
    notebook = new_notebook(cells=[new_code_cell("", outputs=outputs)])
    nbformat.write(notebook, contents.root / "old.ipynb")
    for result in contents.open("old.ipynb"), contents.save("new.ipynb", notebook):
        kept = result.cells[0].outputs
        assert [WIDGET_VIEW in output.data for output in kept] == [False, False, False, True]
        assert all("image/png" in output.data for output in kept)


WORK = {
    "a table of digits": "\n".join(" ".join(str(i * j % 10) for j in range(40)) for i in range(40)),
    "long numbers": "\n".join(str(7 ** (47 + n))[:40] for n in range(40)),
    "our map, marked": shipped(8, "large").read_text().replace("...", ".#.", 99),
    "a generated map": generate(10, 40, seed=1),
    "the reader's own print of their map": OWN,
}


@pytest.mark.parametrize("name", WORK)
def test_what_a_cell_prints_is_saved(contents, name):
    assert saved(contents, printed(WORK[name])) == [printed(WORK[name])]


TEXTS = st.lists(st.sampled_from([*WORK.values(), repr(ROWS)]) | st.text(), max_size=3).map("".join)
BUNDLES = st.fixed_dictionaries(
    {"text/plain": TEXTS},
    optional={
        "text/html": TEXTS,
        "image/png": st.just("AA=="),
        WIDGET_VIEW: st.just({"model_id": "theirs"}),
    },
)
OUTPUTS = st.one_of(
    st.builds(printed, TEXTS, st.sampled_from(["stdout", "stderr"])),
    st.builds(new_output, st.sampled_from(["display_data", "execute_result"]), BUNDLES),
    TEXTS.map(lambda text: new_output("error", ename="Error", evalue=text, traceback=[text])),
)


@settings(max_examples=60)
@given(st.lists(OUTPUTS, max_size=4))
def test_saving_leaves_every_output_that_is_not_our_widget_as_it_was(contents, outputs):
    assert saved(contents, *outputs) == outputs


@pytest.fixture(scope="module")
def visit(tmp_path_factory):
    """With its widgets' state, as JupyterLab's Save Widget State would send it."""
    (folder := tmp_path_factory.mktemp("visit")).joinpath("mine.txt").write_text(OWN)
    return run_cells(
        "from pathlib import Path\nfrom helpers.explorers import *\nprint('unrelated work')",
        "explore(10, Path('mine.txt'))",
        "rows = open('mine.txt').read().split()",
        "section = your_map(10)\nsection.paste.value = '\\n'.join(rows) + '!'\nsection",
        "import ipywidgets\nipywidgets.IntSlider(42)",
        folder=folder,
    )


def test_a_private_picture_reopens_as_one_sentence(contents, visit):
    contents.save("visit.ipynb", visit)
    first, picture, *_ = contents.open("visit.ipynb").cells
    assert first.outputs == [printed("unrelated work\n")]
    assert picture.outputs[-1].data == {"text/plain": IN_ITS_PLACE}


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
