"""With no server at all, nothing of ours puts a private map into a notebook, and all else stays."""

import json

import nbformat
import pytest

from aoc2024_tools.site.running import faults_in
from aoc2024_tools.workspace.outputs import WIDGET_STATE
from helpers import solve
from helpers.drawing.unsaved import IN_ITS_PLACE
from helpers.generate import generate
from helpers.grids import from_rows
from helpers.privacy import is_private
from helpers.reading.notices import YOUR_OWN_MAP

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
OWN_PLOT = "plot(lambda ax: ax.plot([1, 2]))"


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
        f"helpers.solve(10, Path('mine.txt'))\n{OWN_PLOT}",
        "helpers.solve(10, Path('mine.txt'))\nshow(lambda ax: ax.plot([1, 2]), alt='Mine')",
        "helpers.check(10, 1, len, Path('mine.txt'))",
        "%%check 10 --part 1 --input mine.txt\nprint(len(open('input.txt').read()))",
        "%%check 10 --part 1 --input mine.txt --json\nprint(len(open('input.txt').read()))",
        "cases = [{'rows': open('mine.txt').read().split()}]\n"
        "draw = lambda *_, rows: [lambda ax: ax.plot([1, 2])]\n"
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
    _, reading, own_work, last_frame, *pictures = (
        notebook := run_cells(
            START,
            "rows = read_rows(10, Path('mine.txt'))\ntuple(helpers.solve(10, Path('mine.txt')))",
            "print('unrelated work')",
            "from IPython.display import clear_output\nprint('last')\nclear_output(wait=True)",
            "explore(10)",
            "diagrams.landscape(['0123', '7654'])",
            "show(terrain(['0123'], 'By hand'), bars({'a': 1}, 'Counts', 'n'), alt='Ours')",
            "helpers.check(10, 1, len)",
            "from helpers.day10.exercises import SCORES\nSCORES.check(lambda heights: {})",
            folder=folder,
        )
    ).cells
    assert words_of(reading) == [YOUR_OWN_MAP, str(tuple(solve(10, private_map(10))))]
    assert (words_of(own_work), words_of(last_frame)) == (["unrelated work\n"], ["last\n"])
    assert list(map(has_a_picture, pictures)) == [True] * 5
    assert pictures_in_state(notebook) == 2


def test_hand_made_maps_and_checks_own_turn_nothing_on(folder):
    _, small, _, own_plot = run_cells(
        START,
        "read_rows(10, '0123\\n7654\\n89..');",
        "helpers.check(10, 1, lambda text: helpers.solve(10, text).part1)",
        OWN_PLOT,
        folder=folder,
    ).cells
    assert (small.outputs, has_a_picture(own_plot)) == ([], True)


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
    assert lost == ["explore", "def draw_starts"][: 1 + (day == 20)]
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
