"""Each story's two exercises: untouched, solved as its folded solution is, and got wrong."""

import re
from itertools import pairwise

import nbformat
import pytest

from ..maps import DAYS, notebook_path
from ..pictures import notebook

# A change to each solution, and what the reader is then told.
WRONG = {
    (8, 0): ("down // factor", "abs(down) // factor", "offset (-1, 0), where it gives (1, 0), and"),
    (8, 1): ("shortest_step(", "(", "where it lacks {(0, 1)}.\na.a"),
    (10, 0): (
        "return sum(",
        "return 0 + any(",
        "where it has 1 for (1+0j), and the referee 2.\n989",
    ),
    (10, 1): ("|=", "=", "where it has 1 for (9+0j), and the referee 2.\n9876543210123456789"),
    (20, 0): ("spare + 1", "spare", "length 1, where it lacks {(-1, 0), (0, 1), (1, 0)}."),
    (20, 1): ("steps >= threshold", "steps > threshold", "threshold 2, where it gives 0, and the"),
}


def exercises(day):
    """Each stub's cell, with the solution that is folded below it."""
    cells = nbformat.read(notebook_path(day), as_version=4).cells
    return [
        (cell.source, re.search(r"(?s)<details>.*```python\n(.*?)```", below.source)[1])
        for cell, below in pairwise(cells)
        if "raise NotImplementedError" in cell.source
    ]


@pytest.fixture
def attempt(shown):
    """What the reader is told, and how many pictures they get, with earlier exercises solved."""

    def run(day, number, code):
        names = dict(notebook(day)[0])
        for _, solution in exercises(day)[:number]:
            exec(solution, names)
        shown.clear()
        exec(f"{code}\n{exercises(day)[number][0].splitlines()[-1]}", names)
        return shown[0]["text/plain"], sum("image/png" in bundle for bundle in shown)

    return run


def test_each_story_has_two():
    assert [(day, n) for day in DAYS for n, _ in enumerate(exercises(day))] == list(WRONG)


@pytest.mark.parametrize(("day", "number"), WRONG)
def test_an_exercise(day, number, attempt):
    (stub, solution), (old, new, told) = exercises(day)[number], WRONG[day, number]
    has_picture = (day, number) != (8, 0)
    words, pictures = attempt(day, number, stub)
    assert (words[:16], pictures) == ("Your turn: write", 0)
    words, pictures = attempt(day, number, solution)
    assert (words[:6], pictures) == ("Right:", has_picture)
    words, pictures = attempt(day, number, solution.replace(old, new))
    assert (words[:8], told in words, pictures) == ("Not yet.", True, has_picture), words


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("return 1 // (length - 1)", "`plain_diamond` failed at line 1, with ZeroDivisionError"),
        ("pass", "where it gives None"),
        ("return [[0, 1]]", "where it gives [[0, 1]]"),
        ("return {'<b>'}", "should not have {'<b>'}"),
        ("return list(diamond(length))", "Right:"),
    ],
)
def test_odd_attempts_get_a_sentence(body, told, attempt):
    code = compile(f"def plain_diamond(length): {body}", "cell", "exec")
    notebook(20)[0]["_odd"] = code
    assert told in attempt(20, 0, "exec(_odd)")[0]
