"""The static site, opened from disk on a phone-sized screen."""

import re
from itertools import product
from math import radians, tan

import pytest
from playwright.sync_api import expect

from aoc2024_tools.cli import main
from aoc2024_tools.site.states import with_recorded
from helpers import solve

from .. import lab, pictures
from ..maps import DAYS, DIAGRAMS, notebook_path, shipped

WIDTHS = """async img => {
    await img.decode();
    const file = Object.assign(new Image(), {src: img.currentSrc});
    await file.decode();
    return [img.width, file.naturalWidth];
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    assert main(["site", str(folder)]) == 0
    return folder


@pytest.fixture
def visit(browser, site):
    page = browser.new_page(viewport={"width": 390, "height": 844}, has_touch=True)
    faults = []
    page.on("request", lambda r: r.url.startswith(("file:", "data:")) or faults.append(r.url))
    page.on("pageerror", faults.append)

    def go(day):
        page.goto((site / "index.html").as_uri())
        page.get_by_role("link", name=f"Day {day}:").click()
        expect(page).to_have_title(re.compile(f"Day {day}:"))
        page.wait_for_load_state()
        return page

    yield go
    assert faults == []
    page.close()


def test_the_site_is_small_and_every_link_and_frame_is_there(site):
    assert sum(path.stat().st_size for path in site.rglob("*")) < 40e6
    for page in site.glob("*.html"):
        html = page.read_text("utf-8")
        for name, anchor in re.findall(r'href="(?!https:|data:)([^"#]*)#?([^"]*)"', html):
            target = (site / (name or page.name)).read_bytes()
            assert f'id="{anchor}"'.encode() in target or not anchor
        frames = {path.name for path in site.glob(f"{page.stem}.frames/*")}
        assert set(re.findall(r"\w{12}\.webp", html)) == frames


def test_day_20s_sliders_give_the_counts_that_solve_does(visit):
    player = visit(20).locator(".player", has_text="press Part 1")
    sliders = [player.get_by_label(name) for name in ("Cheat length", "Threshold")]
    seen = set()
    for places in product((0, 3, 7, 10), (0, 4, 5, 12)):
        for slider, place in zip(sliders, places, strict=True):
            slider.fill(str(place))
        length, least = (
            int(n.replace(",", "")) for n in player.locator(".number").all_inner_texts()
        )
        count = solve(20, shipped(20, "large"), cheat_length=length, threshold=least).part2
        expect(player.get_by_role("status")).to_contain_text(re.compile(f"^{count:,} cheats? of"))
        expect(player).to_have_attribute("data-state", "shown")
        seen.add(player.locator("img").first.get_attribute("src"))
    assert len(seen) == 16
    for part, count in enumerate(solve(20, shipped(20, "large")), 1):
        player.get_by_role("button", name=f"Part {part}").tap()
        expect(player.get_by_role("status")).to_contain_text(f"{count:,} cheats")


@pytest.mark.parametrize("day", DAYS)
def test_every_slider_works_by_key_and_touch(visit, day):
    players = visit(day).locator(".player").all()
    for name, player in zip(DIAGRAMS[day], players, strict=True):
        twin = pictures.diagram(day, name)
        for key in twin.controls:
            control = with_recorded(twin.controls[key])
            seen = player.get_by_label(control.field.description, exact=True)
            if len(control.recorded) == 1 or not hasattr(control.field, "max"):
                continue
            seen.press("End")
            seen.press("ArrowLeft")
            twin.set(**{key: control.recorded[-2]})
            expect(player.get_by_role("status")).to_have_text(pictures.says(twin))
            seen.tap(position={"x": 2, "y": 20})
            twin.set(**{key: control.recorded[0]})
            expect(player.get_by_role("status")).to_have_text(pictures.says(twin))
        for picture in player.locator("img").all():
            picture.scroll_into_view_if_needed()
            assert picture.evaluate("async img => (await img.decode(), img.naturalWidth)") > 100


def test_playing_runs_to_the_end(visit):
    player = visit(10).locator(".player", has_text="sweep from height 0")
    player.get_by_role("button", name="Play").tap()
    expect(player.get_by_role("status")).to_contain_text(
        f"{solve(10, shipped(10, 'bowl'))[1]:,} ways"
    )
    expect(player.get_by_role("button", name="Play")).to_be_visible()


@pytest.mark.parametrize("day", DAYS)
def test_a_page_fits_a_phone_and_asks_nothing_that_it_cannot_do(visit, day):
    page = visit(day)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    scrolls = (
        "pre => (pre.scrollLeft = 99, pre.scrollWidth <= pre.clientWidth || pre.scrollLeft > 0)"
    )
    assert {pre.evaluate(scrolls) for pre in page.locator("pre:visible").all()} == {True}
    prose = " ".join(page.locator("p:not(.note)").all_inner_texts())
    assert re.findall(r"(?i)run all cells|paste|upload|run the cell|SOURCE", prose) == []
    assert page.locator("img:not([alt]), img[alt='']").count() == 0
    expect(page.locator("details", has_text="A solution").locator("pre")).to_have_count(2)
    expect(page.get_by_text("only some values of")).to_have_count({8: 1, 10: 0, 20: 1}[day])
    for picture in page.locator("img").all():  # None is shrunk so far that its labels are lost.
        picture.scroll_into_view_if_needed()
        shown, drawn = picture.evaluate(WIDTHS)
        assert 0.65 < 2 * shown / drawn < 1.01
    assert page.get_by_role("link", name="download the notebooks").count() == 2
    expect(page.get_by_text("compare yours with the solution")).to_have_count(2)


def test_the_text_is_there_with_no_script_and_no_frames(browser, site):
    page = browser.new_page(java_script_enabled=False)
    page.route("**/*.webp", lambda route: route.abort())
    page.goto((site / notebook_path(20).name).with_suffix(".html").as_uri())
    expect(
        page.get_by_text(f"{solve(20, shipped(20, 'large')).part2:,} cheats of up")
    ).to_be_visible()
    page.close()


@pytest.mark.parametrize("day", DAYS)
def test_every_small_map_answers_the_pointer_a_finger_and_the_keys(visit, day):
    page = visit(day)
    expect(page.locator(".player").first.get_by_role("application")).to_have_count(1)
    for name, player in zip(DIAGRAMS[day], page.locator(".player").all(), strict=True):
        twin, pad = pictures.diagram(day, name), player.get_by_role("application")
        if not twin.pointer or name == "explore":
            continue
        pad.scroll_into_view_if_needed()
        player.locator("img").evaluate("img => img.decode()")

        at = {cell: lab.point_of(player, twin, cell) for cell in ((1, 3), (1, 5), (3, 5))}

        def shows(cell, twin=twin, player=player):
            pictures.press(twin, "Reset")
            handle = list(twin.pointer.drag)[-1:]
            twin.set(**({handle[0]: cell} if handle else twin.pointer.click(twin.values, cell)))
            expect(player.get_by_role("status")).to_have_text(pictures.says(twin))

        page.touchscreen.tap(*at[1, 3])
        shows((1, 3))
        page.mouse.move(*at[(1, 5) if twin.pointer.drag else (3, 5)])
        page.mouse.down()
        page.mouse.move(*at[3, 5], steps=4)
        page.mouse.up()
        shows((3, 5))
        page.keyboard.press("ArrowLeft")
        if not twin.pointer.drag:
            page.keyboard.press("Space")
        shows((3, 4))


def test_after_going_back_the_controls_match_the_picture(visit):
    page = visit(8)
    player = page.locator(".player", has_text="pick another frequency")
    expect(player.get_by_label("Harmonics")).to_be_enabled()
    player.get_by_label("Part").select_option("0")
    expect(player.get_by_label("Harmonics")).to_be_disabled()
    expect(player.get_by_role("status")).to_contain_text("in part 1")
    page.get_by_role("link", name="Contents").last.click()
    page.go_back()
    page.wait_for_timeout(500)
    part = player.get_by_label("Part").locator("option:checked").inner_text()
    expect(player.get_by_role("status")).to_contain_text(f"in part {part}")


def test_a_caption_waits_for_its_picture_and_a_lost_one_is_told(browser, site):
    page, held = browser.new_page(), []

    def serve(route):
        route.fulfill(path=site / route.request.url.removeprefix("http://localhost/"))

    page.route("**/*", serve)
    page.goto(f"http://localhost/{notebook_path(10).stem}.html")
    player = page.locator(".player", has_text="sweep from height 0")
    player.scroll_into_view_if_needed()
    player.locator("img").evaluate("img => img.decode()")
    page.route("**/*.webp", lambda route: held.append(route))
    player.get_by_role("button", name="Back").click()
    page.wait_for_timeout(500)
    expect(player.get_by_role("status")).to_contain_text("height 9")
    while held:
        serve(held.pop())
    expect(player.get_by_role("status")).to_contain_text("height 8")
    page.route("**/*.webp", lambda route: route.abort())
    player.get_by_role("button", name="Back").click()
    expect(player.get_by_role("status")).to_contain_text("did not load")
    expect(player.locator("img")).to_be_hidden()
    page.close()


@pytest.mark.parametrize("day", [8, 20])
def test_a_swipe_on_a_map_scrolls_unless_it_starts_at_the_ring(visit, day):
    page, twin = visit(day), pictures.diagram(day, DIAGRAMS[day][0])
    player = page.locator(".player").first
    player.locator("img").evaluate("img => img.decode()")
    row, column = twin.values["b"]
    lab.swipe(page, *(lab.point_of(player, twin, c) for c in ((row, column), (1, 1))))
    twin.set(b=(1, 1))
    expect(player.get_by_role("status")).to_have_text(pictures.says(twin))
    assert page.evaluate("scrollY") == 0
    lab.swipe(page, *(lab.point_of(player, twin, cell) for cell in ((4, 7), (0, 7))))
    assert page.evaluate("scrollY") > 40
    expect(player.get_by_role("status")).to_have_text(pictures.says(twin))


def test_day_8s_page_explains_its_sliders_and_says_how_few_frequencies_it_has(visit):
    count = len(set(shipped(8, "large").read_text()) - set(".\n"))
    expect(visit(8).locator("main")).to_contain_text(
        re.compile(f"Harmonics slider stops part 2.*offers 3 of the map's {count}", re.DOTALL)
    )


@pytest.mark.parametrize("day", DAYS)
def test_the_link_leads_to_an_explorer_that_fits_a_phones_screen(visit, day):
    page = visit(day)
    page.locator("main a[href^='#cell-id=']").first.tap()
    expect(page.locator(":target h2")).to_be_in_viewport()
    player = page.locator(".player").nth(DIAGRAMS[day].index("explore"))
    top = player.locator("img").first.bounding_box()["y"]
    for part in player.locator("form"), player.get_by_role("status").locator("b"):
        area = part.bounding_box()
        assert top < area["y"] < area["y"] + area["height"] < top + 660  # what a browser leaves


@pytest.mark.parametrize("width", [320, 390, 600, 1366])
def test_pause_stays_where_play_was(visit, width):
    page = visit(20)
    page.set_viewport_size({"width": width, "height": 844})
    for play in page.locator("button.play").all():
        play.scroll_into_view_if_needed()
        page.wait_for_timeout(300)
        places = [play.bounding_box()]
        play.click()
        expect(play).to_have_text("Pause")
        for _ in range(6):
            page.wait_for_timeout(250)
            places.append(play.bounding_box())
        play.click()
        assert places == places[:1] * 7


def test_choosing_what_a_click_does_leaves_the_map_alone(visit):
    player, twin = (page := visit(10)).locator(".player").first, pictures.diagram(10, "landscape")
    player.locator("img").evaluate("img => img.decode()")
    page.mouse.click(*lab.point_of(player, twin, (1, 4)))
    expect(player).to_have_attribute("data-state", "shown")
    clicked = player.locator("img").get_attribute("src")
    player.get_by_label("A click").select_option("1")
    page.wait_for_timeout(300)
    assert player.locator("img").get_attribute("src") == clicked
    page.mouse.click(*lab.point_of(player, twin, (0, 3)))
    twin.set(**twin.pointer.click(twin.values | {"change": "lowers"}, (0, 3)))
    expect(player.get_by_role("status")).to_have_text(pictures.says(twin))


def test_a_focused_map_leaves_the_browsers_own_keys_alone(visit):
    pad = visit(8).get_by_role("application").first
    is_free = """(pad, altKey) => pad.dispatchEvent(
        new KeyboardEvent("keydown", {key: "ArrowLeft", altKey, cancelable: true}))"""
    assert [pad.evaluate(is_free, with_alt) for with_alt in (True, False)] == [True, False]


@pytest.mark.parametrize("width", [601, 683, 800, 827, 828, 1366])
@pytest.mark.parametrize("day", [10, 20])
def test_no_side_picture_comes_between_an_explorer_and_its_controls(visit, day, width):
    page = visit(day)
    page.set_viewport_size({"width": width, "height": 844})
    player = page.locator(".player").nth(DIAGRAMS[day].index("explore"))
    main_picture, side = (each.bounding_box() for each in player.locator("img").all())
    is_beside = side["y"] == main_picture["y"]
    assert is_beside or side["y"] > player.locator("form").bounding_box()["y"]
    assert is_beside == (width >= 828)


@pytest.mark.parametrize("lean", [2, 25, 35])
def test_a_scroll_that_starts_on_a_slider_leaves_it_alone_and_a_slide_moves_it(visit, lean):
    player = (page := visit(20)).locator(".player", has_text="press Part 1")
    slider, status = player.get_by_label("Cheat length"), player.get_by_role("status")
    slider.evaluate("slider => slider.scrollIntoView({block: 'center'})")
    area, top = slider.bounding_box(), page.evaluate("scrollY")
    x, y = area["x"] + 10, area["y"] + 20
    lab.swipe(page, (x, y), (x + 300 * tan(radians(lean)), y - 300))
    assert page.evaluate("scrollY") > top + 50
    expect(status).to_contain_text("up to 20 steps")
    expect(slider).to_have_value("18")
    page.wait_for_timeout(1000)  # The page coasts.
    slider.evaluate("slider => slider.scrollIntoView({block: 'center'})")
    lab.swipe(page, (x + area["width"] / 2, y), (x - 10, y))
    expect(status).to_contain_text("up to 2 steps")


def test_the_cursor_is_dark_on_its_white_picture_in_forced_colours(visit):
    (page := visit(10)).emulate_media(forced_colors="active", color_scheme="dark")
    page.get_by_role("application").first.press("ArrowLeft")
    expect(page.locator(".cursor").first).to_have_css("outline", "rgb(27, 27, 27) solid 3px")


def test_a_tap_on_a_slider_during_play_stays(visit):
    player = (page := visit(20)).locator(".player").nth(DIAGRAMS[20].index("earliest_first"))
    slider = player.get_by_label("Step")
    slider.evaluate("slider => slider.scrollIntoView({block: 'center'})")
    player.get_by_role("button", name="Play").tap()
    area, session = slider.bounding_box(), page.context.new_cdp_session(page)
    finger = {"x": area["x"] + 0.9 * area["width"], "y": area["y"] + area["height"] / 2}
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    now = player.locator("span.number")
    expect(now).not_to_have_text(now.text_content())  # Play takes a step under the finger.
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(player.get_by_role("button", name="Play")).to_be_visible()
    assert 70 < int(now.text_content()) == int(slider.input_value()) + 1 < 80


@pytest.mark.parametrize(("day", "name"), [(10, "fill"), (10, "fill_again"), (20, "frontier")])
def test_on_a_phone_a_steppers_slider_is_just_under_its_map(visit, day, name):
    player = visit(day).locator(".player").nth(DIAGRAMS[day].index(name))
    the_map, form = (
        player.locator("img").first.bounding_box(),
        player.locator("form").bounding_box(),
    )
    assert form["y"] - (the_map["y"] + the_map["height"]) < 20
