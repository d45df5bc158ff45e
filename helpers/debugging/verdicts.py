"""Putting what `check` found into words. A program's own output is no spoiler, so it is quoted."""

import numpy as np

from .advice import settings
from .days.shrinking import Clue
from .report import Report
from .trials import Trial, Trials


def right(trials: Trials, tried: list[Trial], unusual: list[str]) -> Report:
    maps = f"{sum(trial.grid is not trials.own for trial in tried)} puzzle-like maps"
    if trials.own is not None:
        maps += " and on your own"
    report = Report("right", f"Your program is right on {maps}, {_job(trials)}.", trials)
    if crashes := [trial.run for trial in tried if trial.run.trouble]:
        report.headline += (
            f" On {len(crashes)} of those {len(tried)} it printed the right answer, and then "
            f"{crashes[0].trouble}. If that is its check of your own answer, all is well."
        )
        report.quoted = crashes[0].last_words
    report.notes += _where_read(trials, tried[-1])
    if unusual:
        report.notes.append(
            "Real inputs never have these, "
            f"but it gives another answer, or none, on {', and on '.join(unusual)}."
        )
    return report


def wrong(
    trials: Trials, tried: list[Trial], failure: Trial, small: Trial, clue: Clue | None
) -> Report:
    where = "your own map" if failure.grid is trials.own else "a puzzle-like map"
    report = Report("wrong", "", trials, small, _is_own(trials, small), clue or Clue())
    if failure.error:
        what = "is too high" if failure.error > 0 else "is too low"
        report.headline = f"Your program {what} on {where}, {_job(trials)}."
        report.notes += _where_read(trials, failure)
    else:
        report.headline = (
            f"Your program {failure.run.trouble}, on {where}, {_job(trials)}. "
            "It runs on some other maps, so this one shows a bug."
        )
        report.quoted = small.run.last_words
    if tried[0].grid is trials.own and tried[0].error == 0:
        report.notes.append("It is right on your own map.")
    if failure.answer and all(trial.got == failure.got for trial in tried):
        report.notes.append(f"It gave {failure.got:,} for every map, though it does read them.")
    if np.array_equal(small.grid, failure.grid):
        report.notes.append("No smaller map was found that shows it every time.")
    return report


def gave_no_answer(trials: Trials, tried: list[Trial], failure: Trial) -> Report:
    run = failure.run
    what = run.trouble or f"printed no number that could be its answer to part {trials.part}"
    if run.was_stopped:
        return _unsure(trials, failure, f"{what}.", "time")
    if run.trouble and tried[0].grid is trials.own and tried[0].answer:
        found = "is right on" if tried[0].error == 0 else "runs on"
        return _unsure(
            trials,
            failure,
            f"{found} your own map, but on each of ours it {what}. Take out any assertion of your "
            "own answers, or anything else that holds for your input alone.",
        )
    if run.trouble and run.printed:
        return _unsure(trials, failure, f"{what}, after printing some numbers.", "answer", "input")
    if not run.trouble and run.numbers:
        return _unsure(trials, failure, f"{what}.", "answer")
    if not run.trouble:
        what += ". It has to print its answer: one that goes to a file is not seen."
        return _unsure(trials, failure, what, "input")
    return _unsure(trials, failure, f"{what}.", "input")


def which_number(trials: Trials, tried: list[Trial]) -> Report:
    trial = next(t for t in tried if all(place.among(t.run.numbers) for place in trials.places))
    what = f"prints more than one number that could be its answer to part {trials.part}."
    report = _unsure(trials, trial, what, "answer")
    candidates = {id(place.among(trial.run.numbers)) for place in trials.places}
    report.quoted = "\n".join(
        f"--pick {pick} takes {each.number} from: {each.line[-100:]}"
        for pick, each in enumerate(trial.run.numbers, -len(trial.run.numbers))
        if id(each) in candidates
    )
    return report


def changed_its_mind(trials: Trials, first: Trial, second: Trial) -> Report:
    before, after = (f"{trial.got:,}" if trial.answer else "no answer" for trial in (first, second))
    what = f"gave {before}, and then {after} for the same map after a clean start."
    return _unsure(trials, first, f"{what} It may keep something from run to run.", "state")


def ignored_the_map(trials: Trials, failure: Trial) -> Report:
    what = f"gave {failure.got:,} for every map, so it may not be reading the one that it is given."
    return _unsure(trials, failure, what, "input")


def in_pieces(trials: Trials, failure: Trial) -> Report:
    what = "sets digits apart in a way that can be read two ways. Print the answer plainly."
    return _unsure(trials, failure, what)


def needs_no_line_end(trials: Trials, failure: Trial) -> Report:
    what = (
        "is right only if no line end follows the last row. The site's file has one: if yours "
        "does too, that is the bug."
    )
    return _unsure(trials, failure, what, "own")


def _unsure(trials: Trials, trial: Trial, what: str, *remedies: str) -> Report:
    is_own = _is_own(trials, trial)
    headline = f"Could not tell. {'On your own map, your' if is_own else 'Your'} program {what}"
    notes = [trials.program.remedies[name] for name in remedies]
    quoted = trial.run.last_words
    return Report("could not tell", headline, trials, trial, is_own, notes=notes, quoted=quoted)


def _where_read(trials: Trials, trial: Trial) -> list[str]:
    if not trial.answer or not trial.answer.line:
        return []
    where = "your map" if trial.grid is trials.own else "a map of ours"
    note = (
        f"On {where}, its answer was read as {trial.got} from the line {trial.answer.line[-100:]!r}"
    )
    if len(trial.run.numbers) > 1 and not trials.pick and trial.error:
        return [f"{note}; --pick chooses another number."]
    return [f"{note}."]


def _job(trials: Trials) -> str:
    return f"in part {trials.part}{settings(trials.day, trials.part, trials.options)}"


def _is_own(trials: Trials, trial: Trial) -> bool:
    return trials.own is not None and np.array_equal(trial.grid, trials.own)
