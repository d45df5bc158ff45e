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
from aoc2024_tools.check.doubts import Evidence, first_doubt
from aoc2024_tools.check.functions import Function
from aoc2024_tools.check.report import Report
from aoc2024_tools.check.small_maps import Shrunk, shrunk, small_maps, small_survey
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
from helpers.days import get_day
from helpers.errors import InputError
from helpers.kernel import kernel_shell
from helpers.reading import Reading, Source, decode, read_intact
from helpers.solving import alternatives, check_options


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
        raise InputError(f"The solver must be a function of the map's text, not {solver!r}.")
    if stop_at not in STOPS:
        raise InputError(f"There is no stage {stop_at!r}. Choose from {', '.join(STOPS)}.")
    check_options(puzzle, options)
    job = Job(puzzle, check_part(part), options, check_timeout(timeout))
    own = None if source is None else _as_python_reads_it(read_intact(puzzle, source, as_is))
    with new_runner(job) as runner:
        report = examine(Trials(job, runner, Function(solver), own, own and Form.of(own)))
    report.stop_at = stop_at
    return report


def _as_python_reads_it(reading: Reading) -> Input:
    """Text is passed on unchanged. A file's line ends become those that `open` would give."""
    if isinstance(reading.content, bytes):
        text = io.StringIO(decode(reading.content).text, newline=None).read()
        reading = reading._replace(content=text)
    return Input.of("", reading)


def check_timeout(timeout: object) -> float:
    if not isinstance(timeout, int | float) or not 0 < timeout < math.inf:
        raise InputError(f"The timeout must be a number of seconds above 0, not {timeout!r}.")
    return timeout


def examine(trials: Trials) -> Report:
    """Right if no map fails. Otherwise wrong, unless one of the doubts stands."""
    side = side_for(trials)
    found, unended = survey(trials, side), None
    if trials.form is None and found.failure and not found.failure.run.was_stopped:
        unended = survey(trials._replace(form=Form(after="")), side)  # as some people save it
        if unended.ours[0].answer and not any(trial.answer for trial in found.ours):
            found, unended = unended, None  # It cannot have run on any other kind of file.

    if not (failure := found.failure):
        return verdicts.right(found)
    if doubt := first_doubt(_evidence(found, failure, unended)):
        if failure.run.was_stopped and (small := _wrong_when_small(found.trials, failure)):
            return verdicts.wrong_only_when_small(found, failure, small)
        return verdicts.could_not_tell(found, failure, doubt)
    report = verdicts.wrong(found, failure, small := shrunk(found, failure))
    if failure.answer:
        report.suspects, report.maps_matched = find_causes(found, small.trial)
    return report


def _wrong_when_small(trials: Trials, stopped: Trial) -> Shrunk | None:
    """A wrong number on a small map, which has to outlast the same doubts as any other."""
    found = small_survey(trials, stopped.grid)
    if not (found and found.failure and found.failure.answer):
        return None
    if first_doubt(_evidence(found, found.failure, unended=None)):
        return None
    return shrunk(found, found.failure)


def _evidence(found: Survey, failure: Trial, unended: Survey | None) -> Evidence:
    trials, job = found.trials, found.trials.job
    again = trials.trial(failure.grid, afresh=True, is_extra=failure.run.was_stopped)
    seen = Evidence(failure, found.own, found.ours, job, again, trials.examples)
    for alternative in alternatives(job.day, failure.grid, job.chosen):
        if alternative.answers and alternative.answers[job.part - 1] == failure.got:
            seen = seen._replace(right_by=alternative)
    if isinstance(trials.program, Function):
        kept_state = trials.program.kept_state(is_constant=len(seen.numbers) == 1)
        seen = seen._replace(is_function=True, kept_state=kept_state)
    if seen.numbers <= {failure.got} and not failure.run.was_stopped:
        # A blank map changes most numbers. To change a 0 or a crash, the map has to go altogether.
        blank = b"" if failure.got else None
        seen = seen._replace(without_map=trials.runner.run(trials.program, blank, is_extra=True))
    if failure.outcome is Outcome.CRASHED and seen.hardly_answers:
        smalls = filter(None, map(trials.extra, small_maps(trials, failure.grid)))
        seen = seen._replace(is_right_on_a_small_map=any(t.got == t.expected != 0 for t in smalls))
    return seen._replace(
        is_right_with_no_line_end=unended is not None and not unended.failure,
        is_paste=trials.own is not None and trials.own.is_paste,
    )


@contextmanager
def new_runner(job: Job) -> Iterator[Runner]:
    """Its progress is one line that rewrites itself, and that a log gets only once."""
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
