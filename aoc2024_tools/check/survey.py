"""Trying a program on the reader's map, and on full-sized ones with the habits of real inputs."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from aoc2024_tools.check.days import trial_maps
from aoc2024_tools.check.printed import (
    ENOUGH_MAPS,
    Output,
    Place,
    clear_place,
    may_be_mislabelled,
    right_place,
    unlabelled_right_place,
)
from aoc2024_tools.check.trials import Job, Outcome, Trial, Trials
from helpers.days import Day
from helpers.grids import Grid, to_text
from helpers.privacy import note_generated


class Survey(NamedTuple):
    trials: Trials  # with the place at which the answer is read
    own: Trial | None
    ours: list[Trial]

    @property
    def tried(self) -> list[Trial]:
        return [self.own, *self.ours] if self.own else self.ours

    @property
    def is_constant(self) -> bool:
        """Whether the program gave the same answer on every map on which it gave one."""
        return len({trial.got for trial in self.tried if trial.answer}) == 1

    @property
    def failure(self) -> Trial | None:
        """Choose the failure to report: one on the reader's own map, or else a wrong number."""

        def rank(trial: Trial) -> tuple[bool, bool, bool]:
            return trial.outcome is Outcome.SILENT, trial is not self.own, not trial.answer

        failures = [trial for trial in self.tried if trial.outcome is not Outcome.RIGHT]
        return min(failures, key=rank, default=None)


def survey(trials: Trials, side: int) -> Survey:
    """Try the program on map after map, until all have passed or a failure can be judged."""
    grids = [trials.own.grid] if trials.own else []
    tried = list(map(trials.trial, grids))
    for number in range(trial_maps(trials.job.day).trials):
        grids.append(like_real(trials.job, side, number))
        # Once a run has been stopped, later ones get a shorter limit.
        trials.trial(grids[-1], is_extra=any(trial.run.was_stopped for trial in tried))
        trials = trials._replace(place=answers_place(trials, list(map(trials.trial, grids))))
        tried = list(map(trials.trial, grids))
        found = Survey(trials, tried[0], tried[1:]) if trials.own else Survey(trials, None, tried)
        if found.failure and sum(trial.has_a_result for trial in tried) >= ENOUGH_MAPS:
            break
        if sum(trial.run.was_stopped for trial in tried) > 1:
            break
    return found


def answers_place(trials: Trials, tried: list[Trial]) -> Place | None:
    """Where the answer is in the program's output, or None if several numbers could be meant."""
    job = trials.job
    if job.pick:
        return Place.picked(job.pick)
    ended_well = [trial for trial in tried if not trial.run.trouble]

    def outputs(some: list[Trial], heeds_labels: bool = True) -> list[Output]:
        found = [Output(t.run.offered(job, heeds_labels), trials.answers(t.grid)) for t in some]
        return [output for output in found if output.numbers]

    compared = ended_well if len(outputs(ended_well)) >= ENOUGH_MAPS else tried
    labelled, unheeding = outputs(compared), outputs(compared, heeds_labels=False)
    if place := right_place(labelled, job.part):
        return place
    if may_be_mislabelled(labelled, unheeding, job.part):
        return unlabelled_right_place(labelled, unheeding, job.part)
    return clear_place(outputs(ended_well) or outputs(tried), job.part)


def side_for(trials: Trials) -> int:
    """Choose the size of our test maps: that of the reader's input, or one the program accepts."""
    day = trials.job.day
    if trials.own:
        height, width = trials.own.grid.shape
        if height == width and width in day.real_sides:
            return int(width)
    usual = trials.trial(like_real(trials.job, day.side))
    if usual.run.was_stopped or usual.prints_the_answer:
        return day.side
    tried = [trials.trial(like_real(trials.job, side)) for side in day.real_sides]
    if fitting := [trial for trial in tried if trial.prints_the_answer]:
        return len(fitting[0].grid) if len(fitting) == 1 else day.side
    return next((len(trial.grid) for trial in tried if not trial.run.trouble), day.side)


def like_real(job: Job, side: int, number: int = 0) -> Grid:
    return _like_real(job.day, side, number, *job.options.items())


@lru_cache(maxsize=200)  # They are slow to make, and a notebook checks again and again.
def _like_real(day: Day, side: int, number: int, *options: tuple[str, object]) -> Grid:
    grid = trial_maps(day).like_real(side, Random(1000 * side + number), dict(options))
    note_generated(to_text(grid))
    return grid
