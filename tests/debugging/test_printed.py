"""Which printed number is the answer."""

import re

import pytest

from helpers.debugging.printed import numbers_in

RIGHT, WRONG, UNSURE = 0, 1, 2


@pytest.mark.parametrize(
    ("output", "numbers"),
    [
        ("Part 1: 318\nPart 2: 1,126", [(318, 1), (1126, 2)]),
        ("(318,926)", [(318, 0), (926, 0)]),
        ("day 10 p2 = 81.000, 3.5 ms, 12s, 7 microseconds, v2, 1.2.3", [(81, 2)]),
        ("Answer: 2", [(2, 0)]),
        ("The answer is 8.", [(8, 0)]),
        ("wait...318 合計926 5n 9.72e+02", [(318, 0), (926, 0), (5, 0), (972, 0)]),
        ("== Part Two ==\n34\n926\npart one: 5\n6", [(34, 2), (926, 2), (5, 1), (6, 0)]),
        ("318 for part A\nsilver 3 gold 4", [(318, 1), (3, 1), (4, 2)]),
    ],
)
def test_numbers_and_their_labels(output, numbers):
    assert [(printed.number, printed.part) for printed in numbers_in(output)] == numbers


@pytest.mark.parametrize(
    ("ending", "part", "status"),
    [
        ("print(a); print(b)", 1, RIGHT),
        ("print(a); print(b)", 2, RIGHT),
        ("print(14, a, 34, 999)", 1, RIGHT),
        ("print(a); print(b + 1)", 1, RIGHT),
        ("print(a); print(0)", 1, RIGHT),
        ("print(text, a, text, b, sep='\\n')", 1, RIGHT),
        ("print('Part 1: 14'); print('Part 1:', a); print('cells', high)", 1, RIGHT),
        ("print('Answer:', a); print('cells', high)", 1, RIGHT),
        ("print('Day 8, 2024'); print(a, file=sys.stderr)", 1, RIGHT),
        ("print(f'\\x1b[1;32m{b:,}\\x1b[0m')", 2, RIGHT),
        ("print('ok' if a % 2 else 'fine', a)", 1, RIGHT),
        ("print(b); print('Time:', time.perf_counter_ns())", 2, RIGHT),
        ("print('Part 2:', b + 9); print('cells', a)", 1, RIGHT),
        ("print('Part 2:', a); print(high)", 1, WRONG),
        ("print(high); print(b + 9)", 1, WRONG),
        ("print(a); print(0)", 2, WRONG),
        ("print(a); print(a)", 2, WRONG),
        ("print('Part 2:', a, 'Part 1:', b)", 1, WRONG),
        ("print('seen', a); print('Part one:', high)", 1, WRONG),
        ("print(*range(a + 1)); print(high)", 1, WRONG),
        ("print(a if a % 2 else high, high if a % 2 else a)", 1, WRONG),
        ("print('seen', a); print(high)", 1, UNSURE),
        ("print(high); print(a)", 1, UNSURE),
        ("print('cells', b); print('lines', a)", 1, UNSURE),
        ("print('Part 1:', b)", 2, UNSURE),
        ("print(f'{b:_}'.replace('_', ' '))", 2, UNSURE),
    ],
)
def test_one_place_is_taken_or_the_reader_is_asked(reader, ending, part, status):
    got, out = reader.check(ending, part=part)
    assert got == status, out


def test_each_candidate_comes_with_the_pick_that_takes_it(reader):
    ending = "print('seen', a); print(2024, high)"
    picks = re.findall(r"--pick (-\d) takes \d+ from: (seen|2024)", reader.check(ending)[1])
    verdicts = {line: reader.check(ending, "--pick", pick)[0] for pick, line in picks}
    assert verdicts == {"seen": RIGHT, "2024": WRONG}
    assert reader.check(ending, "--pick", 1)[0] == RIGHT


def test_of_two_bare_numbers_part_1_is_the_first_and_its_line_is_shown(reader):
    _, out = reader.check("print(high, 'cells'); print(b)")
    assert "Bound one too wide" in out
    assert re.search(r"read as (\d+) from the line '\1 cells'", out)
