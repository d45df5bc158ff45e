import itertools
import re
import time
from functools import cache, partial
from itertools import combinations
from math import gcd
from pathlib import Path
from random import Random

import numpy as np
import pytest

from aoc2024_tools.check import causes, trials
from aoc2024_tools.check.days import trial_maps
from aoc2024_tools.check.days.pictures import PANEL_FOR_DAY
from aoc2024_tools.check.shrinking import narrow, prune, window
from helpers import InputError, check, solve
from helpers.days import get_day
from helpers.generate import generate
from helpers.grids import to_text

from ... import brute_force
from ...pictures import drawn, marks, strokes
from .solvers import day8, day10, day20

pytestmark = pytest.mark.filterwarnings("ignore::helpers.InputWarning")
SOLVERS = {8: day8, 10: day10, 20: day20}


def checked(day, part, source=None, **quirks):
    return check(day, part, partial(SOLVERS[day], part=part, **quirks), source)


def counting(text, length):
    return {
        cheat: saved for cheat, saved in brute_force.cheats(text, length).items() if saved >= 100
    }


def test_narrow_and_prune():
    def fails(items):
        return {40, 43, 47} <= set(items)

    assert narrow(list(range(100)), fails) == list(range(40, 48))
    assert prune(list(range(100)), fails) == [40, 43, 47]


def test_trial_maps_have_the_habits_of_real_inputs():
    for seed in range(6):
        cells = brute_force.cells_of(
            to_text(trial_maps(get_day(8)).like_real(50, Random(seed), {"rule": "stepped"}))
        )
        for frequency in set(cells.values()) - {"."}:
            group = [cell for cell in cells if cells[cell] == frequency]
            offsets = [(a[0] - b[0], a[1] - b[1]) for a, b in combinations(group, 2)]
            assert len(group) in (3, 4)
            assert all(gcd(*offset) == 1 and 0 not in offset for offset in offsets)
    text = to_text(trial_maps(get_day(20)).like_real(141, Random(1), {}))
    cells, times = brute_force.cells_of(text), brute_force.distances(text, "S")
    assert sorted(times.values()) == list(range(text.count(".") + 2))
    assert all(r % 2 or c % 2 for r, c in times)
    assert all(r % 2 and c % 2 for r, c in times if cells[r, c] != ".")
    text = to_text(trial_maps(get_day(10)).like_real(40, Random(1), {}))
    ends = {trail[end] for trail in brute_force.trails(text) for end in (0, -1)}
    assert len(ends) == text.count("0") + text.count("9") > 200


@pytest.mark.parametrize(
    ("day", "part", "quirks", "note"),
    [
        (8, 1, {"size": 50}, "right on 12"),
        (8, 2, {"all_antennas": True}, "right on 12"),
        (10, 1, {}, "right on 12"),
        (10, 2, {"size": 47}, "right at 47 cells a side"),
        (10, 2, {"size": 60}, "right at 60 cells a side"),
        (20, 1, {"size": 141}, "right on 4"),
    ],
)
def test_a_program_that_the_site_would_accept_is_not_blamed(day, part, quirks, note):
    report = checked(day, part, **quirks)
    assert (report.passed, report.map, report.got, report.expected) == (True, None, None, None)
    assert note in str(report)


def lands_on_a_dot(cells, a, b):
    return cells[b] == "."


def begins_in_a_wall(cells, a, b):
    return any(
        cells[near] == "#" and near[0] == a[0] and (near[1] - a[1]) * (b[1] - a[1]) > 0
        for near in brute_force.around(a)
    )


