"""Putting what `check` found into words."""

import re

import numpy as np

from ..core.grids import Grid
from .advice import settings
from .days.shrinking import Clue
from .diagnosis import Suspect
from .report import Report
from .trials import Trial, Trials, Trouble


def right(trials: Trials, own: Grid | None, side: int, unusual: list[str]) -> Report:
    maps = f"{trials.book.trials} puzzle-like maps"
    if own is not None:
        maps += " and on your own"
    notes = []
    if own is None and side != trials.day.side:
        notes += [
            f"It is right at {side} cells a side but not at {trials.day.side}, "
            "as if it had a size written in."
        ]
    if not trials.ending:
        notes += ["The maps were given with no line end after the last row."]
    if unusual:
        notes += [
            "Real inputs never have these, "
            f"but it gives another answer, or none, on {', and on '.join(unusual)}."
        ]
    return Report("right", f"Your program is right on {maps}, {_job(trials)}.", trials, notes=notes)


def unsure(trials: Trials, own: Grid | None, trial: Trial, trouble: Trouble) -> Report:
    quoted = trouble.quoted
    if is_own := _is_own(trial, own):  # What it printed there may be the answer.
        quoted = re.sub(r"\b\d[\d,]*\d\b", "N", quoted)
    what = trouble.what.format(quoted)
    headline = f"Could not tell. {'On your own map, your' if is_own else 'Your'} program {what}"
    return Report("could not tell", headline, trials, trial, is_own)


def wrong(
    trials: Trials,
    own: Grid | None,
    failure: Trial,
    small: Trial,
    clue: Clue,
    suspects: list[Suspect],
) -> Report:
    where = "your own map" if _is_own(failure, own) else "a puzzle-like map"
    direction = "high" if trials.direction > 0 else "low"
    headline = f"Your program is too {direction} on {where}, {_job(trials)}."
    notes = []
    if own is not None and not _is_own(failure, own):
        notes += ["It is right on your own map."]
    if all(trial.got == 0 for trial in trials.done.values()):
        notes += ["It gave 0 for every map, so it may also be ignoring the one that it is given."]
    if is_own := _is_own(small, own):
        notes += ["No smaller map was found that shows it."]
    return Report("wrong", headline, trials, small, is_own, clue, suspects, notes)


def _job(trials: Trials) -> str:
    return f"in part {trials.part}{settings(trials.day, trials.part, trials.options)}"


def _is_own(trial: Trial, own: Grid | None) -> bool:
    return own is not None and np.array_equal(trial.grid, own)
