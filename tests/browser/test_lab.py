import base64
import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from helpers import solve
from helpers.core.limits import MAX_BYTES
from helpers.drawing.frames import HEIGHT, WIDTH
from helpers.explorers import explore

from .. import lab
from ..maps import DAYS, SMALL_ANSWERS, notebook_path, shipped

SLIDERS = {8: ("Scan", "scan"), 10: ("Trailhead", "trailhead"), 20: ("Cheat length", "length")}


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    with lab.server(tmp_path_factory.mktemp("lab")) as info, lab.chromium() as browser:
        yield browser, info


@pytest.fixture(scope="module", params=DAYS)
def day(request):
    return request.param


@pytest.fixture(scope="module")
def page(session, day):
    page = lab.open_notebook(*session, notebook_path(day).name)
    expect(page.locator(".jp-OutputArea img").first).to_be_visible()
    assert page.get_by_text("model not found").count() == 0
    lab.run_all(page)
    yield page
    page.close()


def own_section(page):
    return lab.scroll_to(page.locator(".widget-vbox:has(textarea)").first, "start")


def upload(page, section, name, content):
    with page.expect_file_chooser() as chooser:
        section.get_by_role("button", name="Upload").click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def test_run_all_leaves_two_live_explorers_and_no_errors(page):
    expect(page.locator(".widget-vbox > img")).to_have_count(2)
    expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)
    expect(page.get_by_text("Working: ")).to_have_count(0)


def test_a_drag_updates_live_with_no_blank_frame_or_jump(page, day):
    explorer, (description, name) = lab.explorer_in(page), SLIDERS[day]
    slider, picture = lab.slider_in(explorer, description), explorer.locator("img")
    slider.hover()
    before, box = lab.picture_bytes(explorer), picture.bounding_box()

    painted, recorder = [], page.context.new_cdp_session(page)

    def record(frame):
        painted.append(frame["data"])
        recorder.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    recorder.on("Page.screencastFrame", record)
    recorder.send("Page.startScreencast", {"format": "jpeg", "quality": 40})
    lab.drag(page, slider, 0.4, steps=40)

    # With the button still down, the page must come to show what the last value gives.
    twin = explore(day)
    getattr(twin, name).value = int(slider.locator(".widget-readout").inner_text())
    expect(explorer).to_contain_text(f"{twin.readout.headline}{twin.readout.condition}")
    page.mouse.up()
    recorder.send("Page.stopScreencast")
    assert lab.picture_bytes(explorer) == bytes(twin.picture.value) != before
    assert picture.bounding_box() == box

    assert len(painted) > 3
    area = box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]
    for frame in painted:
        assert np.std(Image.open(io.BytesIO(base64.b64decode(frame))).crop(area).convert("L")) > 15


def test_a_click_and_the_keyboard_both_point(page, day):
    explorer, twin = lab.explorer_in(page), explore(day)
    first = explorer.locator(".widget-html").last.inner_text()
    row, column = 31, 41
    x, y = twin.map_axes.transData.transform((column, row))
    scale = explorer.locator("img").bounding_box()["width"] / WIDTH
    explorer.locator("img").click(position={"x": x * scale, "y": (HEIGHT - y) * scale})
    twin.choose((row, column))
    place = twin.readout.detail[: twin.readout.detail.index(")") + 1]
    assert place not in first
    expect(explorer).to_contain_text(place)

    pointer = {8: "Column", 10: "Trailhead", 20: "Position"}[day]
    lab.slider_in(explorer, pointer).locator(".noUi-handle").press("ArrowRight")
    expect(explorer).not_to_contain_text(place)


def test_a_value_can_be_typed(page, day):
    explorer = lab.explorer_in(page)
    if day == 20:
        explorer.get_by_role("button", name="Part 2").click()
    description, typed, expected = {
        8: ("Scan", "12", "of 12 antennas"),
        10: ("Height", "4", "of height 4"),
        20: ("Threshold", "1234", f"{solve(20, shipped(20, 'large'), threshold=1234).part2:,} ch"),
    }[day]
    readout = lab.slider_in(explorer, description).locator(".widget-readout")
    readout.fill(typed)
    readout.press("Enter")
    expect(explorer).to_contain_text(expected)


def test_an_oversized_upload_is_refused_in_words(page):
    upload(page, section := own_section(page), "huge.txt", b"." * (MAX_BYTES + 1))
    expect(section.get_by_role("alert")).to_contain_text("over the limit of 32 MiB")


def test_paste_fail_upload_and_ask_why(page, day):
    section = own_section(page)
    section.locator("textarea").fill(shipped(day, "large").read_text())
    part1, part2 = solve(day, shipped(day, "large"))
    expect(section).to_contain_text(f"Part 1: {part1}. Part 2: {part2}.")

    section.locator("textarea").fill("..\n.<")
    expect(section.get_by_role("alert")).to_contain_text("Line 2, column 2: '<' is not allowed")
    expect(section).to_contain_text(f"Part 1: {part1}. Part 2: {part2}.")

    upload(page, section, "<b>mine.txt", shipped(day).read_text().encode("utf-16"))
    expect(section).to_contain_text("In use: <b>mine.txt")
    expect(section.get_by_role("alert")).to_have_count(0)
    expect(section.locator("img")).to_have_count(1)

    if day == 20:
        section.get_by_label("Least saving").fill("1")
    for answer, verdict in (SMALL_ANSWERS[day][0], "is right"), (10**6, "is too high"):
        section.get_by_label("My answer").fill(str(answer))
        section.get_by_role("button", name="Explain").click()
        expect(section).to_contain_text(verdict)
