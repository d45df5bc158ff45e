"""Explain a wrong answer by running each known mistake on the reader's map."""

from typing import NamedTuple

from ..core.errors import InputError
from ..core.grids import Grid, from_rows
from ..days import Day, KnownMistake, Options, get_day
from ..reading.checking import read_and_warn
from ..reading.decoding import Source
from ..solving import check_options, check_part, plain_python_limit, whole_number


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
    puzzle = get_day(day)
    checked = check_options(puzzle, options)
    return judge(puzzle, read_and_warn(puzzle, source), part, answer, checked).mistakes


def judge(day: Day, grid: Grid, part: int, answer: int, options: Options) -> Verdict:
    part, answer = check_part(part), whole_number("answer", answer, least=0)
    right = day.answers(grid, **options)[part - 1]
    if answer == right:
        return Verdict(f"{answer:,} is right.", [])

    if day.mistaken_is_plain and (limit := plain_python_limit(day, grid)):
        raise InputError(
            f"That answer is wrong, but the map is over the limit of {limit} for finding out why. "
            "Run your program on a smaller map."
        )
    mistakes = []
    for entry in day.mistakes:
        for form in entry.forms if part in entry.parts else []:
            if day.mistaken(grid, part, **options, **form) == answer:
                mistakes.append(illustrate(day, entry, part, form))
                break
    cause = {
        0: "The cause is unknown: no mistake in the catalogue gives",
        1: "One known mistake gives",
    }.get(len(mistakes), f"{len(mistakes)} known mistakes give")
    direction = "high" if answer > right else "low"
    return Verdict(f"{answer:,} is too {direction}. {cause} that number on this map.", mistakes)


def illustrate(day: Day, entry: KnownMistake, part: int, form: dict[str, object]) -> Mistake:
    rows = entry.example.split()
    grid, options = from_rows(rows), check_options(day, day.example_options)
    return Mistake(
        entry.name,
        entry.explanation,
        entry.fix,
        example="\n".join(rows) + "\n",
        options=dict(day.example_options),
        right=day.answers(grid, **options)[part - 1],
        wrong=day.mistaken(grid, part, **options, **form),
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
