import inspect
import io
import re
import sys
from base64 import b64decode

import ipywidgets as widgets
import matplotlib.style
import numpy as np
import pytest
from matplotlib.figure import Figure
from PIL import Image

from aoc2024_tools.site.states import with_recorded
from helpers import InputError, figures
from helpers.diagrams import plot
from helpers.drawing.panels import to_png
from helpers.drawing.style import GOLD
from helpers.explorers import explore
from helpers.figures import duration
from helpers.live.frames import decode_png, encode_png

from ..maps import DAYS, shipped
from ..pictures import drawn, look_of, rgb, says
from ..systems import run_on_a_full_disk, windows_lacks


def test_show_draws_each_panel_in_its_place(shown):
    with_gold, without = (figures.antenna_map(["a."], "t", cells) for cells in ([(0, 1)], []))
    figures.show(without, with_gold, alt="words")
    pixels = decode_png(shown[0]["image/png"])[..., :3]
    left, right = np.array_split((pixels == rgb(GOLD)).all(axis=2), 2, axis=1)
    assert (left.sum(), right.sum() > 1000, shown[0]["text/plain"]) == (0, True, "words")


@pytest.mark.parametrize("day", DAYS)
def test_the_readers_style_changes_nothing_and_is_left_alone(day, shown):
    def pictures():
        figures.show(figures.time_bars({"a": 1}, "t"), alt="")
        png, words = explore(day, shipped(day)).still()
        return shown[-1], look_of(png), words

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


def test_charts_draw_every_curve_and_counts_of_0():
    ax = drawn(figures.growth([1, 2], {str(n): [n, 9] for n in range(7)}, "t", "x", "y"))
    looks = {(line.get_color(), line.get_marker()) for line in ax.lines}
    assert (len(looks), ax.get_yscale(), ax.get_ylabel()) == (7, "linear", "y")
    assert drawn(figures.bars({"none": 0, "some": 5}, "t", "n")).get_xlim()[0] == 0


@pytest.mark.parametrize(
    "panel",
    [
        figures.antenna_map(["a."], "t", [(0, 1), (-1, 0)]),
        figures.terrain(["01"], "t", numbers={1j: 3}),
        figures.track(["SE"], "t", {(0, 0): 1, (-1, 0): 5}),
    ],
)
def test_a_map_says_what_it_was_given_and_has_no_place_for(panel):
    [note] = drawn(panel).texts
    assert note.get_text() == "Not drawn: 1 off the map, as at row -1, column 0"


@pytest.mark.parametrize(
    ("suffix", "start"), [("svg", b"<?xml"), ("pdf", b"%PDF"), ("PNG", b"\x89")]
)
def test_a_picture_is_saved_in_the_format_that_its_name_says(suffix, start, tmp_path, shown):
    figures.show(figures.track(["S.E"], "t"), alt="", save=tmp_path / f"still.{suffix}")
    explore(10, shipped(10)).save(str(tmp_path / f"live.{suffix}"))
    assert [path.read_bytes()[: len(start)] for path in tmp_path.iterdir()] == [start] * 2


def test_a_diagram_is_saved_as_it_stands_and_goes_on_working(tmp_path):
    live, twin = explore(20, shipped(20)), explore(20, shipped(20))
    live.set(length=2, threshold=10)
    live.save(tmp_path / "slide.svg")
    svg = (tmp_path / "slide.svg").read_text("utf-8")
    assert ("4 cheats of up to 2 steps" in svg, "notebook" in svg) == (True, False)
    image, points = re.findall(r'(?s)<image.*?base64,\s*(.*?)".*? width="([\d.]+)"', svg)[0]
    track_width = live.frames.axes[0].bbox.width  # in pixels, at 200 to the inch
    assert Image.open(io.BytesIO(b64decode(image))).width == pytest.approx(track_width, abs=3)
    assert float(points) == pytest.approx(track_width * 72 / 200, abs=2)
    for each in live, twin:
        each.set(length=5, threshold=2)
    assert look_of(live) == look_of(twin)


def test_a_picture_is_not_saved_over_another_kind_of_file(tmp_path):
    (path := tmp_path / "input.txt").write_text("mine")
    with pytest.raises(InputError, match=r"input\.txt does not end in a picture's format.*svg"):
        explore(8, shipped(8)).save(path)
    with pytest.raises(InputError, match="Cannot write"):
        explore(8, shipped(8)).save(path / "slide.png")
    assert path.read_text() == "mine"


