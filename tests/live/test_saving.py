"""A slide or a GIF shows what was asked for, and explains itself."""

import io
import re
import shutil
from html import unescape

import ipywidgets as widgets
import numpy as np
import pytest
from PIL import Image, ImageSequence
from tqdm import tqdm

from helpers import InputError, figures
from helpers.diagrams import Layout, Live, Scene, number, plot
from helpers.drawing.style import SKY
from helpers.explorers import explore
from helpers.live import saving

from ..maps import DAYS, ROOT, shipped
from ..pictures import diagram, look_of, press, says
from ..systems import windows_lacks


def words_in(svg):
    return unescape(" ".join(re.findall("<!-- (.*?) -->", svg.read_text("utf-8"))))


def frames_of(path):
    with Image.open(path) as gif:
        return [np.asarray(frame.convert("RGB")) for frame in ImageSequence.Iterator(gif)]


@pytest.mark.parametrize(
    ("day", "changes", "said"),
    [
        (10, {"height": 3, "heatmap": "Score"}, "one of 'traffic', 'score', 'rating', 'height'"),
        (10, {"heatmap": None}, "heatmap cannot be None"),
        (10, {"height": 10}, "a whole number from 0 to 9"),
        (10, {"height": 2.5}, "a whole number from 0 to 9"),
        (20, {"threshold": 3, "cheat_length": 2}, "It has length, threshold, position."),
        (8, {"part": "1"}, "one of 1, 2"),
    ],
)
def test_what_is_not_on_offer_raises_and_changes_nothing(day, changes, said):
    live = explore(day, shipped(day))
    before = live.values, look_of(live), says(live)
    with pytest.raises(InputError, match=re.escape(said)):
        live.set(**changes)
    assert (live.values, look_of(live), says(live)) == before
    press(live, "Reset")
    assert (live.values, look_of(live), says(live)) == before


def test_a_ring_can_be_set_only_to_a_cell_of_its_map():
    for cell in (5, 0), (1.5, 1), "a":
        with pytest.raises(InputError, match=re.escape("a cell from (0, 0) to (4, 8)")):
            diagram(8, "pair").set(a=cell)


@pytest.mark.parametrize("day", DAYS)
def test_the_docs_name_every_control_of_an_explorer(day):
    [row] = re.findall(
        rf"(?m)^\| `explore\({day}\)`.*", (ROOT / "docs/teaching.md").read_text("utf-8")
    )
    assert re.findall(r"`(\w+)`", row) == list(explore(day, shipped(day)).controls)


@pytest.mark.parametrize("day", DAYS)
def test_a_slide_has_its_whole_caption_inside_its_edges(day, tmp_path):
    live = explore(day)
    for name in "slide.svg", "slide.png":
        live.save(tmp_path / name)
    assert says(live) in words_in(tmp_path / "slide.svg")
    pixels = np.asarray(Image.open(tmp_path / "slide.png").convert("L"))
    assert (pixels[-60:].min() < 128, pixels[-5:].min(), pixels[:, [0, -1]].min()) == (
        True,
        255,
        255,
    )


def test_savefigs_keywords_are_passed_on(tmp_path, shown):
    def still(path, **keywords):
        figures.show(figures.bars({"a": 1}, "A", "n"), alt="A", save=path, **keywords)

    for save in diagram(8, "pair").save, still:
        save(tmp_path / "a.png", dpi=50)
        save(tmp_path / "b.png", dpi=150, transparent=True)
        small, large = Image.open(tmp_path / "a.png"), Image.open(tmp_path / "b.png")
        assert large.width == pytest.approx(3 * small.width, rel=0.03)
        assert (small.getpixel((0, 0))[3], large.getpixel((0, 0))[3]) == (255, 0)
    with pytest.raises(InputError, match="dpi only for a file"):
        still(None, dpi=50)


@pytest.mark.skipif(bool(shutil.which("xelatex")), reason="TeX is installed")
def test_a_format_that_needs_tex_says_so(tmp_path):
    with pytest.raises(RuntimeError, match="'xelatex' not found"):
        diagram(8, "pair").save(tmp_path / "a.pgf")


def test_a_gif_plays_the_stepping_control_and_leaves_the_diagram_alone(tmp_path):
    live = diagram(10, "fill")
    live.set(step=3)
    before = live.values, look_of(live), says(live)
    live.save(tmp_path / "fill.gif", dpi=60)
    assert (live.values, look_of(live), says(live)) == before
    frames = frames_of(tmp_path / "fill.gif")
    assert len(frames) == live.controls["step"].field.max
    assert frames[0][0, 0].tolist() == [255] * 3

    live.save(tmp_path / "third.png", dpi=60)
    third = np.asarray(Image.open(tmp_path / "third.png").convert("RGB"), int)[:170]
    assert np.argmin([abs(frame[:170] - third).mean() for frame in frames]) == 3 - 1