@pytest.mark.parametrize(
    ("day", "part", "quirks", "most_cells", "said"),
    [
        (8, 1, {"spare": 1}, 2, "The two antennas at .*Bound one too wide"),
        (8, 2, {"spare": -1}, 2, "Bound one too tight"),
        (8, 1, {"on_antennas": False}, 4, "They meet at .*Antenna cells left out"),
        (8, 1, {"fold": str.lower}, 4, "Case folded"),
        (8, 1, {"on_antennas": False, "size": 50}, 4, "map of 50 by 50"),
        (8, 1, {"fold": str.lower, "size": 50}, 4, "map of 50 by 50.*Case folded"),
        (10, 2, {"distinct": True}, 12, "each trail alone.*visited set"),
        (10, 1, {"lowest": -9}, 10, "no trail here.*wrap round"),
        (10, 2, {"distinct": True, "size": 45}, 12, "map of 45 by 45"),
        (20, 1, {"least": 101}, 103, "misses the cheat .* 2 long and saves 100.*> for >="),
        (20, 1, {"least": 98}, 103, "gives 2, and should give 1. The rules count the cheat"),
        (20, 1, {"longer": -1}, 200, "misses the cheat .*Radius one short.*gave 0 for every full"),
        (20, 1, {"least": 101, "size": 141}, 103, "map of 141 by 141"),
        (20, 1, {"allows": lands_on_a_dot}, 300, "misses the cheat .*not taken for track"),
        (20, 1, {"allows": begins_in_a_wall}, 300, "gives 0, and should give 1. It misses"),
    ],
)
def test_a_bug_is_found_shrunk_and_named(day, part, quirks, most_cells, said):
    calls = []

    def solver(text):
        calls.append(text)
        return SOLVERS[day](text, part, **quirks)

    report = check(day, part, solver)
    assert (report.passed, report.status, report.runs) == (False, "wrong", len(calls))
    assert report.runs <= 150
    assert solver(report.map) == report.got != report.expected == solve(day, report.map)[part - 1]
    assert SOLVERS[day](report.map, part, size=quirks.get("size")) == report.expected
    assert len(re.sub(f"[\n{trial_maps(get_day(day)).blank}]", "", report.map)) <= most_cells
    assert re.search(said, str(report), re.DOTALL)
    if day == 20:
        assert set(report.clue.links) == counting(report.map, 2).keys()


@pytest.mark.parametrize(
    ("day", "quirks"),
    [(8, {"on_antennas": False}), (10, {"top": 9, "distinct": True}), (20, {"least": 101})],
)
def test_the_reports_figure_points_at_the_clue(day, quirks):
    report = checked(day, part := 2 if day == 10 else 1, **quirks)
    figure = PANEL_FOR_DAY[day]
    ax = drawn(figure(report.trial.grid, part, report.trials.job.options, report.clue.links))
    if day == 8:
        assert marks(ax, "antinode") == set(brute_force.antinode_pairs(report.map, 1, "stepped"))
    elif day == 10:
        trails = brute_force.trails(report.map)
        assert strokes(ax, "a step uphill") == {s for t in trails for s in itertools.pairwise(t)}
    else:
        _, (top, left) = window(report.trial.grid, "#")
        [((r1, c1), (r2, c2))] = strokes(ax, "cheat", digits=3)
        [(a, b)] = [cheat for cheat, s in brute_force.cheats(report.map, 2).items() if s >= 100]
        assert (r1 + r2, c1 + c2) == pytest.approx((a[0] + b[0] - 2 * top, a[1] + b[1] - 2 * left))


def test_the_readers_own_answer_is_never_shown(few_runs):
    own = generate(10, 45, seed=7)
    right = str(solve(10, own).part1)

    def only_wrong_there(text):
        return day10(text) + (text == own)

    for solver in only_wrong_there, partial(day10, top=8), lambda text: 1 / 0:
        report = check(10, 1, solver, own)
        assert "your own map" in str(report) or report.status == "could not tell"
        assert right not in str(report) + str(report.as_dict())
        assert own[:30] not in str(report) + str(report.as_dict())
        assert (report.map != own, str(report.expected) != right) == (True, True)


def test_a_report_on_the_readers_own_map_gives_only_their_number(few_runs, tmp_path):
    own = generate(10, 45, seed=7)
    report = check(10, 1, lambda text: day10(text) + (text == own), own)
    assert (report.map, report.got, report.expected) == (None, day10(own) + 1, None)
    with pytest.raises(InputError, match="would give your answer away"):
        report.save(tmp_path / "map.txt")


