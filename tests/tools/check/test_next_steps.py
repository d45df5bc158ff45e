"""Each step that "could not tell" offers is taken here, in a cell and in a terminal."""

import os
import re
import shlex
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from aoc2024_tools.check.days import day08
from aoc2024_tools.check.trials import too_slow
from aoc2024_tools.cli import main
from helpers import check, solve
from helpers.explorers import your_map
from helpers.guard.limits import Stopped

from ...systems import windows_lacks
from ..your_map.test_your_map import upload
from .reader import EXAMPLE, LIBRARY, OWN, RIGHT, UNSURE, WRONG, Cell, Terminal
from .solvers import day8

pytestmark = pytest.mark.usefixtures("few_runs")
READ = "text = open('input.txt').read()\n"
SOLVE = "print(count(text))\n"
ASKS_FOR_THE_PART = f"{READ}print(count(text, steps=(1,) if input('Part?') == '1' else range(50)))"


def unsure(anywhere, script, **how):
    status, out = anywhere.check(script, **how)
    assert status == UNSURE, out
    return out


def argument_offered(anywhere, out):
    if isinstance(anywhere, Cell):
        return re.search(r"end the %%check line with `(.*?)`", out)[1]
    return "-- " + re.search(r"put (\S+) in the command", out)[1]


@pytest.mark.parametrize(
    "name",
    [
        "sys.argv[1]",
        "sys.argv[1] if sys.argv[1:] else sys.exit(print('Which file?'))",
        "sys.argv[1] if sys.argv[1:] else 'example.txt'",
    ],
)
def test_a_script_that_wants_an_argument(anywhere, name):
    out = unsure(anywhere, script := f"name = {name}\nprint(count(open(name).read()))")
    assert anywhere.check(script, argument_offered(anywhere, out))[0] == RIGHT


def test_a_script_that_wants_an_option(anywhere):
    script = "import argparse; parser = argparse.ArgumentParser()\n"
    script += "parser.add_argument('-f', required=True)\n"
    script += "print(count(open(parser.parse_args().f).read()))"
    offered = argument_offered(anywhere, unsure(anywhere, script))
    assert anywhere.check(script, offered.replace("-- ", "-- -f "))[0] == RIGHT


def test_a_script_whose_settings_depend_on_the_examples_name(reader, anywhere):
    reader.has({"example.txt": EXAMPLE, "real.txt": OWN})
    script = "name = sys.argv[1] if sys.argv[1:] else 'example.txt'\n"
    script += "print(count(open(name).read(), spare=name == 'example.txt'))"
    out = unsure(anywhere, script)
    assert ("It reads example.txt" in out, "--as" in out) == (True, False)
    assert anywhere.check(script, argument_offered(anywhere, out))[0] == RIGHT


@pytest.mark.parametrize(
    ("fault", "error"),
    [
        ("assert count('.aa.') == 99\n", "AssertionError"),
        ("  pass\n", "IndentationError"),
        ("import argparse; argparse.ArgumentParser().parse_args(); 1 / 0\n", "ZeroDivisionError"),
    ],
)
def test_a_script_that_fails_with_any_map(anywhere, fault, error):
    out = unsure(anywhere, f"pass\n{fault}{READ}{SOLVE}")
    assert (error in out, "take it out. If not, mend the error. Then check again" in out) == (1, 1)
    assert re.findall(r"--|\{\}|argument,", out) == []
    assert anywhere.check(f"pass\n{READ}{SOLVE}")[0] == RIGHT


@pytest.mark.parametrize("test", [f"== {solve(8, OWN).part1}", "% 12 > 1"])
def test_an_assertion_about_the_readers_own_answer(reader, anywhere, test, monkeypatch):
    monkeypatch.setattr(day08, "TRIAL_MAPS", replace(day08.TRIAL_MAPS, trials=12))
    reader.has({"mine.txt": OWN})
    out = unsure(anywhere, f"{READ}assert count(text) {test}\n{SOLVE}", more="--input mine.txt")
    assert ("is right on your map, but" in out, "take it out" in out) == (True, True)
    assert anywhere.check(f"{READ}{SOLVE}", "--input mine.txt")[0] == RIGHT


@pytest.mark.parametrize(
    "name",
    [
        "f'day{8}'",
        "os.path.join('input', f'{8}.txt')",
        "'my' + ' map'",
        "os.path.join(os.path.dirname(os.path.dirname(os.path.abspath(__file__))), f'd{8}')",
        "'sample.txt'",
    ],
)
def test_a_missing_file_is_named_with_as(anywhere, name):
    out = unsure(anywhere, script := f"print(count(open({name}).read()))")
    assert anywhere.check(script, re.search(r"add `(--as .*?)`", out)[1])[0] == RIGHT


