"""A reader changes a story's code, in a real kernel."""

import re

import nbformat
import pytest
from nbclient import NotebookClient

from helpers import InputError
from helpers.tools import running

from ..maps import ROOT, notebook_path


def changed(day, old, new):
    notebook = nbformat.read(notebook_path(day), as_version=4)
    [cell] = [cell for cell in running.code_cells(notebook) if old in cell.source]
    cell.source = cell.source.replace(old, new)
    return notebook


def run(*cells):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    NotebookClient(notebook, allow_errors=True, coalesce_streams=True).execute()
    return notebook


@pytest.mark.parametrize(
    ("day", "old", "new", "said"),
    [
        (8, "b[1] + right", "b[1] + right + 1", "differs from the puzzle's rule"),
        (10, "complex(column, -row)", "complex(row, column)", "The picture needs column − row"),
        (20, " - distance(start, end)\n", "\n", "`count_cheats` gives"),
    ],
)
def test_run_all_goes_on_after_a_change_and_says_what_differs(day, old, new, said):
    notebook = changed(day, old, new)
    NotebookClient(notebook, coalesce_streams=True).execute(cwd=ROOT / "notebooks")
    assert said in " ".join(running.faults_in(notebook))
    [explorer] = [cell for cell in notebook.cells if cell.source.startswith("explore(")]
    assert "image/png" in explorer.outputs[0].data


def test_refresh_never_saves_a_fault(tmp_path):
    notebook = changed(10, "place + d for d", "place + e for d")
    del notebook.cells[8:]
    nbformat.write(notebook, path := tmp_path / "faulty.ipynb")
    with pytest.raises(InputError, match=r"not written.*`uphill` failed at line 5, `return \["):
        running.refresh(path)


def test_a_guarded_cell_gets_a_sentence_and_only_a_bad_map_is_an_error():
    notebook = run(
        "from helpers.narration import guard_cells, read_rows\nguard_cells(0.3, 30)",
        "def spin():\n    while True: pass\nspin()",
        "def hoard(kept):\n    while True: kept.append('x' * 999 + str(len(kept)))\nhoard([])",
        "import time\ntime.sleep(0.6)",
        "missing",
        "if far = 2: pass",
        "read_rows(8, '?')",
    )
    spun, hoarded, missing, unread, refused = running.faults_in(notebook)
    assert spun.startswith("Cell 2: `spin` was stopped after 0.3 seconds.")
    assert hoarded.startswith("Cell 3: `hoard` was stopped after taking 30 MiB.")
    assert missing.startswith("Cell 5: This cell failed at line 1, `missing`, with NameError")
    assert unread.startswith("Cell 6: Python cannot read line 1, `if far = 2: pass`")
    assert refused.startswith("Cell 7 failed, with InputError")


def test_a_diagram_fades_when_code_that_it_uses_changes_and_only_then():
    inner = "def beyond(a, b): return 2 * b - a"
    look = "print('aoc-stale' in live._dom_classes, 'before <code>beyond' in live.status.value)"
    notebook = run(
        f"{inner}\ndef mirror(a, b): return tuple(map(beyond, a, b))",
        "from helpers.day08.diagrams import pair\nlive = pair(mirror)",
        *(cell for code in (inner, "other = 1", f"{inner} + 1", inner) for cell in (code, look)),
        "def mirror(a, b): return a",
        "live.set(a=(0, 0)); print('before <code>mirror' in live.status.value)",
    )
    seen = "".join(cell.outputs[0].text for cell in notebook.cells if cell.outputs)
    assert seen.splitlines() == ["False False", "False False", "True True", "False False", "True"]


def test_the_documented_diagram_works_from_a_cell():
    page = (ROOT / "docs/interface.md").read_text("utf-8")
    example = re.search(r"(?s)## Making a diagram.*?```python\n(.*?)```", page)[1]
    notebook = run(example, "_.set(centre=(0, 0), reach=1); print(_.shown.headline)")
    assert "Cells within reach: 13." in notebook.cells[0].outputs[0].data["text/plain"]
    assert notebook.cells[1].outputs[0].text == "Cells within reach: 3.\n"