def test_a_failure_on_an_unusual_map_of_the_readers_counts():
    report = checked(8, 2, "aa.\n...\n..b", all_antennas=True)
    assert (report.status, "too high on your own map" in report.headline) == ("wrong", True)


def test_options_reach_the_referee():
    assert check(20, 1, partial(day20, least=50), threshold=50).passed


def flood(text):
    while True:
        print("x" * 10_000)


def stubborn(text):
    while True:
        try:
            time.sleep(1)
        except Exception:
            continue


@pytest.mark.parametrize(
    ("solver", "said"),
    [
        (lambda text: text.split()[99], r"crashed at line \d+, in <lambda>.*IndexError"),
        (lambda text: exit(3), "SystemExit"),
        (stubborn, "stopped after 0.2 s"),
        (flood, "stopped after printing"),
        (print, "no whole number. It has to return its answer, as one number.\n.*None$"),
        (lambda text: (1, 2), r"no whole number.*\(1, 2\)"),
        (lambda text, calls=itertools.count(): next(calls), "two different results"),  # noqa: B008
        (lambda text: 14, "gave 14 for every map"),
    ],
)
def test_trouble_gets_a_plain_message_and_its_map(solver, said, capsys):
    report = check(8, 1, solver, timeout=0.2 if solver is stubborn else 60)
    assert (report.passed, report.status) == (False, "could not tell")
    assert re.search(said, str(report), re.DOTALL)
    assert report.expected == solve(8, report.map).part1
    out, err = capsys.readouterr()
    assert (out, "Checking: run 1 of at most 150" in err) == ("", True)


def test_the_budget_of_runs_holds(monkeypatch):
    assert checked(10, 2, distinct=True, size=40).runs > 45
    monkeypatch.setattr(trials, "MAX_RUNS", 45)
    report = checked(10, 2, distinct=True, size=40)
    assert (report.status, report.runs <= 45) == ("wrong", True)


def test_ctrl_c_is_not_taken_for_a_crash():
    def interrupted(text):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as caught:
        check(8, 1, interrupted)
    assert caught.value._render_traceback_() == ["Interrupted."]


def test_a_map_is_saved_but_never_over_a_file(tmp_path):
    report = checked(8, 1, spare=1)
    report.save(path := tmp_path / "test.txt")
    assert path.read_text() == report.map
    with pytest.raises(InputError, match="is there already"):
        report.save(path)


@pytest.mark.parametrize(
    "arguments",
    [
        {"day": 9},
        {"part": 3},
        {"solver": 5},
        {"timeout": 0},
        {"threshold": 1},
        {"source": "?"},
        {"stop_at": "x"},
    ],
)
def test_bad_arguments(arguments):
    with pytest.raises(InputError):
        check(**{"day": 8, "part": 1, "solver": day8} | arguments)


def test_a_program_that_is_wrong_on_one_map_in_twelve_is_wrong():
    seen = []
    check(10, 1, lambda text: seen.append(text) or day10(text))
    last = seen[11].split()
    assert check(10, 1, lambda text: day10(text) + (text.split() == last)).status == "wrong"


@pytest.mark.parametrize("day", [8, 10, 20])
def test_a_right_program_ran_on_as_many_maps_as_the_report_says(day):
    seen = set()
    report = check(day, 1, lambda text: seen.add(text) or solve(day, text).part1)
    claimed = int(re.search(r"right on (\d+) puzzle-like", report.headline)[1])
    assert (bool(report), len(seen)) == (True, claimed)


@pytest.mark.parametrize(("spare", "said"), [(1, "too high"), (-1, "too low")])
def test_a_wrong_report_is_false_and_says_which_way(spare, said):
    report = checked(8, 1, spare=spare)
    assert not report
    assert report.headline.startswith(f"Your program is {said} ")
    assert (report.got > report.expected) == (spare > 0)


def test_a_notebook_draws_our_map_but_never_the_readers(shown, few_runs):
    own = generate(10, 45, seed=7)
    check(10, 1, lambda text: day10(text) + (text == own), own)._ipython_display_()
    assert [sorted(bundle) for bundle in shown] == [["text/html", "text/plain"]]
    assert str(solve(10, own).part1) not in str(shown)
    checked(8, 1, spare=1)._ipython_display_()
    assert sum("image/png" in bundle for bundle in shown) == 1


