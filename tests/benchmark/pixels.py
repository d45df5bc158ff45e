"""From a key or the pointer to the painted picture, against frames rendered beforehand."""

import tempfile
from pathlib import Path
from statistics import median

import nbformat

from .. import lab, pictures
from ..maps import ROOT
from .measuring import table, written

MOVES = 30
SLIDERS = {8: "row", 10: "trailhead", 20: "threshold"}
DRAGS = [
    (8, "pair"),
    (8, "harmonics"),
    (8, "skipped"),
    (20, "race"),
    (20, "subtraction"),
    (20, "offsets"),
]

# The floor is the same picture with its work done already, sending only the frame.
CELL = """
import sys
sys.path.insert(0, {root!r})
from pathlib import Path
from helpers.explorers import explore
from tests.pictures import notebook

live, floor = ({make} for _ in range(2))
frames = {{}}
def replay(draw=floor._show):
    if (key := str(floor.values)) not in frames:
        draw()
        frames[key] = floor.picture.value
    floor._send_picture(frames[key])
floor._show = replay
display(live, floor, clear=True)
"""
# Resolves to the seconds from the next such event to the next picture on the screen.
STOPWATCH = """(box, type) => {
    let began;
    box.addEventListener(type, event => (began = event.timeStamp), {capture: true, once: true});
    window.taken = new Promise(done => (box.querySelector('img').onload = () =>
        requestAnimationFrame(() => setTimeout(() => done((performance.now() - began) / 1000)))));
}"""


def opened(browser, info, folder, make):
    code = CELL.format(root=str(ROOT), make=make)
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    name = f"timed{abs(hash(make))}.ipynb"
    nbformat.write(notebook, Path(folder, "work/notebooks", name))
    page = lab.open_notebook(browser, info, name, size=(1366, 1800))
    lab.run_all(page)
    return page, [page.locator(".aoc-box").nth(index) for index in (0, 1)]


def timed(box, event, action, move):
    box.page.wait_for_timeout(100 + move % 17)  # Out of step with the screen's frames.
    box.evaluate(STOPWATCH, event)
    action()
    return box.page.evaluate(
        "Promise.race([window.taken, new Promise((_, fail) => setTimeout(fail, 9000, 'No frame'))])"
    )


def slide(box, description):
    """To and fro, twice: the first pass renders the floor's frames."""
    keys = (["ArrowLeft"] * 5 + ["ArrowRight"] * 5) * (1 + MOVES // 10)
    handle = box.get_by_label(f"{description} slider")
    times = [timed(box, "keydown", lambda k=k: handle.press(k), n) for n, k in enumerate(keys)]
    return median(times[10:])


def drag(box, twin):
    mouse, start = box.page.mouse, next(iter(twin.pointer.drag.values()))
    cells = [(1, column) for column in (3, 4, 5, 6, 7, 6, 5, 4, 3, 2)] * (1 + MOVES // 10)
    points = [lab.point_of(box, twin, cell) for cell in cells]
    mouse.move(*lab.point_of(box, twin, start))
    mouse.down()
    times = [timed(box, "pointermove", lambda p=p: mouse.move(*p), n) for n, p in enumerate(points)]
    mouse.move(*lab.point_of(box, twin, (3, 1)), steps=20)  # a flick, released at once
    mouse.up()
    pictures.drag(twin, start, (3, 1))
    box.page.wait_for_timeout(1000)
    shown = pictures.look_of(lab.picture_bytes(box))
    assert shown == pictures.look_of(twin), "The drag did not end where it was let go."
    pictures.press(twin, "Reset")
    return median(times[10:])


def report(arguments):
    row = table("To pixels", "Day", "Move", "Live", "Rendered beforehand", "Ratio")
    with (
        tempfile.TemporaryDirectory() as folder,
        lab.server(Path(folder)) as info,
        lab.chromium() as browser,
    ):
        for day, key in SLIDERS.items():
            description = pictures.diagram(day, "explore").controls[key].field.description
            make = f"explore({day}, Path({str(arguments.maps[day])!r}))"
            page, boxes = opened(browser, info, folder, make)
            for box in boxes:
                box.get_by_label(description, exact=True).fill("100")
                box.get_by_label(description, exact=True).press("Enter")
                page.wait_for_timeout(500)
            live, floor = (slide(box, description) for box in boxes)
            row(day, f"{description} slider", written(live), written(floor), f"{live / floor:.2f}")
            page.close()
        for day, name in DRAGS:
            page, boxes = opened(browser, info, folder, f"notebook.__wrapped__({day})[1][{name!r}]")
            live, floor = (drag(box, pictures.diagram(day, name)) for box in boxes)
            row(day, f"dragging `{name}`", written(live), written(floor), f"{live / floor:.2f}")
            page.close()
