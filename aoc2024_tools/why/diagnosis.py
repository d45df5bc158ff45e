"""Explain a wrong answer by running each known mistake on the reader's map."""

import re
from itertools import combinations, product
from typing import Any, NamedTuple

from aoc2024_tools.parts import check_part
from aoc2024_tools.why.days import catalogue
from aoc2024_tools.why.known import KnownMistake
from helpers.days import Day, Options, get_day
from helpers.errors import InputError, excerpt
from helpers.grids import Grid, from_rows, to_text
from helpers.reading import Source, read_intact
from helpers.solving import alternatives, check_options, plain_python_limit, whole_number

CHANCE = 1 / 50  # A match is doubted if this share of the numbers round it would match too.


class Mistake(NamedTuple):
    """A known mistake, with a tiny map on which it gives `wrong` in place of `right`."""

    name: str
    explanation: str
    fix: str
    example: str
    options: Options  # for `solve`, on the example
    right: int
    wrong: int


class Suspect(NamedTuple):
    """One known mistake, or two at once, with the switches that make the faulty solver do it."""

    known: tuple[KnownMistake, ...]
    switches: dict[str, Any]

    def joined(self, field: str, between: str = " ") -> str:
        return between.join(getattr(each, field) for each in self.known)


class Verdict(NamedTuple):
    """Whether an answer is right, too high or too low, and the known mistakes that give it."""

    direction: str  # "right", "too high" or "too low"
    matches: list[Suspect]
    could_be_chance: bool = False
    is_complete: bool = True  # False if the map was too large to try every mistake on
    aside: str = ""  # a sentence, if the puzzle's two readings differ on this map


def diagnose(
    day: int, source: Source, part: int, answer: int, *, as_is: bool = False, **options: object
) -> list[Mistake]:
    """Every known mistake that gives exactly `answer` for that part of the map.

    The list is empty for a right answer, and for a wrong one that no known mistake gives.
    `source`, `as_is` and `options` are as for `solve`. If none matches, but the map is too large
    to try them all, it raises `InputError`.
    """
    puzzle = get_day(day)
    verdict = judge(puzzle, read_intact(puzzle, source, as_is).grid, part, answer, options)
    if not (verdict.matches or verdict.is_complete):
        raise InputError(
            f"{answer:,} is {verdict.direction}, but the map is too large to try every mistake on. "
            "None of those that were tried gives that number."
        )
    return [illustrate(puzzle, suspect, check_part(part)) for suspect in verdict.matches]


def parse_answer(typed: str) -> int:
    """Read a typed whole number, with or without separators between its thousands."""
    if not re.fullmatch(r"\+?[0-9]{1,30}|[0-9]{1,3}([, _][0-9]{3}){1,9}", typed.strip()):
        raise InputError(f"{excerpt(repr(typed))} is not a whole number. Type it as 1234 or 1,234.")
    return int(re.sub(r"\D", "", typed))


def judge(day: Day, grid: Grid, part: int, answer: int, chosen: Options) -> Verdict:
    """Compare an answer with the right one, and find the known mistakes that give it.

    Day 8 has a stepped and a literal rule. If the reader chose neither, both are accepted.
    """
    part, answer = check_part(part), whole_number("answer", answer, least=0)
    options = check_options(day, chosen)
    right = day.answers(grid, **options)[part - 1]
    direction, by_other_rule = _direction(answer, right), ""
    for alternative in alternatives(day, grid, chosen):
        if alternative.answers and (other := alternative.answers[part - 1]) != right:
            usual, unusual = (
                f"the {way} {alternative.option}"
                for way in (alternative.default, alternative.choice)
            )
            if answer in (right, other):
                by, not_by = (usual, unusual) if answer == right else (unusual, usual)
                return Verdict("right", [], aside=f"That is by {by}: {not_by} differs on this map.")
            by_other_rule = f"That is by {usual}. By {unusual} it is {_direction(answer, other)}."
    if answer == right:
        return Verdict("right", [])
    if limit := limit_passed(day, grid):
        raise InputError(
            f"{answer:,} is {direction}, but the map is over the limit of {limit} for finding out "
            "why. Use `check`, which runs your program on maps of its own."
        )
    count = catalogue(day).faulty_solver(grid, part, **options)

    is_complete = True
    given: set[int] = set()
    matches: dict[str, Suspect] = {}
    singles, pairs = alone_then_in_pairs(day, part)
    for number_tried, suspect in enumerate([*singles, *pairs]):
        if matches and number_tried == len(singles):
            break
        try:
            given.add(number := count(**suspect.switches))
        except InputError:  # This one is over the budget, or the engine's limits.
            is_complete = False
            continue
        if number == answer:
            matches.setdefault(suspect.joined("name"), suspect)

    span = 2 * max(abs(answer - right), 5)
    crowd = sum(0 < abs(number - right) <= span for number in given) / (2 * span)
    return Verdict(direction, list(matches.values()), crowd >= CHANCE, is_complete, by_other_rule)


def _direction(answer: int, right: int) -> str:
    return "too high" if answer > right else "too low"


def illustrate(day: Day, suspect: Suspect, part: int) -> Mistake:
    """Describe a suspect as a `Mistake`, with a tiny map that it gets wrong."""
    for known in suspect.known:  # Two mistakes can cancel out on one of their maps.
        grid = from_rows(known.example.split())
        given = {**catalogue(day).example_options, **known.options}
        options = check_options(day, given)
        right = day.answers(grid, **options)[part - 1]
        if (
            wrong := catalogue(day).faulty_solver(grid, part, **options)(**suspect.switches)
        ) != right:
            break
    words = suspect.joined("name", ", and "), suspect.joined("explanation"), suspect.joined("fix")
    return Mistake(*words, to_text(grid), given, right, wrong)


def limit_passed(day: Day, grid: Grid) -> str | None:
    """The size limit, in words, if the map is too large for the faulty solver. Else None."""
    return plain_python_limit(day, grid) if catalogue(day).is_plain_python else None


def alone_then_in_pairs(day: Day, part: int) -> tuple[list[Suspect], list[Suspect]]:
    """The suspects for a part: single mistakes, and the pairs to try if none of those fits."""
    known = [mistake for mistake in catalogue(day).mistakes if part in mistake.parts]
    pairs = [
        Suspect(both, first | second)
        for both in combinations(known, 2)
        for first, second in product(both[0].forms, both[1].forms)
        if first.keys().isdisjoint(second) and catalogue(day).can_combine(part, first | second)
    ]
    return [Suspect((mistake,), form) for mistake in known for form in mistake.forms], pairs
