"""From a key press on a slider to the painted picture, against frames rendered beforehand."""

import tempfile
from pathlib import Path
from statistics import median

import nbformat

from .. import lab
from .measuring import table, written

MOVES = 30
SLIDERS = {8: ("scan", 60), 10: ("trailhead", 1), 20: ("length", 20)}  # and where each starts

# The floor is the same explorer with its work done already, sending only the picture.
CELL = """
from pathlib import Path
import ipywidgets as widgets
from helpers.explorers import explore

live, source = (explore({day}, Path({path!r})) for _ in range(2))
frames = {{}}
for value in range({first}, {first} + {moves} + 1):
    source.{name}.value = value
    frames[value] = source.picture.value
live.{name}.value = {first}
slider = widgets.IntSlider({first}, {first}, {first} + {moves}, description=live.{name}.description)
picture = widgets.Image(value=frames[{first}])
slider.observe(lambda change: setattr(picture, "value", frames[change.new]), "value")
display(live, widgets.VBox([slider, picture]))
"""
PRESS = """async (box, description) => {
    const slider = [...box.querySelectorAll('.widget-slider')].find(
        s => s.querySelector('label').textContent == description);
    const loaded = new Promise(done => box.querySelector('img').onload = done);
    const began = performance.now();
    slider.querySelector('.noUi-handle').dispatchEvent(
        new KeyboardEvent('keydown', {key: 'ArrowRight', bubbles: true}));
    await loaded;
    await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    return (performance.now() - began) / 1000;
}"""


def report(arguments):
    row = table("Slider to pixels", "Day", "Slider", "Live", "Rendered beforehand", "Ratio")
    with (
        tempfile.TemporaryDirectory() as folder,
        lab.server(Path(folder)) as info,
        lab.chromium() as browser,
    ):
        for day, (name, first) in SLIDERS.items():
            path = str(arguments.maps[day])
            code = CELL.format(day=day, path=path, name=name, first=first, moves=MOVES)
            notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)])
            notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
            nbformat.write(notebook, Path(folder, f"work/notebooks/race{day}.ipynb"))
            page = lab.open_notebook(browser, info, f"race{day}.ipynb", height=1500)
            lab.run_all(page)
            boxes = [page.locator(".widget-vbox:has(> img)").nth(i) for i in (0, 1)]
            description = boxes[1].locator("label").inner_text()
            times = [[], []]
            for move in range(MOVES):
                for box, taken in zip(boxes, times, strict=True):
                    page.wait_for_timeout(100 + move % 17)  # Out of step with the screen's frames.
                    taken.append(box.evaluate(PRESS, description))
            assert lab.picture_bytes(boxes[0]) == lab.picture_bytes(boxes[1])
            live, floor = map(median, times)
            row(day, description, written(live), written(floor), f"{live / floor:.2f}x")
            page.close()
