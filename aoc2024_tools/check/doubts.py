"""The reasons not to call a failing program wrong, each with the reader's next step."""

import re
from typing import NamedTuple

from aoc2024_tools.check import next_steps
from aoc2024_tools.check.functions import Function
from aoc2024_tools.check.printed import numbers_in
from aoc2024_tools.check.questions import choices
from aoc2024_tools.check.small_maps import small_maps
from aoc2024_tools.check.survey import Survey
from aoc2024_tools.check.trials import Form, Outcome, Trial
from helpers.solving import alternatives


class Doubt(NamedTuple):
    words: str  # what was seen and the next step, to follow the words "Your program"
    quoted: str = ""  # if not the failing run's last words


def may_be_only_slow(found: Survey, failure: Trial) -> Doubt | None:
    times = [trial.run.seconds for trial in found.ours if trial.answer]
    is_quick_elsewhere = times and 4 * max(times) < found.trials.job.time_limit
    if failure.outcome is Outcome.STOPPED and not is_quick_elsewhere:
        return Doubt(f"{failure.run.trouble}. {failure.run.remedy}")
    return None


def fails_before_it_answers(found: Survey, failure: Trial) -> Doubt | None:
    """Return a reason not to judge a program that crashed, or None if the crash shows a bug.

    It shows one only if the program solves other maps, and did not fail an assertion.
    """
    runs = (each.run for each in (failure, *found.tried))
    if not (run := next((each for each in runs if each.trouble and not each.was_stopped), None)):
        return None
    is_right_on_own = found.own is not None and found.own.outcome is Outcome.RIGHT
    # One of our maps may have the answer that it asserts, by chance.
    solves_others = sum(trial.has_a_result for trial in found.ours) > 1 and not found.is_constant
    if failure.outcome is Outcome.CRASHED and "assert" in run.last_words.lower():
        solves_others = False
    elif failure.outcome is Outcome.CRASHED and not (solves_others or is_right_on_own):
        smalls = filter(None, map(found.trials.extra, small_maps(found.trials, failure.grid)))
        solves_others = any(t.got == t.expected != 0 and not t.run.trouble for t in smalls)
    if solves_others:
        return None
    words = run.trouble
    if found.own and not found.own.run.trouble:
        words = f"{'is right' if is_right_on_own else 'runs'} on your map, but on ours it {words}"
    return Doubt(f"{words}. {next_steps.after_a_crash(found.trials, run)}".strip(), run.last_words)


def keeps_state(found: Survey, failure: Trial) -> Doubt | None:
    program = found.trials.program
    if isinstance(program, Function) and (store := program.kept_state(found.is_constant)):
        return Doubt(
            f"uses {store}, which lasts from one call to the next. A function that keeps "
            "state cannot be judged: make that inside it, or check it as a script with %%check."
        )
    return None


def does_not_repeat(found: Survey, failure: Trial) -> Doubt | None:
    if found.trials.repeats(failure):
        return None
    return Doubt(
        "gave two different results for the same map. "
        "Look for a cache, randomness, or a timing that we took for its answer."
    )


def ignores_the_map(found: Survey, failure: Trial) -> Doubt | None:
    """Return a reason not to judge a program whose output is the same whatever the map."""
    trials, run = found.trials, failure.run
    numbers = {failure.got} if failure.answer else run.values
    is_same = found.is_constant or all(trial.run.values == run.values for trial in found.tried)
    if not is_same or failure.outcome in (Outcome.CRASHED, Outcome.STOPPED):
        return None
    # An empty file changes most numbers. To change a 0, the file has to go altogether.
    without = trials.runner.run(trials.program, b"" if any(numbers) else None, is_extra=True)
    if not (numbers <= without.values if numbers else run.ending == without.ending):
        return None
    if trials.access.is_map_read or _logs_what_it_finds(found, failure):
        what = "no number on its standard output changes with them"
        what = f"it gave {failure.got} for every map" if failure.answer else what
        return Doubt(
            f"reads our maps, but {what}. Have it solve the map that it reads, and no other, and "
            f"{next_steps.to_print_the_answer(trials.job)}"
        )
    what = f"gave {failure.got}" if failure.answer else "printed the same"
    step = next_steps.to_reach_the_map(trials, run)
    return Doubt(f"{what} for every map, and with no map too. {step}")


