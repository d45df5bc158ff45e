"""Find a map on which a reader's program is wrong, and shrink it until the bug can be seen.

Programs that the site accepts lean on the habits of real inputs, and often on their size. So a
program is called wrong only on a full-sized map with those habits, or on the reader's own.
"""

import math
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import numpy as np

from aoc2024_tools.check import verdicts
from aoc2024_tools.check.causes import find_causes
from aoc2024_tools.check.days import trial_maps
from aoc2024_tools.check.doubts import Evidence, first_doubt, is_repeat
from aoc2024_tools.check.functions import Function
from aoc2024_tools.check.report import Report
from aoc2024_tools.check.shrinking import Clue, Probe
from aoc2024_tools.check.survey import Survey, like_real, side_for, survey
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
from aoc2024_tools.why.stages import STOPS
from helpers.days import get_day
from helpers.errors import InputError
from helpers.grids import Grid
from helpers.kernel import kernel_shell
from helpers.reading import Source, read_intact
from helpers.solving import check_options, check_part, rivals

KEPT_FOR_CLUES = 12  # runs that shrinking may not use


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
    own = None if source is None else Input.of("", read_intact(puzzle, source, as_is))
    with new_runner(job) as runner:
        report = examine(Trials(job, runner, Function(solver), own, own and Form.of(own)))
    report.stop_at = stop_at
    return report


def check_timeout(timeout: object) -> float:
    if not isinstance(timeout, int | float) or not 0 < timeout < math.inf:
        raise InputError(f"The timeout must be a number of seconds above 0, not {timeout!r}.")
    return timeout


def examine(trials: Trials) -> Report:
    """Right if no map fails. Otherwise wrong, unless one of the doubts stands."""
    if trials.own and kernel_shell():
        from helpers.privacy import keep_private  # It needs IPython, which is slow to load.

        keep_private(trials.own.grid)  # A report may draw a piece of it.
    side = side_for(trials)
    found, unended = survey(trials, side), None
    if trials.form is None and found.failure and not found.failure.run.was_stopped:
        unended = survey(trials._replace(form=Form(after="")), side)  # as some people save it
        if unended.ours[0].answer and not any(trial.answer for trial in found.ours):
            found, unended = unended, None  # It cannot have run on any other kind of file.

    if not (failure := found.failure):
        return verdicts.right(found)
    if doubt := first_doubt(_evidence(found, failure, unended)):
        return verdicts.could_not_tell(found, failure, doubt)
    small, clue = _shrunk(found.trials, failure)
    report = verdicts.wrong(found, failure, small, clue)
    if failure.answer:
        report.suspects, report.maps_matched = find_causes(found, small)
    return report


def _evidence(found: Survey, failure: Trial, unended: Survey | None) -> Evidence:
    trials = found.trials
    again = trials.trial(failure.grid, afresh=True, is_extra=failure.run.was_stopped)
    seen = Evidence(failure, found.own, found.ours, trials.job.time_limit, again)
    job = trials.job
    for rival in rivals(job.day, failure.grid, job.chosen):
        if rival.answers and rival.answers[job.part - 1] == failure.got:
            seen = seen._replace(right_by=rival)
    numbers = {trial.got for trial in found.tried if trial.answer}
    if numbers == {failure.got}:
        # A blank map changes most numbers. To change a 0, the map has to go altogether.
        blank = b"" if failure.got else None
        seen = seen._replace(without_map=trials.runner.run(trials.program, blank, is_extra=True))
    if failure.outcome is Outcome.CRASHED and not numbers:
        smalls = filter(None, map(trials.extra, _small_maps(trials, failure.grid)))
        seen = seen._replace(is_right_on_a_small_map=any(t.got == t.expected != 0 for t in smalls))
    return seen._replace(is_right_with_no_line_end=unended is not None and not unended.failure)


def _shrunk(trials: Trials, failure: Trial) -> tuple[Trial, Clue]:
    """The least map that fails in the same way, and does so again from a clean start."""

    def fails(grid: Grid) -> bool:
        trial = trials.extra(grid, KEPT_FOR_CLUES, 30 if failure.run.was_stopped else 4)
        return trial is not None and trial.symptom == failure.symptom

    def is_right(grid: Grid) -> bool:
        return (trial := trials.extra(grid)) is not None and trial.outcome is Outcome.RIGHT

    maps, probe = trial_maps(trials.job.day), Probe(trials.job, fails, is_right)
    smaller = _small_maps(trials, failure.grid) if _takes_any_size(trials, failure.grid) else []
    small = trials.trial(maps.shrink(next(filter(fails, smaller), failure.grid), probe))
    clue = Clue() if small.got is None else maps.clue(small.grid, small.got, probe)
    again = trials.trial(small.grid, afresh=True, is_extra=small.run.was_stopped)
    return (small, clue) if is_repeat(again, small) else (failure, Clue())


def _small_maps(trials: Trials, full: Grid) -> list[Grid]:
    sides = [side for side in trial_maps(trials.job.day).small_sides if side < min(full.shape)]
    return [like_real(trials.job, side, number) for number, side in enumerate(sides)]


def _takes_any_size(trials: Trials, full: Grid) -> bool:
    """Padding a small map should change the program's number just when it changes the answer."""
    maps = _small_maps(trials, full)
    from_the_middle = map(trials.extra, maps[len(maps) // 2 :: -1])
    if not (before := next((t for t in from_the_middle if t and t.answer), None)):
        return False
    padded = np.full_like(full, ord(trial_maps(trials.job.day).blank))
    padded[: len(before.grid), : len(before.grid)] = before.grid
    after = trials.trial(padded, is_extra=True)
    return not after.answer or (before.got == after.got) == (before.expected == after.expected)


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
