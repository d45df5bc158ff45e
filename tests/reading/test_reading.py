import codecs
import re
import subprocess
import sys
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import InputError, InputWarning, check, diagnose, solve
from helpers.days import get_day
from helpers.explorers import explore
from helpers.generate import generate
from helpers.grids import to_rows
from helpers.narration import read_rows
from helpers.reading import read

from ..maps import DAYS, SMALL_ANSWERS, antenna_maps, mazes, shipped, small_options, terrains


def each_row(change):
    return lambda text: "".join(change(row) + "\n" for row in text.split())


FORMS = {
    "bytes": str.encode,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "CR CR LF": lambda text: text.replace("\n", "\r\r\n"),
    "mixed line ends": lambda text: text.replace("\n", "\r\n", 2),
    "doubled line ends": lambda text: text.replace("\n", "\n\n"),
    "BOM in bytes": lambda text: text.encode("utf-8-sig"),
    "BOM in text": lambda text: "\ufeff" + text,
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "no final newline": str.rstrip,
    "blank lines around": lambda text: f"\n \n{text}\t\n\n",
    "trailing space": each_row(lambda row: row + " \t"),
    "indented": each_row(lambda row: "    " + row),
    "first row indented": lambda text: " " + text,
    "fenced": lambda text: f"```\n{text}```\n",
    "fenced with a language": lambda text: f"\n~~~text\n{text}~~~",
    "spaces": each_row(" ".join),
    "commas": each_row(",".join),
    "commas and spaces": each_row(", ".join),
    "semicolons": each_row(lambda row: ";".join(row) + ";"),
    "tabs": each_row("\t".join),
    "lower-case s and e": lambda text: text.replace("S", "s").replace("E", "e"),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("day", DAYS)
@pytest.mark.parametrize("form", FORMS)
def test_everyday_forms(day, form):
    source = FORMS[form](shipped(day).read_text())
    assert to_rows(read(get_day(day), source).grid) == shipped(day).read_text().split()
    assert solve(day, source, **small_options(day)) == SMALL_ANSWERS[day]


# What the message must say or quote.
NOT_MAPS = {
    "": "empty",
    " \n\n": "empty",
    "```\n```": "empty",
    "input.txt": "file name",
    "inputs\\new.txt": "file name",
    "~/aoc/day8": "Line 1, column 1: .* '~/aoc/day8'",
    "\n<!DOCTYPE html>\n<html>": "Line 2, column 1: .* '<!DOCTYPE html>'",
    b"\0GITCRYPT\0\xd8\x01\x93\x01": "not text .*GITCRYPT",
    b"\0GITCRYPT\0\x41\x01\x93\x01": "Line 1, .*GITCRYPT",
    "version https://git-lfs.example/spec/v1\noid sha256:00\nsize 9\n": "Line 1, .*git-lfs",
    "You have to log in before you can have this.": "'You have to log in before",
    b"\x1f\x8b\x08": "Line 1: this is not text",
    repr(("." * 141 + "\n") * 141): r"""The line is "'\.{49}"\.\.\.$""",
    'MAP = """\n0123\n1234\n"""': 'MAP = """',
    "\n> #S.E#\n> #####\n": "Line 2, column 1: '>' is not allowed",
    '"0","1"\n"1","2"\n': '"0","1"',
    "a=" + " " * 40_000 + "b": "Line 1, column",
}


@pytest.mark.parametrize("day", DAYS)
@pytest.mark.parametrize("source", NOT_MAPS, ids=lambda source: repr(source)[:20])
def test_things_that_are_not_maps(day, source):
    with pytest.raises(InputError, match=NOT_MAPS[source]):
        solve(day, source)


@pytest.mark.parametrize(
    ("day", "source", "message"),
    [
        (10, "0123\n123\n2345\n", "Line 2, column 4: this row has 3 cells"),
        (10, "0123\n1234\n23", "Line 3, column 3: .* cut off"),
        (10, "0123\n12345\n2345\n", "Line 2, column 5: this row has 5 cells"),
        (10, "Day 10 input\n0123\n1234\n", "Line 1, column 1: .* 'Day 10 input'"),
        (8, "Example\n..a.\n.a..\n", "Line 1, column 5: .* no part of the map.* 'Example'"),
        (8, "Mine:\n```\n..a.\n```\n", "Line 1, column 5: .* 'Mine:'"),
        (10, "01\n12\n\n01\n12\n", "Line 3: .* two maps"),
        (10, "```\n01\n```\n```\n01\n```", "Line 3, column 1: .* '```'"),
        (10, "\n\n  0123\n  12x4\n", "Line 4, column 5: 'x' is not allowed"),
        (10, "\ufeff0 1 2\r\n1 ? 3\r\n", r"Line 2, column 3: '\?'"),
        (10, "0\t1\t2\n1\t\t3\n", "Line 2, column 3: a cell is missing"),
        (10, "0,1,2\n1,,3\n2,3,4\n", "Line 2, column 3: a cell is missing"),
        (8, "..a.\n.a…\n", r"Line 2, column 3: .*u2026"),
        (8, "..é.\n....\n".encode("latin-1"), "Line 1: this is not text in ASCII"),
        (8, "..a.\n. a.\n....\n", "Line 2, column 2: ' '"),
        (20, "#..E\n####\n", "no start S"),
        (20, "S...\n####\n", "no end E"),
        (20, "S..E\n#s##\n", "Line 2, column 2: a second start S, after the one in line 1"),
        (20, "S.EE\n####\n", "Line 1, column 4: a second end E"),
        (20, "S#E\n.#.\n", "no route"),
        (20, "#####\n#S#E#\n#.#.#\n", "cut off: it has no wall along the bottom"),
        (20, "#.#.#\n#S..#\n#####\n", "no end E .* cut off: it has no wall along the top"),
        (20, "######\n#S12E#\n#....#\n######", "Line 2, column 3: .* a cheat marked in digits"),
    ],
)
def test_faults_are_named_and_placed(day, source, message):
    with pytest.raises(InputError, match=message):
        solve(day, source)


def check_refused_unless_as_is(day, source, cause):
    with pytest.raises(InputError, match=f"{cause}.*--as-is.*as_is=True"):
        solve(day, source)
    with pytest.warns(InputWarning, match=cause):
        assert solve(day, source, as_is=True).part1 > 0


@pytest.mark.parametrize("day", [8, 10])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda rows: rows * 2, "pasted twice"),
        (lambda rows: rows + rows[::-1], "two maps"),
        (lambda rows: rows[:-1], "cut off, or have rows missing"),
        (lambda rows: rows[:9] + rows[12:], "rows missing"),
        (lambda rows: [("0123456789" * 6)[: len(rows)], *rows], "title"),
        (lambda rows: [row[:-3] for row in rows], "last columns"),
    ],
)
def test_a_puzzle_sized_map_that_is_not_square_is_refused(day, spoil, cause):
    rows = spoil(shipped(day, "large").read_text().split())
    check_refused_unless_as_is(day, "\n".join(rows), f"real inputs are square.*{cause}")


