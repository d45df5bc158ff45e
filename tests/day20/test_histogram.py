"""The savings histogram at puzzle size, read back from its shapes, words and pixels."""

from collections import Counter
from itertools import combinations, pairwise

import numpy as np
import pytest

from helpers import figures, solve
from helpers.day20.histogram import UNCOUNTED
from helpers.drawing.headings import Heading
from helpers.drawing.style import BLUE, SLATE
from helpers.explorers import explore
from helpers.generate import generate

from .. import brute_force
from ..maps import shipped
from ..pictures import bars, colour_at, drawn, pixels_in, pixels_of, rgb, says, strokes

MAPS = {"ours": shipped(20, "large").read_text(), "another": generate(20, seed=5)}
EDGES = 2, 4, 7, 13, 25, 50, 100, 200, 400, 800, 1600, 3200, 6400, 12_800
CHART = 1


@pytest.fixture(scope="module", params=MAPS)
def text(request):
    return MAPS[request.param]


@pytest.fixture(scope="module")
def live(text):
    return explore(20, text)


def count(text, length, threshold):
    return solve(20, text, cheat_length=length, threshold=threshold).part2


def every_bar(picture, panel=CHART, in_close_up=False):
    """(left, right, top) of each, from left to right."""
    found = [
        bar
        for label in ("not counted", "counted")
        for bar in bars(picture, label, panel, raised=in_close_up)
    ]
    return sorted(found)


def headings(live):
    return [each for each in live.frames.axes[CHART].artists if isinstance(each, Heading)]


def words(live):
    return [each.text for each in headings(live)]


def labels_of(axis):
    return {label.get_text(): place for label, place in zip(*ticks_of(axis), strict=True)}


def ticks_of(axis):
    return axis.get_majorticklabels(), axis.get_majorticklocs()


@pytest.mark.parametrize("length", [2, 6, 20, 40])
def test_a_bars_height_is_the_count_between_its_edges(live, text, length):
    live.set(length=length, threshold=100)
    at_least = [count(text, length, edge) for edge in EDGES]
    wanted = {bar: a - b for bar, (a, b) in enumerate(pairwise(at_least)) if a > b}
    assert {int(left): top for left, _, top in every_bar(live)} == wanted
    assert len({round(right - left, 6) for left, right, _ in every_bar(live)}) == 1
    assert sum(top for *_, top in bars(live, "counted", CHART)) == count(text, length, 100)
    assert max(wanted.values()) <= live.frames.axes[CHART].get_yticks()[-1]


def test_both_axes_have_true_numbers(live):
    live.set(length=20, threshold=100)
    ax = live.frames.axes[CHART]
    assert labels_of(ax.xaxis) == {f"{edge:,}": EDGES.index(edge) for edge in EDGES[::2]}
    assert [f"{level:,}" for level in ax.get_yticks()] == [*labels_of(ax.yaxis)]
    assert len(ax.get_yticks()) > 3
    assert (colour_at(live, 1e4, 5.5, CHART), colour_at(live, 1e4, 6.5, CHART)) == (
        rgb(UNCOUNTED),
        rgb(BLUE),
    )


@pytest.mark.parametrize("threshold", [1, 5, 100, 101, 600, 8000, 9436])
def test_each_total_says_which_side_it_is_and_has_that_sides_colour(live, text, threshold):
    live.set(length=20, threshold=threshold)
    counted, every = count(text, 20, threshold), count(text, 20, 1)
    written = sorted(headings(live), key=lambda each: each.get_window_extent().x0 > 600)
    assert [(each.text, rgb(each.colour)) for each in written] == [
        (f"{every - counted:,}", rgb(SLATE)),
        (f"save under {threshold:,}", rgb(SLATE)),
        (f"{counted:,}", rgb(BLUE)),
        (f"save {threshold:,} or more", rgb(BLUE)),
    ]
    blue, grey = (pixels_in(live, colour, CHART)[100:].sum() for colour in (BLUE, UNCOUNTED))
    assert blue / (blue + grey) == pytest.approx(counted / every, abs=0.02)


def test_a_threshold_inside_a_bar_splits_it_by_its_counts(live, text):
    live.set(length=20, threshold=300)
    (left, split, top), (again, right, same) = [b for b in every_bar(live) if 7 < b[0] < 8]
    [((_, line), _)] = strokes(live, "threshold", CHART, digits=9)
    assert (again, same, line) == (split, top, pytest.approx(split))
    in_blue = count(text, 20, 300) - count(text, 20, 400)
    assert top * (right - split) / (right - left) == pytest.approx(in_blue)