def test_a_gif_plays_any_named_control_or_given_values(tmp_path):
    live, path = explore(10, shipped(10)), tmp_path / "x.gif"
    live.save(path, over="heatmap", dpi=40)
    assert len(frames_of(path)) == 4
    live.save(path, over="height", values=[2, 5], dpi=40)
    assert len(frames_of(path)) == 2


@pytest.mark.parametrize(
    ("name", "how", "said"),
    [
        ("x.gif", {}, "Give over= one of length, threshold, position."),
        ("x.gif", {"over": "Cheat length"}, "Give over= one of length"),
        ("x.gif", {"over": "length", "values": [2, 1]}, "length cannot be 1"),
        ("x.png", {"over": "length"}, "name a .gif"),
        ("x.gif", {"over": "length", "values": [2, 3], "duration": [9]}, "has 2 frames"),
    ],
)
def test_an_animation_that_cannot_be_made_writes_nothing(name, how, said, tmp_path):
    with pytest.raises(InputError, match=said):
        explore(20, shipped(20)).save(tmp_path / name, **how)
    assert not (tmp_path / name).exists()


def test_the_readmes_histogram_moves_and_is_small():
    path = ROOT / "docs/savings-histogram.gif"
    assert (len(frames_of(path)), path.stat().st_size < 1e6) == (19, True)


def test_a_log_slider_plays_and_a_control_with_no_steps_asks_for_them(tmp_path):
    growth = widgets.FloatLogSlider(2, base=2, min=0, max=2, step=1)
    live = plot(lambda ax, **_: None, growth=growth, span=widgets.IntRangeSlider(max=9))
    live.save(path := tmp_path / "x.gif", over="growth", dpi=40)
    assert len(frames_of(path)) == 3
    with pytest.raises(InputError, match=r"a number from 1\.0 to 4\.0"):
        live.set(growth=0.5)
    with pytest.raises(InputError, match="a pair of numbers from 0 to 9"):
        live.set(span=(2, 80))
    with pytest.raises(InputError, match="span has no steps of its own"):
        live.save(path, over="span")
    with pytest.raises(InputError, match="no control for a GIF"):
        diagram(8, "pair").save(path)


def test_a_slide_has_no_ring_to_drag(tmp_path):
    diagram(8, "harmonics").save(tmp_path / "slide.svg")
    assert SKY not in (tmp_path / "slide.svg").read_text("utf-8")


def durations_of(path):
    with Image.open(path) as gif:
        return [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]


@pytest.mark.parametrize(
    ("how", "wanted"),
    [
        ({}, [450, 450, 1800]),
        ({"duration": 100}, [100, 100, 100]),
        ({"duration": [50, 900, 200]}, [50, 900, 200]),
        ({"duration": range(100, 400, 100)}, [100, 200, 300]),
        ({"duration": np.array([30, 20, 90])}, [30, 20, 90]),
    ],
)
def test_a_gifs_frames_last_as_long_as_play_or_as_asked(how, wanted, tmp_path):
    diagram(10, "sweep").save(tmp_path / "x.gif", values=[0, 1, 2], dpi=40, **how)
    assert durations_of(tmp_path / "x.gif") == wanted


@pytest.mark.parametrize("background", [(255, 255, 255), (255, 253, 240), (250, 240, 215)])
def test_a_gif_has_exactly_the_background_that_was_asked_for(background, tmp_path):
    colour = np.divide(background, 255)
    explore(10, shipped(10)).save(tmp_path / "x.gif", dpi=40, facecolor=tuple(colour))
    assert {tuple(frame[1, 1]) for frame in frames_of(tmp_path / "x.gif")} == {background}


def test_a_gif_has_every_line_of_its_longest_caption(tmp_path):
    def scene(lines):
        return Scene([lambda ax: ax.set_axis_off()], " ".join(["x" * 60] * lines))

    live = Live(scene, Layout(200, 50), "", controls={"lines": number("Lines", 1, range(1, 6))})
    live.save(tmp_path / "x.gif", over="lines", values=[1, 5, 2], dpi=100)
    has_ink = [
        (frame.min(axis=(1, 2)) < 128).astype(int) for frame in frames_of(tmp_path / "x.gif")
    ]
    assert [np.count_nonzero(np.diff(rows) < 0) for rows in has_ink] == [1, 5, 2]


