import re
from collections import Counter

import pytest

from helpers import figures
from helpers.day08 import diagrams
from helpers.drawing.style import GOLD
from helpers.explorers import explore
from helpers.generate import generate

from .. import brute_force
from ..maps import shipped, text_of
from ..pictures import (
    colour_at,
    diagram,
    drag,
    drawn,
    marks,
    pixels_of,
    point,
    rgb,
    says,
    strokes,
    texts,
)


def antinodes(text, part, rule="stepped", harmonics=10**9):
    return set(brute_force.antinode_pairs(text, part, rule, harmonics))


def field(*cells):
    return text_of([".T"[(r, c) in cells] for c in range(17)] for r in range(9))


def test_antenna_map():
    panel = figures.antenna_map(
        ["a...", "...B"], "t", {(1, 0)}, missed={(0, 2)}, arrows=[((0, 0), (0, 3))]
    )
    ax = drawn(panel)
    assert (marks(ax, "antinode"), marks(ax, "missed by stepping")) == ({(1, 0)}, {(0, 2)})
    assert texts(ax, "frequency") == {(0, 0): "a", (1, 3): "B"}
    assert strokes(ax, "one offset", digits=2) == {((0, 0.55), (0, 2.45))}
    assert (colour_at(ax, 1, 0), colour_at(ax, 0.2, 2)) == (rgb(GOLD), rgb("white"))
    assert colour_at(ax, 0.25, 0.25) != colour_at(ax, 1.25, 3.25)


def test_a_dragged_pair_has_antinodes_on_and_off_the_map():
    live = diagram(8, "pair")
    assert (marks(live, "antinode"), marks(live, "off the map")) == ({(1, 0)}, {(4, 9)})
    drag(live, (3, 6), (3, 4))
    assert (marks(live, "antinode"), marks(live, "off the map")) == ({(1, 2), (4, 5)}, set())
    assert says(live) == (
        "2 antinodes on the map. "
        "As (row, column), a is (2, 3) and b is (3, 4). Beyond b is (4, 5), and beyond a is (1, 2)."
    )
    assert colour_at(live, 1, 2) == rgb(GOLD)
    assert (texts(live, "frequency"), texts(live, "names")) == (
        {(2, 3): "T", (3, 4): "T"},
        {(1, 4): "a", (2, 5): "b"},
    )
    drag(live, (3, 4), (2, 3))
    assert "on one cell" in says(live)


def test_a_diagram_draws_the_function_that_it_is_given():
    assert marks(diagrams.pair(lambda a, b: (0, b[1])), "antinode") == {(0, 3), (0, 6)}
    assert marks(diagrams.harmonics(lambda rows: {(8, 0)}), "antinode") == {(8, 0)}


def test_a_caption_owns_up_to_what_the_picture_cannot_show():
    for live in (
        diagrams.harmonics(lambda rows: [(0, 0), (-1, 3)]),
        diagrams.collisions(["a.a"], lambda rows: [(0, 1), (-1, 3)]),
        diagrams.skipped(lambda rows, part: [(-1, 3)], lambda rows, part: []),
    ):
        assert "includes 1 place not on a cell of the map, such as (-1, 3)" in says(live)
    assert "does not have 1 of those" in says(live)
    assert "meets itself" in says(diagrams.scan(["aa"], lambda rows: [((0, 0), (0, 0))]))


def test_collisions():
    live = diagram(8, "collisions")
    live.set(frequency="B")
    point(live, "press", (5, 5))
    point(live, "press", (7, 6))
    rows = [list(row) for row in shipped(8).read_text().split()]
    rows[5][5], rows[7][6] = "B", "."
    behind = brute_force.antinode_pairs(text_of(rows), 1, "stepped")
    assert texts(live, "times") == {cell: f"×{2 * len(pairs)}" for cell, pairs in behind.items()}
    placed = 2 * sum(map(len, behind.values()))
    assert (
        says(live)
        == f"Antinodes are placed {placed} times, on {len(behind)} cells. The map has 7 antennas."
    )


def test_an_antenna_on_an_antinode_stands_aside_for_the_count():
    ax = diagram(8, "collisions").frames.axes[0]
    labels = [each for each in ax.patches if each.get_label() in ("times", "frequency")]
    written = {place: text for each in labels for place, text in each.texts.items()}
    [(row, column)] = [place for place in written if written[place] == "7"]
    assert (written[2, 4], row < 1.6, 4.4 < column < 4.5) == ("×2", True, True)


def test_harmonics():
    live = diagram(8, "harmonics")
    drag(live, (4, 8), (2, 7))
    assert marks(live, "antinode") == antinodes(field((3, 5), (2, 7)), 2)
    [((r1, c1), (r2, c2))] = strokes(live, "a pair's line", digits=6)
    assert (2 * r1 + c1, 2 * r2 + c2) == pytest.approx((11, 11))
    outwards = {((3, 5), (4, 3)), ((4, 3), (5, 1)), ((2, 7), (1, 9)), ((1, 9), (0, 11))}
    assert strokes(live, "one offset") == outwards
    assert says(live) == "6 antinodes. The offset is (-1, 2)."


def test_the_scan_meets_each_pair_once():
    live, met = diagram(8, "scan"), Counter()
    for count in range(8):
        live.set(count=count)
        assert len(strokes(live, "earlier pair")) == met.total()
        met[count] = len(strokes(live, "new pair"))
        assert (len(texts(live, "frequency")), len(texts(live, "faded"))) == (count, 7 - count)
    assert list(met.values()) == [0, 0, 0, 0, 1, 1, 2, 3]
    assert (
        says(live) == "The a at (7, 6) makes 3 new pairs. That is 7 pairs so far, with no repeats."
    )


