"""A reader changes a story's code, in a real kernel."""

import re
import subprocess
import sys

import nbformat
import pytest

from aoc2024_tools.site import running
from aoc2024_tools.workspace import copies
from helpers import InputError

from ..kernels import run_cells, run_notebook
from ..maps import ROOT, notebook_path
from ..systems import windows_lacks


def changed(day, old, new, until=None):
    """The story with one edit, and without the cells after the one that has `until`."""
    notebook = nbformat.read(notebook_path(day), as_version=4)
    [cell] = [cell for cell in running.code_cells(notebook) if old in cell.source]
    cell.source = cell.source.replace(old, new)
    if until:
        del notebook.cells[1 + [until in cell.source for cell in notebook.cells].index(True) :]
    return notebook


def errors_in(cell):
    return ["\n".join(o.traceback) for o in cell.outputs if o.output_type == "error"]


def printed_by(cell):
    return "".join(output.get("text", "") for output in cell.outputs)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("heights.get(place + d)", "heights[place + d]", "KeyError"),
        ("sum(len(set(summits))", "sum(len(summits)", "differs from the puzzle's rule"),
        ("\nanswers(small)", "\nassert 1 == 2", "AssertionError"),
    ],
    ids=["a crash", "a wrong answer", "an assertion"],
)
@pytest.mark.parametrize("runner", ["nbclient", "nbval"])
def test_a_broken_story_fails(old, new, said, runner, tmp_path):
    copies.copy_missing(tmp_path)
    nbformat.write(changed(10, old, new, until="SOURCE ="), path := notebook_path(10, tmp_path))
    command = {
        "nbclient": ["-c", "from nbclient.cli import main; main()"],  # This is `jupyter execute`.
        "nbval": ["-m", "pytest", "-x", "--nbval-lax", "--nbval-current-env"],
    }[runner]
    done = subprocess.run([sys.executable, *command, path], cwd=tmp_path, capture_output=True)
    assert (done.returncode, said.encode() in done.stdout + done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("day", "old", "new", "until", "said"),
    [
        (8, "b[1] + right", "b[1] + right + 1", "SOURCE =", "differs from the puzzle's rule"),
        (10, "complex(column, -row)", "complex(row, column)", "def flood", "needs column − row"),
        (20, " - distance(start, end)\n", "\n", "def is_one_corridor", "`count_cheats` gives"),
    ],
)
def test_a_changed_rule_fails_a_cell_and_says_what_differs(day, old, new, until, said):
    assert said in errors_in(run_notebook(changed(day, old, new, until)).cells[-1])[0]


@pytest.mark.parametrize(
    ("day", "old", "new"),
    [
        (8, "b[0] + down, b[1] + right", "b[0] + 2 * down, b[1] + 2 * right"),
        (10, "= 1j, 1, -1j, -1", "= 1j, 1, -1j, -1, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j"),
        (20, " - distance(start, end)\n", "\n"),
    ],
)
def test_the_line_that_a_disagreement_offers_lets_the_story_run_to_its_end(day, old, new):
    notebook = changed(day, old, new)
    checks = [cell for cell in running.code_cells(notebook) if "must_agree(" in cell.source]
    offered = errors_in(
        run_cells("from helpers.narration import *\nmust_agree('', 1, '', 2)").cells[0]
    )
    checks[0].source = f"{offered[0].splitlines()[-1].strip()}\n{checks[0].source}"
    assert running.faults_in(run_notebook(notebook)) == []
    assert "You said that your rules differ on purpose" in str(checks[0].outputs)


def test_refresh_never_saves_a_fault(tmp_path):
    notebook = changed(10, "place + d for d", "place + e for d", until="def uphill")
    nbformat.write(notebook, path := tmp_path / "faulty.ipynb")
    with pytest.raises(InputError, match=r"not written.*failed, with NameError"):
        running.refresh(path)


