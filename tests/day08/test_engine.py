import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import solve
from helpers.day08 import engine
from helpers.day08.engine import RULES, find_antinodes
from helpers.day08.explorer import pairs_behind
from helpers.generate import generate
from helpers.grids import cells_where, from_rows

from .. import brute_force
from ..maps import antenna_maps

pytestmark = pytest.mark.filterwarnings("ignore::helpers.InputWarning")
rules = st.sampled_from(RULES)


@given(antenna_maps(), rules)
def test_day8_answers(text, rule):
    expected = tuple(len(brute_force.antinode_pairs(text, part, rule)) for part in (1, 2))
    assert solve(8, text, rule=rule, as_is=True) == expected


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


@pytest.mark.parametrize("batch", [1, 2, 3, 7])
def test_day8_loses_no_pair_between_batches(batch, monkeypatch):
    monkeypatch.setattr(engine, "VISITS_AT_ONCE", 20 * batch)
    text = generate(8, 20)
    expected = tuple(len(brute_force.antinode_pairs(text, part, "stepped")) for part in (1, 2))
    assert solve(8, text, rule="stepped") == expected
    grid = from_rows(text.split())
    sizes = [len(lines.origin) for lines in engine.lines_of(grid, "stepped")]
    assert (sizes[0], sum(sizes)) == (batch, engine.count_pairs(grid))