def test_along_the_slider_the_axes_stand_still_and_no_bar_gets_shorter(live):
    ax, slider = live.frames.axes[CHART], live.controls["length"].row.children[1]
    live.set(length=2, threshold=100)
    lengths, limits, heights = [], set(), []
    for stop in range(slider.max + 1):
        slider.value = stop
        lengths.append(live.values["length"])
        limits.add((ax.get_xlim(), ax.get_ylim()))
        heights.append(Counter({left: top for left, _, top in every_bar(live)}))
        assert "Zoomed out" not in words(live)
    assert (lengths, len(limits)) == ([*range(2, 21)], 1)
    assert all(shorter < longer for shorter, longer in pairwise(heights))
    assert max(heights[-1].values()) > 0.8 * ax.get_yticks()[-1]


def test_threshold_moves_only_the_line_and_the_colour(live):
    ax, seen = live.frames.axes[CHART], set()
    for threshold in 1, 100, 600, 5000, 9436:
        live.set(length=20, threshold=threshold)
        tops = frozenset((int(left), top) for left, _, top in every_bar(live))
        seen.add((ax.get_xlim(), ax.get_ylim(), tops))
        [((_, line), _)] = strokes(live, "threshold", CHART, digits=3)
        assert EDGES[int(line)] <= max(threshold, 2) < EDGES[int(line) + 1]
    assert len(seen) == 1


def test_part_1_has_a_close_up_that_can_be_read_against_its_own_scale(live):
    live.set(length=2, threshold=100)
    *_, title, zero, most = words(live)
    assert (title, zero) == ("so here is a close-up", "0")
    bottom, top = sorted(y for (y, _), _ in strokes(live, "level", CHART, digits=6))
    read = [
        (y - bottom) / (top - bottom) * int(most.replace(",", ""))
        for *_, y in every_bar(live, in_close_up=True)
    ]
    assert read == pytest.approx([height for *_, height in every_bar(live)])
    assert len(bars(live, "not counted", CHART, raised=True)) == EDGES.index(100)
    assert min(pixels_in(live, colour, CHART)[100:-20].sum() for colour in (BLUE, UNCOUNTED)) > 400
    live.set(length=6)
    assert (every_bar(live, in_close_up=True), len(words(live))) == ([], 4)


def test_a_typed_length_zooms_out_says_so_and_outlines_length_20(live):
    live.set(length=20, threshold=100)
    usual = {int(left): top for left, _, top in every_bar(live)}
    assert strokes(live, "outline", CHART) == set()
    live.set(length=50)
    assert words(live)[-2:] == ["Zoomed out", "The outline is length 20"]
    tops = {a[1]: a[0] for a, b in strokes(live, "outline", CHART) if a[1] != b[1] and a[0]}
    assert (tops, says(live).split()[5]) == (usual, "50")


@pytest.mark.parametrize(
    ("length", "threshold"), [(2, 1), (2, 9436), (20, 100), (100, 1), (100, 2000)]
)
def test_no_word_covers_another_or_is_cut_off(live, length, threshold):
    live.set(length=length, threshold=threshold)
    ax = live.frames.axes[CHART]
    written = [*headings(live), *ax.get_xticklabels(), *ax.get_yticklabels(), ax.yaxis.label]
    boxes = [each.get_window_extent() for each in written]
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
    assert pixels_of(live)[:, :2].min() == 255


def test_the_caption_is_the_count_and_the_arrows_sum():
    assert says(explore(20)) == (
        "972,781 cheats of up to 20 steps save at least 100 picoseconds. The arrow is the best "
        "cheat from (45, 65): 9,436 honestly − (348 from S + 20 cheating + 104 to E) = 8,964 saved."
    )


@pytest.mark.parametrize(
    "savings",
    [
        Counter(brute_force.cheats(generate(20, 31), 8).values()),
        dict.fromkeys(range(1, 400), 5),
        dict.fromkeys(range(-900, 900, 2), 5),
        {0: 50, 2: 50, 100_000: 100},
        {0.5: 3, 49.5: 4, 50.5: 5, 800: 6},
    ],
    ids=["a middling map", "odd savings", "losses", "nothing, and a great deal", "fractions"],
)
def test_a_readers_wide_savings_are_all_on_the_chart(savings):
    ax = drawn(figures.savings_histogram(savings, 50, "t"))
    counted = sum(cheats for saving, cheats in savings.items() if saving >= 50)
    assert "doubles" in ax.get_xlabel()
    assert sum(top for *_, top in bars(ax, "counted")) == counted
    assert sum(top for *_, top in every_bar(ax, 0)) == sum(savings.values())
    assert np.ptp(ax.get_xlim()) > every_bar(ax, 0)[-1][1] - every_bar(ax, 0)[0][0]


def test_a_small_map_has_a_bar_for_each_saving_and_one_scale_too():
    live = explore(20, shipped(20))
    ax, limits = live.frames.axes[CHART], set()
    for length in 2, 9, 20:
        live.set(length=length)
        limits.add((ax.get_xlim(), ax.get_ylim()))
    assert (ax.get_xlabel(), len(limits)) == ("picoseconds saved", 1)
    live.set(threshold=100)
    assert strokes(live, "threshold", CHART) == set()  # It is off the chart.