def test_a_missing_file_whose_name_is_not_given_is_named_with_as(anywhere):
    script = "os.path.exists(f'day{8}') or sys.exit('Cannot open the file')\n"
    out = unsure(anywhere, script := f"{script}print(count(open(f'day{{8}}').read()))")
    flag = re.search(r"add `(--as NAME)`", out)[1]
    assert anywhere.check(script, flag.replace("NAME", "day8"))[0] == RIGHT


@pytest.mark.parametrize(
    "start",
    ["os.chdir('day8')", "os.listdir('day8')", "os.makedirs('in', exist_ok=True); os.chdir('in')"],
)
def test_a_missing_path_that_no_map_can_fill_gets_no_step(anywhere, start):
    out = unsure(anywhere, f"{start}\nprint(count(open(f'day{{8}}').read()))")
    assert "FileNotFoundError" in out
    assert out.splitlines()[0] == "Could not tell. Your program ended with exit status 1."


@pytest.mark.skipif(os.name == "nt", reason="Windows takes backslashes")
def test_a_path_with_backslashes_gets_slashes(reader, anywhere):
    reader.has({"maps/day8.txt": OWN})
    out = unsure(anywhere, script := r"print(count(open(r'maps\day8.txt').read()))")
    assert "--as" not in out
    old, new = re.search(r"has (\S) between its folders, write (\S) instead", out).groups()
    assert anywhere.check(script.replace(old, new))[0] == RIGHT


@windows_lacks("a shell that splits a command as shlex does")
@pytest.mark.parametrize("module", ["utils", "helpers"])
def test_a_cell_that_lacks_a_module_is_sent_to_the_terminal(reader, cell, module):
    reader.has({f"{module}.py": LIBRARY})
    out = unsure(cell, script := f"from {module} import count\n{READ}{SOLVE}")
    assert "assertion" not in out
    reader.has({"mine.py": script})
    words = shlex.split(re.search(r"`([^`]* check 8 --part 1 -- .*?)`", out)[1])
    filled = [{"python": sys.executable, "SCRIPT": "mine.py"}.get(word, word) for word in words]
    assert subprocess.run(filled, capture_output=True).returncode == RIGHT


def test_a_missing_module_gets_no_step_in_a_terminal(reader):
    out = unsure(Terminal(reader), f"import not_installed\n{READ}{SOLVE}")
    assert "No module named 'not_installed'" in out
    assert out.splitlines()[0] == "Could not tell. Your program ended with exit status 1."


@pytest.mark.parametrize("banner", ["Advent of Code 2024", "*** 2024 ***"])
@pytest.mark.parametrize(
    ("read", "hiding"),
    [
        (READ, "import logging; logging.warning('Total: %d', count(text))"),
        ("text = sys.stdin.read()\n", "print(count(text), file=sys.stderr)"),
        (READ, "open('answer', 'w').write(str(count(text)))"),
    ],
    ids=["logged", "from standard input", "written to a file"],
)
def test_an_answer_that_a_banner_hides_is_printed(anywhere, banner, read, hiding):
    out = unsure(anywhere, script := f"print({banner!r})\n{read}{hiding}")
    assert ("have it open" in out, "printed the same" in out) == (False, False), out
    label = re.search(r'on standard output, after "(.*?)"', out)[1]
    assert anywhere.check(f"{script}\nprint({label!r}, count(text))")[0] == RIGHT


def test_a_number_that_differs_in_every_run_is_no_sign_that_the_map_is_read(reader, anywhere):
    reader.has({"sample.txt": EXAMPLE})
    script = "print(os.getpid(), file=sys.stderr); print(count(open('sample.txt').read()))"
    assert "add `--as sample.txt`" in unsure(anywhere, script)


def test_a_map_in_the_source_is_given_up_for_the_one_that_it_reads(anywhere):
    out = unsure(anywhere, f"{READ}text = {EXAMPLE!r}\n{SOLVE}")
    assert ("solve the map that it reads" in out, "have it open" in out) == (True, False), out
    assert anywhere.check(f"{READ}{SOLVE}")[0] == RIGHT


def test_another_days_file_is_given_up(reader, anywhere):
    reader.has({"day1.txt": "3   4\n9   1\n", "day8.txt": OWN})
    script = "print(count(open('day1.txt').read()))"
    assert "it is the wrong file" in unsure(anywhere, script)
    assert anywhere.check(script.replace("day1", "day8"))[0] == RIGHT


