"""Each story's two exercises: untouched, solved as its folded solution is, and got wrong."""

import re
import shlex
import shutil
import subprocess
import sys

import nbformat
import pytest

from helpers.changed_rules import differ_on_purpose
from helpers.day20.exercises import DIAMOND
from helpers.guard.limits import LIMITS
from helpers.narration import Exercise

from ..maps import DAYS, ROOT, notebook_path
from ..pictures import drawn, marks, notebook, texts

# A change to each solution, what the reader is then told, and whether a picture shows it.
WRONG = {
    (8, 0): ("down // f", "abs(down) // f", "offset (-1, 0). It gives (1, 0), and", False),
    (8, 1): ("shortest_step(", "(", "It lacks {(0, 1)}.\na.a", True),
    (10, 0): ("return sum(", "return 0 + any(", "has 1 for (1+0j), and the referee 2.\n989", True),
    (10, 1): ("|=", "=", "and the referee 1.", True),
    (20, 0): ("spare + 1", "spare", "length 1. It lacks {(-1, 0), (0, 1), (1, 0)}.", True),
    (20, 1): ("steps >= threshold", "steps > threshold", "threshold 2. It gives 0, and", False),
}


def exercises(day):
    """Each stub's cell, with the solution that is folded below it."""
    cells = nbformat.read(notebook_path(day), as_version=4).cells
    stubs = [cell.source for cell in cells if "raise NotImplementedError" in cell.source]
    folded = [cell.source for cell in cells if "solution" in cell.metadata.get("tags", ())]
    solutions = [re.search(r"(?s)```python\n(.*?)```", source)[1] for source in folded]
    return list(zip(stubs, solutions, strict=True))


@pytest.fixture
def attempt(shown):
    """What the reader is told, and how many pictures they get. `solved` is the folded solution."""

    def run(day, number, code):
        names = dict(notebook(day)[0])
        for _, solution in exercises(day)[: number + 1]:
            exec(solution, names)
        name = re.search(r"check\((\w+)\)", exercises(day)[number][0])[1]
        exec(f"import numpy as np\nfrom collections import *\nsolved = {name}", names)
        shown.clear()
        exec(compile(code.replace("MINE", name), "cell", "exec"), names)
        exec(exercises(day)[number][0].splitlines()[-1], names)
        [words] = [bundle["text/plain"] for bundle in shown if "image/png" not in bundle]
        return words, len(shown) - 1

    return run


def test_each_story_has_two():
    assert [(day, n) for day in DAYS for n, _ in enumerate(exercises(day))] == list(WRONG)


@pytest.mark.parametrize(("day", "number"), WRONG)
def test_an_exercise(day, number, attempt):
    (stub, solution), (old, new, told, has_picture) = exercises(day)[number], WRONG[day, number]
    words, pictures = attempt(day, number, stub.rpartition("\n")[0])
    assert (words[:16], pictures) == ("Your turn: write", 0)
    assert attempt(day, number, solution)[0].startswith("Right:")
    words, pictures = attempt(day, number, solution.replace(old, new))
    assert (words[:8], told in words, pictures) == ("Not yet.", True, has_picture), words


def test_a_verdict_does_not_depend_on_the_storys_functions(attempt, monkeypatch):
    names = notebook(10)[0]
    flood = names["flood"]
    monkeypatch.setitem(names, "flood", lambda *given: list(set(flood(*given))))
    monkeypatch.setitem(names, "parse", None)
    assert attempt(10, 0, "")[0].startswith("Right:")
    by_flooding = "MINE = lambda heights: {p: len(flood(heights, p)) for p in heights}"
    assert attempt(10, 0, by_flooding)[0].startswith("Not yet.")


SHARED_SETS = """
def MINE(heights):
    seen = {}
    for place in sorted(heights, key=heights.get, reverse=True):
        first, *others = uphill(heights, place) or [None]
        seen[place] = {place} if heights[place] == 9 else seen.get(first, set())
        for above in others:
            seen[place] |= seen[above]
    return {head: len(seen[head]) for head in trailheads(heights)}
"""


def test_generated_cases_catch_sets_that_are_shared_by_mistake(attempt):
    words, pictures = attempt(10, 1, SHARED_SETS)
    assert (words[:8], pictures) == ("Not yet.", 1)


@pytest.mark.parametrize(
    ("day", "number", "answer", "told"),
    [
        (8, 0, "np.array(right)", "Right:"),
        (8, 0, "list(right)", "Right:"),
        (8, 0, "(part for part in right)", "Right:"),
        (8, 0, "set(right)", "but a tuple is wanted, such as (1, 0)."),
        (8, 1, "(cell for cell in [*right, *right])", "Right:"),
        (8, 1, "np.array([*right])", "Right:"),
        (8, 1, "len(right)", "It gives 0, but a set is wanted, which for this case is empty."),
        (8, 1, "right | {(-1, 0)}", "should not have {(-1, 0)}"),
        (10, 0, "+Counter(right)", "Right:"),
        (10, 0, "defaultdict(int, {-9: 0} | +Counter(right))", "Right:"),
        (10, 0, "Counter()", "It has 0 for 0j, and the referee 1."),
        (10, 0, "dict(+Counter(right))", "It has nothing for 0j, and the referee 0."),
        (10, 0, "{(0, 0): 1}", "a dictionary is wanted, such as {0j: 1}."),
        (10, 1, "((head, np.int64(n)) for head, n in right.items())", "Right:"),
        (10, 1, "sum(right.values())", "but a dictionary is wanted"),
        (20, 0, "[list(offset) for offset in right]", "Right:"),
        (20, 0, "[*right, (0, 1)]", "It repeats {(0, 1)}."),
        (20, 0, "right | {(0, 999)}", "should not have {(0, 999)}"),
        (20, 0, "{complex(*offset) for offset in right}", "is wanted, such as {(-1, 0), "),
        (20, 0, "None", "It gives None, but a set"),
        (20, 0, "'<b>'", "It gives '<b>', but a set"),
        (20, 0, "(1 // 0 for _ in right)", "failed at line 3, with ZeroDivisionError"),
        (20, 0, "rigth", "'rigth' is not defined. Did you mean `right`?"),
        (20, 0, "zzz", "Check its spelling, or run the cell that defines it."),
        (20, 1, "np.int64(right)", "Right:"),
        (20, 1, "np.array([right, right])", "but a number is wanted, such as 0."),
    ],
)
def test_shapes_of_answer(day, number, answer, told, attempt):
    code = f"def MINE(*given):\n    right = solved(*given)\n    return {answer}"
    words, pictures = attempt(day, number, code)
    assert told in words
    if told != "Right:" and "It has" not in told:  # No picture could show these differences.
        assert pictures == 0


