"""Which printed number is the answer."""

import pytest

from aoc2024_tools.check.printed import Output, candidates, clear_place, numbers_in, right_place

# Each map's right answers, `a` and `b`, and a number that is too high for `a`.
MAPS = [(304, 1081, 317), (291, 1015, 302), (330, 1126, 351)]
DRAWN = "\n".join(["..7....4..", "..........", "0......3..", "....2....."])
TABLE = "\n".join(f"There are {90 // n} cheats that save {2 * n}." for n in range(1, 9))
COLUMN = "\n".join(map(str, range(9)))


@pytest.mark.parametrize(
    ("output", "numbers"),
    [
        ("Part 1: 318\nPart 2: 1,126", [(318, 1), (1126, 2)]),
        ("(318,926)", [(318, 0), (926, 0)]),
        ("day 10 p2 = 81.000, 3.5 ms, 12s, 7 microseconds, v2, 1.2.3", [(81, 2)]),
        ("Answer: 2", [(2, 0)]),
        ("81 lap 2.5e-07 1E-5s [5.e-107] -3e-05", [(81, 0)]),
        ("Found 81 sectors in 3 seconds", [(81, 0)]),
        ("2024-12-10 06:00:01,123 INFO 81", [(81, 0)]),
        ("5\n" + "01234567\n" * 8, [(5, 0)]),
        ("The answer is 8.", [(8, 0)]),
        ("wait...318 合計926 5n 9.72e+02", [(318, 0), (926, 0), (5, 0), (972, 0)]),
        ("== Part Two ==\n34\n926\npart one: 5\n6", [(34, 2), (926, 2), (5, 1), (6, 0)]),
        ("318 for part A\nsilver 3 gold 4", [(318, 1), (3, 1), (4, 2)]),
        ("926 (part 2), 318 (part 1)", [(926, 2), (318, 1)]),
        ("926 (part 2), 318 (part 1), 7 seen", [(926, 0), (318, 0), (7, 0)]),
        ("318\nPart 1 took 3 ms\n926", [(318, 0), (926, 0)]),
    ],
)
def test_numbers_and_their_labels(output, numbers):
    assert [(printed.number, printed.part) for printed in numbers_in(output)] == numbers


def test_both_ends_of_a_very_long_output_are_read():
    numbers = numbers_in("size 50\n" + "working\n" * 2500 + "total 318\n")
    assert [printed.number for printed in numbers] == [50, 318]


def outputs(printing, part):
    texts = (
        printing.format(a=a, b=b, high=high, map=DRAWN, table=TABLE, column=COLUMN)
        for a, b, high in MAPS
    )
    numbers = (candidates(list(numbers_in(text)), 8, part) for text in texts)
    return [Output(each, (a, b)) for each, (a, b, _) in zip(numbers, MAPS, strict=True)]


@pytest.mark.parametrize(
    ("printing", "part"),
    [
        ("{a}\n{b}", 1),
        ("{a}\n{b}", 2),
        ("14 {a} 34 999", 1),
        ("{a}\n0", 1),
        ("{map}\n{a}\n{map}\n{b}", 1),
        ("Part 1: 14\nPart 1: {a}\ncells {high}", 1),
        ("Day 8, 2024\n{a}", 1),
        ("{b:,}", 2),
        ("{column}\n{a}", 1),
        ("Part 2: {b}9\ncells {a}", 1),
        ("{high}\n{a}", 1),
        ("cells {b}\nlines {a}", 1),
        ("part 2 example: 81\nBAD part 2: {b}, not 1494", 2),
    ],
)
def test_a_place_that_is_right_on_every_map_is_found(printing, part):
    place = right_place(seen := outputs(printing, part), part)
    assert [place.among(numbers).number for numbers, _ in seen] == [m[part - 1] for m in MAPS]
    assert right_place(seen[:2], part) is None  # Two maps could be chance.


@pytest.mark.parametrize(
    ("printing", "part"),
    [
        ("{a}\n{b}1", 1),
        ("{b}\n{a}", 2),
        ("Answer: {a}\ncells {high}", 1),
        ("seen {a}\n{high}", 1),
        ("{a}\n{high}\n{b}", 1),
        ("{a}\n{b}\n{high}", 1),
        ("{b}\nTime: {high}{a}", 2),
        ("Part 2: {b} + {a} = {high}", 2),
        ("seen {a}\n{column}\n{high}", 1),
        ("({high}, {b})", 1),
        ("Found {high} trailheads\nAnswer: {b}", 1),
    ],
)
def test_the_last_number_that_changes_is_never_passed_over(printing, part):
    seen = outputs(printing, part)
    assert (right_place(seen, part), clear_place(seen, part)) == (None, None)


