"""Kernel time for a move, against drawing it on a fresh figure as `interact` does."""

import io
from statistics import median

import numpy as np
from PIL import Image

from helpers.explorers import explore
from helpers.live.frames import Frames

from .measuring import seconds, table, written

SLIDERS = {
    8: ("scan", "harmonics", "row"),
    10: ("height", "trailhead"),
    20: ("length", "threshold", "position"),
}


def fresh_move(live):
    frames = Frames(live.frames.layout)
    Image.fromarray(frames.draw(live.shown.panels)).save(io.BytesIO(), format="png")


def report(arguments):
    row = table("Sliders", "Day", "Slider", "Move", "Slowest move", "Fresh figure")
    for day, path in arguments.maps.items():
        for name in SLIDERS[day]:
            live = explore(day, path)
            field, parts, *_ = live.controls[name]
            slider, ours, theirs = parts.children[1], [], []
            for stop in sorted(set(np.linspace(0, slider.max, 12).astype(int)) - {slider.value}):
                ours.append(seconds(setattr, slider, "value", int(stop)))
                theirs.append(seconds(fresh_move, live))
            row(day, field.description, *map(written, (median(ours), max(ours), median(theirs))))
