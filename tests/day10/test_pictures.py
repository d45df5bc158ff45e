from collections import Counter
from itertools import pairwise
from math import comb

import numpy as np
import pytest
from matplotlib.colors import LogNorm, Normalize

from helpers import InputError, figures
from helpers.day10 import diagrams
from helpers.drawing.style import GREY, NIGHT, glow
from helpers.explorers import explore
from helpers.generate import generate
from helpers.guard.faults import Fault

from .. import brute_force
from ..maps import shipped, text_of
from ..pictures import (
    colour_at,
    diagram,
    drawn,
    lightness,
    marks,
    notebook,
    pixels_of,
    point,
    rgb,
    says,
    strokes,
    texts,
)

STEP = "a step uphill"


def steps_of(trails):
    return {step for trail in trails for step in pairwise(trail)}


def as_text(counts):
    return {cell: str(count) for cell, count in counts.items()}


def test_terrain():
    ax = drawn(figures.terrain(["01", ".2"], "t", steps=[(1 + 0j, 1 - 1j)], numbers={1 - 1j: 7}))
    np.testing.assert_array_equal(ax.images[0].get_array().filled(-1), [[0, 1], [-1, 2]])
    assert texts(ax, "height") == {(0, 0): "0", (0, 1): "1", (1, 1): "2"}
    assert (texts(ax, "arrivals"), strokes(ax, STEP)) == ({(1, 1): "7"}, {((0, 1), (1, 1))})
    assert ax.child_axes == []  # no colour bar


def test_heatmap_pixels():
    ax = drawn(figures.heatmap(["012", ".32"], {0j: 1, 2 - 1j: 50}, "t", "trails"))
    colours = glow()(np.array([0.0, 1.0, -1.0, np.nan]), bytes=True)[:, :3]
    cells = (0, 0), (1, 2), (0, 1), (1, 0)  # the least, the most, none, impassable
    assert [colour_at(ax, r + 0.35, c + 0.35) for r, c in cells] == list(map(tuple, colours))
    assert texts(ax, "trails") == {(0, 0): "1", (1, 2): "50"}


@pytest.mark.parametrize("side", [40, 140], ids=["spots", "an image"])
def test_a_large_heatmaps_colours_are_those_of_its_bar(side):
    counts = {5 - 5j: 1, 20 - 20j: 900}
    ax = drawn(figures.heatmap(["0" * side] * side, counts, "t", "trails"))
    [bar] = ax.child_axes
    least, most = colour_at(ax, 5, 5), colour_at(ax, 20, 20)
    assert least == pytest.approx(colour_at(bar, 1.05, 0.5), abs=6)
    assert most == pytest.approx(colour_at(bar, 860, 0.5), abs=6)
    assert lightness(most) > lightness(least) + 80


def test_one_hot_cell_shows_on_a_map_with_more_cells_than_pixels():
    ax = drawn(figures.heatmap(["0123456789" * 90] * 900, {451 - 451j: 9}, "t", "trails"))
    pixels = ax.images[-1].make_image(None)[0]
    assert (pixels == glow()(1.0, bytes=True)).all(axis=2).sum() == 1


def test_a_click_changes_the_ground_and_its_trails():
    live, rows = diagram(10, "landscape"), [list(row) for row in shipped(10).read_text().split()]
    for change, cell, height in (
        ("raises", (0, 3), "4"),
        ("lowers", (0, 3), "3"),
        ("lowers", (2, 5), "9"),
    ):
        live.set(change=change)
        point(live, "press", cell)
        rows[cell[0]][cell[1]] = height
        trails = brute_force.trails(text_of(rows))
        assert (texts(live, "height")[cell], strokes(live, STEP)) == (height, steps_of(trails))
        joined = len({(trail[0], trail[-1]) for trail in trails})
        assert says(live).startswith(f"{len(trails)} trails. Counting")
        assert says(live).endswith(f"can reach gives {joined}.")


def test_the_fill_shows_its_queue_and_summits():
    live = diagram(10, "fill")
    assert live.values["step"] == 5  # The two 3s have each queued the 4, as the prose says.
    assert list(texts(live, "queue", 1).values()) == ["3−1j", "3−1j"]
    assert (marks(live, "in the queue"), marks(live, "just taken")) == ({(1, 3)}, {(1, 2)})
    assert list(texts(live, "summits", 1).values()) == ["empty"]
    assert says(live).startswith(
        "No summit yet. The queue holds 2 items. Took 2−1j, and queued 1 place."
    )
    live.move(step=99)
    trails = [t for t in brute_force.trails(shipped(10).read_text()) if t[0] == (0, 0)]
    ways = Counter(way[-1] for way in {trail[:n] for trail in trails for n in range(1, 11)})
    assert (texts(live, "arrivals"), strokes(live, STEP)) == (as_text(ways), steps_of(trails))
    assert Counter(texts(live, "summits", 1).values()) == {"7−2j": 2, "2−3j": 2}