@pytest.mark.parametrize("part", [1, 2])
def test_skipped_cells_are_hollow(part):
    live = diagram(8, "skipped")
    assert len(marks(live, "missed by stepping")) == 5
    drag(live, (5, 10), (3, 9))
    live.set(part=part)
    stepped, literal = (antinodes(field((3, 6), (3, 9)), part, r) for r in ("stepped", "literal"))
    assert marks(live, "antinode") == stepped
    assert marks(live, "missed by stepping") == literal - stepped != set()
    assert f"finds {len(stepped)}, and the literal rule {len(literal)}" in says(live)


@pytest.mark.parametrize("text", ["a..a..\n......\n.b..b.\n...a..\n", "aabb\n", "a.a..\n"])
def test_the_explorer_plots_what_it_counts_at_every_harmonic(text):
    live = explore(8, text)
    only_a = text.replace("b", ".")
    top = live.controls["harmonics"].field.max
    for part in 1, 2:
        for harmonics in range(top + 1):
            live.set(frequency="a", part=part, rule="literal", harmonics=harmonics)
            stepped, literal = (
                antinodes(only_a, part, r, harmonics) for r in ("stepped", "literal")
            )
            assert marks(live, "antinode") == stepped
            assert marks(live, "missed by stepping") == literal - stepped
            whole = antinodes(text, part, "literal", harmonics)
            assert marks(live, "others' antinodes") == whole - literal
            start = "So far, the" if part == 2 and harmonics < top else "The"
            assert says(live).startswith(f"{start} map has {len(whole)} antinode")
            assert f"Frequency a makes {len(literal)} of them" in says(live)
    assert literal == antinodes(only_a, 2, "literal")


def test_the_explorers_scan_lines_and_click():
    live = explore(8, shipped(8))
    assert (marks(live, "chosen cell"), "Cell" in says(live)) == (set(), False)
    live.set(frequency="all")
    point(live, "press", (8, 1))
    assert "'B' pair at (4, 3) and (6, 2); the 'a' pair at (4, 7) and (6, 4)" in says(live)
    assert "It has 7 antennas, and 7 pairs of equal frequency." in says(live)
    assert (marks(live, "chosen cell"), len(strokes(live, "through the chosen cell"))) == (
        {(8, 1)},
        2,
    )
    live.set(frequency="a", row=0, column=0)
    assert len(strokes(live, "a pair's line")) == 6
    assert sorted(texts(live, "faded").values()) == ["7", "B", "B"]
    live.set(scan=4, part=1)
    assert marks(live, "antinode") == {(2, 3), (5, 9)}
    assert says(live).startswith("So far, the map has")


def test_frequencies_are_lettered_at_puzzle_size():
    cells = brute_force.cells_of(shipped(8, "large").read_text())
    (live := explore(8)).set(frequency="all")
    assert texts(live, "frequency") == {cell: x for cell, x in cells.items() if x != "."}


@pytest.mark.parametrize("seed", range(5))
def test_the_explorer_opens_on_a_star_of_six_lines_with_the_whole_maps_count(seed):
    live = explore(8, text := generate(8, seed=seed))
    star = antinodes(re.sub(f"[^{live.values['frequency']}\n]", ".", text), 2)
    assert (marks(live, "antinode"), len(strokes(live, "a pair's line"))) == (star, 6)
    assert says(live).startswith(f"The map has {len(antinodes(text, 2)):,} antinodes in part 2.")


def test_the_opening_map_fills_its_frame_and_owns_up_to_what_is_beyond_it():
    live = diagram(8, "pair")
    (left, _), (right, _) = map(live.frames.place_of, [(0, -0.5), (0, 8.5)])
    assert right - left > 0.6
    assert {"3", "6", "9"} <= {tick.get_text() for tick in live.frames.axes[0].get_xticklabels()}
    drag(live, (3, 6), (4, 8))
    assert says(live).endswith("beyond a is (0, -2). (6, 13) is off the picture too.")


@pytest.mark.parametrize("frequency", "01234")
def test_the_chosen_antennas_have_their_keys_colour(frequency):
    live = explore(8, f"....\n.{frequency}..\n..{frequency}.\n....\n")
    key = live.frames.axes[0].get_legend()
    assert key.texts[0].get_text() == "antenna"
    assert colour_at(live, 1.24, 0.76) == rgb(key.legend_handles[0].get_color())


def test_an_antenna_in_the_top_row_is_as_whole_as_any_other():
    def pixels_of_antennas(row):
        rows = [["."] * 50 for _ in range(50)]
        rows[row][10] = rows[row][40] = "a"
        live = explore(8, text_of(rows))
        live.set(part=1)
        colour = live.frames.axes[0].get_legend().legend_handles[0].get_color()
        return (pixels_of(live)[..., :3] == rgb(colour)).all(axis=2).sum()

    assert pixels_of_antennas(0) == pytest.approx(pixels_of_antennas(25), rel=0.02)


def test_harmonics_is_disabled_in_part_1():
    live = explore(8, shipped(8))
    for part in 1, 2:
        live.set(part=part)
        assert {each.disabled for each in live.controls["harmonics"].row.children} == {part == 1}


def test_the_scan_opens_at_its_end_so_that_play_starts_it_afresh():
    field = diagram(8, "scan").controls["count"].field
    assert field.value == field.max == 7
