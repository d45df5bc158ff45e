"""Explain a wrong answer by running each known mistake on the reader's map."""

from typing import NamedTuple

from .catalogue import CATALOGUE, EXAMPLE_OPTIONS, Entry
from .errors import InputError
from .grids import Grid, from_rows
from .mistaken import SOLVERS
from .solving import (
    Options,
    check_options,
    plain_python_limit,
    read_and_warn,
    solve_grid,
    whole_number,
)
from .sources import Source


class Mistake(NamedTuple):
    """A known mistake, with a tiny map on which it gives `wrong` in place of `right`."""

    name: str
    explanation: str
    fix: str
    example: str
    options: dict[str, int]  # for `solve`, on the example
    right: int
    wrong: int


class Verdict(NamedTuple):
    headline: str
    mistakes: list[Mistake]


def diagnose(day: int, source: Source, part: int, answer: int, **options: object) -> list[Mistake]:
    """Every known mistake that gives exactly `answer` for that part of the map.

    The list is empty for a right answer, and for a wrong one that no known mistake gives.
    `source` and `options` are as for `solve`.
    """
    checked = check_options(day, options)
    return judge(day, read_and_warn(day, source), part, answer, checked).mistakes


def judge(day: int, grid: Grid, part: int, answer: int, options: Options) -> Verdict:
    if isinstance(part, bool) or part not in (1, 2):
        raise InputError(f"There is no part {part!r}. Choose 1 or 2.")
    part, answer = int(part), whole_number("answer", answer, least=0)
    right = solve_grid(day, grid, options)[part - 1]
    if answer == right:
        return Verdict(f"{answer:,} is right.", [])

    if day != 20 and (limit := plain_python_limit(day, grid)):  # Day 20's run on the engine.
        raise InputError(
            f"That answer is wrong, but the map is over the limit of {limit} for finding out why. "
            "Run your program on a smaller map."
        )
    mistakes = []
    for entry in CATALOGUE[day]:
        for form in entry.forms if part in entry.parts else []:
            if SOLVERS[day](grid, part, options, **form) == answer:
                mistakes.append(illustrate(day, entry, part, form))
                break
    cause = {
        0: "The cause is unknown: no mistake in the catalogue gives",
        1: "One known mistake gives",
    }.get(len(mistakes), f"{len(mistakes)} known mistakes give")
    direction = "high" if answer > right else "low"
    return Verdict(f"{answer:,} is too {direction}. {cause} that number on this map.", mistakes)


def illustrate(day: int, entry: Entry, part: int, form: dict[str, object]) -> Mistake:
    rows = entry.example.split()
    grid, options = from_rows(rows), check_options(day, dict(EXAMPLE_OPTIONS[day]))
    return Mistake(
        entry.name,
        entry.explanation,
        entry.fix,
        example="\n".join(rows) + "\n",
        options=dict(EXAMPLE_OPTIONS[day]),
        right=solve_grid(day, grid, options)[part - 1],
        wrong=SOLVERS[day](grid, part, options, **form),
    )


def describe_test(mistake: Mistake, part: int) -> str:
    """The sentence that introduces a mistake's tiny map."""
    settings = [
        f"{name.replace('_', ' ')} {value}"
        for name, value in mistake.options.items()
        if part == 2 or name == "threshold"
    ]
    condition = f" with {' and '.join(settings)}" if settings else ""
    return (
        f"On this map{condition}, part {part} is {mistake.right} "
        f"and the mistake gives {mistake.wrong}:"
    )
