import gc
import io
from concurrent.futures import ThreadPoolExecutor

import ipywidgets as widgets
import numpy as np
import pytest
from matplotlib.artist import Artist
from PIL import Image

from helpers import InputError, solve
from helpers.drawing.frames import HEIGHT, WIDTH, encode_png
from helpers.explorers import explore

from .. import brute_force
from ..drawing.test_figures import cells_of
from ..maps import DAYS, serpentine, shipped


def controls_of(explorer):
    kinds = widgets.IntSlider, widgets.Dropdown, widgets.Checkbox
    return [widget for widget in explorer.descendants() if isinstance(widget, kinds)]


def values_of(control):
    if isinstance(control, widgets.IntSlider):
        return [control.min, (control.min + control.max) // 2, control.max]
    return control.options[:4] if isinstance(control, widgets.Dropdown) else [True, False]


def click(explorer, row, column):
    x, y = explorer.map_axes.transData.transform((column, row))
    explorer.click({"dataX": int(x), "dataY": int(HEIGHT - y)})


@pytest.mark.parametrize("day", DAYS)
def test_every_control_changes_the_picture(day):
    explorer = explore(day)
    for control in controls_of(explorer):
        first, pictures = control.value, set()
        for value in values_of(control):
            control.value = value
            assert 'role="status"' in explorer.count.value
            pictures.add(bytes(explorer.picture.value))
        control.value = first
        # The shipped map is coprime, so there the two rules agree.
        assert (len(pictures) > 1) == (control.description != "Rule"), control.description


@pytest.mark.parametrize(
    ("day", "text"),
    [
        *[(8, text) for text in (".", "a", "aa", "a\n.\na", "a" + "." * 2046 + "a")],
        *[(10, text) for text in (".", "0", "9", "0123456789")],
        *[(20, text) for text in ("SE", "S\n.\nE", "S#E\n...", "S.#.\nE.#.")],
        pytest.param(20, serpentine(70_000, 600)[0], id="20-long"),
    ],
)
def test_odd_maps_survive_every_control(day, text):
    explorer = explore(day, text)
    for control in controls_of(explorer):
        for value in values_of(control):
            control.value = value
            assert 'role="status"' in explorer.count.value
    click(explorer, 0, 0)
    assert 'role="status"' in explorer.count.value


def test_day8_plots_what_it_counts():
    text = "a..a..\n......\n.b..b.\n...a..\n"
    explorer = explore(8, text)
    for part in (1, 2):
        stepped, literal = (set(brute_force.antinode_pairs(text, part, r)) for r in ("", "literal"))
        explorer.part.value, explorer.rule.value = part, "literal"
        assert cells_of(explorer.view.antinodes) == stepped
        assert cells_of(explorer.view.missed) == literal - stepped
        assert f">{len(literal)} antinodes<" in explorer.count.value


def test_day8_scan_frequency_and_click():
    explorer = explore(8, shipped(8))
    click(explorer, 8, 1)
    assert "B&#x27; pair at (4, 3) and (6, 2)" in explorer.detail.value
    assert "a&#x27; pair at (4, 7) and (6, 4)" in explorer.detail.value
    explorer.scan.value = 4
    assert cells_of(explorer.pairs) == {(4, 2)}
    explorer.scan.value, explorer.frequency.value, explorer.harmonics.value = 7, "B", 0
    assert cells_of(explorer.view.antinodes) == {(4, 3), (6, 2)}


def test_day10_replays_the_fill():
    explorer = explore(10, shipped(10))
    assert explorer.image.get_array()[3, 4] == 3  # traffic
    assert (explorer.readout.headline, explorer.arrivals.texts[2, 7]) == ("4 arrivals", "2")
    explorer.visited.value = True
    assert (explorer.readout.headline, explorer.arrivals.texts[2, 7]) == ("2 arrivals", "1")
    explorer.height.value = 1
    assert explorer.arrivals.texts == {(0, 0): "1", (0, 1): "1"}
    click(explorer, 5, 6)
    assert explorer.trailhead.value == 2
    assert "(5, 5) has score 1 and rating 1" in explorer.detail.value


def test_day20_counts_match_solve():
    explorer, large = explore(20), shipped(20, "large")
    assert (explorer.length.min, explorer.length.max, explorer.threshold.min) == (2, 100, 1)
    most = explorer.threshold.max
    assert solve(20, large, cheat_length=100, threshold=most + 1).part2 == 0
    for length, threshold in (2, 1), (37, 101), (100, 5000), (100, most):
        explorer.length.value, explorer.threshold.value = length, threshold
        count = solve(20, large, cheat_length=length, threshold=threshold).part2
        assert f">{count:,} cheat" in explorer.count.value
        assert np.floor(explorer.image.get_array()).sum(dtype=np.float64) == count > 0
    for button, count in zip((explorer.part1, explorer.part2), solve(20, large), strict=True):
        button.click()
        assert explorer.readout.headline == f"{count:,} cheats"


def test_day20_click_spells_out_the_best_cheat():
    explorer = explore(20, shipped(20))
    explorer.length.value = 2
    click(explorer, 1, 7)
    assert explorer.position.value == 18
    assert (
        "28 without cheating − (18 from S + 2 cheating + 0 to E) = 8 saved" in explorer.detail.value
    )
    assert cells_of(explorer.diamond) == {(-1.5, 7), (1, 9.5), (3.5, 7), (1, 4.5)}
    explorer.click({"dataX": WIDTH - 1, "dataY": 5})  # off the map
    assert explorer.position.value == 18


def test_two_threads_leave_the_same_frame_as_one():
    busy, calm = explore(20, shipped(20)), explore(20, shipped(20))

    def sweep(slider):
        for value in range(2, 13):
            slider.value = value

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(sweep, [busy.length, busy.threshold]))
    calm.length.value = calm.threshold.value = 12
    assert busy.picture.value == calm.picture.value


@pytest.mark.parametrize(("day", "name"), [(8, "scan"), (10, "height"), (20, "length")])
def test_moves_make_no_new_artists(day, name):
    def artists():
        gc.collect()
        return sum(issubclass(type(thing), Artist) for thing in gc.get_objects())

    slider, before = getattr(explore(day, shipped(day)), name), artists()
    for move in range(30):
        slider.value = 2 + move % 5
    assert artists() <= before


def test_a_callbacks_error_is_shown_in_the_explorer(monkeypatch):
    explorer = explore(10, shipped(10))
    monkeypatch.setattr(explorer, "update", lambda: {}["<b>"])
    explorer.height.value = 3
    assert "KeyError: &#x27;&lt;b&gt;" in explorer.count.value


def test_the_still_and_the_frame_are_real_pngs():
    bundle = explore(8, shipped(8))._repr_mimebundle_()
    assert Image.open(io.BytesIO(bundle["image/png"])).width == WIDTH
    assert "20 antinodes" in bundle["text/plain"]
    pixels = np.random.default_rng(0).integers(0, 256, (5, 7, 4), np.uint8)
    np.testing.assert_array_equal(Image.open(io.BytesIO(encode_png(pixels))), pixels)


def test_bad_days_and_maps_raise():
    for arguments in (9,), (20, "S#E"):
        with pytest.raises(InputError):
            explore(*arguments)