@pytest.mark.parametrize("times", [2, 3])
def test_a_small_square_map_that_is_repeated_is_refused(times):
    check_refused_unless_as_is(10, generate(10, 8) * times, "pasted twice")
    assert solve(10, generate(10, 7) * times).part1 >= times * solve(10, generate(10, 7)).part1


@pytest.mark.parametrize(
    "call",
    [read_rows, explore, partial(diagnose, part=1, answer=5), partial(check, part=1, solver=len)],
)
def test_every_way_in_refuses_a_damaged_map(call):
    with pytest.raises(InputError, match=r"pasted twice.*as_is=True"):
        call(10, source=generate(10, 8) * 2)
    with pytest.warns(InputWarning, match="pasted twice"):
        call(10, source=generate(10, 8) * 2, as_is=True)


@pytest.mark.filterwarnings("ignore::helpers.InputWarning")
@pytest.mark.parametrize("kept", [slice(100), slice(30, None), slice(20)])
def test_a_cut_off_maze_is_called_that(kept):
    rows = shipped(20, "large").read_text().split()
    for damaged in rows[kept], rows[:60] + rows[63:]:
        with pytest.raises(InputError, match="cut off") as caught:
            solve(20, "\n".join(damaged), as_is=True)
        assert "no route" not in str(caught.value)


