import gc
from concurrent.futures import ThreadPoolExecutor

import ipywidgets as widgets
import numpy as np
import pytest
from matplotlib import rc_context
from matplotlib.artist import Artist

from helpers import InputError
from helpers.day08 import diagrams
from helpers.diagrams import Live, Scene, around_map, plot
from helpers.drawing.panels import to_png
from helpers.explorers import explore
from helpers.figures import heatmap
from helpers.guard.limits import LIMITS
from helpers.live.controls import number
from helpers.live.frames import decode_png
from helpers.live.watching import steps_of

from ..maps import DAYS, DIAGRAMS, serpentine, shipped
from ..pictures import (
    diagram,
    drag,
    every_diagram_of,
    look_of,
    marks,
    notebook,
    pixels_of,
    point,
    press,
    says,
)

pytestmark = pytest.mark.filterwarnings("ignore::helpers.InputWarning")
EVERY = [(day, name) for day in DAYS for name in DIAGRAMS[day]]


def values_of(field):
    if isinstance(field, widgets.BoundedIntText | widgets.IntSlider):
        return [field.min, (field.min + field.max) // 2, field.max]
    return field.options[:4] if isinstance(field, widgets.Dropdown) else [True, False]


def keys(live, *names):
    for name in names:
        live.point({"kind": "key", "key": name})


@pytest.mark.parametrize("day", DAYS)
def test_the_list_of_diagrams_is_whole(day):
    assert list(notebook(day)[1]) == DIAGRAMS[day]


@pytest.mark.parametrize(("day", "name"), EVERY)
def test_every_control_moves_the_picture_and_reset_undoes_it(day, name):
    live = diagram(day, name)
    first = look_of(live)
    for key, control in live.controls.items():
        pictures = set()
        for value in values_of(control.field):
            control.field.value = value
            assert says(live)
            pictures.add(look_of(live))
        is_for_clicks = key == "change" or (name, key) == ("collisions", "frequency")
        assert (len(pictures) == 1) == is_for_clicks, key
        press(live, "Reset")
        assert look_of(live) == first
    if live.pointer:
        keys(live, "ArrowDown", " ", "ArrowLeft")
        assert look_of(live) != first
        press(live, "Reset")
        assert look_of(live) == first


@pytest.mark.parametrize(
    ("day", "text"),
    [
        *[(8, text) for text in (".", "a", "aa", "a\n.\na")],
        *[(10, text) for text in (".", "0", "9", "0123456789")],
        *[(20, text) for text in ("SE", "S\n.\nE", "S#E\n...", "S.#.\nE.#.")],
        pytest.param(8, "a" + "." * 2046 + "a", id="8-wide"),
        pytest.param(10, "0123456789" * 200, id="10-wide"),
        pytest.param(20, serpentine(70_000, 600)[0], id="20-long"),
    ],
)
def test_odd_maps_survive_every_control(day, text):
    live = explore(day, text)
    for control in live.controls.values():
        for value in values_of(control.field):
            control.field.value = value
            assert says(live)
    point(live, "press", (0, 0))
    assert says(live)


@pytest.mark.parametrize(
    ("day", "described"),
    [
        (8, "Frequency, Part, Rule, Harmonics, Scan, Row, Column"),
        (10, "Heatmap, Height, Trailhead"),
        (20, "Cheat length, Threshold, Position, Part 1, Part 2"),
    ],
)
def test_an_explorer_has_its_released_parts(day, described):
    parts = list(explore(day, shipped(day)).descendants())
    descriptions = [getattr(part, "description", "") for part in parts]
    assert {descriptions.count(name) for name in described.split(", ")} == {1}
    assert sum(isinstance(part, widgets.Image) for part in parts) == 1


def test_blank_rows_round_its_map_change_no_diagram():
    maps = [shipped(day).read_text().split() for day in DAYS]
    clean, padded = every_diagram_of(*maps), every_diagram_of(*(["", *rows, ""] for rows in maps))
    assert [(look_of(live), says(live)) for live in padded] == [
        (look_of(live), says(live)) for live in clean
    ]


def test_a_typed_number_is_kept_and_the_slider_follows():
    field, row, *_ = number("n", 10, [1, 10, 100, 1000])
    slider = row.children[1]
    field.value = 76
    assert (field.value, slider.value) == (76, 2)
    slider.value = 3
    assert field.value == 1000


def test_minus_and_plus_move_by_the_sliders_stops():
    live = plot(lambda ax, n: None, n=number("n", 76, [1, 10, 100, 1000], plays=True))
    seen = []
    for sign in "+++−−−−":
        press(live, sign)
        seen.append(live.values["n"])
    assert seen == [100, 1000, 1000, 100, 10, 1, 1]


def test_a_drag_takes_the_nearest_handle_and_stays_on_the_map():
    live = diagram(8, "harmonics")
    drag(live, (5, 9), (-3, 40))
    assert marks(live, "handle") == {(3, 5), (0, 16)}
    drag(live, (-2, 5), (6, 6))  # from outside
    assert marks(live, "handle") == {(3, 5), (0, 16)}


def test_the_keyboard_drags_and_clicks():
    live = diagram(8, "harmonics")
    keys(live, "ArrowUp", " ", "ArrowRight", "ArrowRight")
    assert (marks(live, "handle"), marks(live, "cursor")) == ({(2, 5), (4, 10)}, {(4, 10)})
    live = diagram(20, "walls")
    keys(live, *["ArrowUp"] * 2, *["ArrowLeft"] * 3, "Enter")
    assert live.values["rows"] == shipped(20).read_text().split()


def test_two_threads_leave_the_same_frame_as_one():
    busy, calm = explore(20, shipped(20)), explore(20, shipped(20))

    def sweep(control):
        for value in range(2, 13):
            busy.controls[control].field.value = value

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(sweep, ["length", "threshold"]))
    calm.set(length=12, threshold=12)
    assert look_of(busy) == look_of(calm)


