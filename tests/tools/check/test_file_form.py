"""Programs that are right on a map's rows, and trip over what lies round them."""

import os

import pytest

from helpers import InputError, check
from helpers.generate import generate

from .reader import OWN, RIGHT, UNSURE, WRONG
from .solvers import day8, day10

MARK = "\N{ZERO WIDTH NO-BREAK SPACE}"
BY_LINES = "print(count(text, spare=len(text.splitlines()) - len(text.split())))"
AS_IT_IS = "open('input.txt', encoding='utf-8', newline='').read()"


@pytest.mark.parametrize(
    ("text", "ending", "cure"),
    [
        (MARK + OWN, "print(a + (text[0] > 'z'))", "take out the byte order mark."),
        (MARK + OWN, "text.encode('ascii'); print(a, b)", "take out the byte order mark."),
        (MARK + OWN.replace("\n", "\r\n"), "print(a + (text[0] > 'z'))", "byte order mark."),
        ("\n" + OWN, BY_LINES, "take out the line break or spaces before the first row."),
        (OWN + "\n", BY_LINES, "have just one line break after the last row."),
        (OWN.replace("\n", "\n\n"), BY_LINES, "between the rows and have just one line break"),
        (OWN.replace("\n", "\r\n"), "print(a + text.count('\\r'))", r"from \r\n to \n."),
    ],
    ids=range(7),
)
def test_the_cause_is_named_and_no_map_is_shown(reader, text, ending, cure):
    reader.has({"input.txt": text})
    status, out = reader.check(ending, read=AS_IT_IS)
    assert (status, "on your own map" in out, cure in out) == (WRONG, True, True), out
    assert ("test map" in out, "The cause:" in out) == (False, False)
    reader.has({"input.txt": OWN})
    assert reader.check(ending, read=AS_IT_IS)[0] == RIGHT


def test_a_string_in_the_source_that_starts_with_a_line_break(reader):
    os.remove("input.txt")
    status, out = reader.check(BY_LINES, read=f'"""\n{OWN}"""')
    assert (status, "line break or spaces before the first row" in out) == (WRONG, True), out
    assert reader.check(BY_LINES, read=f'"""{OWN}"""')[0] == RIGHT


def test_a_string_in_the_source_keeps_its_layout_for_an_input_that_is_given(reader):
    reader.has({"../other.txt": generate(8, seed=6)})
    read = f'"""\n{OWN}"""[1:]'
    assert reader.check("print(a)", "--input", "../other.txt", read=read)[0] == RIGHT


def test_a_bug_in_the_rows_is_not_put_down_to_the_form(reader):
    reader.has({"input.txt": MARK + OWN.replace("\n", "\r\n")})
    status, out = reader.check("print(high)", read="open('input.txt', encoding='utf-8-sig').read()")
    assert (status, "Bound one too wide" in out, "if you" in out) == (WRONG, True, False), out


def test_a_small_map_that_fails_only_in_the_readers_form_says_so():
    def solver(text):
        return day8(text.strip()) + text.startswith("\n") + (text.count(".") in range(2200, 2400))

    report = check(8, 1, solver, "\n" + OWN)
    assert solver(report.map.lstrip()) == report.expected != report.got
    assert "right there if you take out the line break" in str(report)


def test_a_cache_is_not_taken_for_a_cure(reader):
    os.remove("input.txt")
    reader.has({"input.txt": "\n" + OWN})
    script = "k = Path('runs'); k.open('a').write('x'); print(a + (k.stat().st_size == 2))"
    status, out = reader.check(script)
    assert (status, "for the same map" in out) == (UNSURE, True), out


def test_a_function_gets_a_files_byte_order_mark_as_open_gives_it(tmp_path):
    (path := tmp_path / "own").write_text(MARK + generate(10), "utf-8")
    report = check(10, 1, day10, path)
    assert (report.status, "take out the byte order mark" in str(report)) == ("wrong", True)
    assert check(10, 1, lambda text: day10(text.removeprefix(MARK)), path).passed


def test_a_functions_text_that_starts_with_a_line_break():
    report = check(8, 1, lambda text: day8(text, size=len(text.splitlines())), "\n" + OWN)
    assert (report.status, "before the first row" in str(report)) == ("wrong", True)


@pytest.mark.parametrize("name", ["day08", "day08.py", "330"])
def test_a_name_is_not_taken_for_a_map(name):
    with pytest.raises(InputError, match=r"does not look like a day 8 map.*Path"):
        check(8, 1, day8, name)
    assert "your own" in check(8, 1, day8, name, as_is=True).headline