@windows_lacks("a limit on the size of a file")
def test_on_a_full_disk_an_earlier_picture_stays_whole(tmp_path):
    (path := tmp_path / "slide.png").write_bytes(b"earlier")
    code = "from helpers.figures import *; show(track(['S.E'], 't'), alt='', save='slide.png')"
    done = run_on_a_full_disk([sys.executable, "-Bc", code], kibibytes=1, cwd=tmp_path)
    assert "Cannot write slide.png (File too large)" in done.stderr
    assert {each: each.read_bytes() for each in tmp_path.iterdir()} == {path: b"earlier"}


def test_a_panel_that_was_given_a_generator_is_saved_as_it_is_shown(tmp_path, shown):
    panel = figures.antenna_map(["a."], "t", (cell for cell in [(0, 1)]))
    figures.show(panel, alt="", save=tmp_path / "slide.png")
    assert (tmp_path / "slide.png").read_bytes() == shown[0]["image/png"]


def test_plot_takes_any_ordinary_widget_and_clips_no_label(tmp_path):
    def draw(ax, many, share, name, words):
        ax.plot([0, many], [0, share])
        ax.set(title=name, xlabel=words, ylabel="a label\nof two lines")

    live = plot(
        draw,
        many=widgets.IntSlider(5, max=10**9),
        share=widgets.FloatSlider(0.3, max=1),
        name=widgets.Dropdown(options=["one", "two"]),
        words=widgets.Text("across"),
    )
    live.set(name="two")
    assert says(live) == "two. many: 5. share: 0.3. name: two. words: across."
    recorded = [with_recorded(control).recorded for control in live.controls.values()]
    assert list(map(len, recorded)) == [13, 11, 2, 1]
    drawn_area, whole = live.frames.axes[0].get_tightbbox(), live.frames.figure.bbox
    assert (whole.contains(*drawn_area.min), whole.contains(*drawn_area.max)) == (True, True)
    live.save(tmp_path / "mine.svg")
    assert "two" in (tmp_path / "mine.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("control", "count", "last"),
    [
        (lambda: widgets.FloatSlider(1, min=0, max=1e12), 13, 1e12),
        (lambda: widgets.FloatSlider(0, min=0, max=2, step=None), 12, 2),
        (lambda: widgets.Dropdown(options=[("One", 1), ("Two", 2)]), 2, 2),
        (lambda: (1, 10), 10, 10),
    ],
    ids=["a vast range", "no step", "labelled choices", "the short form"],
)
def test_a_page_offers_a_fair_sample_of_any_control(control, count, last):
    live = plot(lambda ax, x: ax.plot([x]), x=control())
    recorded = with_recorded(live.controls["x"]).recorded
    assert (len(recorded), recorded[-1]) == (count, last)
    live.set(x=last)
    assert says(live).split(": ")[1] in (f"{last}.", f"{last:.1f}.", "Two.")


def test_plot_refuses_what_is_no_control():
    with pytest.raises(InputError, match="x=None is not a control"):
        plot(lambda ax, x: None, x=None)


@pytest.mark.parametrize("width", [3.8, 7.5])
def test_the_key_of_a_growth_chart_is_clear_of_its_lines_and_labels(width):
    curves = {f"quite a long name, {n}": [n, 9 * n] for n in (1, 20, 400)}
    figure = Figure((width, 3.7), layout="constrained")
    figures.growth([1, 10], curves, "t", "across", "up")(ax := figure.subplots())
    figure.draw_without_rendering()
    key = ax.get_legend().get_window_extent()
    assert 0 <= key.y0 < key.y1 < ax.xaxis.label.get_window_extent().y0
    assert 0 <= key.x0 < key.x1 <= figure.bbox.width


MAP_PANELS = {
    8: lambda rows: figures.antenna_map(rows, "t"),
    10: lambda rows: figures.terrain(rows, "t"),
    20: lambda rows: figures.track(rows, "t"),
}


@pytest.mark.parametrize("day", MAP_PANELS)
@pytest.mark.parametrize("form", ["{}", "\n{}", "\r\n  \n{}\n\n"])
def test_blank_rows_round_a_map_change_nothing(day, form):
    text, panel = shipped(day).read_text(), MAP_PANELS[day]
    padded, clean = panel(form.format(text).split("\n")), panel(text.split())
    assert look_of(to_png([padded], 2)) == look_of(to_png([clean], 2))


@pytest.mark.parametrize("day", MAP_PANELS)
@pytest.mark.parametrize(
    ("rows", "said"),
    [
        (["", "....", "..", "....", "......"], "Line 3: this row has 2 cells where the map is 4"),
        (["...", "....", "...."], "Line 1: this row has 3 cells where the map is 4"),
        (["..", "", ".."], "Line 2: this row has 0 cells"),
        (["", " "], "The map is empty"),
    ],
)
def test_a_row_of_the_wrong_length_is_named(day, rows, said):
    with pytest.raises(InputError, match=said):
        drawn(MAP_PANELS[day](rows))