@pytest.mark.parametrize(
    ("printing", "step"),
    [
        ("while True: print('x' * 99999)", "Have it print less"),
        ("print(int.from_bytes(os.urandom(5), 'big'))", "Look for a cache, randomness"),
        ("print(f'{count(text)},926')", "Print the answer plainly"),
    ],
)
def test_other_printing_is_replaced_by_the_plain_answer(anywhere, printing, step):
    assert step in unsure(anywhere, f"{READ}{printing}")
    assert anywhere.check(f"{READ}{SOLVE}")[0] == RIGHT


MINDS_THE_LINE_END = f"{READ}print(count(text) + text.endswith('\\n'))"


@pytest.mark.parametrize(("own", "status"), [(OWN, WRONG), (OWN.strip(), RIGHT)], ids=["1", "0"])
def test_the_input_is_given_to_show_how_it_ends(reader, anywhere, own, status):
    flag = re.search(r"Give it as (--\w+)", unsure(anywhere, MINDS_THE_LINE_END))[1]
    reader.has({"mine": own})
    assert anywhere.check(MINDS_THE_LINE_END, f"{flag} mine")[0] == status


def test_a_paste_is_replaced_by_an_upload_to_show_how_it_ends(cell):
    section = your_map(8)
    section.paste.value = OWN.strip()
    assert "upload the file" in unsure(cell, MINDS_THE_LINE_END)
    upload(section, "input", OWN.encode())
    assert cell.check(MINDS_THE_LINE_END)[0] == WRONG


def test_the_other_rule_is_chosen():
    def literal(text):
        return solve(8, text, rule="literal").part2

    said = str(check(8, 2, literal, "c..c\n...."))
    choice, option = re.search(r"by the (\w+) rule.* or `(\w+)`", said).groups()
    assert check(8, 2, literal, "c..c\n....", **{option: choice}).passed


@pytest.mark.parametrize(
    ("solver", "step"),
    [
        (lambda text: print(day8(text)), "It has to return its answer"),
        (lambda text: day8(EXAMPLE), "Have it solve the map that it is given"),
    ],
)
def test_a_function_is_made_to_return_the_answer_for_its_map(solver, step):
    assert step in str(check(8, 1, solver))
    assert check(8, 1, lambda text: day8(text)).passed


def test_a_function_that_keeps_state_is_checked_as_a_script(cell):
    code = "seen = set()\ndef solver(text):\n    seen.update(enumerate(text))\n"
    code += "    return count(text) + len(seen) - len(text)\n"
    exec(compile(LIBRARY + code, "cell", "exec"), names := {})
    assert "check it as a script with %%check" in str(check(8, 1, names["solver"]))
    assert cell.check(f"{code}{READ}print(solver(text))")[0] == RIGHT


def test_an_assertion_that_hides_the_small_maps_is_taken_out(anywhere, monkeypatch):
    monkeypatch.setattr("aoc2024_tools.check.trials.MAX_RUNS", 45)
    assertion, printing = "assert len(set(text)) > 30\n", "print(count(text) + 1)"
    status, out = anywhere.check(f"{READ}{assertion}{printing}")
    assert (status, "take it out" in out, "should give" in out) == (WRONG, True, False), out
    assert "A small map" in anywhere.check(f"{READ}{printing}")[1]


@pytest.mark.parametrize(("spare", "status"), [(0, RIGHT), (1, WRONG)])
def test_an_example_that_it_still_reads_is_named_with_as(reader, anywhere, spare, status):
    reader.has({"sample.txt": EXAMPLE})
    out = unsure(anywhere, script := f"print(count(open('sample.txt').read(), {spare}))")
    assert anywhere.check(script, re.search(r"add `(--as .*?)`", out)[1])[0] == status


@pytest.mark.parametrize("is_there", [True, False])
def test_a_full_path(reader, anywhere, is_there):
    reader.has({"mine.txt": OWN} if is_there else {})
    out = unsure(anywhere, f"print(count(open({str(Path('mine.txt').resolve())!r}).read()))")
    assert ("full path" in out, "--as" in out) == (True, False), out
    name = re.search(r"have it open (.*?) instead", out)[1]
    name = (
        name if isinstance(anywhere, Cell) else {"your input by a relative path": "mine.txt"}[name]
    )
    assert anywhere.check(f"print(count(open({name!r}).read()))")[0] == RIGHT


@pytest.mark.parametrize(
    ("script", "reply"),
    [
        ("print(count(open(input('File?')).read()))", "input.txt"),
        (f"day = int(input('Day?'))\n{READ}{SOLVE}", "8"),
        (f"{READ}input('Part?') == '1' and {SOLVE}", "1"),
        (ASKS_FOR_THE_PART, "1"),
    ],
    ids=["file", "day", "silent", "other part"],
)
def test_a_question_gets_its_reply_written_in(anywhere, script, reply):
    out = unsure(anywhere, script)
    assert "If it was asking a question, write the reply" in out
    assert ("sh -c" in out, "--as" in out) == (not isinstance(anywhere, Cell), False)
    assert anywhere.check(re.sub(r"input\(.*?\)", repr(reply), script))[0] == RIGHT


