"""Putting what `check` found into words. A program's own output is no spoiler, so it is quoted."""

import numpy as np

from aoc2024_tools.check.doubts import Doubt
from aoc2024_tools.check.report import Report
from aoc2024_tools.check.small_maps import Shrunk
from aoc2024_tools.check.survey import Survey
from aoc2024_tools.check.trials import Form, Outcome, Trial
from aoc2024_tools.why.advice import settings, unlike_the_puzzle


def right(found: Survey) -> Report:
    trial, day = found.ours[-1], found.trials.job.day
    maps = f"{len(found.ours)} puzzle-like maps"
    if own := found.trials.own:
        maps += f" and on {own.described if own.is_paste else 'your own'}"
    report = _report("right", f"Your program is right on {maps}", found, trial)
    if crashes := [trial for trial in found.tried if trial.run.trouble]:
        last = crashes[-1]
        report.headline += (
            f" On {len(crashes)} of those {len(found.tried)} it printed the right answer, and then "
            f"{last.run.trouble}. If that is its check of your own answer, or of the example's, "
            "all is well."
        )
        if last.run.last_words and last is not found.own:
            report.headline += " These words are from one of our maps, and not from yours."
        report.quoted = last.run.last_words
    if not found.own and len(trial.grid) != day.side:
        report.notes.append(f"It is right at {len(trial.grid)} cells a side, not at {day.side}.")
    if (not own or own.is_paste) and found.trials.form == Form(after=""):
        report.notes.append(
            "The maps were given with no line end after the last row. With one, as in the file "
            "that the site sends, it gives no answer."
        )
    return report


def wrong(found: Survey, failure: Trial, shrunk: Shrunk) -> Report:
    own = found.trials.own
    small, clue, obstacle = shrunk
    where = own.described if own and failure is found.own else "a puzzle-like map"
    what = f"is {failure.outcome.value}" if failure.answer else f"{failure.run.trouble},"
    report = _report("wrong", f"Your program {what} on {where}", found, failure)
    report.trial, report.is_own, report.clue = small, _gives_away(found, small), clue
    report.shows_map = not report.is_own
    if not failure.answer:
        report.headline += " It runs on some other maps, so this one shows a bug."
        report.quoted = small.run.last_words
    elif len(failure.run.numbers) > 1 and not found.trials.job.pick:
        report.notes.append(
            "If that number is not your answer, choose one with --pick: 1 is the first number "
            "printed, and -1 the last."
        )
    if own and found.own and found.own.outcome is Outcome.RIGHT:
        report.notes.append(f"It is right on {own.described}.")
    if failure.answer and all(trial.got == failure.got for trial in found.tried):
        report.notes.append(f"It gave {failure.got:,} for every full-sized map.")
    if obstacle and not report.is_small:
        report.headline += (
            f" No small map can be shown, since on other maps it {obstacle.trouble}, as below. "
            "If that is an assertion about your own input, take it out, and check again."
        )
        report.quoted, report.shows_map = obstacle.last_words, False
    elif np.array_equal(small.grid, failure.grid):
        report.notes.append("No smaller map was found that shows it every time.")
    elif report.is_own:
        report.notes.append("The smallest failing map is not shown: it would give yours away.")
    return report


def wrong_only_when_small(found: Survey, failure: Trial, shrunk: Shrunk) -> Report:
    headline = (
        f"Could not tell. Your program {failure.run.trouble} on a full-sized map. But on a small "
        "one it gives a wrong number. That is a bug, unless it relies on a real input's size."
    )
    is_own = _gives_away(found, shrunk.trial)
    report = Report("could not tell", headline, found.trials, shrunk.trial, is_own, shrunk.clue)
    report.shows_map = not is_own
    report.notes.append(failure.run.remedy)
    return report


def could_not_tell(found: Survey, failure: Trial, doubt: Doubt) -> Report:
    headline, is_own = f"Could not tell. Your program {doubt.words}", _gives_away(found, failure)
    quoted = doubt.quoted or failure.run.last_words
    return Report("could not tell", headline, found.trials, failure, is_own, quoted=quoted)


def _report(status: str, opening: str, found: Survey, trial: Trial) -> Report:
    """The first sentence says which number was judged, wherever there was a choice."""
    job = found.trials.job
    day, part, options = job.day, job.part, job.options
    headline = f"{opening}, in part {part}{settings(day, part, options)}"
    notes = [unlike_the_puzzle(day, part, options)]
    answer = trial.answer
    if answer and answer.line and (len(trial.run.numbers) > 1 or not answer.line.isdigit()):
        if status != "right":
            headline += f", if its answer is the {answer.number} in the line {answer.line[-100:]!r}"
        else:  # A right number would be taken for the reader's own, or would be it.
            headline += f", if its answer is the N in the line {answer.blanked_line[-100:]!r}"
    return Report(status, f"{headline}.", found.trials, notes=notes)


def _gives_away(found: Survey, trial: Trial) -> bool:
    return found.own is not None and trial.expected == found.own.expected