def test_day_8s_maps_vary_in_their_antennas_as_real_ones_do():
    seen = set()
    check(8, 1, lambda text: seen.add(sum(map(str.isalnum, text))) or day8(text))
    counts = [count for count in seen if count > 130]
    assert len(counts) > 8
    assert 136 <= min(counts) < 165 < 205 < max(counts) <= 235


@pytest.mark.parametrize("part", [1, 2])
def test_the_literal_rule_is_tried_where_it_matters(part):
    report = check(8, part, partial(day8, part=part), rule="literal")
    assert (report.status, "Cells between the steps" in str(report)) == ("wrong", True)
    assert check(8, part, lambda text: solve(8, text, rule="literal")[part - 1], rule="literal")


def test_being_right_at_some_sizes_only_is_not_passing():
    assert check(10, 2, lambda text: solve(10, text).part2 % 1000).status == "wrong"


@pytest.mark.parametrize(
    "allows",
    [
        lambda cells, a, b: cells[a] != "S",
        lambda cells, a, b: cells[b] != "E",
        lambda cells, a, b: a[0] == b[0],
    ],
)
def test_a_cheat_is_called_missed_only_if_the_program_counts_none(allows):
    report = checked(20, 1, allows=allows)
    assert set(report.clue.links) == counting(report.map, 2).keys()
    assert ("It misses" in report.clue.text) == (report.got == 0)


@pytest.mark.parametrize(("part", "mistaken_for"), [(1, 2), (2, 1)])
def test_day_10s_trails_are_named_by_their_ends(part, mistaken_for):
    report = check(10, part, partial(day10, part=mistaken_for))
    named = re.findall(r"(\d) trails? from (\(.*?\)) to (\(.*?\))", str(report))
    ends = [(start, end) for count, start, end in named for _ in range(int(count))]
    trails = brute_force.trails(report.map)
    assert sorted(ends) == sorted((str(trail[0]), str(trail[-1])) for trail in trails)
    assert (len(trails) > 1, "Cells are (row, column)" in str(report)) == (True, True)


def test_rows_and_columns_are_not_explained_where_no_cell_is_named():
    def solver(text):
        return day8(text) + (sum(map(str.isalnum, text)) > 2)

    said = str(check(8, 1, solver))
    assert ("only on them together." in said, re.findall(r"\(\w+, \w+\)", said)) == (True, [])


def test_no_cheat_is_said_to_be_counted():
    report = check(20, 1, lambda text: solve(20, text, threshold=1).part1)
    assert (report.expected, "counts" in report.clue.text) == (0, False)
    assert (report.clue.links, "No cheat of up to 2 steps saves more" in report.clue.text) == (
        (),
        True,
    )


@pytest.mark.parametrize(
    ("weight", "cause"),
    [
        (lambda a, b, steps: steps % 2 == 0, "Odd lengths left out"),
        (
            lambda a, b, steps: 1 * (steps != 17) + (steps == 16),
            None,
        ),  # These two nearly cancel out.
        (lambda a, b, steps: a[0] != b[0] + 3, None),
    ],
)
def test_part_2_is_shrunk_to_a_few_cheats_and_all_are_listed(weight, cause):
    def solver(text):
        times = brute_force.distances(text, "S")
        path = np.array(sorted(times, key=times.get))
        total = 0
        for first in range(len(path) - 100):
            a, b = path[first], path[first + 100 :].T
            steps = abs(a[0] - b[0]) + abs(a[1] - b[1])
            counts = (steps <= 20) & (np.arange(len(steps)) >= steps)
            total += int((counts * np.array(weight(a, b, steps), int)).sum())
        return total

    report = check(20, 2, solver)
    cheats = counting(report.map, 20)
    assert (report.status, 0 < len(cheats) <= 8) == ("wrong", True)
    for (a, b), saved in cheats.items():
        steps = abs(a[0] - b[0]) + abs(a[1] - b[1])
        assert f"from {a} to {b}, which is {steps} long and saves {saved}" in report.clue.text
    assert set(report.clue.links) == cheats.keys()
    assert ("misses" in report.clue.text) == (report.got == 0)
    assert [suspect.joined("name") for suspect in report.suspects] == [cause] * bool(cause)