def test_a_long_gif_has_every_frame_and_a_progress_bar(tmp_path, monkeypatch):
    terminal = io.StringIO()
    at_once = {"delay": 0, "file": terminal, "mininterval": 0, "disable": False}
    monkeypatch.setattr(saving, "tqdm", lambda *given, **how: tqdm(*given, **how | at_once))
    diagram(20, "frontier").save(tmp_path / "x.gif", values=range(15), dpi=40)
    assert (len(frames_of(tmp_path / "x.gif")), "15/15" in terminal.getvalue()) == (15, True)


def test_trying_values_calls_none_of_the_readers_observers(tmp_path):
    low, high, seen = widgets.IntSlider(0, max=5), widgets.IntSlider(1, max=5), []
    widgets.dlink((low, "value"), (high, "min"))
    low.observe(lambda change: seen.append(change.new), "value")
    live = plot(lambda ax, low, high: ax.plot([low, high]), low=low, high=high)
    live.save(tmp_path / "x.gif", over="low", values=[0, 5], dpi=40)
    with pytest.raises(InputError):
        live.set(low=4, high=9)
    assert (live.values, seen) == ({"low": 0, "high": 1}, [])
    live.set(low=1)
    assert seen == [1]


@pytest.mark.parametrize("order", [("low", "high"), ("high", "low")])
def test_values_that_a_link_would_change_are_refused_and_put_back(order):
    sliders = {"low": widgets.IntSlider(0, max=5), "high": widgets.IntSlider(1, max=5)}
    widgets.dlink((sliders["low"], "value"), (sliders["high"], "min"))
    live = plot(lambda ax, low, high: ax.plot([low, high]), **{n: sliders[n] for n in order})
    before = look_of(live)
    with pytest.raises(InputError, match="high would be 4"):
        live.set(**{name: {"low": 4, "high": 2}[name] for name in order})
    assert (live.values, look_of(live)) == ({"low": 0, "high": 1}, before)
    live.set(low=4, high=5)
    assert says(live).count("low: 4.") == says(live).count("high: 5.") == 1


def test_a_list_can_be_set_where_a_widget_holds_a_tuple():
    days, span = widgets.SelectMultiple(options=[8, 10, 20]), widgets.IntRangeSlider(max=9)
    (live := plot(lambda ax, **_: None, days=days, span=span)).set(days=[8, 20], span=[2, 3])
    assert live.values == {"days": (8, 20), "span": (2, 3)}
    with pytest.raises(InputError, match="one of 8, 10, 20"):
        live.set(days=[8, 9])


def test_a_gif_keeps_metadata_as_its_comment(tmp_path):
    live = diagram(10, "sweep")
    live.save(tmp_path / "x.gif", values=[0, 1], dpi=40, metadata={"Title": "Höhe ×2"})
    with Image.open(tmp_path / "x.gif") as gif:
        assert gif.info["comment"].decode() == "Title: Höhe ×2"


def test_a_combobox_can_be_set_and_played_and_a_fixed_value_is_passed_on(tmp_path):
    word = widgets.Combobox(value="a", options=["a", "b"])
    live = plot(lambda ax, word, n: ax.set_title(word * n), word=word, n=widgets.fixed(3))
    live.set(word="z")
    assert (says(live), live.values) == ("zzz. word: z.", {"word": "z"})
    live.save(tmp_path / "x.gif", over="word", dpi=40)
    assert len(frames_of(tmp_path / "x.gif")) == 2


def test_a_bug_in_a_readers_formatter_is_raised_as_their_own_error(shown):
    def panel(ax):
        ax.xaxis.set_major_formatter(lambda value, _: "at " + value)

    with pytest.raises(TypeError):
        figures.show(panel, alt="A bug")


@windows_lacks("symbolic links for every user, and permission bits")
def test_saving_writes_through_a_link_and_keeps_permissions(tmp_path):
    (real := tmp_path / "real.png").touch(0o640)
    (link := tmp_path / "link.png").symlink_to(real)
    diagram(8, "pair").save(link, dpi=40)
    assert (link.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o640)
    assert Image.open(real).format == "PNG"


def test_a_menu_whose_values_are_tuples_can_be_played(tmp_path):
    menu = widgets.Dropdown(options={"corner": (0, 0), "middle": (2, 2)})
    plot(lambda ax, cell: ax.plot(cell), cell=menu).save(tmp_path / "x.gif", over="cell", dpi=40)
    assert len(frames_of(tmp_path / "x.gif")) == 2
