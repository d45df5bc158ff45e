"""Each notebook in a real JupyterLab. A diagram's twin, made in this process, is the referee."""

import base64
import io
import re
from pathlib import Path

import ipywidgets as widgets
import nbformat
import numpy as np
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from PIL import Image
from playwright.sync_api import expect

from aoc2024_tools.site.running import KERNEL

from .. import lab, pictures
from ..maps import DAYS, DIAGRAMS, notebook_path


@pytest.fixture(scope="module")
def info(tmp_path_factory):
    with lab.server(folder := tmp_path_factory.mktemp("lab")) as info:
        yield info
    assert "No such comm" not in (folder / "server.log").read_text()


@pytest.fixture(scope="module", params=DAYS)
def day(request):
    return request.param


@pytest.fixture(scope="module")
def page(browser, info, day):
    page = lab.open_notebook(browser, info, notebook_path(day).name)
    picture = page.locator(".jp-OutputArea img").first
    expect(picture).to_be_in_viewport(ratio=0.6)  # The map is on the first screen, if not its key.
    lab.run_all(page)
    yield page
    page.close()


def opened(page, day, name):
    """A diagram in the page and its twin, both reset."""
    twin = pictures.diagram(day, name)
    box = lab.diagram_with(page, twin.script.alt.removeprefix("A live diagram. "))
    box.get_by_role("button", name="Reset").click()
    agree(box, twin)
    return box, twin


def agree(box, twin):
    expect(box.get_by_role("status")).to_have_text(twin.shown.headline + twin.shown.detail)
    for _ in range(100):
        if pictures.look_of(lab.picture_bytes(box)) == pictures.look_of(twin):
            return
        box.page.wait_for_timeout(100)
    raise AssertionError("The picture is not its twin's.")


def test_run_all_brings_every_diagram_to_life_with_no_errors(page, day):
    expect(page.locator(".aoc-box img")).to_have_count(len(DIAGRAMS[day]))
    expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)
    expect(page.get_by_text("Working: ")).to_have_count(0)


def test_every_control_of_every_diagram(page, day):
    for name in DIAGRAMS[day]:
        box, twin = opened(page, day, name)
        for field, row, *_ in twin.controls.values():
            seen = box.get_by_label(field.description, exact=True)
            if field.disabled:
                expect(seen).to_be_disabled()
                box, twin = opened(page, day, name)
            if isinstance(field, widgets.Dropdown):
                field.index = (field.index + 1) % len(field.options)
                seen.select_option(index=field.index)
            elif isinstance(field, widgets.Checkbox):
                field.value = not field.value
                seen.click()
            elif isinstance(field, widgets.IntSlider):
                field.value += field.step
                slider = box.locator(".widget-slider", has_text=field.description)
                slider.locator(".noUi-handle").press("ArrowRight")
            else:
                field.value = (field.min + field.max) // 3
                seen.fill(str(field.value))
                seen.press("Tab")
                agree(box, twin)
                row.children[1].value += 1
                page.keyboard.press("ArrowRight")  # Tab went to the slider.
                expect(seen).to_have_value(str(field.value))
            agree(box, twin)


def test_every_drag_click_and_key(page, day):
    for name in DIAGRAMS[day]:
        if not pictures.diagram(day, name).pointer:
            continue
        box, twin = opened(page, day, name)
        start, end = next(iter(twin.pointer.drag.values()), (1, 2)), (1, 4)
        page.mouse.move(*lab.point_of(box, twin, start))
        page.mouse.down()
        page.mouse.move(*lab.point_of(box, twin, (4, 0)), steps=6)
        page.mouse.move(*lab.point_of(box, twin, end), steps=6)
        page.mouse.up()
        pictures.drag(twin, start, end)
        agree(box, twin)
        for key in "ArrowDown", " ", "ArrowLeft":
            box.locator("img").press(key)
            twin.point({"kind": "key", "key": key})
        agree(box, twin)


def test_stepping_and_playing(page, day):
    name, key = {8: ("scan", "count"), 10: ("sweep", "level"), 20: ("stack", "index")}[day]
    box, twin = opened(page, day, name)
    box.get_by_label("Back to the start").click()
    twin.set(**{key: 0})
    agree(box, twin)
    box.get_by_role("button", name="+").click()
    twin.set(**{key: 1})
    agree(box, twin)
    box.get_by_label("Play or pause").click()
    twin.move(**{key: 99})
    agree(box, twin)
    box.get_by_label("Back to the start").click()
    box.get_by_label("Play or pause").click()
    box, twin = opened(page, day, name)  # Reset stops it.
    page.wait_for_timeout(1200)
    expect(box.locator(".fa-pause")).to_have_count(0)
    agree(box, twin)


def test_play_goes_on_beside_a_second_view_and_stops_when_its_cell_is_run_again(browser, info):
    cells = (
        "from helpers.diagrams import number, plot\n"
        "live = plot(lambda ax, n: None, n=number('Step', 0, range(1000), plays=True))",
        "if live.values['n'] == 0:\n    display(live, live)",
        "before = live.values",
        "print('Stopped:', live.values == before)",
    )
    notebook = new_notebook(cells=list(map(new_code_cell, cells)), metadata={"kernelspec": KERNEL})
    nbformat.write(notebook, Path(info["root_dir"], "notebooks/two.ipynb"))
    lab.run_all(page := lab.open_notebook(browser, info, "two.ipynb"))
    expect(page.locator(".aoc-box img")).to_have_count(2)
    box = lab.scroll_to(page.locator(".aoc-box").first, "center")
    box.get_by_label("Play or pause").click()
    expect(box.get_by_role("status")).to_contain_text(re.compile(r"Step: ([3-9]|\d\d)"))
    for _ in cells[1:]:
        page.evaluate("() => jupyterapp.commands.execute('notebook:run-cell-and-select-next')")
        expect(page.locator(".aoc-box")).to_have_count(0)
        page.wait_for_timeout(1500)  # three steps, if it is still playing
    expect(page.locator(".jp-OutputArea-output")).to_have_text("Stopped: True")
    page.close()


