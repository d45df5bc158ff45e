"""Find a map on which a reader's program is wrong, and shrink it until the bug can be seen.

Programs that the site accepts lean on the habits of real inputs, and often on their size. So a
program is called wrong only on a full-sized map with those habits, or on the reader's own.
"""

import math
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

import numpy as np

from ..core.errors import InputError, Interrupted
from ..core.grids import Grid
from ..core.runtime import kernel_shell
from ..days import get_day
from ..reading.reader import read_and_warn
from ..reading.sources import Source
from ..solving import check_options, check_part
from . import verdicts
from .advice import STOPS
from .causes import Causes, find_causes
from .functions import Function
from .report import Report
from .trials import MAX_RUNS, TIME_LIMIT, Form, Job, Trial, Trials

ENOUGH_TO_COMPARE = 3  # outputs, to see which numbers change with the map
FURTHER_MAPS = 12  # from which to choose those that test a suspected cause
PATIENCE = 30  # seconds to spend on runs that never end, before giving up after two


def check(
    day: int,
    part: int,
    solver: Callable[[str], object],
    source: Source | None = None,
    *,
    timeout: float = TIME_LIMIT,
    stop_at: str = "fix",
    **options: object,
) -> Report:
    """Run `solver`, a function from a map's text to one part's answer, and look for a bug in it.

    It is tried on puzzle-like maps, and on `source` if given. `options` are as for `solve`, and
    `timeout` is the most seconds that one run may take. The report gives no more help than
    `stop_at`: "verdict", "map", "hint", "cause" or "fix".
    """
    puzzle = get_day(day)
    if not callable(solver):
        raise InputError(f"The solver must be a function of the map's text, not {solver!r}.")
    if stop_at not in STOPS:
        raise InputError(f"There is no stage {stop_at!r}. Choose from {', '.join(STOPS)}.")
    job = Job(puzzle, check_part(part), check_options(puzzle, options), check_timeout(timeout))
    own = None if source is None else read_and_warn(puzzle, source)
    try:
        report = examine(Trials(job, Function(solver), own, Form()))
    except KeyboardInterrupt:
        raise Interrupted from None
    report.stop_at = stop_at
    return report


def check_timeout(timeout: object) -> float:
    if not isinstance(timeout, int | float) or not 0 < timeout < math.inf:
        raise InputError(f"The timeout must be a number of seconds above 0, not {timeout!r}.")
    return timeout


def examine(trials: Trials) -> Report:
    with _progress() as trials.say:
        tried, note = _survey_any_size(trials)
        if trials.form is None and (failure := _failure(trials, tried)):
            trials.form = Form(after="")  # Some people's files end so, and their programs need it.
            if failure.run.was_stopped or not _prints_the_answer(trials, failure.grid):
                trials.form = None
            elif failure.answer:
                trials.form = None
                return verdicts.needs_no_line_end(trials, failure)
            else:  # It cannot have run on any other kind of file.
                tried = _survey(trials, len(tried[-1].grid))
                note = "The maps were given with no line end after the last row."
        report = _judge(trials, tried)
    report.notes += filter(None, [note])
    return report


