"""Coming back the next day, to a clone in which the reader has used their own map."""

import subprocess
import sys

from playwright.sync_api import expect

from helpers.generate import generate

from .. import lab
from ..formats import store
from ..maps import DIAGRAMS, notebook_path

NAME = notebook_path(10).name


def has_its_pictures(page, count):
    page.locator(".jp-WindowedPanel-outer").evaluate(
        "panel => panel.scrollTo(0, panel.scrollHeight)"
    )
    expect(page.locator(".jp-RenderedImage img")).to_have_count(count)
    expect(page.get_by_text("model not found")).to_have_count(0)
    page.close()


def test_a_second_visit_has_its_pictures_and_git_sees_nothing(browser, clone):
    (clone / "inputs/mine").mkdir()
    (clone / "inputs/mine/day10.txt").write_text(generate(10, 45, seed=1))
    mine = clone / "my-notebooks" / NAME
    with lab.server(clone.parent) as info:
        mine.write_text(
            mine.read_text("utf-8").replace("day10_large.txt", "mine/day10.txt"), "utf-8"
        )
        page = lab.open_notebook(browser, info, NAME, folder="my-notebooks")
        lab.run_all(page)
        expect(page.get_by_text("This is your own map").first).to_be_attached()
        lab.diagram_with(page, "click where trails").get_by_role("button", name="Reset").focus()
        with page.expect_response(lambda r: r.request.method == "PUT" and "/contents/" in r.url):
            page.keyboard.press("Control+s")
        page.close()

        page = lab.open_notebook(browser, info, NAME)  # the tracked one
        expect(page.get_by_text("notebook is read-only")).to_be_visible()
        page.close()
    assert "This is your own map" in mine.read_text("utf-8")
    assert subprocess.check_output(["git", "status", "--porcelain"], cwd=clone) == b""

    with lab.server(clone.parent) as info:
        page = lab.open_notebook(browser, info, NAME, folder="my-notebooks")
        has_its_pictures(page, len(DIAGRAMS[10]) + 1)

    # The saved outputs show the reader's map, whatever the line says. An export must not.
    mine.write_text(mine.read_text("utf-8").replace("mine/day10.txt", "day10_large.txt"), "utf-8")
    export = [sys.executable, "-m", "helpers.publishing", "html", mine, "--pages", clone / "build"]
    subprocess.run(export, check=True)
    exported = (clone / "build" / NAME).with_suffix(".html").read_text("utf-8")
    assert ("your own map" in exported, "Part 2: 1,249" in exported) == (False, True)


def test_a_notebook_saved_by_the_first_release_reopens_with_its_pictures(
    browser, tmp_path, monkeypatch
):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "data"))
    saved, *_ = store(1, tmp_path / "work/notebooks")
    # Only a trusted notebook tries to show its widgets, and the reader's own run is trusted.
    subprocess.run([sys.executable, "-m", "jupyter", "trust", saved], check=True)
    with lab.server(tmp_path) as info:
        has_its_pictures(lab.open_notebook(browser, info, saved.name), 2)