def test_a_program_may_lean_on_every_trailhead_having_a_trail():
    def leaning(text, top=9):
        starts = {trail[0] for trail in brute_force.trails(text)}
        return day10(text, 2, top=top) + text.count("0") - len(starts)

    assert check(10, 2, leaning).passed
    report = check(10, 2, partial(leaning, top=8))
    assert day10(report.map, 2, top=8) == report.got  # The small map shows the bug, not the habit.


@pytest.mark.parametrize("kind", [str, bytes, Path])
@pytest.mark.parametrize(("ending", "status"), [("", "right"), ("\n\n", "wrong")])
def test_a_function_is_given_the_readers_own_bytes(ending, status, kind, tmp_path):
    def solver(text):
        return day8(text, spare=len(text.split("\n")) - len(text.split()))

    (path := tmp_path / "own").write_bytes((generate(8).strip() + ending).encode())
    source = {str: path.read_text(), bytes: path.read_bytes(), Path: path}[kind]
    assert check(8, 1, solver, source).status == status


@pytest.mark.parametrize(("kind", "status"), [(str, "wrong"), (bytes, "right"), (Path, "right")])
def test_a_function_is_given_a_files_line_ends_as_python_reads_them(kind, status, tmp_path):
    def solver(text):
        return day8(text, size=len(text.split("\n")[0]))

    text = generate(8).replace("\n", "\r\n")
    (path := tmp_path / "own").write_bytes(text.encode())
    report = check(8, 1, solver, {str: text, bytes: text.encode(), Path: path}[kind])
    assert report.status == status


def test_right_on_your_own_map_is_said_only_if_it_is():
    own = generate(8, seed=3)
    for is_right in True, False:
        report = check(8, 1, lambda text, so=is_right: day8(text, spare=text != own or not so), own)
        assert ("It is right on your own map" in str(report)) == is_right


def test_a_small_failure_is_shown_only_if_it_repeats():
    seen = set()

    def solver(text):
        is_new_and_small = len(text) < 2000 and text not in seen
        seen.add(text)
        return day8(text) + (is_new_and_small or text.count(".") in range(2200, 2400))

    report = check(8, 1, lambda text, call=[solver].__getitem__: call(0)(text))
    assert (report.status, len(report.map.split())) == ("wrong", 50)
    assert solver(report.map) == report.got != report.expected


def test_a_shrunk_map_with_the_readers_own_answer_is_not_shown():
    own = "......\n.a....\n..a...\n......\n......\nb....b\n"
    report = check(8, 1, lambda text: day8(text) + ("a" in text), own)
    assert (report.status, report.expected, report.map) == ("wrong", None, None)
    assert "would give yours away" in str(report)
    assert ("should give" in str(report), report.as_dict()["expected"]) == (False, None)


@pytest.mark.parametrize(("part", "longest"), [(1, 2), (2, 20)])
def test_a_search_that_comes_back_to_s_is_told_that_the_cause_is_there(part, longest):
    def solver(text):
        """The right answer, less the cheats from S that a time of 2 there would lose."""
        times = brute_force.distances(text, "S")
        start = min(times, key=times.get)
        lengths = {cell: abs(cell[0] - start[0]) + abs(cell[1] - start[1]) for cell in times}
        savings = [times[cell] - n for cell, n in lengths.items() if n <= longest]
        return solve(20, text)[part - 1] - savings.count(100)

    report = check(20, part, solver)
    assert re.findall("The cause: (.*?)\\.", str(report)) == ["The search comes back to its start"]
    assert [s.joined("name") for s in report.suspects] == ["The search comes back to its start"]


