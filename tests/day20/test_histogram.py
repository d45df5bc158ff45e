"""The savings histogram at puzzle size, read back from its pixels."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from helpers import figures, solve
from helpers.day20.histogram import DARK_BLUE, DARK_GREY, LOG_HEADROOM
from helpers.drawing.headings import Heading
from helpers.drawing.style import BLUE, GREY, SLATE
from helpers.explorers import explore
from helpers.generate import generate

from .. import brute_force
from ..maps import shipped
from ..pictures import drawn, pixels_in, rgb, strokes

MAPS = {"ours": shipped(20, "large").read_text(), "another": generate(20, seed=5)}


@pytest.fixture(scope="module", params=MAPS)
def text(request):
    return MAPS[request.param]


@pytest.fixture(scope="module")
def live(text):
    return explore(20, text)


def bar_pixels(picture, panel=1, blues=(BLUE, DARK_BLUE), greys=(GREY, DARK_GREY)):
    """The blue ones and the grey, below the words."""
    blue, grey = (
        np.any([pixels_in(picture, shade, panel) for shade in shades], axis=0)
        for shades in (blues, greys)
    )
    words_end = int(len(blue) * (1 - 1 / LOG_HEADROOM)) - 2
    return blue[words_end:-2, 2:], grey[words_end:-2, 2:]  # The axes' own lines are grey.


def blue_share(picture, panel=1):
    blue, grey = (pixels.sum() for pixels in bar_pixels(picture, panel))
    return blue / (blue + grey)


def headings(live):
    return [each for each in live.frames.axes[1].patches if isinstance(each, Heading)]


def count(text, length, threshold):
    return solve(20, text, cheat_length=length, threshold=threshold).part2


@pytest.mark.parametrize("length", [2, 3, 6, 20, 60])
def test_areas_are_as_the_counts_and_each_total_has_its_bars_colour(live, text, length):
    every = count(text, length, 1)
    for threshold in 1, 3, 5, 100, 101, 600, 8000, 9436:
        live.set(length=length, threshold=threshold)
        counted = count(text, length, threshold)
        assert blue_share(live) == pytest.approx(counted / every, abs=0.02)
        written = {each.text: rgb(each.get_facecolor()) for each in headings(live)}
        assert written[f"{counted:,}"] == rgb(BLUE)
        assert counted == every or written[f"{every - counted:,}"] == rgb(SLATE)


@pytest.mark.parametrize("length", [2, 20, 100])
def test_the_square_is_as_large_as_the_cheats_that_it_stands_for(live, text, length):
    live.set(length=length, threshold=1)
    [square] = [each for each in live.frames.axes[1].patches if each.get_label() == "sample"]
    [cheats] = [each.text.split()[1] for each in headings(live) if each.text.endswith(" cheats")]
    share = np.prod(square.get_window_extent().size) / bar_pixels(live)[0].sum()
    assert share * count(text, length, 1) == pytest.approx(int(cheats.replace(",", "")), rel=0.06)


@pytest.mark.parametrize(("length", "shorter"), [(3, 2), (10, 5), (20, 10), (50, 20)])
def test_the_dark_bars_are_a_shorter_lengths_chart_zoomed_out(live, text, length, shorter):
    live.set(length=length, threshold=100)
    blue, grey = bar_pixels(live, blues=[DARK_BLUE], greys=[DARK_GREY])
    per_pixel = count(text, length, 1) / np.logical_or(*bar_pixels(live)).sum()
    counted, every = count(text, shorter, 100), count(text, shorter, 1)
    near = {"rel": 0.05, "abs": 0.015 * count(text, length, 1)}  # Edges blend two shades.
    assert blue.sum() * per_pixel == pytest.approx(counted, **near)
    assert grey.sum() * per_pixel == pytest.approx(every - counted, **near)
    more_blue = count(text, length, 100) - counted
    more_grey = count(text, length, 1) - every - more_blue
    written = {each.text: rgb(each.get_facecolor()) for each in headings(live)}
    assert f"on top of length {shorter}'s dark bars" in written
    assert written[f"+{more_blue:,}"] == rgb(BLUE)
    assert written[f"+{more_grey:,}"] == rgb(SLATE)


def test_the_shortest_length_has_no_dark_bars(live):
    live.set(length=2)
    assert not any("length" in each.text for each in headings(live))
    assert np.sum(bar_pixels(live, blues=[DARK_BLUE], greys=[DARK_GREY])) < 50


@pytest.mark.parametrize("length", [2, 20])
def test_threshold_moves_only_the_line_and_the_colour(live, length):
    ax, outlines, limits = live.frames.axes[1], [], set()
    for threshold in 1, 100, 600, 5000, 9436:
        live.set(length=length, threshold=threshold)
        outlines.append(np.logical_or(*bar_pixels(live)).sum(axis=0))
        limits.add((ax.get_xlim(), ax.get_ylim()))
        [((_, line), _)] = strokes(live, "threshold", 1, digits=3)
        assert line == pytest.approx(threshold, rel=0.13, abs=1)  # within its own bar
    assert len(limits) == 1
    for outline in outlines[1:]:
        assert np.count_nonzero(outline != outlines[0]) <= 16  # columns under the two lines


@pytest.mark.parametrize("length", [2, 6, 20, 60])
def test_at_100_both_sides_are_plain_to_see(live, length):
    live.set(length=length, threshold=100)
    assert strokes(live, "threshold", 1) == {((0, 100), (1, 100))}
    for pixels in bar_pixels(live):
        assert pixels.any(axis=0).mean() > 0.25
        assert pixels.mean() > 0.015


@pytest.mark.parametrize(
    ("length", "threshold"), [(2, 1), (2, 9436), (20, 100), (100, 1), (100, 2000)]
)
def test_no_word_covers_another_or_a_bar(live, length, threshold):
    live.set(length=length, threshold=threshold)
    ax = live.frames.axes[1]
    squares = [each for each in ax.patches if each.get_label() == "sample"]
    boxes = [each.get_window_extent() for each in [*headings(live), *squares]]
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
    assert min(box.y0 for box in boxes) > ax.transData.transform((100, 1))[1]
    assert all(ax.bbox.x0 < box.x0 < box.x1 < ax.bbox.x1 + 2 for box in boxes)


def test_each_bar_stands_over_its_own_savings():
    ax = drawn(figures.savings_histogram({10: 40, 3000: 80}, 100, "t"))
    for pixels, saving in zip(bar_pixels(ax, 0), (3000, 10), strict=True):
        columns = np.flatnonzero(pixels.any(axis=0)) + 2 + ax.bbox.x0
        assert columns[0] < ax.transData.transform((saving, 0))[0] < columns[-1] < columns[0] + 25


@pytest.mark.parametrize(
    "savings",
    [
        Counter(brute_force.cheats(generate(20, 31), 8).values()),
        dict.fromkeys(range(1, 400), 5),
        dict.fromkeys(range(-900, 900, 2), 5),
        {0: 50, 2: 50, 100_000: 100},
    ],
    ids=["a middling map", "odd savings", "losses", "nothing saved, and a great deal"],
)
def test_a_readers_wide_savings_get_true_areas(savings):
    ax = drawn(figures.savings_histogram(savings, 50, "t"))
    counted = sum(cheats for saving, cheats in savings.items() if saving >= 50)
    assert "log scale" in ax.get_xlabel()
    assert blue_share(ax, 0) == pytest.approx(counted / sum(savings.values()), abs=0.03)


def test_a_small_maps_bars_can_be_read_against_its_scale():
    live = explore(20, shipped(20))
    ax, levels = live.frames.axes[1], headings(live)[:3]
    assert (ax.get_xlabel(), levels[0].text) == ("picoseconds saved", "0")
    for level in levels:
        box = level.get_window_extent()
        assert box.y0 < ax.transData.transform((0, int(level.text)))[1] < box.y1
