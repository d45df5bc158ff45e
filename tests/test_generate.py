from math import gcd
from random import Random

import pytest

from helpers import InputError, solve
from helpers.day08 import maps
from helpers.days import all_days
from helpers.generate import generate
from helpers.privacy import digest, is_ours

from . import brute_force
from .maps import DAYS, shipped, text_of


@pytest.mark.parametrize("day", DAYS)
def test_shipped_maps_regenerate(day):
    assert generate(day) == shipped(day, "large").read_text()


def test_each_shipped_map_is_known_by_its_digest():
    for day in all_days():
        assert {
            name: digest(shipped(day.number, name).read_text()) for name in day.shipped
        } == day.shipped


@pytest.mark.parametrize("day", DAYS)
def test_size_and_seed(day):
    rows = generate(day, 23).split()
    assert [len(row) for row in rows] == [23] * 23
    assert rows != generate(day, 23, seed=1).split()
    with pytest.raises(InputError, match="size"):
        generate(day, 4)


def test_day8_offsets_are_coprime():
    assert solve(8, generate(8)) == solve(8, generate(8), rule="literal")


def test_no_day8_pair_shares_a_row_or_a_column():
    rows = generate(8).split()
    for line in *rows, *zip(*rows, strict=True):
        antennas = [x for x in line if x != "."]
        assert len(antennas) == len(set(antennas))


def test_a_readers_copy_of_the_former_day8_map_is_still_ours():
    former = text_of(maps.generate(50, Random(2024), is_allowed=lambda *offset: gcd(*offset) == 1))
    assert (solve(8, former), former == generate(8), is_ours(former)) == ((304, 1081), False, True)


def test_day10_has_as_many_trails_as_a_real_input():
    score, rating = solve(10, generate(10))
    assert 450 <= score <= 850
    assert 950 <= rating <= 1800


def test_day20_is_one_corridor_that_fills_the_map():
    text = generate(20)
    cells, times = brute_force.cells_of(text), brute_force.distances(text, "S")
    assert sorted(times.values()) == list(range(text.count(".") + 2))
    assert cells[max(times, key=times.get)] == "E"
    assert len(times) > 9000