def test_a_storys_cells_have_no_limit_and_the_debugger_has_their_variables():
    notebook = nbformat.read(notebook_path(8), as_version=4)
    innermost = "print([*traceback.walk_tb(sys.last_traceback)][-1][0].f_locals)"
    *_, honest, captured, crash, diagram, in_diagram = run_cells(
        notebook.cells[1].source,
        "import sys, traceback, helpers.narration",
        "helpers.narration.set_limits(0.05, 5)\nf = lambda n, m=0: n / m",
        "print(len([n * n for n in range(5_000_000)]))",
        "%%capture\nf(7)",
        innermost,
        "def beyond(a, b):\n    return a[9]\ndiagrams.pair(beyond)",
        innermost,
    ).cells
    assert printed_by(honest) == "5000000\n"
    assert "ZeroDivisionError" in errors_in(captured)[0]
    assert printed_by(crash) == "{'n': 7, 'm': 0}\n"
    assert errors_in(diagram)[0].startswith("`beyond` failed at line 2, `return a[9]`, with Index")
    assert printed_by(in_diagram) == "{'a': (3, 6), 'b': (2, 3)}\n"


def test_an_endless_loop_that_shows_things_gets_the_same_sentence_and_no_flood():
    loop = "def endless(a, b):\n    while True:\n        {}\n"
    uses = "pair(endless)", "Exercise(max, [{'a': 1, 'b': 2}]).check(endless)"
    bodies = "pass", "print(a, b)", "print(a, file=sys.stderr)", "display(a)"
    _, *cells, after = run_cells(
        "import sys\nfrom helpers.day08.diagrams import pair\n"
        "from helpers.narration import Exercise, set_limits\nset_limits(0.4)",
        *(loop.format(body) + use for use in uses for body in bodies),
        "print(*range(9999), sep='\\n')",
    ).cells
    for cell in cells:
        assert "`endless` was stopped after 0.4 seconds. Look for" in str(cell.outputs[-1])
        assert len(str(cell.outputs)) < 20_000
        assert ("was dropped" in printed_by(cell)) == ("pass" not in cell.source)
    assert "  in endless: " in errors_in(cells[1])[0]
    assert len(printed_by(after).split()) == 9999


@windows_lacks("a way to send one process Ctrl-C")
def test_the_stop_button_is_answered_in_one_word():
    notebook = changed(
        20,
        " and near not in times:",
        " and not __import__('signal').raise_signal(2):",
        until="diagrams.subtraction",
    )
    assert errors_in(run_notebook(notebook).cells[-1]) == ["Interrupted."]


def test_a_diagram_fades_when_code_that_it_uses_changes_and_only_then():
    inner = "def beyond(a, b): return 2 * b - a"
    look = "print('aoc-stale' in live._dom_classes, 'before <code>beyond' in live.status.value)"
    notebook = run_cells(
        f"{inner}\ndef mirror(a, b): return tuple(map(beyond, a, b))",
        "from helpers.day08.diagrams import pair\nlive = pair(mirror)",
        *(cell for code in (inner, "other = 1", f"{inner} + 1", inner) for cell in (code, look)),
        "def mirror(a, b): return a",
        "live.set(a=(0, 0)); print('before <code>mirror' in live.status.value)",
    )
    seen = "".join(cell.outputs[0].text for cell in notebook.cells if cell.outputs)
    assert seen.splitlines() == ["False False", "False False", "True True", "False False", "True"]


def test_the_documented_diagram_works_from_a_cell():
    page = (ROOT / "docs/teaching.md").read_text("utf-8")
    example = re.search(r"(?s)use `Live`:.*?```python\n(.*?)```", page)[1]
    notebook = run_cells(example, "_.set(centre=(0, 0), reach=1); print(_.shown.headline)")
    assert "Cells within reach: 13." in notebook.cells[0].outputs[0].data["text/plain"]
    assert notebook.cells[1].outputs[0].text == "Cells within reach: 3.\n"


def pictures_in(cell):
    return sum("image/png" in output.get("data", ()) for output in cell.outputs)


def test_diagrams_and_exercises_work_under_capture():
    notebook = run_cells(
        "from helpers.day08 import diagrams\nfrom helpers.narration import Exercise",
        "%%capture kept\n"
        "Exercise(lambda n: n, [{'n': 1}]).check(abs)\ndiagrams.pair(lambda a, b: a)",
        "print([output.data['text/plain'][:6] for output in kept.outputs])",
    )
    assert printed_by(notebook.cells[-1]) == "['Right:', 'A live']\n"


