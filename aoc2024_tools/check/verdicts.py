"""Putting what `check` found into words. A program's own output is no spoiler, so it is quoted."""

import numpy as np

from aoc2024_tools.check.report import Report
from aoc2024_tools.check.shrinking import Clue
from aoc2024_tools.check.survey import Survey
from aoc2024_tools.check.trials import PICK, Form, Outcome, Trial
from aoc2024_tools.why.advice import settings, unlike_the_puzzle


def right(found: Survey) -> Report:
    trial, (day, *_) = found.ours[-1], found.trials.job
    maps = f"{len(found.ours)} puzzle-like maps{' and on your own' if found.own else ''}"
    report = _report("right", f"Your program is right on {maps}", found, trial)
    if crashes := [trial.run for trial in found.tried if trial.run.trouble]:
        report.headline += (
            f" On {len(crashes)} of those {len(found.tried)} it printed the right answer, and then "
            f"{crashes[0].trouble}. If that is its check of your own answer, all is well."
        )
        report.quoted = crashes[0].last_words
    if not found.own and len(trial.grid) != day.side:
        report.notes.append(f"It is right at {len(trial.grid)} cells a side, not at {day.side}.")
    if not found.own and found.trials.form == Form(after=""):
        report.notes.append("The maps were given with no line end after the last row.")
    return report


def wrong(found: Survey, failure: Trial, small: Trial, clue: Clue) -> Report:
    where = "your own map" if failure is found.own else "a puzzle-like map"
    what = f"is {failure.outcome.value}" if failure.answer else f"{failure.run.trouble},"
    report = _report("wrong", f"Your program {what} on {where}", found, failure)
    report.trial, report.is_own, report.clue = small, _gives_away(found, small), clue
    if not failure.answer:
        report.headline += " It runs on some other maps, so this one shows a bug."
        report.quoted = small.run.last_words
    elif len(failure.run.numbers) > 1 and not found.trials.job.pick:
        report.notes.append(f"If that number is not your answer, {PICK}")
    if found.own and found.own.outcome is Outcome.RIGHT:
        report.notes.append("It is right on your own map.")
    if failure.answer and all(trial.got == failure.got for trial in found.tried):
        report.notes.append(f"It gave {failure.got:,} for every full-sized map.")
    if np.array_equal(small.grid, failure.grid):
        report.notes.append("No smaller map was found that shows it every time.")
    elif report.is_own:
        report.notes.append("The smallest failing map is not shown: it would give yours away.")
    return report


def could_not_tell(found: Survey, failure: Trial, doubt: str) -> Report:
    headline, is_own = f"Could not tell. Your program {doubt}", _gives_away(found, failure)
    quoted = failure.run.last_words
    return Report("could not tell", headline, found.trials, failure, is_own, quoted=quoted)


def _report(status: str, opening: str, found: Survey, trial: Trial) -> Report:
    """The first sentence says which number was judged, wherever there was a choice."""
    job = found.trials.job
    day, part, options = job.day, job.part, job.options
    headline = f"{opening}, in part {part}{settings(day, part, options)}"
    notes = [unlike_the_puzzle(day, part, options)]
    line = trial.answer.line[-100:] if trial.answer else ""
    if line and (len(trial.run.numbers) > 1 or not line.isdigit()):
        headline += f", if its answer is the {trial.got} in the line {line!r}"
        if status == "right":
            headline += " (from one of our maps)"
    return Report(status, f"{headline}.", found.trials, notes=notes)


def _gives_away(found: Survey, trial: Trial) -> bool:
    return found.own is not None and trial.expected == found.own.expected