def test_every_step_of_the_fill_draws_a_queue_that_the_code_had():
    def flood(heights, trailhead, watch):
        watch(trailhead, [1 + 0j, 1 + 0j], [])

    live = diagrams.fill(["01"], {0j: 0, 1 + 0j: 1}, 0j, flood)
    live.move(step=0)
    assert list(texts(live, "queue", 1).values()) == ["1−0j", "1−0j"]


def test_places_that_are_not_the_maps_are_refused():
    with pytest.raises(InputError, match="the map has '1' at the place 1−0j, and the dictionary"):
        diagrams.sweep(["01"], {0j: 0, 1j: 1}, print)
    with pytest.raises(InputError, match="cannot be drawn on this map"):
        drawn(figures.heatmap(["01", "23"], {1j: 1}, "t", "trails"))


def test_a_visited_set_collapses_the_rating():
    live = diagram(10, "fill_again")
    live.set(visited=False)
    assert says(live).startswith("Summits in the list: 4. Different ones: 2. With no visited set.")
    live.set(visited=True)
    assert says(live).startswith("Summits in the list: 2. Different ones: 2.")
    assert set(texts(live, "arrivals").values()) == {"1"}


@pytest.mark.parametrize("level", [0, 4, 9])
def test_the_sweep_grows_pascals_triangle(level):
    live = diagram(10, "sweep")
    live.set(level=level)
    steps = {(r, c): (abs(r - 9), abs(c - 9)) for r, c in np.ndindex(19, 19)}
    pascal = {cell: comb(i + j, i) for cell, (i, j) in steps.items() if i + j <= level}
    assert texts(live, "ways up") == as_text(pascal)
    assert says(live).startswith(f"{max(1, 4 * (2**level - 1)):,} way")
    assert f"numbers on {max(1, 4 * level)} cell" in says(live)


@pytest.mark.parametrize("name", ["score", "rating", "traffic"])
def test_each_heatmap_colours_the_trails_by_its_own_quantity(name):
    text = generate(10, 24)
    heights = {cell: int(x) for cell, x in brute_force.cells_of(text).items()}
    onward = [(cell,) for cell in heights if heights[cell] == 9]
    for way in onward:  # It grows as it goes.
        lower = (c for c in brute_force.around(way[0]) if heights.get(c) == heights[way[0]] - 1)
        onward += [(cell, *way) for cell in lower]
    values = {
        "score": Counter(start for start, _ in {(way[0], way[-1]) for way in onward}),
        "rating": Counter(way[0] for way in onward),
        "traffic": Counter(cell for way in onward if len(way) == 10 for cell in way),
    }[name]
    live = explore(10, text)
    live.set(heatmap=name)
    ax, word = live.frames.axes[0], {"score": "summits", "rating": "ways on"}.get(name, "through")
    [bar] = ax.child_axes
    assert word in bar.get_ylabel()
    norm = (LogNorm if bar.get_yscale() == "log" else Normalize)(*bar.get_ylim(), clip=True)
    [ringed] = marks(live, "chosen trailhead")
    for cell in values.keys() - brute_force.around(ringed):
        if 0 < heights[cell] < 9 and (count := values[cell]) > 1:  # A line of 1 is too thin.
            wanted = glow()(norm(count), bytes=True)[:3]
            np.testing.assert_allclose(colour_at(live, *cell), np.array(wanted, int), atol=2)
    discs = {cell for cell in values if heights[cell] == 0 and name != "traffic"}
    assert marks(live, "trailhead") == discs
    for cell in discs:
        wanted = glow()(norm(values[cell]), bytes=True)[:3]
        np.testing.assert_allclose(colour_at(live, *cell), np.array(wanted, int), atol=2)
    assert lit_steps(live) == {step for step in steps_of(onward) if set(step) <= values.keys()}


def lit_steps(live):
    [lines] = live.frames.axes[0].collections
    pieces = np.concatenate([path.vertices for path in lines.get_paths()] or [np.empty((0, 2))])
    ends = pieces.reshape(-1, 3, 2)[:, :2, ::-1].round().astype(int).tolist()
    return {(tuple(tail), tuple(tip)) for tail, tip in ends if tail != tip}


def test_a_busier_trail_is_brighter_and_wider():
    """Four trails share the lower row's start, and one has the upper row to itself."""
    rows = ["0123456789..", "............", "012345678...", "......789...", "......89...."]
    live = explore(10, "\n".join(rows))
    across = np.arange(-0.49, 0.5, 0.01)
    seen = []
    for row in 0, 2:
        colours = [colour_at(live, row + down, 1.5) for down in across]
        is_warm = [red > blue + 60 for red, _, blue in colours]
        seen.append((lightness(colour_at(live, row, 1.5)), sum(is_warm)))
    (dim, narrow), (bright, wide) = seen
    assert (bright > dim + 80, wide > 3 * narrow > 0) == (True, True)


