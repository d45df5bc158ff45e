"""Each reason not to call a program wrong, from evidence that is written out here."""

import re

import pytest

from aoc2024_tools.check.doubts import DOUBTS, Evidence, first_doubt
from aoc2024_tools.check.printed import numbers_in
from aoc2024_tools.check.trials import Job, Outcome, Run, Trial, too_slow

from ...maps import ROOT


def printing(text, expected=300, seconds=1):
    numbers = list(numbers_in(text))
    return Trial(None, expected, Run(numbers, seconds=seconds), numbers[-1] if numbers else None)


RIGHT, HIGH, SILENT = printing("300"), printing("317"), printing("done")
CRASH = Trial(None, 300, Run(trouble="ended with exit status 1"), None)
HANG = Trial(None, 300, too_slow(10, "--timeout"), None)


def doubt(failure, *others, own=None, **more):
    seen = Evidence(
        failure, own, [failure, *others], Job(None, 1, {}, time_limit=10), again=failure
    )
    found = first_doubt(seen._replace(**more))
    return found and found.words


def test_a_trials_outcome():
    trials = RIGHT, printing("0"), HIGH, SILENT, CRASH, HANG
    assert [trial.outcome for trial in trials] == list(Outcome)


@pytest.mark.parametrize("failure", [HIGH, CRASH, HANG])
def test_a_failure_that_repeats_beside_quick_answers_is_not_doubted(failure):
    assert doubt(failure, RIGHT, printing("301", 301)) is None


@pytest.mark.parametrize("others", [[], [HANG], [RIGHT, printing("300", seconds=3)]])
def test_a_program_that_may_only_be_slow_is_not_blamed(others):
    assert doubt(HANG, *others) == "was stopped after 10 s. If it is only slow, raise --timeout."


def test_no_number_is_never_wrong():
    assert doubt(SILENT, RIGHT).startswith("printed no number")


def test_a_crash_on_all_of_our_maps():
    assert doubt(CRASH).startswith("ended with exit status 1. If that is its check of the answer")
    assert doubt(CRASH, RIGHT) == doubt(CRASH)  # One map may have the asserted answer by chance.
    assert doubt(CRASH, own=RIGHT).startswith("is right on your map, but")
    assert "right" not in doubt(CRASH, own=CRASH)
    assert doubt(CRASH, is_right_on_a_small_map=True) is None


def test_a_failure_has_to_repeat():
    assert doubt(HIGH, again=printing("318")).startswith("gave 317, and then 318 for the same map")
    assert doubt(CRASH, RIGHT, RIGHT, again=RIGHT).startswith("gave no answer, and then 300")


@pytest.mark.parametrize(("line", "expected"), [("1 081", 1081), ("318,926", 318)])
def test_digits_that_read_two_ways(line, expected):
    assert "two ways" in doubt(printing(line, expected))
    assert doubt(printing(line, expected + 1)) is None


def test_a_number_has_to_depend_on_the_map():
    assert "317 for every map" in doubt(HIGH, without_map=HIGH.run._replace(trouble="crashed"))
    assert doubt(HIGH, without_map=CRASH.run) is None


def test_the_last_line_end_may_be_ours():
    assert "no line end" in doubt(HIGH, is_right_with_no_line_end=True)


def test_the_docs_list_the_doubts_in_their_order():
    page = (ROOT / "docs/check.md").read_text("utf-8")
    assert re.findall(r"(?m)^\| `([a-z]+_\w+)` \|", page) == [each.__name__ for each in DOUBTS]
