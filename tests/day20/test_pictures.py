import re
from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest

from helpers import figures, solve
from helpers.day20 import diagrams
from helpers.day20.explorer import longest_typed
from helpers.day20.figures import WALL_GREY
from helpers.day20.histogram import UNCOUNTED
from helpers.drawing.style import BLUE, GOLD, NIGHT, RED
from helpers.explorers import explore
from helpers.generate import generate

from .. import brute_force
from ..maps import serpentine, shipped
from ..pictures import (
    bars,
    colour_at,
    diagram,
    diagrams_of_maze,
    drag,
    drawn,
    marks,
    notebook,
    pixels_in,
    point,
    press,
    rgb,
    says,
    strokes,
    texts,
)

SMALL = shipped(20).read_text()


def plotted(picture, label, panel=0):
    """A histogram of one bar to each saving."""
    return {round((a + b) / 2): top for a, b, top in bars(picture, label, panel)}


def test_track():
    ax = drawn(
        figures.track(["S#E", "..."], "t", {(0, 0): 4, (0, 2): 0}, cheats=[((0, 0), (0, 2))])
    )
    assert texts(ax, "times") == {(0, 0): "4", (0, 2): "0"}
    assert strokes(ax, "cheat") == {((0, 0), (0, 2))}
    assert (colour_at(ax, 0.3, 1), colour_at(ax, 1, 1)) == (rgb(WALL_GREY), rgb("white"))


@pytest.mark.parametrize("threshold", [3, 4])
def test_a_small_histogram_is_linear_and_cut_at_the_threshold(threshold):
    ax = drawn(figures.savings_histogram({2: 5, 4: 7, 8: 2}, threshold, "t"))
    assert (plotted(ax, "not counted"), plotted(ax, "counted")) == ({2: 5}, {4: 7, 8: 2})
    assert (colour_at(ax, 1, 2), colour_at(ax, 1, 8)) == (rgb(UNCOUNTED), rgb(BLUE))
    assert ({x for (_, x), _ in strokes(ax, "threshold")}, ax.get_yscale()) == (
        {3},  # between the two bars
        "linear",
    )


def test_a_histogram_draws_savings_of_nothing_and_losses():
    ax = drawn(figures.savings_histogram({-4: 3, 0: 9, 2: 5}, 1, "t"))
    assert (plotted(ax, "not counted"), plotted(ax, "counted")) == ({-4: 3, 0: 9}, {2: 5})


def test_a_dragged_cheat_shows_both_routes():
    live = diagram(20, "race")
    drag(live, live.values["a"], (1, 1))
    drag(live, live.values["b"], (1, 3))
    assert says(live).startswith(
        f"This cheat saves {brute_force.cheats(SMALL, 2)[(1, 1), (1, 3)]} "
    )
    assert (len(strokes(live, "honest route")), len(strokes(live, "route with the cheat"))) == (
        28,
        14,
    )
    assert strokes(live, "cheat") == {((1, 1), (1, 3))}
    assert "takes 28. With the cheat it takes 0 to get there + 2 cheating + 14 to" in says(live)
    assert says(live).endswith("finish = 16.")
    drag(live, (1, 1), (1, 7))
    assert says(live).startswith("This cheat loses 8 ")
    drag(live, (1, 3), (0, 3))
    assert ("not a cheat" in says(live), strokes(live, "route with the cheat")) == (True, set())


def test_the_layers_have_edges_that_only_go_down():
    live = diagram(20, "stack")
    edges = strokes(live, "one-way edge", digits=2)
    assert len(edges) == 4 + 6  # From S: back to S from all four sides, to E, and down the track.
    assert all(a[0] + 2 < b[0] for a, b in edges)
    assert len(strokes(live, "two-way edge", digits=2)) == 2 * 2 * 6
    [gold] = [each for each in live.frames.axes[0].patches if each.get_label() == "chosen"]
    row, column = min(tail for tail, _ in edges)
    assert gold.get_path().contains_point((column, row))
    assert pixels_in(live, GOLD).sum() > 500
    live.set(index=5)
    assert "from the gold cell can land on 2 other cells" in says(live)
    assert strokes(live, "one-way edge", digits=2).isdisjoint(edges)


