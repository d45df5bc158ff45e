from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import solve
from helpers.day20 import engine, savings
from helpers.grids import from_rows

from .. import brute_force
from ..maps import corridors, mazes, serpentine

pytestmark = pytest.mark.filterwarnings("ignore::helpers.InputWarning")


@settings(max_examples=300)
@given(mazes() | corridors(), st.integers(0, 18), st.integers(1, 6))
def test_day20_answers(text, length, threshold):
    expected = tuple(
        sum(saving >= threshold for saving in brute_force.cheats(text, longest).values())
        for longest in (2, length)
    )
    assert solve(20, text, cheat_length=length, threshold=threshold) == expected


@given(mazes() | corridors(), st.integers(2, 8))
def test_day20_histograms_and_best_cheats(text, length):
    course, expected = engine.measure(from_rows(text.split())), brute_force.cheats(text, length)
    tally = savings.Tally(course)
    tally.up_to(5)  # It must get there from either side.
    assert {2 * k: n for k, n in enumerate(tally.up_to(length)) if n} == Counter(expected.values())
    for cell in brute_force.distances(text, "S"):
        most = max((saving for (a, _), saving in expected.items() if a == cell), default=0)
        cheat = savings.best_cheat(course, cell, length)
        assert most == (expected[cheat[:2]] if cheat else 0)


# On these maps the loop goes from 16 bits to 32 after 32,246 cells.
@pytest.mark.parametrize(
    "cells",
    [
        127,
        256,
        16_385,
        32_246,
        32_247,
        32_767,
        32_768,
        32_769,
        65_535,
        65_536,
        65_537,
        70_001,
    ],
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
    course = engine.measure(from_rows(text.split()))
    for threshold in (1, 128, 256, 398, 32_767, 32_768, 65_536, 65_537, 2**31, 2**32 + 1, 10**30):
        count = sum(n for saving, n in expected.items() if saving >= threshold)
        assert solve(20, text, cheat_length=3, threshold=threshold, as_is=True).part2 == count
        offsets = engine.diamond(3, course.to_end.shape)
        assert engine.cheats_by_offset(course, offsets, threshold).sum() == count
        assert savings.Tally(course).up_to(3)[(threshold + 1) // 2 :].sum() == count


def test_the_widths_tested_straddle_the_engines_switch():
    def width(cells):
        course = engine.measure(from_rows(serpentine(cells, 200)[0].split()))
        return engine.lay_out(course, engine.diamond(3, course.to_end.shape))[0].itemsize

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
