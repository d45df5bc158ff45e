from collections import Counter

import numpy as np
import pytest
from hypothesis import given

from helpers import solve
from helpers.day10 import engine
from helpers.day10.engine import fill_from
from helpers.grids import cells_where, from_rows

from .. import brute_force
from ..maps import nonzero, shipped, terrains

pytestmark = pytest.mark.filterwarnings("ignore::helpers.InputWarning")


@given(terrains())
def test_day10_answers_and_traffic(text):
    found = brute_force.trails(text)
    assert solve(10, text, as_is=True) == (len({(t[0], t[-1]) for t in found}), len(found))
    traffic = engine.traffic(engine.heights_of(from_rows(text.split())))
    assert nonzero(traffic) == Counter(cell for trail in found for cell in trail)


@given(terrains())
def test_day10_fill(text):
    heights, found = engine.heights_of(from_rows(text.split())), brute_force.trails(text)
    for head in cells_where(heights == 0):
        ends = [trail[-1] for trail in found if trail[0] == head]
        at_summits = fill_from(heights, head)[9].arrivals
        assert at_summits == Counter(ends)


@pytest.mark.parametrize("name", ["bowl", "snowflake"])
def test_day10_summit_labels_never_clash(name):
    rows = shipped(10, name).read_text().split()
    found = brute_force.trails("\n".join(rows))
    for down, right in np.ndindex(20, 20):  # The labels repeat every 20 cells.
        moved = ["." * (19 + right)] * down + ["." * right + row for row in rows]
        assert solve(10, "\n".join(moved), as_is=True) == (len({t[-1] for t in found}), len(found))


def test_day10_is_right_where_an_index_has_32_bits(monkeypatch):
    flatnonzero = np.flatnonzero
    monkeypatch.setattr(np, "flatnonzero", lambda flags: flatnonzero(flags).astype(np.int32))
    text = shipped(10, "snowflake").read_text()
    assert solve(10, text).part1 == len({trail[-1] for trail in brute_force.trails(text)})
