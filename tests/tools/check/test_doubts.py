"""Each reason not to call a program wrong, with programs whose runs are written out here."""

import pytest

from aoc2024_tools.check.checking import examine
from aoc2024_tools.check.printed import numbers_in
from aoc2024_tools.check.trials import (
    Form,
    Input,
    Job,
    Outcome,
    Run,
    Runner,
    Trial,
    Trials,
    too_slow,
)
from helpers import solve
from helpers.days import get_day
from helpers.grids import from_rows

from .reader import OWN

pytestmark = pytest.mark.usefixtures("few_runs")
CRASH, HANG = Run(trouble="ended with exit status 1"), too_slow(10, "--timeout")


def printing(text):
    return Run(numbers_in(str(text)))


def report_on(behave, has_own=False, time_limit=1000):
    """`behave` gives a run, from the map's text and its right answer."""

    def program(content, _seconds, _afresh):
        return behave(text := content.decode(), solve(8, text).part1) if content else CRASH

    own = Input("own", from_rows(OWN.split()), OWN.encode()) if has_own else None
    job, runner = Job(get_day(8), 1, {}, time_limit), Runner(time_limit, lambda run: None)
    return examine(Trials(job, runner, program, own, own and Form()))


def test_a_trials_outcome():
    runs = *map(printing, (300, 0, 317, "done")), CRASH, HANG
    trials = [Trial(None, 300, run, next(iter(run.numbers), None)) for run in runs]
    assert [trial.outcome for trial in trials] == list(Outcome)


@pytest.mark.parametrize("failure", [printing(9999), CRASH, HANG])
def test_a_failure_that_repeats_beside_quick_answers_is_not_doubted(failure):
    report = report_on(lambda text, a: failure if text == OWN else printing(a), has_own=True)
    assert report.status == "wrong"


def test_a_program_that_is_not_quick_elsewhere_may_only_be_slow():
    report = report_on(lambda text, a: HANG if text == OWN else printing(a), True, time_limit=1e-9)
    assert (report.status, "raise --timeout" in str(report)) == ("could not tell", True)


def test_no_number_is_never_wrong():
    report = report_on(lambda text, a: printing("done" if text == OWN else a), has_own=True)
    assert "Could not tell. Your program printed no number" in report.headline


def test_a_crash_on_all_of_our_maps():
    said = report_on(lambda text, a: CRASH, has_own=True).headline
    assert "Your program ended with exit status 1. If that is an assertion" in said
    for more, words in (0, "is right on your map, but"), (1, "runs on your map, but"):
        report = report_on(lambda t, a, n=more: printing(a + n) if t == OWN else CRASH, True)
        assert (report.status, words in report.headline) == ("could not tell", True)
    assert report_on(lambda text, a: CRASH if len(text) > 999 else printing(a)).status == "wrong"


@pytest.mark.parametrize("form", ["{}", "{} and 926"])
def test_one_of_our_maps_may_have_the_asserted_answer_by_chance(form):
    seen = []

    def behave(text, a):
        seen.append(a)
        return printing(form.format(a)) if a == seen[0] else CRASH

    assert report_on(behave).status == "could not tell"


def test_an_examples_answer_before_a_crash_is_not_right_on_a_small_map_by_chance():
    for number in range(1, 20):
        crash = CRASH._replace(numbers=numbers_in(str(number)))
        assert report_on(lambda text, a, run=crash: run).status == "could not tell"


def test_a_failure_has_to_repeat():
    numbers = iter(range(1000, 2000))
    said = report_on(lambda text, a: printing(next(numbers))).headline
    assert "two different results for the same map" in said


def test_digits_that_read_two_ways():
    assert "two ways" in report_on(lambda text, a: printing(f"{a},926")).headline
    assert report_on(lambda text, a: printing(f"{a + 1},926")).status == "wrong"


def test_the_last_line_end_may_be_ours():
    def behave(text, a):
        return printing(a + text.endswith("\n"))

    assert "right only if no line end" in report_on(behave).headline
    assert report_on(behave, has_own=True).status == "wrong"