@windows_lacks("sh")
def test_a_question_gets_its_reply_through_a_pipe(reader, capsys):
    reader.has({"s.py": LIBRARY + ASKS_FOR_THE_PART})
    start = ["check", "8", "--part", "1", "--"]
    assert main([*start, sys.executable, "s.py"]) == UNSURE
    piped = re.search(r"`-- sh -c '(.*?)'`", capsys.readouterr().out)[1]
    piped = piped.replace("REPLY", "1").replace("COMMAND", f"'{sys.executable}' s.py")
    assert main([*start, "sh", "-c", piped]) == RIGHT


@pytest.mark.parametrize("more", ["--as input.txt", "--input input.txt", "-- {}"])
def test_a_question_is_noticed_however_the_file_is_named(reader, more):
    script = ASKS_FOR_THE_PART.replace("'input.txt'", "[*sys.argv[1:], 'input.txt'][0]")
    assert "write the reply" in unsure(Terminal(reader), script, more=more)
    assert Terminal(reader).check(re.sub(r"input\(.*?\)", "'1'", script), more)[0] == RIGHT


def test_reading_the_map_from_standard_input_is_no_question(reader):
    script = "print(count(sys.stdin.read(), 1))"
    assert Terminal(reader).check(script, "--input input.txt")[0] == WRONG


def test_waiting_for_enter_after_the_answer_is_no_question(anywhere):
    assert anywhere.check(f"{READ}print(count(text, 1)); input('Press Enter')")[0] == WRONG


@pytest.mark.parametrize(
    ("printing", "line"),
    [
        ("print('Total score:', count(text, -1)); print('Total rating:', len(text) + a)", "score"),
        ("print('Found', count(text, -1)); print('Dots:', text.count('.'))", "Found"),
        ("print('Dots:', text.count('.')); print('total:', 0)", "total"),
    ],
)
def test_of_two_numbers_one_is_picked(anywhere, printing, line):
    out = unsure(anywhere, script := f"{READ}a = count(text)\n{printing}")
    status, out = anywhere.check(script, re.search(rf"(--pick -?\d+).*{line}", out)[1])
    assert (status, "is too low" in out, line in out) == (WRONG, True, True), out


@pytest.mark.parametrize(
    "printing",
    [
        "print('done')",
        "for n in range(9): print(f'{n}: {count(text) // (n + 2)}')",
        "print('Advent 2024,', len(text), 'bytes'); print(count(text), file=sys.stderr)",
    ],
)
def test_an_answer_that_is_not_printed_gets_a_label(anywhere, printing):
    out = unsure(anywhere, script := f"{READ}{printing}")
    label = re.search(r'on standard output, after "(.*?)"', out)[1]
    assert anywhere.check(f"{script}\nprint({label!r}, count(text, 1))")[0] == WRONG


def test_a_slow_script_with_no_part_2_is_not_told_to_wait(anywhere, waits):
    script = f"{READ}len(text) > 999 and sys.exit(7)\nprint('Part 1:', count(text))\n"
    out = unsure(anywhere, script, part=2)
    assert ("stopped after 120 s" in out, "--timeout" in out) == (True, False), out
    label = re.search(r'on standard output, after "(.*?)"', out)[1]
    out = unsure(anywhere, f"{script}print({label!r}, count(text, steps=range(50)))", part=2)
    assert "right on the small ones that it finished. If it is only slow, raise --timeout" in out


def test_a_longer_timeout(anywhere, monkeypatch):
    def wait(process, seconds, _outputs):
        """As if every run took 200 s."""
        process.wait()
        return too_slow(seconds, "--timeout") if seconds < 200 else None

    monkeypatch.setattr("aoc2024_tools.check.programs._wait", wait)
    flag = re.search(
        r"raise (--\w+)", unsure(anywhere, script := f"text = sys.stdin.read()\n{SOLVE}")
    )
    assert anywhere.check(script, f"{flag[1]} 300")[0] == RIGHT


def test_a_longer_timeout_for_a_function(monkeypatch):
    def limited(call, limits):
        """As if every call took 200 s."""
        if limits.seconds < 200:
            raise Stopped
        return call()

    monkeypatch.setattr("aoc2024_tools.check.functions.limited", limited)
    option = re.search(r"raise `(\w+)`", str(check(8, 1, day8)))[1]
    assert check(8, 1, day8, **{option: 300}).passed