def test_height_lights_the_whole_maps_trails_level_by_level():
    live = explore(10, text := generate(10, 24))
    trails, looks = brute_force.trails(text), set()
    for height in range(10):
        live.set(height=height)
        assert lit_steps(live) == steps_of(trail[: height + 1] for trail in trails)
        assert ("shown up to height" in says(live)) == (height < 9)
        looks.add(pixels_of(live)[:, :800].tobytes())
    assert len(looks) == 10


@pytest.mark.parametrize("name", ["score", "rating", "traffic"])
def test_ground_with_no_trail_is_plain_and_dark_at_every_height(name):
    live = explore(
        10, text := "\n".join(["0123456789" + "." * 14, *["0246813579" * 2 + "0246"] * 23])
    )
    live.set(heatmap=name)
    bare = [cell for cell, x in brute_force.cells_of(text).items() if cell[0] > 4 and x != "9"]
    assert {colour_at(live, *cell) for cell in bare} == {rgb(NIGHT)}


def test_every_height_can_be_read_at_puzzle_size():
    live, cells = explore(10), brute_force.cells_of(shipped(10, "large").read_text())
    live.set(heatmap="height")
    assert texts(live, "height") == cells
    [bar] = live.frames.axes[0].child_axes
    far = {x: cell for cell, x in cells.items() if cell[0] < 40}  # from the ring, and the edge
    shades = [colour_at(live, far[x][0] + 0.3, far[x][1] + 0.4) for x in "0123456789"]
    np.testing.assert_allclose(shades, [colour_at(bar, h, 0.5) for h in range(10)], atol=1)
    assert len(set(shades)) == 10
    live.set(height=4)
    covered = [colour_at(live, *np.add(far[x], (0.3, 0.4))) for x in "0123456789"]
    assert covered == shades[:5] + [rgb(GREY)] * 5
    assert min(map(lightness, shades)) > 120  # Black means only "no trail", in the other three.


def test_the_boxed_fork_has_the_numbers_that_the_prose_multiplies():
    names = notebook(10)[0]
    small, fork = names["small"], names["fork"]
    for counts, number in (names["ways_up"](small), "2"), (names["traffic"](small), "4"):
        ax = drawn(figures.heatmap(names["small_rows"], counts, "t", "n", boxed=[fork]))
        assert (marks(ax, "boxed"), texts(ax, "n")[1, 4]) == ({(1, 4)}, number)


@pytest.mark.parametrize("side", [10, 30, 140])
def test_a_heatmap_draws_counts_that_the_puzzles_rule_would_not_give(side):
    """Along a diagonal, with fractions, and on impassable ground."""
    rows = ["".join(str(r % 10) if r == c else "." for c in range(side)) for r in range(side)]
    counts = {complex(n, -n): n + 1 for n in range(10)} | {5 + 0j: 0.5}
    given, empty = (drawn(figures.heatmap(rows, each, "t", "n")) for each in (counts, {}))
    for place in counts:
        cell = -place.imag - 0.3 * (side == 10), place.real  # beside any digits
        assert colour_at(given, *cell) != colour_at(empty, *cell)
    assert side > 10 or texts(given, "n")[0, 5] == "0.5"


def test_a_large_terrain_has_its_numbers():
    ax = drawn(figures.terrain(generate(10, 40).split(), "t", numbers={3 - 5j: 7}))
    assert texts(ax, "arrivals") == {(5, 3): "7"}


def test_the_explorers_words_agree_with_its_picture():
    live = explore(10, shipped(10))
    assert max(texts(live, "arrivals", 1).values()) == "2"
    assert "has 5 trails, and its scores add up to 3." in says(live)
    assert "rating 4. No trailhead has a higher rating." in says(live)
    assert "at height 9 add up to 4." in says(live)
    assert live.controls["trailhead"].row.children[-1].value == "of 2"
    live.set(height=1)
    assert (len(texts(live, "arrivals", 1)), len(strokes(live, STEP, 1))) == (2, 1)
    point(live, "press", (5, 6))
    assert marks(live, "chosen trailhead") == {(5, 5)}
    assert "(5, 5), has score 1 and rating 1. In the" in says(live)


def test_a_dictionary_that_does_not_match_the_map_is_refused():
    swapped = {complex(0, column): column for column in range(10)}
    with pytest.raises(Fault, match="The picture needs column"):
        diagrams.fill(["0123456789"], swapped, 0j, lambda *_, watch: watch(0j, [], []))
