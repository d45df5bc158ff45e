"""Programs that open an example, or another file that is not their input."""

import os
import sys
from pathlib import Path

import pytest

from aoc2024_tools.cli import main
from helpers import solve
from helpers.generate import generate

from .reader import EXAMPLE, OWN, RIGHT, UNSURE, WRONG

ITS_ANSWER = solve(8, EXAMPLE).part1
TRY_IT = "tried = count(open('example.txt').read())\n"
SOLVE = "print('Part 1:', count(open('input.txt').read()))\n"
HABITS = {
    "asserts": f"{TRY_IT}assert tried == {ITS_ANSWER}\n{SOLVE}",
    "prints and asserts": f"{TRY_IT}print('Part 1:', tried)\nassert tried == {ITS_ANSWER}\n{SOLVE}",
    "gives up quietly": f"{TRY_IT}if tried != {ITS_ANSWER}: print(-tried); sys.exit()\n{SOLVE}",
}
ANOTHER_DAYS = "3   4\n9   1\n2   5\n7   3\n"


@pytest.mark.parametrize("name", ["example.txt", "input2.txt"])
@pytest.mark.parametrize("habit", HABITS)
def test_a_missing_example_is_asked_for_and_then_used(reader, anywhere, habit, name):
    script = HABITS[habit].replace("example.txt", name)
    status, out = anywhere.check(script)
    assert (status, f"could not open {name}. If that is an example, save it" in out) == (2, True)
    reader.has({name: EXAMPLE})
    status, out = anywhere.check(script)
    assert (status, name in out) == (RIGHT, False), out


def test_nothing_stands_in_for_an_example_when_the_input_is_there(reader):
    script = HABITS["gives up quietly"].replace("example.txt", "input2.txt")
    status, out = reader.check(script, read="''")
    assert (status, "could not open input2.txt" in out) == (UNSURE, True), out


@pytest.mark.parametrize(("flags", "after"), [(["--as", "day8"], ["day8"]), ([], ["{}"])])
def test_no_missing_file_is_filled_once_the_reader_has_said_where_maps_go(reader, flags, after):
    script = HABITS["gives up quietly"].replace("example.txt", "toy.txt")
    script = script.replace("'input.txt'", "sys.argv[1]")
    status, out = reader.check(script, *flags, read="''", after=after)
    assert (status, "could not open toy.txt" in out) == (UNSURE, True), out


@pytest.mark.parametrize(
    ("file", "more"), [("sys.stdin.fileno()", ""), ("sys.argv[1]", "-- input.txt")]
)
def test_nor_is_one_filled_if_the_input_comes_another_way(anywhere, file, more):
    script = HABITS["gives up quietly"].replace("example.txt", "toy.txt")
    status, out = anywhere.check(script.replace("'input.txt'", file), more)
    assert (status, "could not open toy.txt" in out) == (UNSURE, True), out


@pytest.mark.parametrize(("spare", "status"), [(0, RIGHT), (1, WRONG)])
def test_the_only_missing_file_gets_the_maps(anywhere, few_runs, spare, status):
    got, out = anywhere.check(f"print(count(open('day8.txt').read(), {spare}))  # 'sample.txt'")
    assert (got, "maps went in day8.txt" in out) == (status, True), out


def test_of_two_missing_files_neither_gets_the_maps(reader, anywhere):
    script = HABITS["gives up quietly"].replace("example.", "toy.").replace("input.", "day8.")
    assert anywhere.check(script)[0] == UNSURE
    reader.has({"toy.txt": EXAMPLE})
    assert anywhere.check(script)[0] == RIGHT


@pytest.mark.parametrize(
    "name",
    ["'samples/8.txt'", "'../test.txt'", "'toy'", "'to' + 'y'", "os.path.join('data', 'toy')"],
)
def test_a_cell_uses_the_example_beside_its_notebook(reader, cell, name):
    script = HABITS["asserts"].replace("'example.txt'", name)
    status, out = cell.check(script)
    assert (status, "under that name, beside the notebook" in out) == (UNSURE, True), out
    reader.has({eval(name): EXAMPLE})
    assert cell.check(script)[0] == RIGHT


def test_a_cells_example_is_never_written_outside_its_own_folder(reader, cell, tmp_path):
    reader.has({"../../example.txt": EXAMPLE})
    cell.check(HABITS["asserts"].replace("example.txt", "../../example.txt"))
    assert not (tmp_path / "example.txt").exists()


