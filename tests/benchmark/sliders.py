"""Kernel time for a slider's first visit to a value, against a fresh figure for each move."""

import io
from statistics import median

import numpy as np

from helpers.drawing.frames import Frames
from helpers.explorers import explore

from .measuring import seconds, table, written

SLIDERS = {
    8: ("scan", "harmonics", "row"),
    10: ("height", "trailhead"),
    20: ("length", "threshold", "position"),
}


class FreshFrames(Frames):
    """What `interact` does: draw everything on a new figure, and save it with a tight box."""

    def animate(self, artists):
        pass

    def draw(self):
        self.figure.savefig(png := io.BytesIO(), format="png", bbox_inches="tight")
        return png.getvalue()


def fresh_move(explorer, name, value):
    explorer.frames = FreshFrames()
    explorer.build(explorer.frames)
    getattr(explorer, name).value = value


def unvisited_values(slider, count, most=None):
    spaced = np.linspace(slider.min, min(slider.max, most or slider.max), count).astype(int)
    return sorted(set(spaced.tolist()) - {slider.value})


def report(arguments):
    row = table("Sliders", "Day", "Slider", "Move", "Fresh figure", "Ratio", "Worst ratio")
    for day, path in arguments.maps.items():
        for name in SLIDERS[day]:
            lasting, fresh = explore(day, path), explore(day, path)
            slider, ours, theirs = getattr(lasting, name), [], []
            for value in unvisited_values(slider, 12, 50 if name == "length" else None):
                ours.append(seconds(setattr, slider, "value", value))
                theirs.append(seconds(fresh_move, fresh, name, value))
                assert lasting.count.value == fresh.count.value
            move, baseline = median(ours), median(theirs)
            ratios = f"{baseline / move:.0f}x", f"{baseline / max(ours):.0f}x"
            row(day, slider.description, written(move), written(baseline), *ratios)
