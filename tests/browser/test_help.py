"""The help notebook in a real JupyterLab, with no story run first."""

import pytest
from playwright.sync_api import expect

from helpers import solve
from helpers.errors import MAX_BYTES

from .. import lab
from ..maps import DAYS, SMALL_ANSWERS, shipped


@pytest.fixture(scope="module", params=DAYS)
def day(request):
    return request.param


@pytest.fixture(scope="module")
def page(browser, tmp_path_factory, day):
    with lab.server(folder := tmp_path_factory.mktemp("help")) as info:
        path = folder / "work/notebooks/help.ipynb"
        path.write_text(path.read_text("utf-8").replace("DAY = 8", f"DAY = {day}"), "utf-8")
        page = lab.open_notebook(browser, info, path.name)
        lab.run_all(page)
        yield page
        page.close()


def own_section(page):
    return lab.scroll_to(page.locator(".aoc-box:has(textarea)").first, "start")


def upload(page, section, name, content):
    with page.expect_file_chooser() as chooser:
        section.get_by_role("button", name="Upload").click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def test_an_oversized_upload_is_refused_in_words(page):
    upload(page, section := own_section(page), "huge.txt", b"." * (MAX_BYTES + 1))
    expect(section.get_by_role("alert")).to_contain_text("over the limit of 32 MiB")


def test_paste_fail_upload_and_ask_why(page, day):
    section = own_section(page)
    section.locator("textarea").fill(shipped(day, "large").read_text())
    expect(section).to_contain_text("In use: the pasted text")
    expect(section.locator("textarea")).to_have_value("")
    expect(section).not_to_contain_text("Part 2:")
    section.get_by_role("button", name="Show the answers").click()
    part1, part2 = solve(day, shipped(day, "large"))
    expect(section).to_contain_text(f"Part 1: {part1}. Part 2: {part2}.")
    expect(section.locator("img")).to_have_count(1)

    section.locator("textarea").fill("..\n.<")
    expect(section.get_by_role("alert")).to_contain_text("Line 2, column 2: '<' is not allowed")
    for _ in range(2):  # The same file again, after another map.
        section.get_by_label("Or pick").select_option(label=f"day{day:02}_large.txt")
        expect(section).to_contain_text(f"In use: day{day:02}_large.txt")
        upload(page, section, "<b>mine.txt", shipped(day).read_text().encode("utf-16"))
        expect(section).to_contain_text("In use: <b>mine.txt")
    expect(section.get_by_role("alert")).to_have_count(0)
    expect(section.locator("img")).to_have_count(0)

    if day == 20:
        section.get_by_label("Threshold").fill("1")
    first, second = SMALL_ANSWERS[day]
    for answer, verdict in (first, "is right"), (second, "is too high"):
        section.get_by_label("My answer").fill(str(answer))
        page.keyboard.press("Enter")
        expect(section).to_contain_text(f"{answer} {verdict} for part 1 of <b>mine.txt")
    cause = section.get_by_text("That number answers the other part")
    for stage in "A small map", "A hint", "The cause":
        expect(cause).to_be_hidden()
        section.get_by_text(stage, exact=True).click()
    expect(cause).to_be_visible()


def test_run_all_keeps_a_pasted_input_and_drops_a_leftover_threshold(page, day):
    section = own_section(page)
    if day == 20:
        section.get_by_label("Threshold").fill("50")
    section.locator("textarea").fill(shipped(day, "large").read_text())
    section.get_by_label("My answer").fill(str(answer := solve(day, shipped(day, "large")).part1))
    section.get_by_role("button", name="Explain").click()
    expect(section.get_by_role("status")).to_contain_text(f"{answer:,} is right")
    expect(section).not_to_contain_text("not the puzzle's settings")
    lab.run_all(page)
    expect(page.locator(".jp-CodeCell").last).to_contain_text("on the map that you pasted")
    expect(page.get_by_text("already loaded")).to_have_count(0)
    expect(own_section(page)).to_contain_text("In use: the pasted text")


def test_keys_in_a_control_never_edit_the_notebook(page):
    assert lab.typing_edits_the_notebook(own_section(page)) is False


def test_a_pasted_script_is_checked_and_can_be_interrupted(page, day):
    cell = page.locator(".jp-CodeCell").last

    def run(script):
        lab.scroll_to(cell.locator(".cm-content"), "center").click()
        page.keyboard.press("Control+a")
        page.keyboard.insert_text(f"%%check {{DAY}} --part 1\n{script}")
        page.keyboard.press("Control+Enter")

    run("DAY = open('input.txt').read()\nprint(DAY[10**6])")
    expect(cell).to_contain_text("IndexError")
    expect(cell).to_contain_text("line 3")
    run("print('From $a$ to $b$:', 7)")
    expect(cell.locator(".jp-OutputArea")).to_contain_text("From $a$ to $b$: 7")
    page.wait_for_timeout(1000)  # for MathJax
    expect(cell.locator("mjx-container")).to_have_count(0)
    run("while True: pass")
    expect(cell).to_contain_text("run 1 of at most")
    lab.choose_from_menu(page, "Kernel", "Interrupt Kernel")
    expect(cell.locator(".jp-OutputArea")).to_have_text("Interrupted.")