def _logs_what_it_finds(found: Survey, failure: Trial) -> bool:
    """Whether the numbers in the program's last words change with the map, and not by chance."""

    def logged(trial: Trial) -> list[int]:
        return [printed.number for printed in numbers_in(trial.run.last_words)]

    if all(logged(trial) == logged(failure) for trial in found.tried):
        return False
    return logged(found.trials.trial(failure.grid, afresh=True)) == logged(failure)


def has_no_clear_answer(found: Survey, failure: Trial) -> Doubt | None:
    if failure.outcome is not Outcome.SILENT:
        return None
    part, lines = found.trials.job.part, choices(failure, found.tried)
    printing = next_steps.to_print_the_answer(found.trials.job)
    step = f"Have it {printing}"
    if lines:
        whose = "your map" if failure is found.own else "one of our maps"
        step = (
            f"If that is one of the numbers below, which it printed for {whose}, check again with "
            f"the --pick beside it. If not, have it {printing}"
        )
    elif failure.run.has_read_stdin:
        step += f" {next_steps.to_give_a_reply(found.trials.job)}"
    return Doubt(f"printed no number that is clearly its answer to part {part}. {step}", lines)


def takes_the_map_for_a_reply(found: Survey, failure: Trial) -> Doubt | None:
    if found.trials.access.needs_a_reply:
        step = next_steps.to_give_a_reply(found.trials.job)
        return Doubt(f"reads more than its file before it answers. {step}")
    return None


def may_split_its_digits(found: Survey, failure: Trial) -> Doubt | None:
    """Return a reason not to judge output such as "972 781", which may be one number or two."""
    if not failure.answer or failure.prints_the_answer:
        return None
    for group in re.findall(r"\d+(?:[ ,._'\u00a0\u202f]\d{3})+", failure.answer.line):
        if str(failure.expected) in [*re.split(r"\D", group), re.sub(r"\D", "", group)]:
            return Doubt(
                "sets digits apart so that they can be read two ways. Print the answer plainly."
            )
    return None


def may_have_no_line_end(found: Survey, failure: Trial) -> Doubt | None:
    trials = found.trials
    unended = None if trials.form else trials.in_form(Form(after="")).extra(failure.grid)
    if not unended or unended.outcome is not Outcome.RIGHT:
        return None
    step = "Give it as --input or `source`, and maps will be made like it."
    if trials.own and trials.own.is_paste:
        step = "A paste cannot show it, so upload the file."
    return Doubt(
        "is right only if no line end follows the last row. The file that the site sends has "
        f"one, and if yours does, that is the bug. {step}"
    )


def may_follow_another_rule(found: Survey, failure: Trial) -> Doubt | None:
    job = found.trials.job
    for other in alternatives(job.day, failure.grid, job.chosen):
        if other.answers and other.answers[job.part - 1] == failure.got:
            return Doubt(
                f"is right on your map by the {other.choice} {other.option}, which differs there "
                f"from the {other.default} one. Choose one with --{other.option}, or "
                f"`{other.option}`."
            )
    return None


DOUBTS = (
    may_be_only_slow,
    fails_before_it_answers,
    keeps_state,
    does_not_repeat,
    ignores_the_map,
    has_no_clear_answer,
    takes_the_map_for_a_reply,
    may_split_its_digits,
    may_have_no_line_end,
    may_follow_another_rule,
)


def first_doubt(found: Survey, failure: Trial) -> Doubt | None:
    """The first of `DOUBTS` that applies. Some of them run the program again."""
    return next(filter(None, (doubt(found, failure) for doubt in DOUBTS)), None)
