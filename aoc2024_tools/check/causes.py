"""Finding the known mistake that a program makes, and testing that guess on further maps."""

from collections.abc import Iterable, Sequence

import numpy as np

from aoc2024_tools.check.survey import Survey, like_real
from aoc2024_tools.check.trials import Job, Outcome, Trial
from aoc2024_tools.why.days import catalogue
from aoc2024_tools.why.diagnosis import Suspect, alone_then_in_pairs, limit_passed
from helpers.errors import InputError
from helpers.grids import Grid

MOST_TESTS = 3  # further runs
FURTHER_MAPS = 12  # from which to choose those that test a suspect


def find_causes(found: Survey, small: Trial) -> tuple[list[Suspect], int]:
    """Find the known mistakes that give the same numbers as the program on every map tried.

    It returns them, and the number of maps. To rule out chance, each is also tried on the further
    map where it would do the most harm.
    """
    job, tried = found.trials.job, [trial for trial in found.tried if trial.answer]
    if not any(np.array_equal(small.grid, trial.grid) for trial in tried):
        tried.append(small)
    if any(limit_passed(job.day, trial.grid) for trial in tried):
        return [], 0
    try:
        singles, pairs = alone_then_in_pairs(job.day, job.part)
        suspects = _fitting(job, singles, tried) or _fitting(job, pairs, tried)
        side, first = len(found.ours[-1].grid), len(found.ours)
        further = [like_real(job, side, first + n) for n in range(FURTHER_MAPS) if suspects]
        for suspect in _one_of_each(suspects)[:MOST_TESTS]:
            harms = [_harm(job, suspect, grid) for grid in further]
            if not (trial := found.trials.extra(further.pop(harms.index(max(harms))))):
                return [], 0
            tried.append(trial)
            suspects = _fitting(job, suspects, [trial])
    except InputError:  # A mistake that is too much work gives no evidence either way.
        return [], 0
    return _one_of_each(suspects), len(tried)


def _fitting(job: Job, suspects: Iterable[Suspect], tried: Sequence[Trial]) -> list[Suspect]:
    kept = list(suspects)
    for trial in sorted(tried, key=lambda trial: trial.outcome is Outcome.RIGHT):
        count = catalogue(job.day).faulty_solver(trial.grid, job.part, **job.options)
        kept = [suspect for suspect in kept if count(**suspect.switches) == trial.got]
    return kept


def _one_of_each(suspects: Iterable[Suspect]) -> list[Suspect]:
    """Drop any suspect that is just a variant of the same mistake as another."""
    return list({suspect.joined("name"): suspect for suspect in suspects}.values())


def _harm(job: Job, suspect: Suspect, grid: Grid) -> int:
    count = catalogue(job.day).faulty_solver(grid, job.part, **job.options)
    return abs(count(**suspect.switches) - count())
