"""Turning a failure on a full-sized map into one that can be worked out on paper."""

from typing import NamedTuple

import numpy as np

from aoc2024_tools.check.days import trial_maps
from aoc2024_tools.check.file_form import cure_for
from aoc2024_tools.check.shrinking import Clue, Probe
from aoc2024_tools.check.survey import Survey, answers_place, like_real
from aoc2024_tools.check.trials import MAX_RUNS, Outcome, Run, Trial, Trials
from helpers.grids import Grid

KEPT_FOR_CLUES = 12  # runs that shrinking may not use
QUICK_TRIES = 4  # of the smallest maps, for a program that is slow on a large one


class Shrunk(NamedTuple):
    trial: Trial
    clue: Clue = Clue()
    obstacle: Run | None = None  # a crash on a smaller map, which hid whether the failure was there


def shrunk(found: Survey, failure: Trial) -> Shrunk:
    """Shrink the map on which the program fails to the smallest found that it still fails on."""
    trials, crashes = found.trials, []

    def fails(grid: Grid) -> bool:
        trial = trials.extra(grid, KEPT_FOR_CLUES, 30 if failure.run.was_stopped else 6)
        if trial and failure.answer and trial.outcome is Outcome.CRASHED:
            crashes.append(trial.run)
        return trial is not None and trial.symptom == failure.symptom

    def is_right(grid: Grid) -> bool:
        return (trial := trials.extra(grid)) is not None and trial.outcome is Outcome.RIGHT

    def miscounts(grid: Grid) -> bool:
        trial = trials.extra(grid, KEPT_FOR_CLUES) if failure.answer else None
        return trial is not None and trial.outcome in (Outcome.TOO_HIGH, Outcome.TOO_LOW)

    maps, probe = trial_maps(trials.job.day), Probe(trials.job, fails, is_right, miscounts)
    smaller = small_maps(trials, failure.grid) if _takes_any_size(trials, failure.grid) else []
    small = trials.trial(maps.shrink(next(filter(fails, smaller), failure.grid), probe))
    clue = Clue() if small.got is None else maps.clue(small.grid, small.got, probe)
    if not trials.repeats(small):
        return Shrunk(failure)
    if cure := cure_for(trials, small):  # The map as it is shown would not fail.
        clue = Clue(f"It was written as your input is. It is right there if you {cure}.")
    return Shrunk(small, clue, crashes[-1] if crashes else None)


def small_survey(trials: Trials, full: Grid) -> Survey:
    """Try a slow program on the smallest maps, and keep the trials that it finishes.

    They share one more time limit, of which each may take half of what is left.
    """
    finished, seconds_left = [], trials.job.time_limit
    for grid in small_maps(trials, full)[:QUICK_TRIES]:
        trial = trials._replace(least_seconds=seconds_left / 2).extra(grid, most_stops=MAX_RUNS)
        if trial and trial.run.was_stopped:
            seconds_left /= 2
        elif trial:
            finished.append(trial)
    trials = trials._replace(place=answers_place(trials, finished))
    return Survey(trials, None, [trials.trial(trial.grid) for trial in finished])


def small_maps(trials: Trials, full: Grid) -> list[Grid]:
    sides = [side for side in trial_maps(trials.job.day).small_sides if side < min(full.shape)]
    return [like_real(trials.job, side, number) for number, side in enumerate(sides)]


def _takes_any_size(trials: Trials, full: Grid) -> bool:
    """Whether the program works on maps of any size, judged by padding a small one out."""
    maps = small_maps(trials, full)
    from_the_middle = map(trials.extra, maps[len(maps) // 2 :: -1])
    if not (before := next((t for t in from_the_middle if t and t.answer), None)):
        return False
    padded = np.full_like(full, ord(trial_maps(trials.job.day).blank))
    padded[: len(before.grid), : len(before.grid)] = before.grid
    after = trials.trial(padded, is_extra=True)
    return not after.answer or (before.got == after.got) == (before.expected == after.expected)
