import ast
import io
import json
import re
import subprocess
import sys
from base64 import b64decode
from collections import Counter

import nbformat
import numpy as np
import pytest
from nbconvert import ScriptExporter, SlidesExporter
from nbformat.v4 import new_code_cell
from PIL import Image

from aoc2024_tools.site import running
from aoc2024_tools.workspace import copies
from aoc2024_tools.workspace.outputs import WIDGET_VIEW
from helpers import InputError
from helpers.generate import generate

from .. import pictures
from ..kernels import run_notebook
from ..maps import DAYS, NOTEBOOKS, ROOT, notebook_path


def load(day):
    return nbformat.read(notebook_path(day), as_version=4)


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def bundles(notebook):
    return [o.data for cell in code_cells(notebook) for o in cell.outputs if "data" in o]


def names_bound(node):
    if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        yield node.name
    elif isinstance(node, ast.alias):
        yield node.asname or node.name
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node.id != "_":
        yield node.id
    elif not isinstance(node, (ast.comprehension, ast.Lambda, ast.AugAssign)):
        for child in ast.iter_child_nodes(node):
            yield from names_bound(child)


@pytest.mark.parametrize("day", NOTEBOOKS)
def test_the_committed_form(day):
    notebook, advice = load(day), "Run `make refresh`."
    counts = [cell.execution_count for cell in code_cells(notebook)]
    assert counts == list(range(1, len(counts) + 1)), advice
    assert "widgets" not in notebook.metadata, advice
    assert not any(WIDGET_VIEW in bundle for bundle in bundles(notebook)), advice
    assert running.faults_in(notebook) == []
    assert "your own map" not in str(bundles(notebook))
    for cell in code_cells(notebook):
        assert "NBVAL" not in cell.source
        is_on_a_slide = cell.metadata.get("slideshow") != {"slide_type": "skip"}
        is_collapsed = cell.metadata.get("jupyter", {}).get("source_hidden") and is_on_a_slide
        assert cell.metadata.get("tags", []) == ["collapsed"] * bool(is_collapsed)
        if re.search(
            r"^\s*(show|explore|your_map|plot|diagrams\.\w+)\(", cell.source, re.MULTILINE
        ):
            [picture] = [o.data for o in cell.outputs if "image/png" in o.get("data", ())]
            assert len(picture["text/plain"]) > 30


@pytest.mark.parametrize("day", DAYS)
def test_no_name_is_redefined(day):
    tree = ast.parse("\n".join(cell.source for cell in code_cells(load(day))))
    assert [name for name, times in Counter(names_bound(tree)).items() if times > 1] == []


@pytest.mark.parametrize("day", DAYS)
def test_a_story_converts_to_a_python_script_and_to_slides(day):
    script, resources = ScriptExporter().from_notebook_node(load(day))
    assert (resources["output_extension"], "import helpers" in script) == (".py", True)
    slides, _ = SlidesExporter().from_notebook_node(load(day))
    headings = [slide.count("<h2") for slide in slides.split("<section")[1:]]
    assert (max(headings), len(headings) > 2 * sum(headings)) == (1, True)


@pytest.mark.parametrize(
    ("day", "idea"),
    [(8, "greatest common divisor"), (10, "length of the list"), (20, "time to `E` just once")],
)
def test_each_key_idea_is_stated_with_the_folds_closed(day, idea):
    prose = "\n".join(cell.source for cell in load(day).cells if cell.cell_type == "markdown")
    assert idea in re.sub(r"(?s)<details>.*?</details>", "", prose)


def test_nbval_fails_a_wrong_saved_answer(tmp_path):
    copies.copy_missing(tmp_path)
    notebook = load(10)
    del notebook.cells[
        1 + ["(3, 5)" in str(c.get("outputs")) for c in notebook.cells].index(True) :
    ]
    notebook.cells[-1].outputs[0].data["text/plain"] = "(3, 6)"
    nbformat.write(notebook, path := notebook_path(10, tmp_path))
    command = [sys.executable, "-m", "pytest", "--nbval", "-c", ROOT / "pyproject.toml", path]
    report = subprocess.run(command, capture_output=True, text=True).stdout
    assert re.search(r"\b1 failed, \d+ passed", report), report


