"""Programs that do not finish a full-sized map. No test waits for one."""

import re
from functools import partial

import pytest

from aoc2024_tools.check.checking import examine
from aoc2024_tools.check.printed import Printed
from aoc2024_tools.check.small_maps import QUICK_TRIES, small_maps
from aoc2024_tools.check.survey import like_real
from aoc2024_tools.check.trials import Job, Run, Runner, Trials, too_slow
from helpers import solve
from helpers.days import get_day
from helpers.grids import to_text

from ... import brute_force
from .solvers import day8, day20

SLOW = "len(text) > 999 and sys.exit(7)\n"


def trials_of(day, solver, seconds_needed, timeout=120, **options):
    """Of a program that never ends on a full-sized map, and needs those seconds for any other."""

    def program(content, seconds, _afresh):
        text = content.decode()
        if len(text.split()) == get_day(day).side or seconds < seconds_needed:
            return too_slow(seconds, "--timeout")
        return Run([Printed(solver(text))])

    job = Job(get_day(day), 1, options, timeout)
    return Trials(job, Runner(timeout, lambda run: None), program, None, None)


def test_a_program_that_never_ends_is_shown_the_small_map_that_it_gets_wrong(reader, waits):
    status, out = reader.check(f"{SLOW}print(high)")
    assert (status, "was stopped after 120 s on a full-sized map" in out) == (2, True)
    assert re.search(r"A small map: On this test map of 10 by 10 it gives \d, and should give", out)
    assert waits.count(120) == 1


@pytest.mark.parametrize(
    "ending",
    [
        "print(a)",
        "print(a); print(b)",
        "print('found', a); print('workers:', 4)",
    ],
)
def test_a_right_one_is_only_told_to_raise_the_timeout(reader, waits, ending):
    status, out = reader.check(SLOW + ending)
    assert (status, "wrong" in out, "raise --timeout" in out) == (2, False, True), out


@pytest.mark.parametrize("stops", ["", "len(text) < 120 and sys.exit(7)\n"], ids=["four", "one"])
def test_a_number_that_is_unclear_on_small_maps_is_asked_about(reader, waits, stops):
    ending = f"{SLOW}{stops}print('found', a + 1); print('cells', len(text))"
    status, out = reader.check(ending)
    assert (status, "--timeout" in out, "A small map" in out) == (2, False, False), out
    pick = re.search(r"--pick (-?\d).*found", out)[1]
    assert "should give" in reader.check(ending, "--pick", pick)[1]


def test_a_crash_on_small_maps_is_quoted(reader, waits):
    status, out = reader.check(f"{SLOW}raise NotImplementedError")
    assert (status, "NotImplementedError" in out, "real input's size" in out) == (2, True, True)


@pytest.mark.parametrize(("timeout", "is_shown"), [(40, False), (120, True)])
def test_raising_the_timeout_gives_a_small_map_longer(timeout, is_shown):
    report = examine(trials_of(8, partial(day8, spare=1), seconds_needed=50, timeout=timeout))
    assert (report.status, "should give" in str(report)) == ("could not tell", is_shown)


def test_the_small_maps_take_at_most_one_more_timeout(reader, waits):
    reader.check("sys.exit(7)", "--timeout", 1000)
    assert [seconds for seconds in waits if seconds > 50] == [1000, 500, 250, 125, 62.5]


@pytest.mark.parametrize("threshold", [100, 50, 75])
def test_each_small_maze_has_a_cheat_that_only_just_saves_enough(threshold):
    trials = trials_of(20, day20, 0, threshold=threshold)
    for grid in small_maps(trials, like_real(trials.job, 141))[:QUICK_TRIES]:
        assert threshold + threshold % 2 in brute_force.cheats(to_text(grid), 2).values()


def test_a_slow_program_that_is_one_short_at_the_threshold_is_caught():
    report = examine(trials_of(20, partial(day20, least=101), seconds_needed=0))
    assert (report.got, report.expected, solve(20, report.map).part1) == (0, 1, 1)
    assert "which is 2 long and saves 100" in str(report)