@pytest.mark.parametrize("title", ["Example", "Day8...", "myinput"])
def test_a_title_as_wide_as_the_map_is_refused(title):
    titled = f"{title}\n..a....\n...a...\n.......\n"
    check_refused_unless_as_is(8, titled, "first row looks like a title")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("day", DAYS)
def test_ordinary_maps_get_no_warning(day):
    for text in (generate(day, seed=seed) for seed in range(8)):
        assert read(get_day(day), text).damage is None


def test_text_reads_the_same_whatever_is_in_the_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "docs").mkdir()
    assert solve(8, "docs") == (0, 0)


def test_files(tmp_path):
    (tmp_path / "empty").touch()
    for name, message in ("empty", "is empty"), ("absent", "no such file"), ("", "a folder"):
        with pytest.raises(InputError, match=message) as caught:
            solve(8, tmp_path / name)
        assert str(caught.value).startswith(str(tmp_path / name))


@pytest.mark.parametrize(("day", "other"), [(10, 8), (10, 20), (20, 8), (20, 10)])
def test_another_days_map_is_refused_by_name(day, other):
    with pytest.raises(InputError, match=f"looks like a day {other} map"):
        solve(day, shipped(other, "large"))


@pytest.mark.parametrize("other", [10, 20])
def test_another_days_valid_map_is_refused_too(other):
    with pytest.raises(InputError, match=f"large.txt: This looks like a day {other} map.*as_is"):
        solve(8, shipped(other, "large"))


@pytest.mark.filterwarnings("error")
def test_both_rules_are_named_where_they_differ_and_none_was_chosen():
    with pytest.warns(
        InputWarning, match="stepped rule.* 0 and 2, but the literal rule gives 2 and 4"
    ):
        assert solve(8, "c..c") == (0, 2)
    assert (solve(8, "c..c", rule="stepped"), solve(8, "cc..")) == ((0, 2), (1, 4))


@pytest.mark.parametrize(
    ("day", "options", "message"),
    [
        (9, {}, "no day 9"),
        ("8", {}, "no day '8'"),
        (8, {"rule": "loose"}, "no rule 'loose'"),
        (8, {"threshold": 1}, "no option 'threshold'"),
        (20, {"threshold": 0}, "threshold must be"),
        (20, {"threshold": 1.5}, "threshold must be"),
        (20, {"threshold": True}, "threshold must be"),
        (20, {"cheat_length": -1}, "cheat length must be"),
    ],
)
def test_bad_days_and_options(day, options, message):
    with pytest.raises(InputError, match=message):
        solve(day, "S.E", **options)


def test_a_source_of_the_wrong_type():
    with pytest.raises(InputError, match="not list"):
        solve(10, ["01", "12"])


@given(st.sampled_from(DAYS), st.text(".#SE01a ,;\t\r\n`\0é", max_size=30) | st.binary(max_size=30))
def test_any_content_gives_answers_or_an_input_error(day, source):
    try:
        outcome = str(solve(day, source))
    except InputError as error:
        outcome = str(error)
    assert re.fullmatch(r"Answers\(.*\)|\S.{20,}", outcome, re.DOTALL)


@given(
    st.tuples(st.just(8), antenna_maps())
    | st.tuples(st.just(10), terrains())
    | st.tuples(st.just(20), mazes()),
    st.sampled_from(["", " ", ",", ";", "\t", ", "]),
    st.sampled_from(["\n", "\r\n", "\r", " \n  "]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]),
)
def test_any_map_in_any_mix_of_forms_reads_as_its_rows(puzzle, separator, line_end, encoding):
    day, rows = get_day(puzzle[0]), puzzle[1].split()
    saved = "".join(separator.join(row) + line_end for row in rows).encode(encoding)
    assert to_rows(read(day, saved).grid) == rows


def test_importing_helpers_loads_no_drawing_or_widgets():
    code = "import sys, helpers; print({'matplotlib', 'ipywidgets'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize(("day", "side"), [(10, 40), (10, 45), (10, 46), (8, 50), (20, 141)])
def test_a_map_that_has_lost_its_line_ends_is_refused_for_that(day, side):
    with pytest.raises(
        InputError, match=f"one row of {side**2:,} cells, as if it had lost its line"
    ):
        solve(day, generate(day, side).replace("\n", ""))
