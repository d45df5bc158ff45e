from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import race, savings, solve, trails
from helpers.antennas import RULES, find_antinodes
from helpers.grids import cells_where, from_rows
from helpers.pointing import fill_from, pairs_behind

from . import brute_force
from .maps import antenna_maps, mazes, serpentine, shipped, terrains

pytestmark = pytest.mark.filterwarnings("ignore::helpers.InputWarning")
rules = st.sampled_from(RULES)


def nonzero(array):
    return {cell: array[cell] for cell in cells_where(array != 0)}


def test_bounds_checks_are_on():
    no_counts, line, one = np.zeros(0, np.int64), np.zeros(4, np.int16), np.zeros(1, np.int64)
    with pytest.raises(IndexError):
        race.tally_cheats(no_counts, line, line, one, one)


@given(antenna_maps(), rules)
def test_day8_answers(text, rule):
    expected = tuple(len(brute_force.antinode_pairs(text, part, rule)) for part in (1, 2))
    assert solve(8, text, rule=rule) == expected


@given(antenna_maps(), rules, st.sampled_from([1, 2]), st.integers(0, 3))
def test_day8_cells_and_the_pairs_behind_them(text, rule, part, harmonics):
    grid, expected = (
        from_rows(text.split()),
        brute_force.antinode_pairs(text, part, rule, harmonics),
    )
    assert set(cells_where(find_antinodes(grid, rule, harmonics)[part - 1])) == set(expected)
    for cell in np.ndindex(grid.shape):
        behind = [pair[1:] for pair in pairs_behind(grid, cell, part, rule, harmonics)]
        assert sorted(behind) == sorted(expected.get(cell, []))


@given(terrains())
def test_day10_answers_and_traffic(text):
    found = brute_force.trails(text)
    assert solve(10, text) == (len({(t[0], t[-1]) for t in found}), len(found))
    traffic = trails.traffic(trails.heights_of(from_rows(text.split())))
    assert nonzero(traffic) == Counter(cell for trail in found for cell in trail)


@given(terrains(), st.booleans())
def test_day10_fill(text, visited_set):
    heights, found = trails.heights_of(from_rows(text.split())), brute_force.trails(text)
    for head in cells_where(heights == 0):
        ends = [trail[-1] for trail in found if trail[0] == head]
        arrivals = fill_from(heights, head, 9, visited_set=visited_set).arrivals
        at_summits = {cell: ways for cell, ways in arrivals.items() if heights[cell] == 9}
        assert at_summits == Counter(set(ends) if visited_set else ends)


@pytest.mark.parametrize("name", ["bowl", "snowflake"])
def test_day10_summit_labels_never_clash(name):
    rows = shipped(10, name).read_text().split()
    found = brute_force.trails("\n".join(rows))
    for down, right in np.ndindex(20, 20):  # The labels repeat every 20 cells.
        moved = ["." * (19 + right)] * down + ["." * right + row for row in rows]
        assert solve(10, "\n".join(moved)) == (len({t[-1] for t in found}), len(found))


@given(mazes(), st.integers(0, 18), st.integers(1, 6))
def test_day20_answers(text, length, threshold):
    expected = tuple(
        sum(saving >= threshold for saving in brute_force.cheats(text, longest).values())
        for longest in (2, length)
    )
    assert solve(20, text, cheat_length=length, threshold=threshold) == expected


@given(mazes(), st.integers(2, 8), st.integers(1, 4))
def test_day20_histograms_starts_and_best_cheats(text, length, threshold):
    course, expected = race.measure(from_rows(text.split())), brute_force.cheats(text, length)
    counts, width, _ = savings.histograms(course, 8)
    bins = {k: n for k, n in enumerate(counts[length]) if n}
    assert bins == Counter(saving // width for saving in expected.values())
    starts = savings.by_start(course, length, threshold)
    assert nonzero(starts.counts) == Counter(a for (a, _), s in expected.items() if s >= threshold)
    for cell in brute_force.distances(text, "S"):
        most = max((saving for (a, _), saving in expected.items() if a == cell), default=0)
        cheat = savings.best_cheat(course, cell, length)
        assert starts.savings[cell] == most == (expected[cheat[:2]] if cheat else 0)
    for cheat in savings.best_few(course, starts, length):
        assert expected[cheat[:2]] == cheat.saving >= threshold


# On these maps the engine changes from 16 bits to 32 between 32,246 and 32,247 cells.
@pytest.mark.parametrize(
    "cells", [127, 128, 256, 32_246, 32_247, 32_767, 32_768, 32_769, 65_535, 65_536, 65_537, 70_001]
)
def test_day20_across_integer_widths(cells):
    text, path = serpentine(cells, min(200, cells // 4))
    time = {cell: index for index, cell in enumerate(path)}
    offsets = [(r, c) for r in range(-3, 4) for c in range(-3, 4) if abs(r) + abs(c) <= 3]
    expected = Counter(
        time.get((row + r, column + c), 0) - index - abs(r) - abs(c)
        for index, (row, column) in enumerate(path)
        for r, c in offsets
    )
    course = race.measure(from_rows(text.split()))
    for threshold in (1, 128, 256, 398, 32_767, 32_768, 65_536, 65_537, 2**31, 2**32 + 1, 10**30):
        count = sum(n for saving, n in expected.items() if saving >= threshold)
        assert solve(20, text, cheat_length=3, threshold=threshold).part2 == count
        assert savings.by_start(course, 3, threshold).counts.sum() == count


def test_the_widths_tested_straddle_the_engines_switch():
    def width(cells):
        course = race.measure(from_rows(serpentine(cells, 200)[0].split()))
        return race.lay_out(course, race.diamond(3, course.to_end.shape)).lead.itemsize

    assert (width(32_246), width(32_247)) == (2, 4)


def test_day20_savings_over_65535():
    """A straight lane beside a serpentine brings E back to two steps from S."""
    rows = serpentine(401 * 171 - 1, 400)[0].replace("E", ".").split()
    rows = ["E#" + rows[0], *(".#" + row for row in rows[1:]), ".#" + "#" * 399 + ".", "." * 402]
    text = "\n".join(rows)
    best = brute_force.distances(text, "S")[0, 0]
    assert best > 65_540
    assert solve(20, text, threshold=best - 2).part1 == 1
    assert solve(20, text, threshold=best - 1) == (0, 0)


@pytest.mark.parametrize(("day", "text"), [(8, "."), (8, "aA\n"), (10, "5"), (10, "."), (20, "SE")])
def test_nothing_to_count_gives_plain_zeros(day, text):
    answers = solve(day, text)
    assert answers == (0, 0)
    assert type(answers.part1) is type(answers.part2) is int
