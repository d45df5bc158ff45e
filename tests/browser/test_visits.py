"""Coming back the next day, under our launcher and under a plain JupyterLab."""

import subprocess
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from aoc2024_tools.site.running import KERNEL

from .. import lab, visits
from ..formats import store
from ..maps import notebook_path, private_map

JUPYTER = sys.executable, "-Pm", "jupyter"


@pytest.mark.parametrize("check", [visits.check_second_visit, visits.check_private_save])
def test_under_a_plain_jupyter_lab(browser, clone, check):
    check(browser, clone, JUPYTER)


def test_a_working_copy_keeps_all_but_the_private_picture_and_git_sees_nothing(browser, clone):
    mine = clone / "my-notebooks" / visits.NAME
    with lab.server(clone.parent) as info:
        count = len(visits.pictures_in(mine))
        visits.point_at_own_map(clone, mine)
        page = visits.run_and_save(browser, info, "my-notebooks")
        expect(page.get_by_text("Jupyter news")).to_have_count(0)
        page.close()
    assert "This is your own map" in mine.read_text("utf-8")
    assert subprocess.check_output(["git", "status", "--porcelain"], cwd=clone) == b""

    with lab.server(clone.parent) as info:
        page = lab.open_notebook(browser, info, visits.NAME, folder="my-notebooks")
        visits.has_its_pictures(page, count - 1)
        expect(page.get_by_text("run the cell to see it")).to_have_count(1)
        page.close()


REPLACE_IN_CELLS = """([before, after]) => {
    for (const {sharedModel} of jupyterapp.shell.currentWidget.content.model.cells)
        if (sharedModel.getSource().includes(before))
            sharedModel.setSource(sharedModel.getSource().replace(before, after));
}"""


def test_with_source_put_back_every_picture_is_saved_again_with_no_restart(browser, clone):
    (clone / "inputs/own.txt").write_text(private_map(20))
    shipped = len(visits.pictures_in(path := notebook_path(20, clone)))
    saved = []
    with lab.server(clone.parent, JUPYTER, is_plain=True) as info:
        page = lab.open_notebook(browser, info, path.name)
        for change in ("day20_large.txt", "own.txt"), ("own.txt", "day20_large.txt"):
            page.evaluate(REPLACE_IN_CELLS, list(change))
            lab.run_all(page)
            visits.save(page)
            saved.append(len(visits.pictures_in(path)))
        page.close()
    assert saved == [shipped - 1, shipped]
    assert "your own map" not in path.read_text("utf-8")


def test_a_notebook_saved_by_the_first_release_reopens_with_its_pictures(
    browser, tmp_path, monkeypatch
):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "data"))
    saved, *_ = store(1, tmp_path / "work/notebooks")
    # Only a trusted notebook tries to show its widgets, and the reader's own run is trusted.
    subprocess.run([sys.executable, "-m", "jupyter", "trust", saved], check=True)
    with lab.server(tmp_path, JUPYTER, is_plain=True) as info:
        visits.has_its_pictures(page := lab.open_notebook(browser, info, saved.name), 2)
        page.close()


def test_a_private_still_and_report_are_seen_and_are_in_no_file(browser, tmp_path):
    (work := tmp_path / "work/notebooks").mkdir(parents=True)
    (tmp_path / "mine.txt").write_text(visits.OWN)
    cells = (
        "import helpers, pathlib\nfrom helpers.figures import *\nfrom helpers.explorers import *",
        "mine = pathlib.Path('../../mine.txt')\nprint(len(text := mine.read_text()), 'is mine')",
        "show(terrain(text.split(), 'Mine'), alt='My ground')",
        "helpers.check(10, 1, len, mine)",
        "your_map(10)",
    )
    notebook = new_notebook(cells=list(map(new_code_cell, cells)), metadata={"kernelspec": KERNEL})
    nbformat.write(notebook, work / "n.ipynb")
    settings = tmp_path / "jupyter_config_dir/lab/user-settings/@jupyter-widgets/jupyterlab-manager"
    settings.mkdir(parents=True)
    (settings / "plugin.jupyterlab-settings").write_text('{"saveState": true}')
    with lab.server(tmp_path, JUPYTER, is_plain=True) as info:
        lab.run_all(page := lab.open_notebook(browser, info, "n.ipynb"))
        for alt in "My ground", "On this test map":
            assert lab.scroll_to(page.get_by_alt_text(alt), "center").bounding_box()["width"] > 200
        lab.scroll_to(page.locator(".aoc-box textarea"), "center").fill(visits.OWN + "!")
        expect(page.get_by_text("'!' is not allowed")).to_be_visible()
        page.get_by_text("No map yet").click()  # A text box keeps Ctrl-S to itself.
        visits.save(page)
        page.close()
    files = [path.read_text("utf-8") for path in work.rglob("*.ipynb")]
    assert ("is mine" in files[0], '"widgets"' in files[0]) == (True, True)
    assert not any(row in text for row in visits.OWN.split() for text in files)
    assert len(visits.pictures_in(work / "n.ipynb")) == 1  # Your map's card


@pytest.mark.parametrize(
    ("code", "box", "typed"),
    [
        ("explore(20)", "input[type=number]", "6"),
        ("your_map(8)", "textarea", "a.a"),
        ("your_map(8, source='a.a..')", "input[type=text]", "12"),
    ],
)
def test_ctrl_s_saves_while_the_cursor_is_in_one_of_our_boxes(browser, clone, code, box, typed):
    cell = new_code_cell(f"from helpers.explorers import explore, your_map\n{code}")
    path = clone / "notebooks/boxes.ipynb"
    nbformat.write(new_notebook(cells=[cell], metadata={"kernelspec": KERNEL}), path)
    with lab.server(clone.parent, JUPYTER, is_plain=True) as info:
        lab.run_all(page := lab.open_notebook(browser, info, path.name))
        (seen := page.locator(f".aoc-box {box}").first).fill(typed)
        seen.press("Enter")
        expect(seen).to_be_focused()
        with page.expect_response(lambda r: r.request.method == "PUT" and "contents" in r.url):
            page.keyboard.press("Control+s")
        page.close()
    assert nbformat.read(path, as_version=4).cells[0].outputs
