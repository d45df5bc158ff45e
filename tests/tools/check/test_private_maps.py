"""What a notebook saves of a check on a private map, and what it says about that map."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from IPython import display

from aoc2024_tools import magic
from helpers import check
from helpers.drawing.unsaved import IN_ITS_PLACE, UnsavedHTML
from helpers.explorers import your_map

from ...kernels import run_cells
from ...maps import ROOT, private_map
from .reader import LIBRARY, OWN, RIGHT

pytestmark = pytest.mark.usefixtures("few_runs")
PRIVATE = private_map(8)
TELLING_ROWS = [row for row in PRIVATE.split() if len(set(row)) > 3]
READ = "text = open('input.txt').read()\n"
SOLVE = f"{READ}print(count(text))"


@pytest.fixture
def outputs(shown, monkeypatch):
    """Shows a report, and gives what is saved of it and what is only on the screen."""
    live, start = [], UnsavedHTML.__init__
    monkeypatch.setattr(
        UnsavedHTML, "__init__", lambda s, html: live.append(html) or start(s, html)
    )

    def show(report):
        if hasattr(report, "_ipython_display_"):
            report._ipython_display_()
        else:
            display.display(report)
        return str(shown), "".join(live)

    return show


def has_a_row(text):
    return any(row in text for row in TELLING_ROWS)


@pytest.mark.parametrize("more", ["", "--json"])
@pytest.mark.parametrize(
    "script",
    [
        "print(text)",
        "raise ValueError(text)",
        "open(text.split()[-1] + '.txt'); print(text)",
        "print(*text.split()[-2:], len(text)); print('and', count(text) + 1, text.count('.'))",
    ],
    ids=["prints", "raises", "opens", "is asked"],
)
def test_a_quoted_run_is_live_only(reader, cell, outputs, capsys, script, more):
    reader.has({"input.txt": PRIVATE})
    saved, live = outputs(cell.report(READ + script, more))
    printed = capsys.readouterr().out
    assert (has_a_row(saved + printed), has_a_row(live)) == (False, True)
    assert saved.count(IN_ITS_PLACE) == 1
    assert "Your program" in saved + printed


@pytest.mark.parametrize("more", ["", "--json"])
@pytest.mark.parametrize(
    "printing", ["print(text)", "print(text[-9 * 51 :])", "print(text.replace('.', '*', 99))"]
)
def test_so_is_one_on_a_map_that_we_never_found(reader, cell, outputs, capsys, printing, more):
    reader.has({"mine.txt": PRIVATE})
    script = f"text = open({str(Path('mine.txt').resolve())!r}).read()\n{printing}"
    saved, live = outputs(cell.report(script, more))
    saved += capsys.readouterr().out
    assert (has_a_row(saved), has_a_row(live), "Could not tell" in saved) == (False, True, True)


def test_so_is_a_function_that_raises_with_its_map(outputs):
    def solver(text):
        raise ValueError(text)

    saved, live = outputs(check(8, 1, solver, PRIVATE))
    assert (has_a_row(saved), has_a_row(live), "Could not tell" in saved) == (False, True, True)


def test_a_reports_repr_leaves_out_a_map_that_may_be_made_from_the_readers():
    ours, theirs = (check(8, 1, len, source) for source in (None, PRIVATE))
    assert repr(ours) == str(ours)
    assert ("....." in str(theirs), "....." in repr(theirs)) == (True, False)
    assert repr(theirs).startswith(theirs.headline)


@pytest.mark.parametrize(
    ("script", "said"),
    [(SOLVE, "is right on 3"), (f"{READ}print('Part 1:', count(text, 1))", "too high on your own")],
)
def test_a_plain_verdict_is_saved(reader, cell, outputs, script, said):
    reader.has({"input.txt": PRIVATE})
    saved, live = outputs(cell.report(script, "--stop-at verdict"))
    assert (said in saved, IN_ITS_PLACE in saved, live) == (True, False, "")


@pytest.mark.parametrize("fault", ["", "if 'K' in text: "], ids=["could not tell", "wrong"])
def test_a_quoted_run_on_a_map_of_ours_is_live_only_too(cell, outputs, fault):
    report = cell.report(f"{READ}{fault}raise ValueError('the end')\nprint(count(text))")
    saved, live = outputs(report)
    assert ("the end" in saved, "the end" in live, report.headline in saved) == (False, True, True)
    assert ("The map as text" in saved) == bool(fault)


def test_the_one_line_that_was_judged_is_saved(reader, cell, outputs):
    reader.has({"input.txt": PRIVATE})
    script = f"{READ}print(50, 'rows'); print('In all:', count(text, 1))"
    saved, live = outputs(cell.report(script))
    assert ("In all:" in saved, "The map as text" in live, has_a_row(saved)) == (True, True, False)


@pytest.mark.parametrize(("text", "is_told"), [(PRIVATE, True), (OWN, False)], ids=["own", "ours"])
def test_a_script_that_holds_a_private_map_is_told_so(cell, shown, text, is_told):
    assert cell.check(f'print(count("""{text}"""))')[0] == RIGHT
    assert [each["text/plain"] for each in shown] == [magic.HOLDS_A_MAP] * is_told


def test_input_txt_beside_the_notebook_is_used_unless_another_input_is_given(reader, cell):
    reader.has({"input.txt": OWN, "other.txt": PRIVATE})
    status, out = cell.check("print(count(sys.stdin.read()))")
    assert (status, "and on your own" in out, "taken to be input.txt" in out) == (RIGHT, True, True)
    reader.has({"input.txt": private_map(20)})
    assert "taken to be other.txt" in cell.check(SOLVE, "--input other.txt")[1]
    your_map(8).paste.value = OWN
    assert "right on 3 puzzle-like maps and on the map that you pasted" in cell.check(SOLVE)[1]


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_it_says_when_git_would_take_input_txt(tmp_path):
    subprocess.run(["git", "init", "--quiet", tmp_path], check=True)
    (tmp_path / "input.txt").write_text(PRIVATE)
    checking = f"%%check 8 --part 1\n{LIBRARY}\n{SOLVE}"
    ignoring = "with open('.gitignore', 'w') as file: file.write('input.txt')"
    cells = run_cells("%load_ext helpers", checking, ignoring, checking, folder=tmp_path).cells
    first, second = (json.dumps(cell.outputs) for cell in cells[1::2])
    assert ("Git does not ignore input.txt" in first, "Git" in second) == (True, False)
    assert ("and on your own" in second, has_a_row(first + second)) == (True, False)


def test_the_help_notebook_gives_source_only_as_a_path():
    cells = json.loads((ROOT / "notebooks/help.ipynb").read_text("utf-8"))["cells"]
    prose = "".join(line for cell in cells for line in cell["source"])
    assert prose.count("source=") == prose.count("source=Path(") == 2
