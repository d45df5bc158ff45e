"""With no server at all, nothing of ours puts a private map into a notebook, and all else stays."""

import json
import re

import nbformat
import numpy as np
import pytest

from aoc2024_tools.site.running import faults_in
from aoc2024_tools.workspace.outputs import WIDGET_STATE
from helpers import InputError, check, diagnose, figures, solve
from helpers.day08 import diagrams as day08
from helpers.diagrams import plot
from helpers.drawing.panels import still_of
from helpers.drawing.unsaved import IN_ITS_PLACE
from helpers.explorers import explore
from helpers.generate import generate
from helpers.grids import from_rows
from helpers.live.notices import say
from helpers.narration import Exercise, must_agree
from helpers.privacy import is_private
from helpers.reading.notices import YOUR_OWN_MAP

from . import pictures
from .kernels import run_cells, run_notebook
from .maps import DAYS, notebook_path, private_map, shipped

START = """
from pathlib import Path
import helpers
from helpers.day10 import diagrams
from helpers.diagrams import plot
from helpers.explorers import explore, your_map
from helpers.figures import bars, show, terrain
from helpers.narration import Exercise, read_rows
%load_ext helpers
"""
OWN = private_map(10)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine.txt").write_text(private_map(10))
    return tmp_path


def words_of(cell):
    return [each.get("text") or each.data.get("text/plain") for each in cell.outputs]


def has_a_picture(cell):
    return "image/png" in json.dumps(cell.outputs)


def pictures_in_state(notebook):
    models = notebook.metadata.get("widgets", {}).get(WIDGET_STATE, {}).get("state", {})
    return sum(bool(each["data"]) for model in models.values() for each in model.get("buffers", ()))


@pytest.mark.parametrize("day", DAYS)
def test_only_a_puzzle_sized_map_that_is_not_ours_is_private(day):
    own = private_map(day)
    corner = [row[:31] for row in own.split()[:31]]
    others = shipped(day, "large").read_text().split(), generate(day, seed=8).split(), corner
    assert is_private(from_rows(own.split()))
    assert [is_private(from_rows(rows)) for rows in others] == [False] * 3


@pytest.mark.parametrize(
    "code",
    [
        "explore(10, Path('mine.txt'))",
        "show(terrain(open('mine.txt').read().split(), 'Mine'), alt='Mine')",
        "diagrams.landscape(open('mine.txt').read().split())",
        "show(terrain(open('mine.txt').readlines(), 'Mine'), alt='Mine')",
        "show(lambda ax: terrain(open('mine.txt').readlines(), 'Mine')(ax), alt='Wrapped')",
        "plot(lambda ax: terrain(open('mine.txt').readlines(), 'Mine')(ax))",
        "import matplotlib.pyplot as plt\nterrain(open('mine.txt').readlines(), 'Mine')(plt.gca())",
        "import matplotlib.pyplot as plt\nfigure, (left, right) = plt.subplots(1, 2)\n"
        "terrain(open('mine.txt').readlines(), 'Mine')(right)\nplt.close()\nfigure",
        "helpers.check(10, 1, len, Path('mine.txt'))",
        "%%check 10 --part 1 --input mine.txt\nprint(len(open('input.txt').read()))",
        "%%check 10 --part 1 --input mine.txt --json\nprint(len(open('input.txt').read()))",
        "cases = [{'rows': open('mine.txt').read().split()}]\n"
        "draw = lambda *_, rows: [terrain(rows, 'Mine')]\n"
        "Exercise(lambda rows: 1, cases, picture=draw).check(len)",
    ],
    ids=lambda code: code[-32:],
)
def test_a_picture_of_it_is_one_sentence_in_the_output_and_nothing_in_the_state(folder, code):
    notebook = run_cells(START, code, folder=folder)
    assert faults_in(notebook) == []
    assert words_of(notebook.cells[1]).count(IN_ITS_PLACE) == 1
    assert (has_a_picture(notebook.cells[1]), pictures_in_state(notebook)) == (False, 0)
    assert not any(row in nbformat.writes(notebook) for row in private_map(10).split())


