"""Programs that open the example, or want an argument, at the command line and in a cell."""

import os
import re
from pathlib import Path

import pytest

from aoc2024_tools import magic
from aoc2024_tools.your_map import section
from helpers import solve
from helpers.generate import generate

from .reader import LIBRARY, OWN

EXAMPLE = generate(8, 12)
ITS_ANSWER = solve(8, EXAMPLE).part1
TRY_IT = "tried = count(open('example.txt').read())\n"
SOLVE = "print('Part 1:', count(open('input.txt').read()))\n"
HABITS = {
    "asserts": f"{TRY_IT}assert tried == {ITS_ANSWER}\n{SOLVE}",
    "prints and asserts": f"{TRY_IT}print('Part 1:', tried)\nassert tried == {ITS_ANSWER}\n{SOLVE}",
    "gives up quietly": f"{TRY_IT}if tried != {ITS_ANSWER}: print(-tried); sys.exit()\n{SOLVE}",
}


@pytest.fixture
def cell(reader, monkeypatch):
    """Checks a script as a notebook in the reader's folder does, with no map in use."""
    monkeypatch.setattr(section, "maps_in_use", {})

    def check(script, more=""):
        report = magic._check_cell(f"8 --part 1 {more}", f"import os, sys\n{LIBRARY}\n{script}")
        return report.status, repr(report)

    return check


@pytest.mark.parametrize("habit", HABITS)
def test_a_missing_example_is_asked_for_and_then_used(reader, habit):
    status, out = reader.check(HABITS[habit], read="''")
    assert (status, "needs example.txt, which we lack" in out) == (2, True), out
    assert "Save your example under that name, and check again" in out
    reader.has({"example.txt": EXAMPLE})
    status, out = reader.check(HABITS[habit], read="''")
    assert (status, "example" in out) == (0, False), out


@pytest.mark.parametrize(
    "name", ["example.txt", "samples/8.txt", "../test.txt", "toy.txt", "day8.test"]
)
def test_a_cell_uses_the_example_beside_its_notebook(reader, cell, name):
    script = HABITS["asserts"].replace("example.txt", name)
    status, out = cell(script)
    assert status == "could not tell"
    assert ("under that name, beside the notebook" in out) == (name not in ("toy.txt", "day8.test"))
    reader.has({name: EXAMPLE})
    status, out = cell(script)
    assert (status, "No whole puzzle input" in out) == ("right", True)  # input.txt stays behind.


def test_a_missing_example_of_any_name_is_not_blamed_on_the_program(reader, cell):
    tried = solve(8, EXAMPLE).part2  # The example is tried with other settings, as on day 20.
    script = "tried = count(open('toy.txt').read(), steps=range(50))\n"
    script += f"print('Part 1:', tried)\nassert tried == {tried}\n{SOLVE}"
    status, out = cell(script)
    assert (status, "We lack toy.txt, so our maps stood in" in out) == ("could not tell", True), out
    reader.has({"toy.txt": EXAMPLE})
    assert cell(script)[0] == "right"


def test_a_wrong_number_before_a_crash_counts_if_only_input_txt_is_missing(reader, few_runs):
    os.remove("input.txt")
    assert reader.check("print('Part 1:', high); 1 / 0")[0] == 1


def test_a_cell_gets_an_example_whose_name_it_works_out(reader, cell):
    reader.has({"example.txt": EXAMPLE})
    assert cell(HABITS["asserts"].replace("'example.txt'", "'exam' + 'ple' + '.txt'"))[0] == "right"


def test_a_cells_example_is_never_written_outside_its_own_folder(reader, cell, tmp_path):
    reader.has({"../../example.txt": EXAMPLE})
    cell(HABITS["asserts"].replace("example.txt", "../../example.txt"))
    assert not (tmp_path / "example.txt").exists()


def test_an_example_that_it_can_do_without_gets_no_stand_in(reader):
    os.remove("input.txt")
    script = f"if os.path.exists('example.txt'): assert False\n{SOLVE}"
    status, out = reader.check(script, read="''")
    assert (status, "example" in out) == (0, False)


def test_an_example_stays_as_it_is_when_input_txt_holds_the_same(reader):
    reader.has({"example.txt": EXAMPLE, "input.txt": EXAMPLE})
    assert reader.check(HABITS["asserts"], read="''")[0] == 0


def test_an_example_is_not_taken_for_an_input_that_is_missing(reader):
    reader.has({"example.txt": EXAMPLE})
    script = HABITS["prints and asserts"].replace("'input.txt'", "f'day{8}'")
    status, out = reader.check(script, read="''")
    assert (status, "name it with --as" in out, "named like" in out) == (2, True, False), out
    assert reader.check(script, "--as", "day8", read="''")[0] == 0


def test_the_examples_answer_is_not_judged_when_the_real_one_is_only_asserted(reader):
    reader.has({"example.txt": EXAMPLE})
    script = f"{TRY_IT}print('Part 1:', tried)\nassert a == {solve(8, OWN).part1}"
    status, out = reader.check(script, read="open('input.txt').read() or sys.exit()")
    assert (status, "which no map changed" in out, "AssertionError" in out) == (2, True, True), out


def test_an_example_is_not_its_input_if_it_opens_another(reader):
    reader.has({"sample.txt": EXAMPLE})
    status, out = reader.check("print(count(open('sample.txt').read()))")
    assert (status, "for every map" in out, "not an example" in out) == (2, True, True)


@pytest.mark.parametrize(
    ("name", "is_there", "ending", "status"),
    [
        ("example.txt", False, "print(a)", 0),
        ("example.txt", False, "print(high)", 2),
        ("example.txt", True, "print(a)", 0),
        ("example.txt", True, "print(high)", 1),
        ("example.txt", True, f"print('Part 1:', high); assert a == {ITS_ANSWER}", 2),
        ("tests/8.txt", True, "print(a)", 0),
        ("day8.test", True, "print(a)", 0),
    ],
)
def test_a_program_that_reads_only_its_example_is_told_so_first(
    reader, few_runs, name, is_there, ending, status
):
    reader.has({name: EXAMPLE} if is_there else {})
    got, out = reader.check(ending, read=f"open({name!r} if True else 'input.txt').read()")
    assert got == status, out
    assert out.startswith(f"Your program reads {Path(name)}, which is named like an example")


def test_a_whole_input_is_no_example_whatever_its_name(reader):
    os.rename("input.txt", "test.txt")
    status, out = reader.check(read="open('test.txt').read()")
    assert (status, "example" in out) == (0, False)


@pytest.mark.parametrize(
    "read", ["open(sys.argv[1]).read()", "open(*sys.argv[1:] or sys.exit(print('usage'))).read()"]
)
def test_a_script_that_wants_an_argument_is_told_how_to_get_one(reader, cell, read):
    status, out = reader.check(read=read)
    assert (status, "as an argument, put {} in the command" in out) == (2, True), out
    status, out = cell(script := f"print(count({read}))")
    more = re.search(r"end the %%check line with `(.*?)`", out)[1]
    assert (status, cell(script, more)[0]) == ("could not tell", "right")


def test_a_crash_that_needs_the_map_is_not_put_down_to_an_argument(reader):
    os.remove("input.txt")
    status, out = reader.check(f"assert a == {solve(8, OWN).part1 + 999}")
    assert (status, "argument" in out, "the answer for another map" in out) == (2, False, True)