def test_a_slider_drag_paints_no_blank_frame_and_does_not_jump(page, day):
    box, twin = opened(page, day, "explore")
    key = {8: "scan", 10: "trailhead", 20: "threshold"}[day]
    description = twin.controls[key].field.description
    area = box.locator("img").bounding_box()
    painted, recorder = [], page.context.new_cdp_session(page)

    def record(frame):
        painted.append(frame["data"])
        recorder.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    recorder.on("Page.screencastFrame", record)
    recorder.send("Page.startScreencast", {"format": "jpeg", "quality": 40})
    lab.drag(page, lab.slider_in(box, description), 0.25, steps=40)
    # With the button still down, the page must come to show what the last value gives.
    slider, handle = twin.controls[key].row.children[1], box.get_by_label(f"{description} slider")
    slider.value = int(float(handle.get_attribute("aria-valuenow")))
    agree(box, twin)
    page.mouse.up()
    recorder.send("Page.stopScreencast")
    assert box.locator("img").bounding_box() == area
    assert len(painted) > 3
    crop = area["x"], area["y"], area["x"] + area["width"], area["y"] + area["height"]
    for frame in painted:
        assert np.std(Image.open(io.BytesIO(base64.b64decode(frame))).crop(crop).convert("L")) > 15


def test_the_number_on_show_is_the_one_in_use(page, day):
    box, twin = opened(page, day, "explore")
    key = {8: "scan", 10: "trailhead", 20: "threshold"}[day]
    field = twin.controls[key].field
    meanings = {"76": 76, "2.5": 3, "1,000": 1000, "": 1000, "abc": 1000, "999999": 999999}
    for typed, meant in meanings.items():
        (seen := box.get_by_label(field.description, exact=True)).select_text()
        page.keyboard.press("Delete")
        page.keyboard.type(typed)
        page.keyboard.press("Tab")
        twin.move(**{key: meant})
        expect(seen).to_have_value(str(min(meant, field.max)))
        agree(box, twin)


@pytest.mark.parametrize("has_run", [False, True])
def test_the_first_click_on_the_first_screens_link_lands_on_its_heading(
    browser, info, day, has_run
):
    page = lab.open_notebook(browser, info, notebook_path(day).name)
    if has_run:
        lab.run_all(page)
    expect(page.get_by_role("heading", name="What to take away")).to_be_attached()
    link = page.locator(".jp-RenderedMarkdown p a[href*='#']").first
    name = link.text_content().capitalize()
    lab.scroll_to(link, "center").click()
    page.wait_for_timeout(1500)
    heading = page.get_by_role("heading", name=name).bounding_box()
    assert 0 < heading["y"] - page.locator(".jp-WindowedPanel-outer").bounding_box()["y"] < 80
    page.close()


def test_keys_in_a_control_never_edit_the_notebook(page, day):
    box, _ = opened(page, day, "explore")
    assert lab.typing_edits_the_notebook(box) is False


def test_an_explorer_fits_a_small_window_and_stays_usable_in_a_narrow_one(page, day):
    page.set_viewport_size({"width": 1280, "height": 720})
    box, _ = opened(page, day, "explore")
    assert (
        box.bounding_box()["height"]
        < page.locator(".jp-WindowedPanel-outer").bounding_box()["height"]
    )
    page.set_viewport_size({"width": 760, "height": 720})
    box, _ = opened(page, day, "explore")
    assert min(bar.bounding_box()["width"] for bar in box.locator(".noUi-base").all()) > 80
    for part in box.locator("input, select, button, img, label").locator("visible=true").all():
        area = part.bounding_box()
        assert area["x"] + area["width"] < 730
    page.set_viewport_size({"width": 1366, "height": 768})


def test_a_storys_link_opens_the_help(browser, info):
    page = lab.open_notebook(browser, info, notebook_path(20).name)
    page.get_by_role("link", name="the help notebook").click()
    expect(page.get_by_role("heading", name="Stuck? Help with no spoilers")).to_be_in_viewport()
    page.close()


def test_a_finger_drags_from_a_ring_and_scrolls_from_anywhere_else(browser, info):
    screen = {"has_touch": True, "device_scale_factor": 2}
    page = lab.open_notebook(browser, info, notebook_path(8).name, **screen)
    lab.run_all(page)
    box, twin = opened(page, 8, "harmonics")
    assert box.locator("img").evaluate("img => img.naturalWidth / img.width") == 2
    lab.swipe(page, *(lab.point_of(box, twin, cell) for cell in ((4, 8), (1, 9))))
    twin.set(b=(1, 9))
    agree(box, twin)
    page.touchscreen.tap(*lab.point_of(box, twin, (2, 13)))
    twin.set(b=(2, 13))
    agree(box, twin)
    top = box.bounding_box()["y"]
    lab.swipe(page, *(lab.point_of(box, twin, cell) for cell in ((8, 1), (2, 1))))
    assert box.bounding_box()["y"] < top - 40
    agree(box, twin)
    page.close()