def _judge(trials: Trials, tried: list[Trial]) -> Report:
    if len(trials.places) > 1:
        trials.drop_unsteady_places(tried[-1].grid)
        tried = [trials.trial(trial.grid) for trial in tried]
    read = {tuple(place.number_in(t.run.numbers) for place in trials.places) for t in tried}
    if len(trials.places) > 1 and len(read) > 1:  # If none changes, no choice would help.
        return verdicts.which_number(trials, tried)
    if not (failure := _failure(trials, tried)):
        trials.doing = "on maps unlike the real ones"
        unusual = trials.book.unusual(tried[-1].grid)
        return verdicts.right(trials, tried, [n for n in unusual if trials.error(unusual[n]) != 0])
    if not failure.answer and not _runs_on_other_maps(trials, tried, failure):
        return verdicts.gave_no_answer(trials, tried, failure)
    if (doubt := _doubt(trials, tried, failure)) is not None:
        return doubt

    side, first = len(tried[-1].grid), trials.book.trials
    others = (_like_real(trials, side, first + n) for n in range(FURTHER_MAPS))
    causes = find_causes(trials, tried, others) if failure.answer else Causes()

    trials.symptom, trials.doing = failure.symptom, "shrinking a failure"
    small = trials.trial(trials.book.shrink(_small_failure(trials, failure.grid), trials))
    clue = trials.book.clue(small.grid, trials) if small.answer else None
    if not _repeats(trials, small)[0]:
        small, clue = failure, None
    if causes.suspects and not np.array_equal(small.grid, failure.grid):
        causes = causes.also_on(trials, small)
    report = verdicts.wrong(trials, tried, failure, small, clue)
    report.suspects, report.maps_matched = causes.one_of_each(), causes.maps
    return report


def _like_real(trials: Trials, side: int, number: int = 0) -> Grid:
    return trials.book.like_real(side, Random(1000 * side + number), trials.options)


def _survey(trials: Trials, side: int) -> list[Trial]:
    """The reader's map and then ours, until all have passed or a failure can be judged."""
    grids = [] if trials.own is None else [trials.own]
    for number in range(trials.book.trials):
        grids.append(_like_real(trials, side, number))
        tried = trials.settle(grids)
        answers = [trial for trial in tried if trial.answer]
        stops = [trial.run.seconds for trial in tried if trial.run.was_stopped]
        if len(answers) >= ENOUGH_TO_COMPARE and _failure(trials, tried):
            break
        if len(stops) > 1 and sum(stops) > PATIENCE:
            break
    return tried


def _survey_any_size(trials: Trials) -> tuple[list[Trial], str]:
    """Real inputs of one day may differ in size, and a program may have its own written in."""
    day, own = trials.day, trials.own
    if own is not None and len(own) == own.shape[1] and len(own) in day.real_sides:
        return _survey(trials, len(own)), ""
    usual = _survey(trials, day.side)
    if any(t.error == 0 or t.run.was_stopped for t in usual if t.grid is not own):
        return usual, ""

    def fits(side: int) -> bool:
        return _prints_the_answer(trials, _like_real(trials, side))

    if (side := next(filter(fits, day.real_sides), None)) is None:
        maps = (_like_real(trials, side) for side in day.real_sides)
        ends_well = (len(grid) for grid in maps if not trials.trial(grid).run.trouble)
        return _survey(trials, next(ends_well, day.side)), ""
    tried = _survey(trials, side)
    if _failure(trials, tried):
        return tried, ""
    note = f"It is right at {side} cells a side but not at {day.side}"
    if not fits(side - 1) and not fits(side + 1):
        return tried, f"{note}, nor one cell either way, as if it had that size written in."
    return _survey(trials, day.side), f"{note}. {trials.program.remedies['own']}"


def _prints_the_answer(trials: Trials, grid: Grid) -> bool:
    trial = trials.trial(grid)
    return any(printed.number == trial.expected for printed in trial.run.numbers)


def _failure(trials: Trials, tried: list[Trial]) -> Trial | None:
    """The one that tells most: on the reader's own map, or else a wrong number."""
    failures = [trial for trial in tried if trial.error != 0]
    return min(failures, key=lambda t: (t.grid is not trials.own, not t.answer), default=None)


def _runs_on_other_maps(trials: Trials, tried: list[Trial], failure: Trial) -> bool:
    """Whether a crash or a hang depends on the map, and so is a bug and not a fault in set-up."""
    answered = [t.run for t in tried if t.answer and t.grid is not trials.own]
    if failure.run.was_stopped:  # On small maps, a program that is only slow would finish too.
        return bool(answered) and all(4 * run.seconds < trials.time_limit for run in answered)
    if not failure.run.trouble or (tried[0].grid is trials.own and tried[0].answer):
        return bool(answered and failure.run.trouble)
    if not answered:
        smalls = (trials.extra(grid) for grid in _small_maps(trials, failure.grid))
        ends_well = (trial.grid for trial in smalls if trial and not trial.run.trouble)
        if grids := list(ends_well):
            return any(trial.error == 0 < trial.expected for trial in trials.settle(grids))
    return bool(answered)


