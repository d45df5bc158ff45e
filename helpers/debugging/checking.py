"""Find a map on which a reader's program is wrong, and shrink it until the bug can be seen.

Programs that the site accepts lean on the habits of real inputs, and often on their size. So a
program is called wrong only on a full-sized map with those habits, or on the reader's own.
"""

import math
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

import numpy as np

from ..core.errors import InputError
from ..core.grids import Grid
from ..core.runtime import kernel_shell
from ..days import Day, Options, get_day
from ..reading.decoding import Source
from ..reading.reader import read_and_warn
from ..solving import check_options, check_part
from . import verdicts
from .days import casebook
from .diagnosis import explaining
from .report import Report
from .trials import MAX_RUNS, TIME_LIMIT, Runner, Trial, Trials, Trouble, function_runner

_NEEDS_NO_LINE_END = (
    "is right only if no line end follows the last row. The site's file has one: if yours does "
    "too, that is the bug. Give your file with --input, and maps will end as it does."
)


def check(
    day: int,
    part: int,
    solver: Callable[[str], object],
    source: Source | None = None,
    *,
    timeout: float = TIME_LIMIT,
    **options: object,
) -> Report:
    """Run `solver`, a function from a map's text to one part's answer, and look for a bug in it.

    It is tried on puzzle-like maps, and on `source` if given. `options` are as for `solve`, and
    `timeout` is the most seconds that one run may take.
    """
    puzzle = get_day(day)
    if not callable(solver):
        raise InputError(f"The solver must be a function of the map's text, not {solver!r}.")
    checked = check_options(puzzle, options)
    own = None if source is None else read_and_warn(puzzle, source)
    found = examine(puzzle, part, checked, function_runner(solver), own, timeout, ending="\n")
    if found.status == "wrong" and found.was_right_at_first:
        found.notes.append("If the function keeps a global or a cache between calls, clear it.")
    return found


def examine(
    day: Day,
    part: int,
    options: Options,
    runner: Runner,
    own: Grid | None,
    timeout: float,
    ending: str | None,
) -> Report:
    """`ending` is what follows the last row of the program's input, or None if that is unknown."""
    if not isinstance(timeout, int | float) or not 0 < timeout < math.inf:
        raise InputError(f"The timeout must be a number of seconds above 0, not {timeout!r}.")
    with _progress() as say:
        trials = Trials(day, check_part(part), options, runner, timeout, say, "on full-sized maps")
        trials.ending = "\n" if ending is None else ending
        failure, side = _first_failure(trials, own)
        if ending is None and failure and trials.is_right_without_line_end(failure):
            if not failure.trouble:
                return verdicts.unsure(trials, own, failure, Trouble(_NEEDS_NO_LINE_END))
            trials.ending, trials.done = "", {}  # It cannot have run on any other kind of file.
            failure, side = _first_failure(trials, own)
        if failure is None:
            return verdicts.right(trials, own, side, _unusual_failures(trials, side))
        if failure.trouble:
            return verdicts.unsure(trials, own, failure, failure.trouble)
        if doubt := _doubt(trials, failure, side):
            return verdicts.unsure(trials, own, failure, doubt)

        trials.direction, trials.doing = int(np.sign(failure.error or 0)), "shrinking a failure"
        small = trials.run(casebook(day).shrink(_small_failure(trials, failure.grid), trials))
        clue = casebook(day).clue(small.grid, trials)
    runs = [(trial.grid, trial.got or 0) for trial in (small, failure)]
    return verdicts.wrong(
        trials, own, failure, small, clue, explaining(day, trials.part, options, runs)
    )


def _maps(day: Day, side: int) -> Iterator[Grid]:
    return (
        casebook(day).like_real(side, Random(1000 * side + n)) for n in range(casebook(day).trials)
    )


def _first_failure(trials: Trials, own: Grid | None) -> tuple[Trial | None, int]:
    """The failure, if any, and the side of the maps that the program seems to be meant for."""
    day = trials.day
    sides = list(dict.fromkeys([day.side, *day.real_sides]))
    if own is not None:
        sides = [len(own)] if len(own) in sides and len(own) == own.shape[1] else sides
        if (trial := trials.run(own)).error != 0:
            return trial, sides[0]

    # Real inputs of one day may differ in size, and a program may have its own written in.
    failures: list[Trial] = []
    for side in sides:
        runs = enumerate(map(trials.run, _maps(day, side)))
        passes, failure = next(((n, trial) for n, trial in runs if trial.error != 0), (0, None))
        if failure is None or passes or (failure.trouble and failure.trouble.is_costly):
            return failure, side
        failures.append(failure)
    numbered = [failure for failure in failures if failure.got is not None]
    failure = min(numbered or failures[:1], key=lambda trial: len(trial.grid))
    return failure, len(failure.grid)


def _doubt(trials: Trials, failure: Trial, side: int) -> Trouble | None:
    """A reason not to take the program's number for its answer."""
    if (second := trials.run(failure.grid, again=True)).got != failure.got:
        then = f"{second.got:,}" if second.got is not None else "no number"
        return Trouble(
            "gave {} for the same map. Look for randomness, for something kept between runs, or "
            "for a timing that was taken for the answer.",
            f"{failure.got:,}, and then {then}",
        )
    maps = _maps(trials.day, side)
    others: list[Trial] = []
    while _is_constant(trials) and len(others) < 4:
        others.append(trials.run(next(maps)))
    # A bug often makes every answer 0, and a small map helps with that.
    if failure.got and _is_constant(trials) and len({trial.expected for trial in others}) > 1:
        return Trouble(
            "gave {} for every map, so it may be ignoring the one that it is given. "
            "If it opens a file by name, see that it opens the map.",
            f"{failure.got:,}",
        )
    return None


def _is_constant(trials: Trials) -> bool:
    return len({trial.got for trial in trials.done.values()} - {None}) == 1


def _small_failure(trials: Trials, full: Grid) -> Grid:
    """A small map that fails too, unless the program needs its maps to be full-sized."""
    book = trials.book
    sides = [side for side in book.small_sides if side < min(full.shape)]
    maps = (book.like_real(side, Random(seed)) for seed, side in enumerate(sides))
    if not sides or _needs_its_size(
        trials, book.like_real(sides[len(sides) // 2], Random(0)), full
    ):
        return full
    return next(filter(trials.fails, maps), full)


def _needs_its_size(trials: Trials, small: Grid, full: Grid) -> bool:
    """Padding a small map should change the program's number just when it changes the answer."""
    padded = np.full_like(full, ord(trials.book.blank))
    padded[: small.shape[0], : small.shape[1]] = small
    before, after = (trials.run(grid, is_extra=True) for grid in (small, padded))
    return before.got is None or (before.got == after.got) != (before.expected == after.expected)


def _unusual_failures(trials: Trials, side: int) -> list[str]:
    trials.doing = "on maps unlike the real ones"
    unusual = trials.book.unusual(next(_maps(trials.day, side)))
    return [name for name, grid in unusual.items() if trials.error(grid) != 0]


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