def test_a_cause_must_also_hold_on_the_map_where_it_would_do_most_harm():
    too_wide = partial(day8, spare=1)
    assert re.search("too wide.* on each of 5 maps", str(check(8, 1, too_wide)))

    maps = trial_maps(get_day(8))
    numbers = range(3, 3 + causes.FURTHER_MAPS)  # The survey stops at its third map.
    further = [
        to_text(maps.like_real(50, Random(50_000 + n), {"rule": "stepped"})) for n in numbers
    ]
    worst = max(further, key=lambda text: too_wide(text) - day8(text))
    assert worst != further[0]
    report = check(8, 1, lambda text: (day8 if text.split() == worst.split() else too_wide)(text))
    assert (report.status, "The cause" in str(report)) == ("wrong", False)


def keeping_state(kind):
    rows, memo = [], {}

    def trails(cell, height):
        if not (0 <= min(cell) <= max(cell) < len(rows)) or rows[cell[0]][cell[1]] != str(height):
            return 0
        return 1 if height == 9 else sum(recurse(n, height + 1) for n in brute_force.around(cell))

    def remembered(*key):
        return memo[key] if key in memo else memo.setdefault(key, trails(*key))

    def solver(text):
        rows[:] = text.split()
        return sum(recurse(cell, 0) for cell in brute_force.cells_of(text))

    recurse = cache(trails) if kind == "cache" else remembered
    return solver


@pytest.mark.parametrize("kind", ["cache", "dict"])
@pytest.mark.parametrize("was_run_before", [False, True])
def test_a_function_that_keeps_state_is_not_called_wrong(kind, was_run_before):
    solver = keeping_state(kind)
    if was_run_before:
        solver(generate(10))
    for _ in range(2):
        report = check(10, 2, solver)
        assert (report.status, "keeps state cannot be judged" in str(report)) == (
            "could not tell",
            True,
        )


def test_a_readers_global_set_is_left_alone_and_never_blamed():
    names = {"antinodes": partial(brute_force.antinode_pairs, part=1, rule="stepped")}
    code = "seen = {'mine'}\ndef solver(text):\n    assert 'mine' in seen\n"
    code += "    seen.update(antinodes(text))\n    return len(seen) - 1"
    exec(compile(code, "cell", "exec"), names)
    for _ in range(2):
        report = check(8, 1, names["solver"])
        assert (report.status, "uses the set `seen`" in str(report)) == ("could not tell", True)


def test_a_constant_table_is_not_taken_for_state():
    table = list(range(999))
    assert check(8, 1, lambda text: day8(text, spare=table[1])).status == "wrong"


def test_a_crash_inside_a_library_is_placed_in_the_readers_line():
    def solver(text):
        return Path("absent").read_text()

    assert re.search(r'in solver\. If that.*\s+return Path\("absent', str(check(8, 1, solver)))


def test_python_stops_where_it_is_asked_to():
    said = [str(check(8, 1, partial(day8, spare=1), stop_at=s)) for s in ("verdict", "hint")]
    stages = [[stage in text for stage in ("small map", "A hint", "The cause")] for text in said]
    assert stages == [[False, False, False], [True, True, False]]


def test_a_pairs_clue_lists_its_antinodes_on_the_map():
    report = checked(8, 1, spare=1)
    assert len(re.findall(r"\(", report.clue.text.split("on the map:")[1])) == report.expected


def test_a_program_that_follows_the_literal_rule_is_not_called_wrong():
    def literal(text):
        return solve(8, text, rule="literal").part2

    assert "by the literal rule" in str(report := check(8, 2, literal, "c..c\n...."))
    assert report.status == "could not tell"
    assert check(8, 2, literal, "c..c\n....", rule="stepped").status == "wrong"


def test_a_map_that_cannot_be_saved_leaves_no_file(tmp_path, monkeypatch):
    def write_to_a_full_disk(path, _content):
        path.touch()
        raise OSError(28, "No space left on device")

    report = check(8, 1, len)
    monkeypatch.setattr("pathlib.Path.write_bytes", write_to_a_full_disk)
    with pytest.raises(InputError, match=r"map\.txt \(No space left"):
        report.save(tmp_path / "map.txt")
    assert list(tmp_path.iterdir()) == []