def test_the_words_before_a_right_place_may_vary():
    seen = outputs("ok {a}", 1)[:2] + outputs("fine {a}", 1)[2:]
    assert right_place(seen, 1).among(seen[2].numbers).line == "fine 330"


def test_the_right_answer_in_a_different_place_each_time_is_not_found():
    assert right_place(outputs("{a} {high}", 1)[:2] + outputs("{high} {a}", 1)[2:], 1) is None


@pytest.mark.parametrize(
    ("printing", "part", "blamed"),
    [
        ("Part 2: {a}\n{high}", 1, 317),
        ("Rating: {b}\nScore: {high}", 1, 317),
        ("size 50\n{b}", 1, 1081),
        ("{a}\n{a}", 2, 304),
        ("{a}\n{high}", 2, 317),
        ("size 50\n{a}", 2, 304),
        ("{b}", 1, 1081),
        ("Part 2: {a} Part 1: {b}", 1, 1081),
        ("seen {a}\nPart one: {high}\ncells 5", 1, 317),
        ("1 2 3 4 5 {a} 7\n{high}\n1 2 3 4 5 6 7", 1, 317),
        ("antenna (3, {a})\n" * 7 + "2500", 2, 2500),
        ("antennas: 180\ntotal: {high}", 1, 317),
        ("total: 0", 1, 0),
        ("Day 8 part 1: {high}\nDay 9 part 1: 303", 1, 317),
        ("Day 8\nPart 1: {high}\nDay 9\nPart 1: 303", 1, 317),
        ("{table}\n{high}", 1, 317),
        ("7:\n" * 8 + "{high}", 1, 317),
        ("Part 1: {high}\n{table}", 1, 317),
        ("14\n{high}", 1, 317),
        ("Day 7, copied\nPart 1: {high}", 1, 317),
    ],
)
def test_a_wrong_number_is_chosen_by_rule_and_never_by_nearness(printing, part, blamed):
    assert right_place(seen := outputs(printing, part), part) is None
    assert clear_place(seen, part).among(seen[0].numbers).number == blamed


@pytest.mark.parametrize("printing", ["Part 1: {b}", "[1, 2, 3, 4, 5, 6, {b}]", "done"])
def test_some_outputs_offer_no_answer(printing):
    assert outputs(printing, 2)[0].numbers == []


@pytest.mark.parametrize(
    "printing",
    [
        "{table}",
        "{{2: 9,\n" + " 4: {a},\n" * 7 + " 6: 1}}",
        "best time {b}\n{table}",
        "{column}\n{high}",
    ],
)
def test_a_list_down_the_page_has_no_total(printing):
    assert clear_place(outputs(printing, 1), 1) is None


@pytest.mark.parametrize(
    ("printing", "part"),
    [
        ("{high}\n{b}9", 1),
        ("Total score: {high}\nTotal rating: {b}9", 1),
        ("{a}\n0", 2),
        ("trailheads {high}\ntotal {a}", 2),
        ("size 50\ntotal 0", 1),
        ("antenna (3, 1080)\n2500", 2),
        ("{high}\n14", 1),
        ("14\n{high}\n34\n{b}9", 1),
        ("Part 1: {high}\nPart 1: 14", 1),
        ("{high}\n{b}\n4", 1),
        ("Loaded 50 rows", 1),
    ],
)
def test_where_another_number_could_be_meant_none_is_chosen(printing, part):
    assert clear_place(outputs(printing, part), part) is None


def test_two_maps_are_too_few_to_show_that_only_one_number_changes():
    assert clear_place(outputs("found 2\ncells {high}", 1)[:2], 1) is None


def test_a_number_whose_words_change_is_not_chosen():
    assert clear_place(outputs("total {high}", 1)[:2] + outputs("skipped {high}", 1)[2:], 1) is None


def test_a_digit_in_a_printed_list_of_cells_is_no_answer():
    assert candidates(list(numbers_in(f"{list('..0.....a.')}\npart1()=[]")), 8, 1) == []
