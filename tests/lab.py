"""A real JupyterLab in headless Chromium, for the browser tests and the benchmark."""

import os
import shutil
import sys
import time
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from .servers import started

QUIET_CHROMIUM = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
PLAIN_BUT_OFFLINE = [
    "--allow-root",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]
SCROLL_AND_STAY = """async (box, block) => {
    box.scrollIntoView({block});
    const top = box.getBoundingClientRect().top;
    await new Promise(done => setTimeout(done, 500));
    return box.getBoundingClientRect().top == top;
}"""
# JupyterLab's own promise for the run. Prompts will not do: some cells may not be in the page.
WATCH_RUN_ALL = """() => {
    window.hasRun = false;
    jupyterapp.commands.commandExecuted.connect((_, {id, result}) => {
        if (id == "notebook:run-all-cells") result.finally(() => (window.hasRun = true));
    });
}"""
expect.set_options(timeout=20_000)


@contextmanager
def server(folder, command=(sys.executable, "-m", "helpers"), is_plain=False):
    """Run `aoc2024 lab` on `folder`/work, or with `is_plain` a `jupyter lab` from that folder.

    It has settings of its own. Yields its address and token.
    """
    (settings := folder / "jupyter_config_dir").mkdir(exist_ok=True)
    (settings / "jupyter_lab_config.json").write_text('{"LabApp": {"expose_app_in_browser": true}}')
    arguments, start = [*command, "lab", folder / "work", "--no-browser"], folder
    if is_plain:
        arguments, start = [*command, "lab", "--no-browser", *PLAIN_BUT_OFFLINE], folder / "work"
    with started(arguments, folder, start) as info:
        yield info


@contextmanager
def chromium():
    names = os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "Install Chromium, or name it in the CHROMIUM variable."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET_CHROMIUM)


def open_notebook(browser, info, name, size=(1366, 768), folder="notebooks", **screen):
    page = browser.new_page(viewport={"width": size[0], "height": size[1]}, **screen)
    page.set_default_timeout(20_000)
    page.goto(
        f"{info['url']}lab/workspaces/{time.time_ns()}/tree/{folder}/{name}?token={info['token']}"
    )
    expect(page.locator("#jp-main-statusbar")).to_contain_text("Idle")
    return page


def choose_from_menu(page, *labels):
    page.get_by_role("menuitem", name=labels[0], exact=True).click()
    for label in labels[1:]:
        page.locator(".lm-Menu-itemLabel").get_by_text(label, exact=True).last.click()


def run_all(page):
    """JupyterLab adds cells to the page when idle, and scrolls to the last whenever it arrives."""
    page.evaluate(WATCH_RUN_ALL)
    choose_from_menu(page, "Run", "Run All Cells")
    page.wait_for_function("() => window.hasRun", timeout=180_000)
    expect(page.locator(".jp-Cell.jp-mod-active")).to_be_attached(timeout=180_000)
    expect(page.locator(".aoc-box").first).to_be_attached()


def scroll_to(widget, block):
    """JupyterLab 4.4 hides cells that are far off screen, so page up from the end to find it."""
    notebook = widget.page.locator(".jp-WindowedPanel-outer")
    if not widget.is_visible():
        notebook.evaluate("panel => panel.scrollTo(0, panel.scrollHeight)")
    for _ in range(30):
        widget.page.wait_for_timeout(200)
        if widget.is_visible():
            break
        notebook.evaluate("panel => panel.scrollBy(0, -panel.clientHeight / 2)")
    for _ in range(30):  # Cells above get their real height only as they come near the screen.
        if widget.evaluate(SCROLL_AND_STAY, block):
            return widget
    raise AssertionError("The page did not stop moving.")


def diagram_with(scope, words):
    """The innermost box that has these words, in the middle of the window."""
    return scroll_to(scope.locator(".aoc-box", has_text=words).last, "center")


def slider_in(box, description):
    return box.locator(f".aoc-number:has(label:text-is('{description}')) .widget-slider")


def picture_bytes(box):
    read = "async img => [...new Uint8Array(await (await fetch(img.src)).arrayBuffer())]"
    return bytes(box.locator("img").evaluate(read))


def point_of(box, twin, cell):
    """Where a cell is in the window. `twin` is the same diagram, made in this process."""
    (x, y), seen = twin.frames.place_of(cell), box.locator("img").bounding_box()
    return seen["x"] + x * seen["width"], seen["y"] + y * seen["height"]


def drag(page, slider, fraction, steps=15):
    """Drag the handle to a fraction of its range, and keep the button down."""
    slider.locator(".noUi-handle").hover()
    box = slider.locator(".noUi-base").bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + fraction * box["width"], box["y"] + box["height"] / 2, steps=steps)


def swipe(page, start, end, steps=10):
    """With a finger, which Playwright itself can only tap with."""
    session = page.context.new_cdp_session(page)
    for step in range(steps + 1):
        x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
        touch = {"type": "touchMove" if step else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        session.send("Input.dispatchTouchEvent", touch)
        page.wait_for_timeout(30)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_timeout(500)


def typing_edits_the_notebook(box):
    """Type JupyterLab's shortcuts in each kind of control."""
    cells = [box.page.locator(f".jp-{kind}Cell") for kind in ("Code", "Raw")]
    before = [kind.count() for kind in cells]
    for control in "select", "button", ".noUi-handle", "img", "[type=checkbox]", "[type=number]":
        for target in box.locator(control).all()[:1]:
            scroll_to(target, "center").focus()
            box.page.keyboard.type("rxmdd")
    return [kind.count() for kind in cells] != before