def test_your_maps_explorer_is_in_no_state(folder):
    code = "section = your_map(10, source=Path('mine.txt'))\nsection.reveal.click()\nsection"
    notebook = run_cells(START, code, "section.explorer.is_private", folder=folder)
    assert (words_of(notebook.cells[2]), pictures_in_state(notebook)) == (["True"], 0)


def test_all_else_is_saved_after_a_private_map(folder):
    _, reading, own_work, last_frame, *others = (
        notebook := run_cells(
            START,
            "rows = read_rows(10, Path('mine.txt'))\ntuple(helpers.solve(10, Path('mine.txt')))",
            "print('unrelated work')",
            "from IPython.display import clear_output\nprint('last')\nclear_output(wait=True)",
            "explore(10)",
            "diagrams.landscape(['0123', '7654'])",
            "show(terrain(['0123'], 'By hand'), bars({'a': 1}, 'Counts', 'n'), alt='Ours')",
            "helpers.check(10, 1, len)",
            "plot(lambda ax: ax.plot([1, 2]))",
            "import matplotlib.pyplot as plt\nterrain(['0123'], 'By hand')(plt.gca())",
            "show(lambda ax: ax.imshow([list(map(int, row)) for row in rows]), alt='My own')",
            "from helpers.day10.exercises import SCORES\nSCORES.check(lambda heights: {})",
            folder=folder,
        )
    ).cells
    assert words_of(reading) == [YOUR_OWN_MAP, str(tuple(solve(10, private_map(10))))]
    assert (words_of(own_work), words_of(last_frame)) == (["unrelated work\n"], ["last\n"])
    assert list(map(has_a_picture, others)) == [True] * 8
    assert pictures_in_state(notebook) == 3


FORMS = {
    "lines with their ends": lambda text: text.rstrip().splitlines(keepends=True),
    "an array of strings": lambda text: np.array(text.split()),
    "an iterator": lambda text: iter(text.split()),
    "cropped": lambda text: [row[3:40] for row in text.split()[2:35]],
    "marked": lambda text: text.replace(".", "O", 900).split(),
    "with no S": lambda text: text.replace("S", ".").split(),
}
PANELS = {
    8: [lambda rows: figures.antenna_map(rows, "t")],
    10: [lambda rows: figures.terrain(rows, "t"), lambda rows: figures.heatmap(rows, {}, "t", "n")],
    20: [lambda rows: figures.track(rows, "t")],
}


@pytest.mark.parametrize("day", DAYS)
@pytest.mark.parametrize("form", FORMS)
def test_a_still_is_private_whatever_form_its_map_came_in(day, form):
    for panel in PANELS[day]:
        assert still_of([panel(FORMS[form](private_map(day)))], "", 1).is_private


@pytest.mark.parametrize("day", DAYS)
def test_our_own_map_is_public_with_its_line_ends_too(day):
    lines = shipped(day, "large").read_text().splitlines(keepends=True)
    assert not any(still_of([panel(lines)], "", 1).is_private for panel in PANELS[day])


@pytest.mark.parametrize("side", [31, 32])
def test_every_diagram_of_a_map_knows_whether_it_is_private(side):
    def padded(day, filler):
        rows = shipped(day).read_text().split()
        return [row.ljust(side, filler) for row in rows + [""] * (side - len(rows))]

    made = pictures.every_diagram_of(padded(8, "."), padded(10, "."), padded(20, "#"))
    assert {(live.is_private, "value" in live.picture.get_state()) for live in made} == {
        (side == 32, side == 31)
    }


def test_a_readers_plot_is_withheld_from_when_it_shows_our_panel_of_a_private_map():
    maps = {"ours": ["0123"], "mine": private_map(10).split()}
    live = plot(lambda ax, name: figures.terrain(maps[name], "t")(ax), name=list(maps))
    assert "value" in live.picture.get_state()
    live.set(name="mine")
    assert ("value" in live.picture.get_state(), live.is_private) == (False, True)


