"""The reasons not to call a failing program wrong. docs/check.md lists them in the same order."""

import re
from typing import NamedTuple

from aoc2024_tools.check.questions import choices, why_unclear
from aoc2024_tools.check.trials import Outcome, Run, Trial
from helpers.solving import Alternative

GIVE_THE_FILE = "Give it as --input or `source`, and maps will be made like it."


class Doubt(NamedTuple):
    words: str  # what was seen and the next step, to follow the words "Your program"
    quoted: str = ""  # if not the failing run's last words


class Evidence(NamedTuple):
    failure: Trial
    own: Trial | None
    ours: list[Trial]  # on full-sized maps
    time_limit: float
    again: Trial  # on the failure's map, with the program's files put back
    without_map: Run | None = None  # tried only if the answer never changed
    is_right_on_a_small_map: bool = False  # tried only if it crashed on all the others
    is_right_with_no_line_end: bool = False  # tried only if we have no file of the reader's
    right_by: Alternative | None = None  # another reading of the puzzle, which gives its number
    kept_state: str | None = None  # where a function keeps things from one call to the next
    is_paste: bool = False  # The reader's map was pasted, and not given as a file.
    can_ask: bool = False  # It prints its answer, and the reader has not said which that is.

    @property
    def tried(self) -> list[Trial]:
        return [self.own, *self.ours] if self.own else self.ours


def may_be_only_slow(seen: Evidence) -> Doubt | None:
    run, times = seen.failure.run, [trial.run.seconds for trial in seen.ours if trial.answer]
    is_quick_elsewhere = times and 4 * max(times) < seen.time_limit
    if seen.failure.outcome is Outcome.STOPPED and not is_quick_elsewhere:
        return Doubt(f"{run.trouble}. {run.remedy}")
    return None


def gives_no_number(seen: Evidence) -> Doubt | None:
    if seen.failure.outcome is not Outcome.SILENT:
        return None
    run = seen.failure.run
    if any(printed.is_in_column for printed in run.numbers):
        return Doubt(
            "printed a list, and no total that we could tell from it. Print the answer after "
            'the list, with a word such as "Total" before it.'
        )
    if not run.remedy and any(printed.is_single for printed in run.numbers):
        return _question(seen, "printed no number that we could take for this part's answer.")
    remedy = run.remedy or "It has to print its answer."
    return Doubt(f"printed no number that could be its answer. {remedy}")


def crashes_on_all_of_ours(seen: Evidence) -> Doubt | None:
    if seen.failure.outcome is not Outcome.CRASHED or any(trial.answer for trial in seen.ours):
        return None
    if seen.own and seen.own.outcome is Outcome.RIGHT:
        return Doubt(
            f"is right on your map, but on one of ours it {seen.failure.run.trouble}. "
            "Take out any assertion of your own answers, or whatever else suits your input alone."
        )
    if not seen.is_right_on_a_small_map:
        return Doubt(f"{seen.failure.run.trouble}. {seen.failure.run.remedy}")
    return None


def keeps_state(seen: Evidence) -> Doubt | None:
    if seen.kept_state:
        return Doubt(
            f"uses {seen.kept_state}, which lasts from one call to the next. A function that keeps "
            "state cannot be judged: make that inside it, or check it as a script with %%check."
        )
    return None


def does_not_repeat(seen: Evidence) -> Doubt | None:
    if is_repeat(seen.again, seen.failure):
        return None
    first, second = (trial.answer or "no answer" for trial in (seen.failure, seen.again))
    return Doubt(
        f"gave {first}, and then {second} for the same map. "
        "Look for a cache, randomness, or a timing that we took for its answer."
    )


def may_mean_another_number(seen: Evidence) -> Doubt | None:
    if not (seen.can_ask and seen.failure.answer and (reason := why_unclear(seen.tried))):
        return None
    crashes = [trial.run for trial in seen.ours if trial.outcome is Outcome.CRASHED]
    if not crashes:
        return _question(seen, reason)
    words, lines = _question(seen, reason)
    return Doubt(
        f"{words} On one of our maps it {crashes[0].trouble}, as quoted last. "
        "If that is its assertion of your own answer, take it out.",
        f"{lines}\n\n{crashes[0].last_words}".strip(),
    )


def _question(seen: Evidence, reason: str) -> Doubt:
    if not (lines := choices(seen.failure, seen.tried)):
        return Doubt(f"{reason} Have it print its answer last, and no other number.")
    whose = "your map" if seen.failure is seen.own else "one of our maps"
    return Doubt(
        f"{reason} If its answer is one of the numbers below, which it printed for {whose}, check "
        "again with the --pick beside that. If not, have it print its answer.",
        lines,
    )


def may_split_its_digits(seen: Evidence) -> Doubt | None:
    """As in "972 781", or "318,926" for two answers."""
    _, expected, run, answer = seen.failure
    if not answer or any(printed.number == expected for printed in run.numbers):
        return None
    for group in re.findall(r"\d+(?:[ ,._'\u00a0\u202f]\d{3})+", answer.line):
        if str(expected) in [*re.split(r"\D", group), re.sub(r"\D", "", group)]:
            return Doubt(
                "sets digits apart so that they can be read two ways. Print the answer plainly."
            )
    return None


def may_not_read_the_map(seen: Evidence) -> Doubt | None:
    got = seen.failure.got
    if seen.without_map and any(printed.number == got for printed in seen.without_map.numbers):
        return Doubt(
            f"gave {seen.failure.answer} for every map, and printed that with no map too. Have it "
            "solve the map that it is given: a path written out in full, or an example inside "
            "the program, cannot be replaced."
        )
    return None


def may_have_no_line_end(seen: Evidence) -> Doubt | None:
    if seen.is_right_with_no_line_end:
        return Doubt(
            "is right only if no line end follows the last row. The file that the site sends has "
            "one, and if yours does, that is the bug. "
            + ("A paste cannot show it, so upload the file." if seen.is_paste else GIVE_THE_FILE)
        )
    return None


def may_follow_another_rule(seen: Evidence) -> Doubt | None:
    if other := seen.right_by:
        return Doubt(
            f"is right on your map by the {other.choice} {other.option}, which differs there "
            f"from the {other.default} one. Choose one with --{other.option}, or `{other.option}`."
        )
    return None


DOUBTS = (
    may_be_only_slow,
    gives_no_number,
    crashes_on_all_of_ours,
    keeps_state,
    does_not_repeat,
    may_mean_another_number,
    may_split_its_digits,
    may_not_read_the_map,
    may_have_no_line_end,
    may_follow_another_rule,
)


def first_doubt(seen: Evidence) -> Doubt | None:
    return next(filter(None, (doubt(seen) for doubt in DOUBTS)), None)


def is_repeat(second: Trial, first: Trial) -> bool:
    return (second.got, second.symptom) == (first.got, first.symptom)
