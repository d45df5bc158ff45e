import random
import string

import pytest

from helpers import InputError, diagnose, solve
from helpers.day08 import engine as antennas
from helpers.errors import MAX_BYTES, MAX_SIDE
from helpers.narration import read_rows

from .maps import serpentine, shipped, text_of


def test_day8_with_20000_antennas():
    cells, frequencies = ["."] * 500**2, string.digits + string.ascii_letters
    for number, place in enumerate(random.Random(0).sample(range(500**2), 20_000)):
        cells[place] = frequencies[number % 62]
    part1, part2 = solve(8, text_of(cells[i : i + 500] for i in range(0, 500**2, 500)))
    assert 240_000 < part1 <= part2 <= 500**2


def test_day10_at_600_a_side():
    bowls = text_of(
        (row + ".") * 30 for row in [*shipped(10, "bowl").read_text().split(), "." * 19]
    )
    assert solve(10, bowls * 30) == (900 * 36, 900 * 2044)


def test_day20_at_1411_a_side():
    text, _ = serpentine(706 * 1412 - 1, 1411)
    assert len(text.split()) == 1411
    # Through each of 705 walls, the cheat k cells from the bend saves 2k, for k up to 1,410.
    part1, part2 = solve(20, text)
    assert part1 == 705 * (1410 - 49) < part2


def test_any_cheat_length_on_a_puzzle_sized_map():
    large = shipped(20, "large")
    assert solve(20, large, cheat_length=10**30) == solve(20, large, cheat_length=280)


def test_the_largest_side_is_accepted():
    assert solve(10, ("1" * MAX_SIDE + "\n") * MAX_SIDE) == (0, 0)


@pytest.mark.parametrize(
    "text", ["." * (MAX_SIDE + 1), ".\n" * (MAX_SIDE + 1)], ids=["wide", "tall"]
)
def test_a_longer_side_is_refused(text):
    with pytest.raises(InputError, match="2,048 cells a side"):
        solve(8, text)


def test_a_huge_file_is_refused_unread(tmp_path, monkeypatch):
    with (huge := tmp_path / "huge").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    monkeypatch.delattr("helpers.reading.read_stream")
    with pytest.raises(InputError, match="32 MiB"):
        solve(8, huge)


def test_too_many_pairs():
    with pytest.raises(InputError, match="49,995,000 pairs"):
        solve(8, ("a" * 100 + "\n") * 100)


def test_too_many_visits(monkeypatch):
    monkeypatch.setattr(antennas, "MAX_VISITS", 100)
    with pytest.raises(InputError, match="visit more than the limit"):
        solve(8, shipped(8, "large"))


def test_too_long_a_cheat_for_a_huge_map():
    with pytest.raises(InputError, match="shorter cheat length"):
        solve(20, serpentine(500_000, 1000)[0], cheat_length=100)


@pytest.mark.parametrize(
    ("day", "text", "limit"), [(10, "0" * 257, "256 cells"), (8, "a" * 201, "20,000 pairs")]
)
def test_plain_python_has_lower_limits(day, text, limit):
    with pytest.raises(InputError, match=limit):
        read_rows(day, text)
    with pytest.raises(InputError, match=limit):
        diagnose(day, text, 1, 12345)


def test_the_notebooks_reader_refuses_a_maze_with_no_route():
    with pytest.raises(InputError, match="no route"):
        read_rows(20, "S#E")