@pytest.mark.parametrize(
    "case",
    [{"rows": OWN.split()}, {"text": OWN}, {"grid": [*map(list, OWN.split())], "length": 2}],
    ids=lambda case: next(iter(case)),
)
def test_a_verdict_does_not_quote_an_input_under_any_name(shown, case):
    Exercise(lambda **_: 1, [case]).check(lambda *_: 2)
    [verdict] = shown
    assert not any(row in verdict["text/plain"] for row in OWN.split())
    assert len(verdict["text/plain"]) < 200
    assert ("length 2" in verdict["text/plain"]) == ("length" in case)


def raise_with(rows):
    raise ValueError(rows)


MISUSES = {
    "must_agree": lambda rows: must_agree("mine", rows[1:], "the rows", rows),
    "as a day": lambda rows: solve(rows, 10),
    "as an option": lambda rows: solve(20, "SE", threshold=rows),
    "as a choice": lambda rows: solve(8, ".", rule=rows),
    "as a part": lambda rows: diagnose(10, "0", rows, 1),
    "as a solver": lambda rows: check(10, 1, rows),
    "in a list of reports": lambda rows: say(str([check(10, 1, raise_with, OWN)]), "info"),
    "as a value": lambda rows: explore(10, "0").set(height=rows),
    "as a cell": lambda rows: day08.pair(max).set(a=rows),
    "in a menu": lambda rows: plot(lambda ax, row: None, row=rows).set(row=1),
    "in a diagram's error": lambda rows: plot(lambda ax: raise_with(rows)),
    "in an attempt's error": lambda rows: Exercise(len, [{"n": 1}]).check(
        lambda n: raise_with(rows)
    ),
    "as an attempt's answer": lambda rows: Exercise(lambda: 1, [{}]).check(
        lambda: [[row[:25], row[25:]] for row in rows]
    ),
    "in an exercise's repr": lambda rows: say(repr(Exercise(len, [{"rows": rows}])), "info"),
}


@pytest.mark.parametrize("misuse", MISUSES)
def test_a_message_quotes_no_more_than_a_line_of_a_readers_values(shown, misuse):
    try:
        MISUSES[misuse](OWN.split())
        said = shown[0]["text/plain"]
    except (InputError, AssertionError) as error:
        said = str(error)
    assert said
    assert sum(map(len, re.findall(r"\d{4,}", said))) <= 100


@pytest.mark.parametrize("day", DAYS)
def test_a_story_on_a_private_map_loses_only_its_pictures_of_that(day, clone):
    (clone / f"inputs/day{day:02}_large.txt").write_text(private_map(day))
    shipped_cells = nbformat.read(notebook_path(day), as_version=4).cells
    notebook = run_notebook(nbformat.read(notebook_path(day), as_version=4), clone / "notebooks")
    assert faults_in(notebook) == []
    lost = [
        cell.source.partition("(")[0]
        for cell, before in zip(notebook.cells, shipped_cells, strict=True)
        if cell.cell_type == "code" and has_a_picture(before) and not has_a_picture(cell)
    ]
    assert lost == ["explore"]
    assert f"Git does not ignore ../inputs/day{day:02}_large.txt" in nbformat.writes(
        notebook
    ).replace("\\\\", "/")


@pytest.mark.parametrize("name", ["day10_large.txt", "mine.txt"])
def test_each_way_in_says_once_when_git_would_take_the_file(clone, name):
    (clone / "inputs" / name).write_text(private_map(10))
    _, *cells = run_cells(
        f"{START}\nMINE = Path('inputs/{name}')",
        "read_rows(10, MINE), helpers.solve(10, MINE);",
        "helpers.solve(10, MINE);",
        f"%%check 10 --part 1 --input inputs/{name} --stop-at verdict\nprint(1)",
        "your_map(10, source=MINE).message.value",
        folder=clone,
    ).cells
    told = [str(words_of(cell)).count("Git does not ignore") for cell in cells]
    assert told == [int(name == "day10_large.txt")] * 4
