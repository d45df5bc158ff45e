"""Building the `Report` for each verdict: right, wrong, or could not tell."""

import numpy as np

from aoc2024_tools.check.doubts import Doubt
from aoc2024_tools.check.questions import whereabouts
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
    report = _report("right", f"Your program is right on {maps}", found)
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
    shown = next((each for each in found.tried if len(each.run.numbers) > 1), None)
    if shown and shown.answer:
        where = whereabouts(shown.answer, shown.run, found.tried)
        report.notes.append(f"It prints more than one number. The right one is {where}.")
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
    report = _wrong(found, failure)
    report.trial, report.clue = small, clue
    report.shows_map = report.is_small or not obstacle
    if not failure.answer:
        report.headline += " It runs on some other maps, so this one shows a bug."
        report.quoted = small.run.last_words
    elif len(failure.run.numbers) > 1 and report.shows_map:
        report.headline += " The number below was taken for its answer."
        report.judged = str(failure.answer)
    if own and found.own and found.own.outcome is Outcome.RIGHT:
        report.notes.append(f"It is right on {own.described}.")
    if failure.answer and found.is_constant:
        report.notes.append(f"It gave {failure.got:,} for every full-sized map.")
    if obstacle and not report.shows_map:
        report.headline += (
            f" No small map can be shown, since on other maps it {obstacle.trouble}, as below. "
            "If that is an assertion about your own input, take it out, and check again."
        )
        report.quoted = obstacle.last_words
    elif np.array_equal(small.grid, failure.grid):
        report.notes.append("No smaller map was found that shows it every time.")
    elif report.is_own:
        report.notes.append("The smallest failing map is not shown: it would give yours away.")
    return report


def wrong_for_its_form(found: Survey, failure: Trial, cure: str) -> Report:
    """The report on a program that is right once the edits in `cure` are made to its file."""
    report = _wrong(found, failure)
    report.headline += (
        f" The cause is not in the rows: it is right on them if you {cure}. "
        "Do that to your input, or have your program allow for it."
    )
    report.trial, report.quoted = failure, failure.run.last_words if failure.run.trouble else ""
    return report


def _wrong(found: Survey, failure: Trial) -> Report:
    own = found.trials.own
    where = own.described if own and failure is found.own else "a puzzle-like map"
    what = f"{failure.run.trouble}," if failure.run.trouble else "prints no right answer"
    if failure.answer:
        what = f"is {failure.outcome.value}"
    return _report("wrong", f"Your program {what} on {where}", found)


def could_not_tell(found: Survey, failure: Trial, doubt: Doubt) -> Report:
    headline, quoted = f"Could not tell. Your program {doubt.words}", failure.run.last_words
    return Report("could not tell", headline, found.trials, failure, quoted=doubt.quoted or quoted)


def _report(status: str, opening: str, found: Survey) -> Report:
    """A report whose headline is `opening`, and then the part and the settings."""
    job = found.trials.job
    day, part, options = job.day, job.part, job.options
    headline = f"{opening}, in part {part}{settings(day, part, options)}."
    return Report(status, headline, found.trials, notes=[unlike_the_puzzle(day, part, options)])
