"""Saving day 10 in a clone under a plain `jupyter lab`, and coming back the next day."""

import subprocess

import nbformat
from playwright.sync_api import expect

from helpers import solve
from helpers.drawing.unsaved import IN_ITS_PLACE
from helpers.explorers import explore

from . import lab
from .maps import notebook_path, private_map
from .pictures import look_of

NAME = notebook_path(10).name
OWN = private_map(10)


def pictures_in(path):
    cells = nbformat.read(path, as_version=4).cells
    shown = (output.get("data", {}) for cell in cells for output in cell.get("outputs", ()))
    return [data["image/png"] for data in shown if "image/png" in data]


def has_its_pictures(page, count):
    """JupyterLab 4.4 draws only the cells that are near the screen, so page through them all."""
    outer, seen = page.locator(".jp-WindowedPanel-outer"), set()
    outer.evaluate("panel => panel.scrollTo(0, 0)")
    for _ in range(100):
        page.wait_for_timeout(200)
        pictures = page.locator(".jp-RenderedImage img")
        seen.update(
            pictures.evaluate_all(
                "all => all.map(img => (img.dataset.seen ??= Math.random()).toString())"
            )
        )
        expect(page.get_by_text("model not found")).to_have_count(0)
        if len(seen) >= count:
            break
        outer.evaluate("panel => panel.scrollBy(0, panel.clientHeight / 2)")
    assert len(seen) == count


def point_at_own_map(clone, notebook):
    (clone / "inputs/mine").mkdir(exist_ok=True)
    (clone / "inputs/mine/day10.txt").write_text(OWN)
    text = notebook.read_text("utf-8")
    notebook.write_text(text.replace("day10_large.txt", "mine/day10.txt"), "utf-8")


def run_and_save(browser, info, folder="notebooks"):
    page = lab.open_notebook(browser, info, NAME, folder=folder)
    lab.run_all(page)
    save(page)
    return page


def save(page):
    with page.expect_response(lambda r: r.request.method == "PUT" and "/contents/" in r.url) as put:
        page.keyboard.press("Control+s")
    assert put.value.ok


def check_second_visit(browser, clone, jupyter):
    path = notebook_path(10, clone)
    count, before = len(pictures_in(path)), path.stat().st_mtime_ns
    with lab.server(clone.parent, jupyter, is_plain=True) as info:
        run_and_save(browser, info).close()
    assert (path.stat().st_mtime_ns > before, "widget-view" in path.read_text("utf-8")) == (
        True,
        False,
    )
    with lab.server(clone.parent, jupyter, is_plain=True) as info:
        has_its_pictures(page := lab.open_notebook(browser, info, NAME), count)
        page.close()


def check_private_save(browser, clone, jupyter):
    point_at_own_map(clone, path := notebook_path(10, clone))
    before, pictures = nbformat.read(path, as_version=4).cells, pictures_in(path)
    with lab.server(clone.parent, jupyter, is_plain=True) as info:
        page = run_and_save(browser, info)
        expect(page.get_by_text("Our pictures of it are not saved").first).to_be_attached()
        check_private_explorer_moves(page)
        page.close()
    after = nbformat.read(path, as_version=4).cells
    assert [cell.source for cell in after] == [cell.source for cell in before]
    [explorer] = [cell for cell in after if cell.source.startswith("explore(")]
    assert explorer.outputs[-1].data == {"text/plain": IN_ITS_PLACE}
    assert f"Part 2: {solve(10, OWN).part2:,}." in path.read_text("utf-8")
    assert len(pictures_in(path)) == len(pictures) - 1
    changed = subprocess.check_output(["git", "status", "--porcelain"], cwd=clone, text=True)
    assert changed == f" M notebooks/{NAME}\n"


def check_private_explorer_moves(page):
    box, twin = lab.diagram_with(page, "play Height"), explore(10, OWN)
    for height in 9, 4:
        box.get_by_label("Height", exact=True).fill(str(height))
        page.keyboard.press("Tab")
        twin.set(height=height)
        expect(box.get_by_role("status")).to_contain_text(twin.shown.detail)
        expect(box.locator("img")).to_have_js_property("naturalWidth", 2 * twin.frames.layout.width)
        assert look_of(lab.picture_bytes(box)) == look_of(twin)