def test_an_exercise_may_show_a_few_plots():
    attempt = "def plots(n):\n    plt.plot([0, n]); plt.show(); print('after', n)\n    return n\n"
    check = "Exercise(lambda n: n, [{{'n': n}} for n in range({})]).check(plots)".format
    imports = "import matplotlib.pyplot as plt\nfrom helpers.narration import Exercise\n"
    _, one, many = run_cells(imports + attempt, check(1), check(14)).cells
    assert (pictures_in(one), printed_by(one)) == (1, "after 0\n")
    assert (pictures_in(many), printed_by(many).count("was dropped")) == (10, 1)


def test_pyplot_in_a_panel_leaves_the_readers_own_plots_working():
    *_, after = run_cells(
        "import matplotlib.pyplot as plt\nfrom helpers.figures import show",
        "show(lambda ax: plt.colorbar(ax.imshow([[1, 2]]), ax=ax), alt='')",
        "plt.close('all'); plt.plot([1, 2]);",
    ).cells
    assert pictures_in(after) == 1


def test_a_print_in_saving_does_not_flood_the_large_maps_cell():
    line = "    return to_end[start] - to_end[end]"
    notebook = changed(20, line, f"    print(start)\n{line}", until="SOURCE =")
    lines = printed_by(run_notebook(notebook).cells[-1]).splitlines()
    assert (len(lines) < 110, lines[-1]) == (True, "Part 1: 1,471. Part 2: 972,781.")


def test_a_variable_named_like_an_attribute_fades_nothing():
    *_, cell = run_cells(
        "from helpers.day08.diagrams import pair\nreal = 1",
        "live = pair(lambda a, b: (a[0].real, 0))",
        "real = 2",
        "print('aoc-stale' in live._dom_classes)",
    ).cells
    assert printed_by(cell) == "False\n"


def test_the_documented_slide_is_written(tmp_path, monkeypatch):
    page = (ROOT / "docs/teaching.md").read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"(?s)## Putting it on a slide.*?```python\n(.*?)```", page)[1], {})
    assert "1,471 cheats of up to 2 steps" in (tmp_path / "cheats.svg").read_text("utf-8")


def test_day_20_with_diagonals_stops_with_an_offer_and_then_runs_to_its_end():
    diagonals = "[(row + r, column + c) for r in (-1, 1) for c in (-1, 1)]"
    edit = 20, "(row, column - 1)]\n", f"(row, column - 1)] + {diagonals}\n"
    [said] = errors_in(run_notebook(changed(*edit, until="diagrams.search")).cells[-1])
    assert "too many to draw" in said
    notebook = changed(*edit)
    [search] = [cell for cell in notebook.cells if "diagrams.search" in cell.source]
    search.source = f"{said.splitlines()[2].strip()}\n{search.source}"
    assert running.faults_in(run_notebook(notebook)) == []
    assert "too many to draw. You said that your rules differ" in str(search.outputs)
    told = str([cell.outputs for cell in running.code_cells(notebook)])
    assert ("This map branches" in told, "and the fast solver gives" in told) == (False, True)


def test_a_copy_of_a_plots_cell_leaves_the_original_alone_unless_what_it_uses_changes():
    look = "print('aoc-stale' in first._dom_classes)"
    notebook = run_cells(
        "from helpers.diagrams import plot\nTOP = 1",
        "def draw(ax): ax.plot([0, TOP])\nfirst = plot(draw)",
        "def draw(ax): ax.bar([0], [TOP])\nsecond = plot(draw)",
        look,
        "TOP = 2",
        look,
    )
    assert "".join(map(printed_by, notebook.cells)) == "False\nTrue\n"


@pytest.mark.parametrize("heading", ["Still figures", "Making a diagram"])
def test_a_sections_first_example_draws_a_picture(heading):
    page = (ROOT / "docs/teaching.md").read_text("utf-8")
    [cell] = run_cells(re.search(rf"(?s)## {heading}.*?```python\n(.*?)```", page)[1]).cells
    assert pictures_in(cell) == 1
