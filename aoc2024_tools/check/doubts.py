"""The reasons not to call a failing program wrong. docs/check.md lists them in the same order."""

import re
from typing import NamedTuple

from aoc2024_tools.check.questions import choices, why_unclear
from aoc2024_tools.check.trials import Examples, Job, Outcome, Run, Trial
from helpers.solving import Alternative

GIVE_THE_FILE = "Give it as --input or `source`, and maps will be made like it."
LOOK_AT_THE_CRASH = "If not, look at that failure first."


class Doubt(NamedTuple):
    words: str  # what was seen and the next step, to follow the words "Your program"
    quoted: str = ""  # if not the failing run's last words


class Evidence(NamedTuple):
    failure: Trial
    own: Trial | None
    ours: list[Trial]  # on full-sized maps
    job: Job
    again: Trial  # on the failure's map, with the program's files put back
    examples: Examples = Examples()
    without_map: Run | None = None  # tried only if the answer never changed
    is_right_on_a_small_map: bool = False  # tried only if it crashes, and `hardly_answers`
    is_right_with_no_line_end: bool = False  # tried only if we have no file of the reader's
    right_by: Alternative | None = None  # another reading of the puzzle, which gives its number
    kept_state: str | None = None  # where a function keeps things from one call to the next
    is_paste: bool = False  # The reader's map was pasted, and not given as a file.
    is_function: bool = False

    @property
    def tried(self) -> list[Trial]:
        return [self.own, *self.ours] if self.own else self.ours

    @property
    def numbers(self) -> set[int]:
        """The different answers that it gave."""
        return {trial.answer.number for trial in self.tried if trial.answer}

    @property
    def hardly_answers(self) -> bool:
        """On at most one of our maps, which may have the answer that it asserts by chance."""
        return sum(trial.answer is not None for trial in self.ours) <= 1


def may_be_only_slow(seen: Evidence) -> Doubt | None:
    run, times = seen.failure.run, [trial.run.seconds for trial in seen.ours if trial.answer]
    is_quick_elsewhere = times and 4 * max(times) < seen.job.time_limit
    if seen.failure.outcome is Outcome.STOPPED and not is_quick_elsewhere:
        return Doubt(f"{run.trouble}. {run.remedy}")
    return None


def may_need_its_example(seen: Evidence) -> Doubt | None:
    lacked, replaced, possible = seen.examples
    where = ", beside the notebook" if seen.job.is_cell else ""
    if lacked and (replaced or len(seen.numbers) <= 1):
        return Doubt(
            f"needs {' and '.join(lacked)}, which we lack. It may fail only because a map of ours "
            f"stood in. Save your example under that name{where}, and check again."
        )
    if replaced and seen.failure.run.has_crashed:
        return Doubt(
            f"{seen.failure.run.trouble}, perhaps only because it expects the example there."
        )
    if possible and seen.failure.answer and all(trial.run.has_crashed for trial in seen.tried):
        return Doubt(
            f"{seen.failure.run.trouble} on every map. We lack {' and '.join(possible)}, so our "
            f"maps stood in. If that is your example, save it under that name{where}, and check "
            f"again. {LOOK_AT_THE_CRASH}"
        )
    return None


def may_want_an_argument(seen: Evidence) -> Doubt | None:
    run = seen.failure.run
    if seen.is_function or seen.failure.answer or run.remedy or not seen.without_map:
        return None
    if run.ending != seen.without_map.ending or (run.numbers and not run.trouble):
        return None
    otherwise = LOOK_AT_THE_CRASH if run.trouble else "If not, have it print its answer."
    return Doubt(
        f"{run.trouble or 'printed no number'}, just as it does with no map at all. "
        f"{_about_an_argument(seen.job)} {otherwise}"
    )


def _about_an_argument(job: Job) -> str:
    how = "end the %%check line with `-- input.txt`" if job.is_cell else "put {} in the command"
    return f"If it takes its file's name as an argument, {how}."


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


def crashes_on_our_maps(seen: Evidence) -> Doubt | None:
    run = seen.failure.run
    if seen.failure.outcome is not Outcome.CRASHED or not seen.hardly_answers:
        return None
    if seen.own and seen.own.outcome is Outcome.RIGHT:
        return Doubt(
            f"is right on your map, but on one of ours it {run.trouble}. "
            "Take out any assertion of your own answers, or whatever else suits your input alone."
        )
    if seen.is_right_on_a_small_map:
        return None
    return Doubt(f"{run.trouble}. {_about_a_crash(run)}")


def may_crash_before_its_answer(seen: Evidence) -> Doubt | None:
    """A number that comes before a crash, and that no map changes, may be the example's."""
    crashes = [trial for trial in seen.tried if trial.answer and trial.run.has_crashed]
    if len(crashes) < 2 or len(seen.numbers) > 1:
        return None
    _, _, run, answer = crashes[0]
    return Doubt(
        f"printed {answer}, which no map changed, and then {run.trouble}. {_about_a_crash(run)}",
        run.last_words,
    )


def _about_a_crash(run: Run) -> str:
    return run.remedy or (
        "If that is its check of the answer for another map, such as your own or the example, "
        f"take it out. {LOOK_AT_THE_CRASH}"
    )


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
    if seen.is_function or seen.job.pick or not seen.failure.answer:
        return None
    if not (reason := why_unclear(seen.tried)):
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
            "solve the map that it is given, and not an example or a path written out in full."
            + ("" if seen.is_function else f" {_about_an_argument(seen.job)}")
        )
    return None


def may_print_only_a_remark(seen: Evidence) -> Doubt | None:
    """Among words, a number that no map changes may be the map's size, or a count of tests."""
    answer, times_given = seen.failure.answer, sum(bool(trial.answer) for trial in seen.tried)
    if not answer or seen.job.pick or times_given < 2 or len(seen.numbers) > 1:
        return None
    if answer.part or not any(map(str.isalpha, answer.line)):
        return None
    return _question(seen, f"printed {answer} for every map.")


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
    may_need_its_example,
    may_want_an_argument,
    gives_no_number,
    crashes_on_our_maps,
    may_crash_before_its_answer,
    keeps_state,
    does_not_repeat,
    may_mean_another_number,
    may_split_its_digits,
    may_not_read_the_map,
    may_print_only_a_remark,
    may_have_no_line_end,
    may_follow_another_rule,
)


def first_doubt(seen: Evidence) -> Doubt | None:
    return next(filter(None, (doubt(seen) for doubt in DOUBTS)), None)


def is_repeat(second: Trial, first: Trial) -> bool:
    return (second.got, second.symptom) == (first.got, first.symptom)