def test_the_search_fills_the_layers():
    live, times = diagram(20, "search"), brute_force.distances(SMALL, "S")
    live.set(time=9, labels=False)
    assert set(texts(live, "states")) == {cell for cell in times if times[cell] <= 9}
    assert set(texts(live, "states", 2).values()) == {"1"}
    assert "It counts that cell's fixed states. The pale curve is the rest" in says(live)
    bare = max(length for _, (length, _) in strokes(live, "queue", 3))
    live.set(labels=True)
    done = sum(int(n) for layer in range(3) for n in texts(live, "states", layer).values())
    [(waiting, _)] = marks(live, "now", 3)
    assert says(live).startswith(f"By time 9: {done} states fixed, and {waiting:.0f} in the queue.")
    assert max(length for _, (length, _) in strokes(live, "queue", 3)) > 3 * bare
    assert max(time for _, (_, time) in strokes(live, "queue", 3)) == 9
    live.move(time=999)
    assert ("and 0 in the queue" in says(live), "pale" in says(live)) == (True, False)
    shortcuts = sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) in (0, 2) for a in times for b in times)
    assert set(texts(live, "states", 2).values()) == {str(shortcuts)}


def test_the_frontier_spreads_down_several_branches_in_order_of_time():
    live = diagram(20, "frontier")
    times = brute_force.distances("\n".join(notebook(20)[0]["forks"]), "E")
    assert [chip[0] for chip in texts(live, "queue", 1).values()] == list("344444")
    for step in range(len(times)):
        live.set(step=step)
        chips = [chip.split(": ") for chip in texts(live, "queue", 1).values()]
        queue = {eval(cell): int(time) for time, cell in chips}
        assert marks(live, "in the queue") == queue.keys()
        assert [*queue.values()] == sorted(times[cell] for cell in queue)
        assert len(texts(live, "times")) == step + len(queue)
        assert says(live).startswith(f"The queue holds {len(queue)} cell")
    live.move(step=999)
    assert (marks(live, "in the queue"), [*texts(live, "queue", 1).values()]) == (set(), ["empty"])
    assert (
        says(live) == f"The queue holds 0 cells. The search has given a time to {len(times)} cells."
    )
    assert texts(live, "times") == {cell: str(time) for cell, time in times.items()}


def test_the_subtraction_reads_the_times_from_e():
    live, times = diagram(20, "subtraction"), brute_force.distances(SMALL, "E")
    assert texts(live, "times") == {cell: str(time) for cell, time in times.items()}
    live.set(a=(3, 5), b=(3, 7))
    drag(live, (3, 5), (5, 2))
    assert says(live).startswith(
        f"23 − 8 − 7 = {brute_force.cheats(SMALL, 7)[(5, 2), (3, 7)]} saved"
    )


@pytest.mark.parametrize("length", [2, 6])
def test_the_cross_misses_the_bent_cheats(length):
    live, cheats = diagram(20, "offsets"), brute_force.cheats(SMALL, length)
    drag(live, live.values["start"], (3, 1))
    live.set(length=length)
    straight = {(a, b) for a, b in cheats if a[0] == b[0] or a[1] == b[1]}
    assert marks(live, "found") == {b for a, b in straight if a == (3, 1)}
    assert marks(live, "missed") == {b for a, b in cheats.keys() - straight if a == (3, 1)}
    corner = 3 + 1.5, 1 + 0.5 + (length - 1)  # on the diamond's edge, but off the cross
    assert [
        corner
        in {a for a, _ in strokes(live, s, digits=1)} | {b for _, b in strokes(live, s, digits=1)}
        for s in ("cross", "diamond")
    ] == [False, True]
    assert f"finds {len(straight)} cheats, and the diamond {len(cheats)}." in says(live)
    assert f"the cross misses {len(marks(live, 'missed'))}." in says(live)
    assert (
        len(strokes(live, "cross", digits=1))
        == len(strokes(live, "diamond", digits=1))
        == 8 * length + 4
    )


