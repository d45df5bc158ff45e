"""Solving a map: `solve`, and the checks on its options."""

import warnings
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from helpers.days import Day, Options, get_day
from helpers.errors import MAX_PLAIN_SIDE, InputError, InputWarning, excerpt
from helpers.grids import Grid
from helpers.reading import Source, read_intact


class Answers(NamedTuple):
    part1: int
    part2: int


def solve(day: int, source: Source, *, as_is: bool = False, **options: object) -> Answers:
    """Return both answers for a map, given as its text (`str`), a file's `bytes`, or a `Path`.

    Day 8 takes `rule="stepped"` or `"literal"`, and warns if they differ and neither was chosen.
    Day 20 takes `threshold=100`, for both parts, and `cheat_length=20`, for part 2. Raises
    `InputError` for a bad map, day or option, and unless `as_is` for a map that looks damaged.
    """
    puzzle = get_day(day)
    checked = check_options(puzzle, options)
    grid = read_intact(puzzle, source, as_is).grid
    answers = Answers(*puzzle.answers(grid, **checked))
    for alternative in alternatives(puzzle, grid, options):
        if alternative.answers != answers:
            warnings.warn(alternative.beside(answers), InputWarning, stacklevel=2)
    return answers


class Alternative(NamedTuple):
    """The answers under a choice that is not the default, such as day 8's literal rule."""

    option: str
    choice: str
    default: str
    answers: Answers | None  # None if working them out would be over a limit

    def beside(self, usual: Answers) -> str:
        theirs = "is over the limit on work"
        if self.answers:
            theirs = f"gives {self.answers.part1} and {self.answers.part2}"
        return (
            f"On this map the {self.default} {self.option}, which is the default, gives "
            f"{usual.part1} and {usual.part2}, but the {self.choice} {self.option} {theirs}. "
            f"Choose one with --{self.option}, or {self.option}= in Python."
        )


def alternatives(day: Day, grid: Grid, given: Mapping[str, object]) -> Iterator[Alternative]:
    """Yield the answers under each other choice, for any option that is not in `given`."""
    for name, option in day.options.items():
        for choice in [] if name in given else set(option.choices) - {option.default}:
            answers = None
            with suppress(InputError):
                answers = Answers(*day.answers(grid, **check_options(day, {**given, name: choice})))
            yield Alternative(name, choice, str(option.default), answers)


def plain_python_limit(day: Day, grid: Grid) -> str | None:
    """Name the limit that makes a map too large for plain Python, or return None."""
    if max(grid.shape) > MAX_PLAIN_SIDE:
        return f"{MAX_PLAIN_SIDE} cells a side"
    return day.too_much_for_python(grid)


def check_options(day: Day, given: Mapping[str, object]) -> Options:
    """Check the `given` options, and return them with defaults for the day's others."""
    options: Options = {name: option.default for name, option in day.options.items()}
    for name, value in given.items():
        if name not in day.options:
            known = " and ".join(day.options) or "none"
            raise InputError(f"Day {day.number} has no option {name!r}. It takes {known}.")
        option = day.options[name]
        if not option.choices:
            value = whole_number(name.replace("_", " "), value, option.least)
        elif value not in option.choices:
            choices = " or ".join(map(repr, option.choices))
            raise InputError(f"There is no {name} {excerpt(repr(value))}. Choose {choices}.")
        options[name] = value
    return options


def whole_number(name: str, value: object, least: int) -> int:
    if isinstance(value, bool) or not isinstance(value, (int, np.integer)) or value < least:
        raise InputError(
            f"The {name} must be a whole number, {least} or more, not {excerpt(repr(value))}."
        )
    return int(value)
