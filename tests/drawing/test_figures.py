import inspect
import io

import matplotlib.style
import numpy as np
import pytest
from PIL import Image

from helpers import figures
from helpers.drawing.style import GOLD
from helpers.explorers import explore
from helpers.figures import duration
from helpers.live.frames import encode_png

from ..maps import DAYS, shipped
from ..pictures import drawn, rgb


def test_show_draws_each_panel_in_its_place(shown):
    with_gold, without = (figures.antenna_map(["a."], "t", cells) for cells in ([(0, 1)], []))
    figures.show(without, with_gold, alt="words")
    pixels = np.asarray(Image.open(io.BytesIO(shown[0]["image/png"])))[..., :3]
    left, right = np.array_split((pixels == rgb(GOLD)).all(axis=2), 2, axis=1)
    assert (left.sum(), right.sum() > 1000, shown[0]["text/plain"]) == (0, True, "words")


@pytest.mark.parametrize("day", DAYS)
def test_the_readers_style_changes_nothing_and_is_left_alone(day, shown):
    def pictures():
        figures.show(figures.time_bars({"a": 1}, "t"), alt="")
        live = explore(day, shipped(day))
        return shown[-1], live.still()

    plain = pictures()
    with matplotlib.style.context("dark_background"):
        assert pictures() == plain
        assert matplotlib.rcParams["text.color"] == "white"


def test_help_shows_no_axes_argument():
    assert list(inspect.signature(figures.track).parameters)[:2] == ["rows", "title"]


def test_time_bars():
    ax = drawn(figures.time_bars({"slow": 7200, "fast": 0.002}, "t"))
    assert [bar.get_width() for bar in ax.patches] == [7200, 0.002]
    assert [text.get_text() for text in ax.texts] == ["2 h", "2 ms"]
    assert [duration(s) for s in (86_400, 90, 2.5e-5)] == ["1 day", "1.5 min", "25 µs"]


def test_growth():
    ax = drawn(figures.growth([1, 10], {"square": [1, 100]}, "t", "cells", "tests"))
    assert ax.lines[0].get_xydata().tolist() == [[1, 1], [10, 100]]


def test_the_png_encoder():
    pixels = np.random.default_rng(0).integers(0, 256, (5, 7, 4), np.uint8)
    np.testing.assert_array_equal(Image.open(io.BytesIO(encode_png(pixels))), pixels)


def test_a_readers_dollars_are_not_mathematics():
    text = "$5 to \\frac$"  # As mathematics, it cannot be drawn.
    for panel in (
        figures.bars({text: 5}, text, text),
        figures.growth([1, 2], {text: [1, 2]}, text, text, text),
    ):
        assert drawn(panel).get_xlabel().startswith(text)