@pytest.mark.parametrize(
    ("day", "text", "expected"),
    [
        (8, "a.a..\r\n", "1 in part 1, 3 in part 2"),
        (10, "5 5\n", "Part 1: 0. Part 2: 0."),
        (20, "s..\n.#e\n", "This map branches"),
    ],
)
def test_the_story_runs_on_a_readers_awkward_map(tmp_path, day, text, expected):
    copies.copy_missing(tmp_path)
    (tmp_path / "inputs/mine").mkdir()
    (tmp_path / "inputs/mine/map.txt").write_bytes(text.encode())
    notebook = load(day)
    [setup] = [cell for cell in code_cells(notebook) if "SOURCE =" in cell.source]
    setup.source = setup.source.replace(f'"day{day:02}_large.txt"', '"mine" / "map.txt"')
    run_notebook(notebook, tmp_path)  # in the root, as some editors start
    assert expected in str([cell.outputs for cell in code_cells(notebook)])
    assert running.faults_in(notebook) == []
    assert "This is your own map" not in str(setup.outputs)


def test_refresh_sees_none_of_the_readers_files(tmp_path, aocd_dir):
    copies.copy_missing(tmp_path)
    (tmp_path / "inputs/mine").mkdir()
    (aocd_dir / "someone").mkdir(parents=True)
    for secret in tmp_path / "inputs/mine/secret.txt", aocd_dir / "someone/2024_10_input.txt":
        secret.write_text("0123456789")
    code = "from helpers.explorers import your_map\ns = your_map(10)\nprint(s.pick.options)\ns"
    notebook = nbformat.v4.new_notebook(cells=[new_code_cell(code)])
    nbformat.write(notebook, path := tmp_path / "notebooks/trial.ipynb")
    running.refresh(path)
    listed, still = nbformat.read(path, as_version=4).cells[0].outputs
    assert "day10_small.txt" in listed.text
    assert not re.search("secret|someone", listed.text)
    assert set(still.data) == {"image/png", "text/plain"}


def test_refresh_refuses_a_readers_source_line(tmp_path):
    changed = notebook_path(8).read_text(encoding="utf-8").replace("day08_large", "mine/day08")
    (path := tmp_path / "changed.ipynb").write_text(changed, encoding="utf-8")
    with pytest.raises(InputError, match=r"was not written.*mine.day08"):
        running.refresh(path)
    assert path.read_text(encoding="utf-8") == changed


@pytest.mark.parametrize("day", DAYS)
def test_the_story_opens_on_a_diagram_and_the_way_to_help_and_ends_on_its_lesson(day):
    cells = load(day).cells
    assert "](help.ipynb)" in cells[0].source
    assert cells[2].source.splitlines()[-1].startswith("diagrams.")
    assert len(cells[1].source.splitlines()) < 10  # GitHub does not fold it.
    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    assert re.findall("(?m)^## (.*)", prose)[-1] == "What to take away"
    assert 2 <= prose.count("**Predict:**") == prose.count("Show the answer") <= 3


@pytest.mark.parametrize("day", DAYS)
def test_a_story_runs_with_the_tools_taken_away(day):
    notebook = load(day)
    taken_away = "import sys; sys.modules['aoc2024_tools'] = None"
    notebook.cells = [new_code_cell(taken_away), *notebook.cells, new_code_cell("helpers.check")]
    [fault] = running.faults_in(run_notebook(notebook))
    assert fault.startswith(f"Cell {len(notebook.cells)} failed, with ModuleNotFoundError")


@pytest.mark.parametrize("day", DAYS)
def test_the_help_runs_by_itself_on_any_day_and_names_no_method(day, tmp_path):
    notebook = load("help")
    notebook.cells[1].source = notebook.cells[1].source.replace("DAY = 8", f"DAY = {day}")
    assert running.faults_in(run_notebook(notebook, tmp_path)) == []
    said = " ".join(bundle.get("text/plain", "") for bundle in bundles(notebook))
    assert f"Your day {day} map" in said
    assert int(re.search(r"test map of (\d+) by .* should give", said)[1]) <= 21  # for paper
    said = " ".join(f"{cell.source} {cell.get('outputs')}" for cell in load("help").cells)
    said = re.sub(r"'image/png': '.*?'", "", said)
    assert re.findall(r"(?i)offset|flood|breadth|visited|diamond|dijkstra|The fix", said) == []


CACHED_SCRIPT = """%%check {DAY} --part 2
from functools import cache
DAY = rows = open("input.txt").read().split("\\n")
assert len(rows) == 45
@cache
def go(r, c, h):
    if not (0 <= r < 45 > c >= 0) or rows[r][c] != str(h):
        return 0
    return h == 9 or sum(go(r + i, c + j, h + 1) for i, j in ((0, 1), (1, 0), (0, -1), (-1, 0)))
print(sum(go(r, c, 0) for r in range(45) for c in range(45)))
"""


