import pytest

from helpers import InputError, solve
from helpers.days import all_days
from helpers.generate import generate
from helpers.reading.shipped import digest

from . import brute_force
from .maps import DAYS, shipped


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
