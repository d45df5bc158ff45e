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
        ("print('cells:', a); print('Answer:', a + 9)", "Answer", "too high"),
        ("print(f'Part 1: {a} + 9 = {a + 9}')", r"(\d+) in the line .*= \2'", "too high"),
        ("print('Found', a // 3); print('Answer:', b)", "Answer", "too high"),
        ("print(high); print(b)", r"\d+\n", "too high"),
        ("print('so far', a); print('Part 1:', 0)", "Part 1", "too low"),
        ("print('Part 1, on 50 rows'); print(high)", r"\d+\n", "too high"),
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
    status, out = reader.check(f"print(a); assert a == {MINE.part1}; print(b)")
    assert (status, "from one of our maps, and not from yours" in out) == (0, True)


def test_a_later_number_that_only_the_readers_map_reaches_is_not_passed_over(reader):
    status, out = reader.check(f"print(a); assert a == {MINE.part1}; print('Answer:', a + 9)")
    assert (status, "take it out" in out) == (2, True)


@pytest.mark.parametrize(
    ("ending", "part", "line"),
    [
        ("print(b); print(a)", 2, r"\d+\n"),
        ("print(a); print(b + 1)", 1, r"\d+\n"),
        ("print('Answer:', a); print('process', os.getpid())", 1, "Answer"),
        ("print('Answer:', a); print(*range(a, a + 9), sep='\\n')", 1, "Answer"),
        ("print(f'{b} (part 2), {a} (part 1), {high} seen')", 2, r"(\d+) in the line '\2 "),
        ("print('Part 1:', b)", 2, "Part 1"),
        ("print('Part 1:', a // 3, 'pairs'); print('Answer:', a)", 1, "Answer"),
        ("print('Answer:', a); print('Part 1: 3 tests passed')", 1, "Answer"),
        ("print(a); print('Part 1 is done'); print(b + 1)", 1, r"\d+\n"),
        ("print(a); print('Part 1 is done'); print(b)", 2, MINE.part2),
    ],
)
def test_a_right_number_that_may_not_be_meant_is_asked_about(reader, ending, part, line):
    status, out = reader.check(ending, part=part)
    assert status == 2, out
    pick = re.search(rf"--pick (-?\d+) +(?:\d+ in the line ')?{line}", out)[1]
    assert reader.check(ending, "--pick", pick, part=part)[0] == 0


@pytest.mark.parametrize(
    ("ending", "part", "where"),
    [
        ("print(high); print('In all:', a)", 1, "the last: the N in the line 'In all: N'."),
        ("print(a); print(b)", 1, "the first, on a line of its own."),
        ("print(50, high); print(a); print(b)", 1, "number 2 from the end, on a line of its own."),
        ("print(f'Answer: {b:,} of 2500')", 2, "the first: the N in the line 'Answer: N of ...'."),
        ("print(f'{b} (part 2), {a} (part 1)')", 2, "'N (part 2), ... (part 1)'."),
        ("print(2024, 'part 2:', b, 'part 1:', a)", 2, "'... part 2: N part 1: ...'."),
        ("print(f'Answer = {b}\\nchecked part_2\\n1 good, 0 bad')", 2, "'Answer = N'."),
        ("print(a); print('Part 1 took 3 ms'); print(b)", 2, "the last, on a line of its own."),
    ],
)
def test_a_right_verdict_says_which_of_several_numbers_it_rests_on(reader, ending, part, where):
    status, out = reader.check(ending, part=part)
    assert (status, where in out, re.findall(r"\d{3}", out)) == (0, True, []), out


def test_a_right_verdict_on_the_only_number_names_no_line(reader):
    status, out = reader.check("print('Part 1:', a)")
    assert (status, "line" in out) == (0, False)


@pytest.mark.parametrize(
    "ending",
    [
        "print('so far', a); print('Part 1:', high)",
        "print('so far', a); print('Part 1:', high); print('workers:', 4)",
        "print('Found', a // 3); print('Part 1:', 0)",
        "print('Found', a // 3); print('Part 1'); print(high)",
        "print(f'{b} (part 1), {a} (part 2)')",
    ],
)
def test_a_label_says_which_wrong_number_is_meant(reader, few_runs, ending):
    assert reader.check(ending)[0] == 1