def test_a_pasted_script_runs_apart_and_on_the_map_in_use(tmp_path):
    notebook = load("help")
    setup = notebook.cells[1].source.replace("DAY = 8", "DAY = 10")
    paste = f"_.paste.value = {generate(10, 45).strip()!r}"
    crashing = "%%check 8 --part 1 --json\n\n1 / 0"
    cells = setup, paste, setup, CACHED_SCRIPT, "DAY", crashing, "%%check 8\n1"
    notebook.cells = [new_code_cell(cell) for cell in cells]
    run_notebook(notebook, tmp_path)
    right, day, crash, misused = (str(cell.outputs) for cell in notebook.cells[3:])
    assert ("and on the map that you pasted" in right, "taken to be the pasted text" in right) == (
        True,
        True,
    )
    assert "already loaded" not in str(notebook.cells[2].outputs)
    assert ("'10'" in day, "was not saved" in crash) == (True, True)
    [printed] = [output.text for output in notebook.cells[-2].outputs if "text" in output]
    assert json.loads(printed)["status"] == "could not tell"
    assert "'traceback': ['The first line should be" in misused


def test_day_20_tells_a_corridor_by_its_map():
    names = pictures.notebook(20)[0]
    maps = {"S.E": True, "S. #E": True, "S.E.": False, "S.E #.#": False, "S. .E": False}
    assert {m: names["is_one_corridor"](names["parse"](m.split())) for m in maps} == maps


@pytest.mark.parametrize("day", NOTEBOOKS)
def test_saved_pictures_have_twice_the_pixels_that_they_are_shown_at(day):
    outputs = [output for cell in code_cells(load(day)) for output in cell.outputs]
    stills = [output for output in outputs if "image/png" in output.get("data", ())]
    assert len(stills) > 1
    for still in stills:
        drawn = Image.open(io.BytesIO(b64decode(still.data["image/png"])))
        assert 200 < still.metadata["image/png"]["width"] == drawn.width // 2 <= 900
    assert notebook_path(day).stat().st_size < 2e6


@pytest.mark.parametrize(
    ("day", "name"), [(8, "antinode map"), (10, "trail heatmap"), (20, "savings histogram")]
)
def test_the_headline_picture_follows_the_answers_and_the_first_screen_links_to_it(day, name):
    sources = [cell.source for cell in load(day).cells]
    at = sources.index(f"explore({day}, SOURCE)")
    assert f"[the {name}](#cell-id={load(day).cells[at - 1].id})" in sources[0]
    assert sources[at - 1].startswith(f"## The {name}\n")
    assert "helpers.solve" in sources[at - 2]


@pytest.fixture(scope="module")
def growth_charts():
    names, panels = dict(pictures.notebook(20)[0]), []
    names["show"] = lambda panel, **_: panels.append(panel)
    names["must_agree"] = lambda *_: None
    for cell in code_cells(load(20)):
        if "growth(" in cell.source:
            exec(cell.source, names)
    return [pictures.drawn(panel) for panel in panels]


def slope_of(line):
    return np.polyfit(*np.log(line.get_xydata().T), 1)[0]


def test_the_scan_is_twice_as_steep_as_the_lookup(growth_charts):
    scan, lookup = growth_charts[0].lines
    assert [slope_of(scan), slope_of(lookup)] == pytest.approx([2, 1], abs=0.15)
    assert min(np.divide(scan.get_ydata(), lookup.get_ydata())) > 3


def test_the_journey_reaches_the_large_map_with_the_gap_that_the_prose_gives(growth_charts):
    layers, layers_on, searches, searches_on, subtraction = lines = growth_charts[1].lines
    assert [line.get_linestyle() for line in lines] == ["-", "--", "-", "--", "-"]
    assert list(map(slope_of, lines)) == pytest.approx([2, 2, 2, 2, 1], abs=0.35)
    assert searches.get_ydata() == pytest.approx(layers.get_ydata(), rel=0.25)
    ends = [line.get_xydata()[-1] for line in (layers_on, searches_on, subtraction)]
    assert {size for size, _ in ends} == {len(pictures.notebook(20)[0]["large"].track)}
    gap = ends[0][1] / ends[2][1]
    assert min(gap, ends[1][1] / ends[2][1]) > 20_000
    assert f"about {round(gap, -3):,.0f} times" in growth_charts[1].get_title()


def test_day_20s_race_with_numpy_is_titled_with_the_ratio_of_its_bars():
    names, panels = dict(pictures.notebook(20)[0]), []
    names["best_seconds"] = lambda calls, **_: dict(zip(calls, (3.0, 0.05), strict=True))
    names["show"] = lambda panel, **_: panels.append(panel)
    [cell] = [cell for cell in code_cells(load(20)) if "time_bars(" in cell.source]
    exec(cell.source, names)
    ax = pictures.drawn(panels[0])
    assert [text.get_text() for text in ax.texts] == ["3 s", "50 ms"]
    assert ax.get_title() == "NumPy is about 60 times as fast"
