"""Find a map on which a reader's program is wrong, and shrink it until the bug can be seen.

Programs that the site accepts lean on the habits of real inputs, and often on their size. So a
program is called wrong only on a full-sized map with those habits, or on the reader's own.
"""

import io
import math
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from aoc2024_tools.check import verdicts
from aoc2024_tools.check.causes import find_causes
from aoc2024_tools.check.doubts import Doubt, first_doubt
from aoc2024_tools.check.file_form import cure_for
from aoc2024_tools.check.functions import Function
from aoc2024_tools.check.report import Report
from aoc2024_tools.check.small_maps import shrunk, small_survey
from aoc2024_tools.check.survey import Survey, side_for, survey
from aoc2024_tools.check.trials import (
    MAX_RUNS,
    TIME_LIMIT,
    Form,
    Input,
    Job,
    Outcome,
    Runner,
    Trial,
    Trials,
)
from aoc2024_tools.parts import check_part
from aoc2024_tools.why.stages import STOPS
from helpers.days import Day, get_day
from helpers.errors import InputError, excerpt
from helpers.kernel import kernel_shell
from helpers.reading import Source, decode, read_intact
from helpers.solving import check_options


def check(
    day: int,
    part: int,
    solver: Callable[[str], object],
    source: Source | None = None,
    *,
    timeout: float = TIME_LIMIT,
    stop_at: str = "fix",
    as_is: bool = False,
    **options: object,
) -> Report:
    """Run `solver`, a function from a map's text to one part's answer, and look for a bug in it.

    It is tried on puzzle-like maps, and on `source` if given. `options` and `as_is` are as for
    `solve`, and `timeout` is the most seconds that one run may take. The report gives no more help
    than `stop_at`: "verdict", "map", "hint", "cause" or "fix".
    """
    puzzle = get_day(day)
    if not callable(solver):
        given = excerpt(repr(solver))
        raise InputError(f"The solver must be a function of the map's text, not {given}.")
    if stop_at not in STOPS:
        given = excerpt(repr(stop_at))
        raise InputError(f"There is no stage {given}. Choose from {', '.join(STOPS)}.")
    check_options(puzzle, options)
    job = Job(puzzle, check_part(part), options, check_timeout(timeout))
    own = None if source is None else _own_input(puzzle, source, as_is)
    with new_runner(job) as runner:
        report = examine(Trials(job, runner, Function(solver), own, own and Form.of(own)))
    report.stop_at = stop_at
    return report


def _own_input(day: Day, source: Source, as_is: bool) -> Input:
    """Read the reader's own map, as the text that their function would normally be given."""
    reading = read_intact(day, source, as_is)
    may_be_a_name = isinstance(source, str) and len(reading.grid) == 1
    if may_be_a_name and not (as_is or day.resembles(reading.grid)):
        raise InputError(
            f"`source` is one line, and does not look like a day {day.number} map. Give a file as "
            "a pathlib.Path. If it is the map that you mean, add as_is=True."
        )
    if isinstance(reading.content, bytes):
        encoding = decode(reading.content).encoding.removesuffix("-sig")  # `open` keeps the mark.
        text = io.TextIOWrapper(io.BytesIO(reading.content), encoding).read()
        reading = reading._replace(content=text)
    return Input.of("", reading)


def check_timeout(timeout: object) -> float:
    if not isinstance(timeout, int | float) or not 0 < timeout < math.inf:
        given = excerpt(repr(timeout))
        raise InputError(f"The timeout must be a number of seconds above 0, not {given}.")
    return timeout


def examine(trials: Trials) -> Report:
    """Try a program on maps, and report whether it is right, wrong, or cannot be judged."""
    side = side_for(trials)
    found = survey(trials, side)
    if not (trials.form or any(t.has_a_result or t.run.was_stopped for t in found.ours)):
        unended = survey(trials.in_form(Form(after="")), side)  # as some people save it
        if unended.ours[0].has_a_result:
            found = unended  # It cannot have run on any other kind of file.

    if not (failure := found.failure):
        return verdicts.right(found)
    if (cure := cure_for(found.trials, failure)) and found.trials.repeats(failure):
        return verdicts.wrong_for_its_form(found, failure, cure)
    if doubt := first_doubt(found, failure):
        if failure.run.was_stopped and (quick := small_survey(found.trials, failure.grid)).ours:
            return _too_slow(found, failure, quick)
        return verdicts.could_not_tell(found, failure, doubt)
    report = verdicts.wrong(found, failure, small := shrunk(found, failure))
    if failure.answer:
        report.suspects, report.maps_matched = find_causes(found, small.trial)
    return report


def _too_slow(found: Survey, stopped: Trial, small: Survey) -> Report:
    """The report on a program that ran out of time, with what the small maps showed."""
    opening, remedy = f"{stopped.run.trouble} on a full-sized map.", stopped.run.remedy
    if not (failure := small.failure):
        words = f"{opening} It is right on the small ones that it finished. {remedy}"
        return verdicts.could_not_tell(found, stopped, Doubt(words))
    bug = "That is a bug, unless it relies on a real input's size."
    if failure.outcome is Outcome.CRASHED:
        words = f"{opening} On a small one it {failure.run.trouble}. {bug} {remedy}"
        return verdicts.could_not_tell(found, failure, Doubt(words))
    if doubt := first_doubt(small, failure):  # Waiting would only lead to the same doubt.
        words = f"{opening} On small ones it {doubt.words}"
        return verdicts.could_not_tell(found, failure, Doubt(words, doubt.quoted))
    least, clue, _ = shrunk(small, failure)
    headline = f"Could not tell. Your program {opening} But on a small one it is wrong. {bug}"
    return Report("could not tell", headline, found.trials, least, clue, [remedy], shows_map=True)


@contextmanager
def new_runner(job: Job) -> Iterator[Runner]:
    """Yield a `Runner` that shows its progress in the notebook, the terminal or a log."""
    line = f"run {{}} of at most {MAX_RUNS}".format
    if kernel_shell():
        from helpers.timing import working  # It needs IPython, which is slow to load.

        with working("starting") as show:
            yield Runner(job.time_limit, lambda run: show(line(run)))
    elif sys.stderr.isatty():
        rewrite = partial(print, "\r\x1b[K", sep="", end="", file=sys.stderr, flush=True)
        try:
            yield Runner(job.time_limit, lambda run: rewrite(f"Checking: {line(run)}"))
        finally:
            rewrite()
    else:
        print(f"Checking: {line(1)}", file=sys.stderr, flush=True)
        yield Runner(job.time_limit, lambda run: None)