def _repeats(trials: Trials, first: Trial) -> tuple[bool, Trial]:
    """From a clean start, as the reader would repeat it by hand."""
    second = trials.trial(first.grid, afresh=True, is_extra=first.run.was_stopped)
    return (second.got, second.symptom) == (first.got, first.symptom), second


def _doubt(trials: Trials, tried: list[Trial], failure: Trial) -> Report | None:
    """A reason not to take a failure for the program's verdict on that map."""
    does_repeat, second = _repeats(trials, failure)
    if not does_repeat:
        return verdicts.changed_its_mind(trials, failure, second)
    if not (answer := failure.answer):
        return None
    if all(_has_the_answer_in_pieces(trial) for trial in tried if trial.error):
        return verdicts.in_pieces(trials, failure)
    if len({trial.got for trial in tried if trial.answer}) > 1:
        return None
    if failure.run.trouble:
        return verdicts.gave_no_answer(trials, tried, failure)
    # Many bugs give 0 every time, but so does a program that never finds its map.
    is_an_answer = (not answer.number or answer.part) and all(trial.error for trial in tried)
    if is_an_answer and (failure.run.took_input or trials.run(None).gist != failure.run.gist):
        return None
    return verdicts.ignored_the_map(trials, failure)


def _has_the_answer_in_pieces(trial: Trial) -> bool:
    """As in "972 781", or "318,926" for two answers."""
    line = trial.answer.line if trial.answer else ""
    groups = re.findall(r"\d+(?:[ ,._'\u00a0\u202f]\d{3})+", line)
    pieces = (re.split(r"\D", group) for group in groups)
    return any(str(trial.expected) in [*piece, "".join(piece)] for piece in pieces) and not any(
        printed.number == trial.expected for printed in trial.run.numbers
    )


def _small_maps(trials: Trials, full: Grid) -> list[Grid]:
    sides = [side for side in trials.book.small_sides if side < min(full.shape)]
    return [_like_real(trials, side, number) for number, side in enumerate(sides)]


def _small_failure(trials: Trials, full: Grid) -> Grid:
    """A small map that fails too, unless the program needs its maps to be full-sized."""
    maps = _small_maps(trials, full)
    from_the_middle = (trials.extra(grid) for grid in maps[len(maps) // 2 :: -1])
    if not (before := next((t for t in from_the_middle if t and t.answer), None)):
        return full
    # Padding a small map should change the program's number just when it changes the answer.
    padded = np.full_like(full, ord(trials.book.blank))
    padded[: len(before.grid), : len(before.grid)] = before.grid
    after = trials.trial(padded, is_extra=True)
    if after.answer and (before.got == after.got) != (before.expected == after.expected):
        return full
    return next(filter(trials.fails, maps), full)


@contextmanager
def _progress() -> Iterator[Callable[[int, str], None]]:
    """One line that rewrites itself, or in a log a line for each phase."""
    if kernel_shell():
        from ..timing import working  # It needs IPython, which is slow to load.

        with working("starting") as show:
            yield lambda run, phase: show(f"run {run} of at most {MAX_RUNS}, {phase}")
        return
    is_live, phases = sys.stderr.isatty(), set()

    def say(run: int, phase: str) -> None:
        line = f"Checking: run {run} of at most {MAX_RUNS}, {phase}"
        if is_live:
            print(f"\r\x1b[K{line}", end="", file=sys.stderr, flush=True)
        elif phase not in phases:
            print(line, file=sys.stderr, flush=True)
        phases.add(phase)

    try:
        yield say
    finally:
        if is_live:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