def test_a_picture_marks_just_what_differs():
    [panel] = notebook(8)[0]["exercises"].LITERAL_PART2.picture(
        {(0, 0), (1, 1)}, {(0, 0), (0, 1)}, ["aa", ".."]
    )
    ax = drawn(panel)
    assert (marks(ax, "missed"), marks(ax, "should not be there")) == ({(0, 1)}, {(1, 1)})
    panels = notebook(10)[0]["exercises"].WAYS_ON.picture({0: 1, 1: 0}, {0: 1, 1: 2}, ["98"])
    for ax, number in zip(map(drawn, panels), "02", strict=True):
        assert (marks(ax, "differs"), texts(ax, "arrivals")) == ({(0, 1)}, {(0, 1): number})


def test_an_attempt_is_limited_and_cannot_spoil_a_case(shown, monkeypatch):
    monkeypatch.setattr(LIMITS, "seconds", 0.1)
    exercise = Exercise(lambda items: len(items), [{"items": [1, 2]}])
    exercise.check(lambda items: items.clear() or 0)
    exercise.check(lambda items: max(2 for _ in range(2 * 10**8)))
    spoilt, endless = (bundle["text/plain"] for bundle in shown)
    assert "items [1, 2]. It gives 0, and the referee 2." in spoilt
    assert "was stopped after 0.1 seconds" in endless


def test_the_documented_exercise_works(shown):
    page = (ROOT / "docs/teaching.md").read_text("utf-8")
    exec(re.search(r"(?s)## Making an exercise.*?```python\n(.*?)```", page)[1], {})
    assert f"> {shown[0]['text/plain']}" in page


@pytest.mark.parametrize("day", DAYS)
def test_the_documented_handout_has_every_statement_and_no_hint_or_solution(day, tmp_path):
    page = (ROOT / "docs/teaching.md").read_text("utf-8")
    *words, _ = shlex.split(
        re.search(r"(?s)bin/jupyter (nbconvert --to notebook .*?)\n```", page)[1].replace(
            "\\\n", ""
        )
    )
    path = shutil.copy(notebook_path(day), tmp_path)
    subprocess.run([sys.executable, "-m", *words, path], cwd=tmp_path, check=True)
    handout = nbformat.read(tmp_path / "handouts" / notebook_path(day).name, as_version=4).cells
    whole = nbformat.read(path, as_version=4).cells
    removed = [cell.source for cell in whole if cell not in handout]
    assert [re.match("<details><summary>A (\\w+)", each)[1] for each in removed] == [
        "hint",
        "solution",
    ] * 2
    assert all(each.endswith("</details>") and each.count("<details>") == 1 for each in removed)
    assert not any(re.search("<summary>A (hint|solution)", cell.source) for cell in handout)


def test_passes_gives_a_bool_and_shows_nothing(shown, capsys):
    def unwritten(n):
        raise NotImplementedError

    sizes = Exercise(lambda n: abs(n), [{"n": 1}, {"n": -1}])
    attempts = abs, lambda n: print(n) or abs(n), lambda n: n, lambda n: 1 / 0, unwritten
    assert [sizes.passes(each) for each in attempts] == [True, True, False, False, False]
    assert (shown, capsys.readouterr().out) == ([], "")


def test_in_a_plain_script_check_prints_words():
    code = "from helpers.day20.exercises import *\nDIAMOND.check(lambda length: {(0, 1)})"
    first, second = subprocess.check_output([sys.executable, "-c", code], text=True).splitlines()
    assert first.startswith("Not yet. The smallest case that it fails is length 1.")
    assert second == "(A notebook would show a picture: That case, drawn.)"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("from functools import cache\nMINE = cache(solved)", "unhashable type: 'dict'"),
        ("def MINE(): return {}", "takes 0 positional arguments"),
    ],
)
def test_a_function_that_cannot_be_called_is_told_what_it_was_given(attempt, code, cause):
    words, _ = attempt(10, 0, code)
    assert (cause in words, "It is given 1 argument: `dict`." in words) == (True, True)
    assert "drawn" not in words


def test_only_our_referees_say_that_they_keep_to_the_puzzles_rule(shown, monkeypatch):
    theirs = Exercise(lambda n: n, [{"n": 1}])
    DIAMOND._replace(picture=None).check(lambda length: set())
    monkeypatch.setattr(differ_on_purpose, "is_set", lambda: True)
    DIAMOND._replace(picture=None).check(lambda length: set())
    theirs.check(lambda n: 0)
    assert ["keeps to the puzzle's" in each["text/plain"] for each in shown] == [False, True, False]