@pytest.mark.parametrize(("length", "threshold"), [(2, 10), (9, 7)])
@pytest.mark.parametrize("is_explorer", [False, True])
def test_both_sliders_move_the_small_histogram(length, threshold, is_explorer):
    live = explore(20, SMALL) if is_explorer else diagram(20, "histogram")
    live.set(length=length, threshold=threshold)
    savings = Counter(brute_force.cheats(SMALL, length).values())
    counted = {saving: n for saving, n in savings.items() if saving >= threshold}
    assert plotted(live, "counted", is_explorer) == counted
    assert plotted(live, "not counted", is_explorer) == savings - Counter(counted)
    assert f"{sum(counted.values())} cheats" in says(live)


def test_walls_part_one_search_from_two():
    live = diagram(20, "walls")
    real = set(brute_force.cheats("\n".join(live.values["rows"]), 2))
    assert (strokes(live, "both count it"), marks(live, "opened")) == (real, {(1, 2)})
    assert len(strokes(live, "one search alone") - real) == 7
    assert says(live).startswith(
        f"Cheats counted: {len(real) + 7} with one search, and {len(real)} with two."
    )
    point(live, "press", (1, 2))
    assert strokes(live, "both count it") == set(brute_force.cheats(SMALL, 2))
    assert (strokes(live, "one search alone"), "They agree" in says(live)) == (set(), True)
    for cell, explanation in ((1, 1), "have to stay"), ((3, 1), "no route"):
        point(live, "press", cell)
        assert explanation in says(live)
    assert colour_at(live, 3, 1) == rgb(WALL_GREY)


@pytest.mark.parametrize(
    "text", ["##### #S#E# #.#.# #...# #####", "#### #SE# ####", generate(20, 9)]
)
def test_each_diagram_opens_on_any_maze(text):
    for live in diagrams_of_maze(rows := text.split()):
        assert says(live)
        assert "#" not in {rows[int(r)][int(c)] for r, c in marks(live, "handle")}


def test_a_changed_function_gets_a_caption_that_is_true_of_it():
    rows, ours = SMALL.split(), SimpleNamespace(**notebook(20)[0])
    live = diagrams.subtraction(rows, ours.times_from, lambda t, a, b: t[a] - t[b], ours.parse)
    live.set(a=(3, 5), b=(3, 7))
    assert says(live).startswith("18 − 8 − 0 = 10 saved.")

    live = diagrams.histogram(lambda *_: 7, lambda *_: dict(enumerate([3, 9, 10, 11, 11])), None)
    assert (plotted(live, "not counted"), plotted(live, "counted")) == (
        {3: 1, 9: 1},
        {10: 1, 11: 2},
    )
    assert re.fullmatch(r"Counted: 3 cheats\..* counts them gives 7\.", says(live))

    def moves(course, state):
        return [(1, (state[0], (state[1] + 1) % 3))]

    assert "has 2 edges back up" in says(diagrams.stack(["SE"], moves, list, ours.State))
    live = diagrams.walls(["SE"], lambda rows: {}, lambda rows: {((0, 0), (0, 1)): 2}, list)
    assert (strokes(live, "both count it"), len(strokes(live, "two alone"))) == (set(), 1)


def test_walls_leaves_it_to_the_readers_code_whether_there_is_a_route():
    through_the_wall = {((0, 0), (0, 2)): 2}
    live = diagrams.walls(["S#E"], lambda _: through_the_wall, lambda _: through_the_wall, list)
    assert says(live).startswith("Cheats counted: 1 with one search, and 1 with two.")


def test_the_explorer_counts_what_solve_does():
    live, large = explore(20), shipped(20, "large")
    slider = live.controls["threshold"].row.children[1]
    assert 0.35 < slider.value / slider.max < 0.65
    for length, threshold in (2, 1), (37, 101), (100, 9000), (20, 9436):
        live.set(length=length, threshold=threshold)
        count = solve(20, large, cheat_length=length, threshold=threshold).part2
        assert says(live).startswith(f"{count:,} cheats")
    for part, count in enumerate(solve(20, large), 1):
        press(live, f"Part {part}")
        assert says(live).startswith(f"{count:,} cheats")