@pytest.mark.parametrize(("day", "name"), [(8, "scan"), (10, "height"), (20, "threshold")])
def test_moves_leave_no_artists_behind(day, name):
    def artists_after(moves):
        for move in range(moves):
            live.set(**{name: 2 + move % 5})
        gc.collect()
        return sum(issubclass(type(thing), Artist) for thing in gc.get_objects())

    live = explore(day, shipped(day))
    assert artists_after(5) >= artists_after(30)


def test_an_error_is_raised_at_first_and_later_shown_in_place_of_the_picture():
    with pytest.raises(InputError, match="KeyError"):
        diagrams.pair(lambda a, b: {}["<b>"])
    with pytest.raises(InputError, match="cannot be drawn from what it was given"):
        diagrams.pair(lambda a, b: None)
    live = diagrams.pair(lambda a, b: a if (2, 3) in (a, b) else {}["<b>"])
    drag(live, (2, 3), (0, 0))
    assert "KeyError: &#x27;&lt;b&gt;" in live.status.value
    assert (marks(live, "antinode"), marks(live, "handle")) == (set(), {(0, 0), (3, 6)})
    press(live, "Reset")
    assert says(live)


def test_a_move_that_never_ends_is_stopped(monkeypatch):
    live = diagrams.harmonics(lambda rows: {(0, 0) for _ in range(10**10 if "T" in rows[0] else 1)})
    monkeypatch.setattr(LIMITS, "seconds", 0.2)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(drag, live, (3, 5), (0, 0))
    assert "was stopped after 0.2 seconds. A running cell counts" in live.status.value


def test_an_interrupted_move_says_so_and_the_next_one_works(monkeypatch):
    def antinodes(rows):
        if "T" in rows[0]:
            raise KeyboardInterrupt
        return {(1, 1)}

    live, replies = diagrams.harmonics(antinodes), []
    monkeypatch.setattr(live.script, "send", replies.append)
    with pytest.raises(KeyboardInterrupt):
        drag(live, (3, 5), (0, 0))
    assert ("Interrupted." in live.status.value, replies) == (True, ["ready"] * 2)
    assert (marks(live, "antinode"), marks(live, "handle")) == (set(), {(0, 0), (4, 8)})
    drag(live, (0, 0), (2, 2))
    assert says(live).startswith("1 antinode.")


def test_a_panel_of_plain_matplotlib_is_drawn_afresh():
    def scene(top):
        return Scene(
            [lambda ax: (ax.plot([0, top]), ax.figure.colorbar(ax.imshow([[1]])))], "A line."
        )

    live = Live(scene, around_map((5, 5), 30), "", controls={"top": number("Top", 1, range(9))})
    live.set(top=7)
    assert [list(line.get_ydata()) for line in live.frames.axes[0].lines] == [[0, 7]]
    assert len(live.frames.figure.axes) == 2


def test_a_function_that_never_ends_or_never_reports_is_named():
    def forever(watch):
        while True:
            watch()

    for function, message in (forever, "not finished"), (lambda watch: None, "never called"):
        with pytest.raises(InputError, match=message):
            steps_of(function)


def test_the_still_is_the_frame_above_its_words():
    live = explore(20, shipped(20))
    (bundle, _), frame = live._repr_mimebundle_(), pixels_of(live)
    still = decode_png(bundle["image/png"])
    np.testing.assert_array_equal(still[: len(frame)], frame)
    assert still[len(frame) :].min() < 50
    assert says(live) in bundle["text/plain"]


def test_bad_days_and_maps_raise():
    for arguments in (9,), (20, "S#E"):
        with pytest.raises(InputError):
            explore(*arguments)


def test_a_print_is_shown_beside_the_picture_that_it_belongs_to(capsys):
    def mirror(a, b):
        print("<b>", a)
        return b

    live = diagrams.pair(mirror)
    live.set(a=(0, 0))
    assert ">&lt;b&gt; (3, 6)\n&lt;b&gt; (0, 0)\n</pre>" in live.printout.value
    assert ("(2, 3)" in live.printout.value, capsys.readouterr().out) == (False, "")
    with pytest.raises(InputError):
        diagrams.pair(lambda a, b: print("before the fall") or 1 / 0)
    assert capsys.readouterr().out == "before the fall\n"


def test_a_point_between_cells_is_not_called_off_the_picture():
    live = diagrams.pair(lambda a, b: (1.5, 1.5))
    assert ("(1.5, 1.5) is between cells" in says(live), "off the" in says(live)) == (True, False)
    assert marks(live, "not on a cell of the map") == {(1.5, 1.5)}


def test_a_readers_marker_style_changes_no_heatmap():
    def looks():
        still = heatmap(shipped(10, "large").read_text().split(), {0j: 1, 3 - 3j: 9}, "t", "n")
        return look_of(explore(10)), look_of(to_png([still], 4))

    with rc_context({"markers.fillstyle": "none"}):
        styled = looks()
    assert styled == looks()
