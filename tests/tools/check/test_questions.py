"""Where more than one printed number could be the answer."""

import re

import pytest

from aoc2024_tools.check.printed import numbers_in
from aoc2024_tools.check.questions import choices
from aoc2024_tools.check.trials import Run, Trial
from helpers import solve

from .reader import OWN

MINE = solve(8, OWN)


def printing(text):
    return Trial(None, 300, Run(numbers_in(text)), None)


def column(length):
    return "".join(f"{number}\n" for number in range(length))


def test_each_pick_is_counted_from_the_end_that_a_list_does_not_move():
    tried = [printing(f"aa 1\nbb 2\ncc 3\n{column(n)}dd 4\nee 5") for n in (7, 12)]
    offered = re.findall(r"--pick (\S+) +(\d)", choices(tried[0], tried))
    assert offered == [("1", "1"), ("2", "2"), ("3", "3"), ("-2", "4"), ("-1", "5")]


def test_of_many_numbers_those_that_change_are_offered():
    constants = "".join(f"{letter * 2} 1\n" for letter in "abcdefghijk")
    tried = [printing(f"found {number}\n{constants}") for number in (5, 6)]
    lines = choices(tried[0], tried).splitlines()
    assert (len(lines), lines[0]) == (8, "--pick 1    5 in the line 'found 5'")


@pytest.mark.parametrize(
    ("ending", "line", "direction"),
    [
        ("print('cells:', high); print('total:', 0)", "total: 0", "too low"),
        ("print('total:', high); print('workers:', 4)", "total: ", "too high"),
        ("print(high); print(b + 1)", r"\d+\n", "too high"),
        ("print(f'{b} (part 2), {high} (part 1)')", r"(\d+) in the line .*, \2 ", "too high"),
    ],
)
def test_it_asks_and_the_pick_that_it_offers_works(reader, few_runs, ending, line, direction):
    status, out = reader.check(ending)
    assert (status, "printed for your map" in out, "A small map" in out) == (2, True, False)
    pick = re.search(rf"--pick (-?\d+) +(?:\d+ in the line ')?{line}", out)[1]
    status, out = reader.check(ending, "--pick", pick)
    assert (status, f"is {direction} on your own map" in out) == (1, True)


@pytest.mark.parametrize(
    ("line", "status"),
    [("Loaded {} rows", 2), ("Found 0 of them", 1), ("Part 1: {}", 1), ("=> {}", 1)],
)
def test_a_constant_among_other_words_is_asked_about(reader, few_runs, line, status):
    ending = f"open('answer', 'w').write(str(a)); print({line!r}.format(len(text.split())))"
    got, out = reader.check(ending)
    assert (got, "--pick -1   50 in the line" in out) == (status, status == 2), out
    assert reader.check(ending, "--pick", -1)[0] == 1


def test_a_number_from_a_test_that_passes_only_on_the_readers_map_is_not_judged(reader):
    test = f"assert a == {MINE.part1}; print('1 passed')"
    status, out = reader.check(test)
    assert (status, "AssertionError" in out, "take it out" in out) == (2, True, True)
    status, out = reader.check(f"print(a); {test}")
    assert (status, "from one of our maps, and not from yours" in out) == (0, True)


@pytest.mark.parametrize(
    "ending",
    [
        "print(f'{a} (part 1), {b} (part 2)')",
        "print(f'{a} (part 1), {b} (part 2), {high} seen')",
        "print(f'Answer = {b}\\nchecked part_2\\n1 good, 0 bad')",
    ],
)
def test_labels_that_may_be_misread_hide_no_right_one(reader, ending):
    status, out = reader.check(ending, part=2)
    assert (status, out.splitlines()[0].endswith("and on your own, in part 2.")) == (0, True)
    assert re.findall(r"\d{3}", out) == []


def test_a_label_that_leaves_a_changing_number_is_heeded(reader, few_runs):
    assert reader.check("print('so far', a); print('Part 1:', high)")[0] == 1
