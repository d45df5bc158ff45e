"""Finding the reader's input, and bringing their project along."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from aoc2024_tools.check import project
from aoc2024_tools.check.candidate_files import is_an_input
from helpers import solve
from helpers.days import get_day
from helpers.generate import generate

from ...systems import windows_lacks
from .reader import OWN

ANOTHER = generate(8, seed=6)


@pytest.mark.parametrize(
    ("read", "flags", "after"),
    [
        ("sys.stdin.read()", (), ()),
        ("open(sys.argv[1]).read()", (), ["{}"]),
        ("open(sys.argv[1]).read()", (), ["input.txt"]),
        ("open('input' + '.txt', 'r+').read()", (), ()),
        ("(Path(__file__).resolve().parent / 'input.txt').read_text()", (), ()),
        ("open('../data/08.txt').read()", (), ()),
        ("open(f'day{8}').read()", ("--as", "day8"), ()),
    ],
)
@pytest.mark.parametrize("input_txt", [OWN, "a...a\n"], ids=["found", "not-found"])
def test_a_program_gets_the_map_however_it_reads(reader, read, flags, after, input_txt):
    reader.has({"input.txt": input_txt})
    ending = "print(a); open('input.%s' % 'txt', 'w'); open('log', 'w')"
    status, out = reader.check(ending, *flags, read=read, after=after)
    assert (status, "and on your own" in out) == (0, input_txt == OWN)
    assert ("No whole puzzle input" in out) == (input_txt != OWN)


@pytest.mark.parametrize("mark", ["../../.git/HEAD", "../../unrelated"])
def test_of_several_inputs_the_one_that_it_reads_is_taken_whatever_its_name(reader, mark):
    reader.has({mark: "", "../../private/8": ANOTHER})
    status, out = reader.check(read="open('../../private/' + '8').read()")
    assert (status, f"taken to be {Path('../../private/8')}." in out) == (0, True)


def test_a_neighbours_input_is_not_taken_unless_it_is_read(reader):
    os.remove("input.txt")
    reader.has({"../other/input.txt": ANOTHER})
    assert "No whole puzzle input" in reader.check()[1]


def test_a_given_input_is_tried_through_the_file_that_the_program_reads(reader, few_runs):
    reader.has({"../mine.dat": ANOTHER})
    ending = f"print(a + (text == {ANOTHER!r}))"
    status, out = reader.check(ending, "--input", "../mine.dat")
    assert (status, "on your own map" in out, "maps went in input.txt" in out) == (1, True, True)


@pytest.mark.parametrize("has_input", [True, False])
def test_an_example_beside_the_input_is_left_as_it_is(reader, has_input):
    reader.has({(name := "input2.txt" if has_input else "tiny.txt"): ".aa.\n"})
    if not has_input:
        os.remove("input.txt")
    assert reader.check(f"assert open('{name}').read() == '.aa.\\n'; print(a)")[0] == 0


@pytest.mark.parametrize(
    ("end", "last", "encoding"),
    [("\r\n", "\r\n", "ascii"), ("\n", "", "ascii"), ("\r\n", "", "utf-16")],
)
def test_maps_and_the_saved_one_take_the_inputs_form(reader, tmp_path, end, last, encoding):
    reader.has({"input.txt": (end.join(OWN.split()) + last).encode(encoding)})
    read = f"open('input.txt', newline='', encoding={encoding!r}).read()"
    is_so = f"text == {end!r}.join(text.split()) + {last!r}"
    assert reader.check(f"print(a if {is_so} else 1)", read=read)[0] == 0
    reader.check("print(high)", "--save", saved := tmp_path / "new/folder/map", read=read)
    text = saved.read_bytes().decode(encoding)
    assert text == end.join(text.split()) + last


def test_with_no_input_a_program_may_need_no_last_line_end(reader):
    os.remove("input.txt")
    status, out = reader.check("[row[0] for row in text.split('\\n')]; print(a)")
    assert (status, "no line end after the last row" in out) == (0, True)
    miscounts = "print(high if text.endswith('\\n') else a)"
    status, out = reader.check(miscounts)
    assert (status, "right only if no line end follows" in out, "--input" in out) == (2, True, True)
    reader.has({"input.txt": OWN})
    assert reader.check(miscounts)[0] == 1


def test_only_a_map_with_the_days_habits_is_an_input():
    for day in 8, 10, 20:
        is_one = [is_an_input(get_day(day), generate(n).encode()) for n in (8, 10, 20)]
        assert is_one == [n == day for n in (8, 10, 20)]
    branching = generate(20).replace(".#.", "...", 5)
    drawn, flat = OWN.replace(".", "#", 9), "0123456789" + ("5" * 50 + "\n") * 50
    for day, text in (20, branching), (8, drawn), (10, flat[:10] + flat[20:]), (8, generate(8, 12)):
        assert not is_an_input(get_day(day), text.encode())


def test_modules_dependencies_hidden_files_and_empty_folders_come_along(reader):
    needed = "../../go.mod", "../../lib/a/b/c.py", "../../node_modules/x/i.js", ".env", "target/x"
    reader.has(dict.fromkeys(needed, "text"))
    os.mkdir("out")
    ending = f"[open(name) for name in {needed}]; open('out/a', 'w'); print(a)"
    assert reader.check(ending)[0] == 0


@windows_lacks("symbolic links for an ordinary user")
def test_links_lead_to_copies_and_loops_do_no_harm(reader, tmp_path):
    (outside := tmp_path / "elsewhere").mkdir()
    shutil.move("input.txt", outside / "eight")
    os.symlink(outside, "inputs")
    os.symlink("loop", "loop")
    os.symlink("..", "up")
    ending = "open('inputs/new', 'w'); print(a)"
    status, out = reader.check(ending, read="open('inputs/eight').read()")
    assert (status, "and on your own" in out) == (0, True)
    assert [(path.name, path.read_text()) for path in outside.iterdir()] == [("eight", OWN)]


@pytest.mark.parametrize("name", ["big", "env/pyvenv.cfg"])
def test_what_was_left_out_is_named_if_the_program_fails(reader, monkeypatch, name):
    monkeypatch.setattr(project, "LARGEST_COPIED", 5000)
    reader.has({name: "x" * 5001})
    assert "left out" not in reader.check()[1]
    status, out = reader.check(f"open({name!r}); print(a)")
    assert (status, f"left out {name.split('/')[0]}," in out) == (2, True)


def test_with_too_many_files_the_nearest_are_kept(reader, monkeypatch):
    monkeypatch.setattr(project, "MOST_ENTRIES", 20)
    reader.has({f"node_modules/{n}": "" for n in range(30)} | {"a/b/c/d": "", "../.git/x": ""})
    assert reader.check("open('a/b/c/d'); print(a)")[0] == 0
    assert f"left out {Path('node_modules/9')}," in reader.check("open('node_modules/9')")[1]


def test_the_right_answer_for_the_readers_map_is_never_shown(reader, few_runs):
    status, out = reader.check(f"print(a + 7 * (text == {OWN!r}))", "--json")
    assert (status, str(solve(8, OWN).part1) in out, OWN[:50] in out) == (1, False, False)


def test_copies_keep_their_times_and_modes_and_come_back_after_a_run(tmp_path):
    (original := tmp_path / "home/src/run.sh").parent.mkdir(parents=True)
    original.write_text("mine")
    original.chmod(0o750)
    os.utime(original, (10**9, 10**9))
    copy = project.Project(tmp_path / "scratch", tmp_path / "home", ["program"])
    twin = copy.copy_of(original.resolve())
    for spoil in twin.touch, lambda: twin.write_text("spoilt"), lambda: shutil.rmtree(twin.parent):
        spoil()
        copy.restore()
        assert (twin.read_text(), twin.stat().st_mtime) == ("mine", 10**9)
        assert twin.stat().st_mode == original.stat().st_mode


def test_a_command_can_be_checked_from_any_thread(reader):
    with ThreadPoolExecutor() as pool:
        assert pool.submit(reader.check).result()[0] == 0


@pytest.mark.parametrize(
    "pasted",
    [f'"""\n{OWN}"""', '" ".join([\n' + "".join(f'    "{row}",\n' for row in OWN.split()) + "])"],
    ids=["one string", "a list of rows"],
)
def test_an_input_that_was_pasted_into_the_source_is_replaced_there(reader, pasted):
    os.remove("input.txt")
    status, out = reader.check(f"print(a)  # é\n# {'#' * 70}", read=pasted)
    assert (status, "taken to be the map in day8.py" in out) == (0, True)
    status, out = reader.check("print(high)", read=pasted)
    assert (status, "too high on your own map" in out, "10 by 10" in out) == (1, True, True)


def test_a_pasted_input_is_replaced_even_with_its_file_still_there(reader):
    assert reader.check(read=f'"""{OWN}"""')[0] == 0


def test_a_source_with_other_code_between_its_rows_is_not_rewritten(reader):
    os.remove("input.txt")
    rows = "".join(f'    {number}: "{row}",\n' for number, row in enumerate(OWN.split()))
    status, out = reader.check(read=f'" ".join({{\n{rows}}}.values())')
    assert (status, "No whole puzzle input was found" in out) == (2, True)


@windows_lacks("a mode that lets a script be run")
def test_a_script_that_holds_its_input_can_still_be_run(reader):
    reader.has({"map.sh": f"#!/bin/sh\necho '{OWN}'\n"})
    os.chmod("map.sh", 0o755)
    assert reader.check(read="os.popen('./map.sh').read()")[0] == 0


def test_a_compiled_program_is_never_rewritten(reader):
    os.remove("input.txt")
    reader.has({"a.out": b"\0\1" + OWN.encode() + b"\0"})
    status, out = reader.check(read="open('a.out').read().strip('\\0\\1')")
    assert (status, "No whole puzzle input was found" in out) == (2, True)


def test_a_neighbouring_projects_source_is_never_rewritten(reader):
    os.remove("input.txt")
    reader.has({"../other/theirs.py": f'TEXT = """{OWN}"""'})
    status, out = reader.check(read="open('../other/theirs.py').read().split('\"' * 3)[1]")
    assert (status, "No whole puzzle input was found" in out) == (2, True)


EXAMPLE = generate(8, 12)


def test_maps_go_in_input_txt_even_if_that_holds_the_example(reader):
    os.rename("input.txt", "real.dat")
    reader.has({"input.txt": EXAMPLE})
    status, out = reader.check()
    assert (status, "maps went in input.txt," in out) == (0, True)
    assert "taken to be real.dat" in out


def test_the_file_is_the_one_that_this_part_reads(reader):
    reader.has({"../second.txt": ANOTHER})
    second = "count(open('../second.txt').read(), 0, range(50))"
    assert reader.check(f"print('Part 1:', a); print('Part 2:', {second})", part=2)[0] == 0


def test_with_only_an_example_maps_take_its_line_ends(reader):
    reader.has({"input.txt": EXAMPLE.replace("\n", "\r\n")})
    assert (
        reader.check("print(a * ('\\r' in text))", read="open('input.txt', newline='').read()")[0]
        == 0
    )


@pytest.mark.parametrize("folder", ["input", "inputs"])
def test_no_file_is_made_where_a_folder_is_wanted(reader, folder):
    os.remove("input.txt")
    read = f"open(os.path.join('{folder}', 'day8.txt')).read()"
    status, out = reader.check(read=read)
    assert (status, "FileNotFoundError" in out, "--as" in out) == (2, True, True)
    assert reader.check("print(a)", "--as", f"{folder}/day8.txt", read=read)[0] == 0
    assert reader.check("print(a)", "--as", "day8.py/x", read=read) == (2, "")


@pytest.mark.parametrize("is_full", [False, True])
def test_a_folder_on_the_command_line_is_a_copy_too(reader, is_full):
    reader.has({".git/HEAD": "", "../out/answer": "mine"})
    folder = os.path.abspath("../out") if is_full else "../out"
    ending = "open(sys.argv[1] + '/answer', 'w').write(str(a)); print(a)"
    assert reader.check(ending, after=[folder])[0] == 0


@windows_lacks("symbolic links for an ordinary user")
def test_nothing_is_written_through_a_link_that_leads_out_of_the_copy(tmp_path):
    (original := tmp_path / "home/data/map").parent.mkdir(parents=True)
    original.write_text("mine")
    copy = project.Project(tmp_path / "scratch", tmp_path / "home", ["program"])
    shutil.rmtree((twin := copy.copy_of(original.resolve())).parent)
    twin.parent.symlink_to(original.parent)
    for step in lambda: copy.write(twin, b"ours"), lambda: copy.write(twin, None), copy.restore:
        step()
        assert original.read_text() == "mine"


def test_a_program_that_ignores_its_map_is_not_asked_which_number(reader):
    status, out = reader.check("print(390, 'cells, in steps of', 1)", read="''")
    assert (status, "for every map" in out, "--pick" in out) == (2, True, False)


def test_of_two_files_that_hold_the_same_only_the_one_that_it_reads_is_replaced(reader):
    reader.has(dict.fromkeys(["one.txt", "two.txt"], ANOTHER))
    ending = f"assert os.path.getsize('one.txt') == {len(ANOTHER)}; print(high)"
    status, out = reader.check(ending, read="open('two.txt').read()")
    assert (status, "taken to be two.txt" in out, "10 by 10" in out) == (1, True, True)


@pytest.mark.parametrize("there", [["example.txt"], ["example.txt", "input.txt"]])
@pytest.mark.parametrize(("answer", "status"), [("a", 0), ("high", 1)])
def test_a_script_may_print_the_examples_answer_first(reader, there, answer, status):
    os.remove("input.txt")
    reader.has({name: OWN if name == "input.txt" else EXAMPLE for name in there})
    read = "print(count(open('example.txt').read())) or open('input.txt').read()"
    assert reader.check(f"print({answer})", read=read)[0] == status


def test_a_file_that_is_only_named_is_not_said_to_have_been_used(reader):
    reader.has({"sample.txt": EXAMPLE})
    status, out = reader.check("# 'example.txt' or 'sample.txt'\nprint(7)", read="''")
    assert (status, "ample.txt" in out) == (2, False)


@pytest.mark.parametrize("read", ["open('input.txt').read()", "sys.stdin.read()"])
def test_a_number_that_differs_in_every_run_does_not_hide_the_file(reader, read):
    ending = "sys.stdin.read(); print('process', os.getpid()); print(a)"
    assert reader.check(ending, read=read)[0] == 0


def test_an_empty_file_counts_as_missing(reader):
    reader.has({"input.txt": ""})
    assert reader.check()[0] == 0


@pytest.mark.parametrize(
    ("text", "said"),
    [(OWN * 2, "pasted twice"), (OWN[: 44 * 51], "cut off"), (OWN[:2000], "Line 40")],
    ids=["twice", "rows missing", "cut in a row"],
)
@pytest.mark.parametrize("flags", [(), ("--as", "input.txt"), ("--input", "../good.txt")])
def test_a_damaged_file_that_the_program_reads_is_the_bug(reader, text, said, flags):
    reader.has({"input.txt": text, "../good.txt": OWN})
    assert reader.check("print(a)", *flags) == (2, "")
    assert "Your program reads input.txt, which is not a whole puzzle input" in reader.errors
    assert said in reader.errors


def test_a_damaged_file_is_no_matter_if_it_is_not_read_or_is_meant(reader):
    reader.has({"old.txt": OWN * 2})
    assert reader.check()[0] == 0
    reader.has({"input.txt": OWN[: 44 * 51]})
    assert "on your own map" in reader.check("print(a + 1)", "--as-is")[1]