@pytest.mark.parametrize("length", [2, 3, 4, 7, 10, 20])
def test_the_arrow_that_the_caption_describes_can_be_seen(length):
    live = diagram(20, "explore")
    live.set(length=length)
    assert "The arrow is" in says(live)
    assert pixels_in(live, RED).sum() > 120


def test_the_close_up_shows_the_cheat_jumping_a_wall():
    live = diagram(20, "explore")
    press(live, "Part 1")
    start = eval(re.search(r"\(\d+, \d+\)", says(live))[0])
    times = brute_force.distances(shipped(20, "large").read_text(), "E")
    two_away = {far for near in brute_force.around(start) for far in brute_force.around(near)}
    end = min(two_away & times.keys(), key=times.get)
    [(tail, tip)] = strokes(live, "cheat", digits=3)
    one_cell = np.subtract(tip, tail) / 2
    assert np.sign(one_cell).tolist() == np.sign(np.subtract(end, start)).tolist()
    beside = 0.42 * one_cell[::-1]
    seen = [colour_at(live, *(tail + n * one_cell + beside)) for n in (-0.42, 1, 2.42)]
    assert (seen[0], seen[1], seen[2]) == (
        colour_at_opening(start),
        rgb(NIGHT),
        colour_at_opening(end),
    )


def test_the_close_up_is_labelled_and_no_line_leads_to_it():
    live = diagram(20, "explore")
    assert strokes(live, "close-up") == set()
    press(live, "Part 1")
    sides = strokes(live, "close-up", digits=3)
    assert [a[0] == b[0] or a[1] == b[1] for a, b in sides] == [True] * 8  # two squares
    assert list(texts(live, "tab").values()) == ["close-up"]


def test_the_close_up_never_covers_the_cell_that_it_enlarges():
    live = diagram(20, "explore")
    for position in range(0, 9437, 200):
        live.set(length=2, position=position)
        [(row, column)] = marks(live, "chosen cell")
        left, right, bottom, top = live.frames.axes[0].images[-1].get_extent()
        assert right - left < 70
        assert not (left - 3 < column < right + 3 and top - 3 < row < bottom + 3)


def colour_at_opening(cell):
    """With the chosen cell far away."""
    (live := explore(20)).set(length=2, position=3000)
    return colour_at(live, *cell)


def test_a_click_spells_out_the_best_cheat():
    live = explore(20, SMALL)
    live.set(length=2)
    point(live, "press", (1, 7))
    assert "28 honestly − (18 from S + 2 cheating + 0 to E) = 8 saved" in says(live)
    assert {a for a, _ in strokes(live, "reach", digits=1)} == {
        (-1.5, 7),
        (1, 9.5),
        (3.5, 7),
        (1, 4.5),
    }
    assert strokes(live, "cheat") == {((1, 7), (1, 9))}
    point(live, "press", (3, -4))  # off the map
    assert marks(live, "chosen cell") == {(1, 7)}


def test_the_longest_length_to_type_is_less_on_a_large_map():
    assert [longest_typed((side, side)) for side in (3, 141, 500, 2048)] == [100, 100, 44, 20]
    assert explore(20, serpentine(125_000, 500)[0]).controls["length"].field.max == 44


def test_the_readers_own_plot_shows_where_the_cheats_start():
    live = diagram(20, "plot")
    live.set(length=4, threshold=6)
    starts = Counter(a for (a, _), saved in brute_force.cheats(SMALL, 4).items() if saved >= 6)
    written = {
        text.get_position()[::-1]: int(text.get_text()) for text in live.frames.axes[0].texts
    }
    assert +Counter(written) == starts
    assert says(live).endswith(f"each cell ({starts.total()} in all). Length: 4. Threshold: 6.")