def test_a_wrong_number_before_a_crash_counts_if_only_input_txt_is_missing(reader, few_runs):
    os.remove("input.txt")
    assert reader.check("print('Part 1:', high); 1 / 0")[0] == WRONG


def test_an_example_that_it_can_do_without_is_not_asked_for(anywhere):
    status, out = anywhere.check(f"if os.path.exists('example.txt'): assert False\n{SOLVE}")
    assert (status, "example" in out) == (RIGHT, False)


def test_an_example_stays_as_it_is_when_input_txt_holds_the_same(reader):
    reader.has({"example.txt": EXAMPLE, "input.txt": EXAMPLE})
    assert reader.check(HABITS["asserts"], read="''")[0] == RIGHT


def test_input_txt_stays_as_it_is_when_the_map_is_an_argument(reader):
    reader.has({"input.txt": EXAMPLE})
    script = f"assert a == {ITS_ANSWER}; print(count(open(sys.argv[1]).read()))"
    assert reader.check(script, after=["{}"])[0] == RIGHT


def test_the_examples_answer_is_not_judged_when_the_real_one_is_only_asserted(reader):
    reader.has({"example.txt": EXAMPLE})
    script = f"{TRY_IT}print('Part 1:', tried)\nassert a == {solve(8, OWN).part1}"
    status, out = reader.check(script, read="open('input.txt').read() or sys.exit()")
    assert (status, "take it out" in out, "AssertionError" in out) == (UNSURE, True, True), out


def test_an_example_is_not_its_input_if_it_opens_another(reader):
    reader.has({"sample.txt": EXAMPLE})
    status, out = reader.check("print(count(open('sample.txt').read()))")
    assert (status, f"gave {ITS_ANSWER} for every map" in out) == (UNSURE, True)


@pytest.mark.parametrize("name", ["example.txt", "tests/8.txt", "toy.txt"])
@pytest.mark.parametrize("spare", [0, 1])
def test_a_program_that_reads_only_an_example_is_not_judged(reader, anywhere, name, spare):
    reader.has({name: EXAMPLE})
    script = f"print(count(open({name!r} if True else 'input.txt').read(), {spare}))"
    status, out = anywhere.check(script)
    assert (status, "Our maps went to standard input." in out) == (UNSURE, True), out
    assert f"It reads {Path(name)}, which we left as it is" in out


@pytest.mark.parametrize("pauses", [10, 50])
def test_nor_is_one_that_waits_for_enter_as_often_as_a_map_has_rows(reader, anywhere, pauses):
    reader.has({"example.txt": EXAMPLE})
    script = f"for _ in range({pauses}): input()\n{TRY_IT}print(tried)"
    assert anywhere.check(script, "--as example.txt")[0] == RIGHT
    status, out = anywhere.check(script)
    assert (status, "It reads example.txt, which we left as it is" in out) == (UNSURE, True), out


def test_a_whole_input_is_no_example_whatever_its_name(reader):
    os.rename("input.txt", "test.txt")
    status, out = reader.check(read="open('test.txt').read()")
    assert (status, "example" in out) == (RIGHT, False)


@pytest.mark.parametrize("name", ["day1_input.txt", "input.txt"])
def test_a_file_that_holds_no_map_is_never_replaced(reader, name):
    reader.has({name: ANOTHER_DAYS, "day8_input.txt": OWN})
    script = f"print(sum(int(a) - int(b) for a, b in map(str.split, open({name!r}))))"
    status, out = reader.check(script, read="''")
    assert (status, "ValueError" in out, "--as" in out) == (UNSURE, False, False), out
    assert f"It reads {name}, which does not look like a day 8 map" in out


@pytest.mark.parametrize("content", [ANOTHER_DAYS * 500, generate(20)], ids=["day 1", "day 20"])
def test_a_cell_gets_the_other_days_file_that_it_names(reader, cell, content):
    reader.has({"day1.txt": content})
    status, out = cell.check("print(len(open('day1.txt').read()) // 0)")
    assert (status, "It reads day1.txt, which does not look like" in out) == (UNSURE, True), out


def test_columns_of_digits_are_no_day_10_map(reader, capsys):
    reader.has({"input.txt": ANOTHER_DAYS, "s.py": "print(len(open('input.txt').read()))"})
    assert main(["check", "10", "--part", "1", "--", sys.executable, "s.py"]) == UNSURE
    assert "input.txt, which does not look like a day 10 map" in capsys.readouterr().out
