import itertools
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aoc2024_tools.check import causes
from aoc2024_tools.check.trials import Job, Run, Trial
from aoc2024_tools.why import diagnosis
from aoc2024_tools.why.advice import about_verdict
from aoc2024_tools.why.days import catalogue
from aoc2024_tools.why.diagnosis import Suspect, illustrate
from helpers import InputError, diagnose, solve
from helpers.day08.engine import RULES
from helpers.days import all_days, get_day
from helpers.generate import generate
from helpers.grids import from_rows
from helpers.solving import check_options

from ... import brute_force
from ...maps import antenna_maps, mazes, shipped, terrains

pytestmark = pytest.mark.filterwarnings("ignore::helpers.InputWarning")


def advice(day, text, part, answer, **options):
    puzzle, checked = get_day(day), check_options(get_day(day), options)
    grid = from_rows(text.split())
    return about_verdict(puzzle, grid, answer, part, "mine.txt", checked, "run check")


@pytest.mark.parametrize(
    ("day", "known"),
    [
        pytest.param(day, k, id=f"{day.number}-{k.name}")
        for day in all_days()
        for k in catalogue(day).mistakes
    ],
)
def test_every_tiny_map_separates_its_mistake(day, known):
    for part in known.parts:
        for form in known.forms:
            shown = illustrate(day, Suspect((known,), form), part)
            right = solve(day.number, shown.example, **shown.options)[part - 1]
            assert shown.wrong != shown.right == right, (part, form)
            found = diagnose(day.number, shown.example, part, shown.wrong, **shown.options)
            assert known.name in [mistake.name for mistake in found]


@given(
    st.tuples(st.just(8), antenna_maps(), st.fixed_dictionaries({"rule": st.sampled_from(RULES)}))
    | st.tuples(st.just(10), terrains(), st.just({}))
    | st.tuples(
        st.just(20),
        mazes(),
        st.fixed_dictionaries({"threshold": st.integers(1, 4), "cheat_length": st.integers(0, 6)}),
    )
)
def test_with_no_switch_set_the_solvers_are_right(puzzle):
    day, text, options = puzzle
    answers = (
        catalogue(get_day(day)).faulty_solver(from_rows(text.split()), part, **options)()
        for part in (1, 2)
    )
    assert tuple(answers) == solve(day, text, **options)


# Each wrong answer here can be worked out on paper from the map.
ON_PAPER = [
    (8, "aa.bb", 1, 2, "Duplicates counted"),
    (8, "aab", 1, 0, "Antenna cells left out"),
    (8, ".aA.", 1, 2, "Case folded"),
    (8, "....\n..a.\n.a..\n.b.b", 1, 1, "One side only"),
    (8, ".aa", 1, 2, "Bound one too wide"),
    (8, ".aa..", 2, 3, "Antennas forgotten"),
    (8, "....\n..a.\n.a..\n....", 1, 1, "Bound one too tight"),
    (8, ".a\na.\n..", 1, 1, "Offsets made absolute"),
    (8, ".aa..", 2, 4, "Line walked one way"),
    (20, "S#E\n.#.\n...", 1, 4, "A square for the diamond"),
    (8, "a.b", 2, 2, "Lone antennas counted"),
    (10, "0189\n1276\n.345", 1, 2, "Trails counted for summits"),
    (10, "0189\n1276\n.345", 2, 1, "A visited set in part 2"),
    (10, "0123456789876543210", 1, 1, "One visited set for all trailheads"),
    (10, "0.........\n.123456789", 1, 1, "Diagonal steps"),
    (10, "0987654321", 2, 1, "Negative indices wrap round"),
    (20, "S#E\n...", 1, 0, "> for >="),
    (20, "S#E\n...", 1, 0, "Radius one short"),
    (20, "S#E\n...", 1, 2, "Axes counted twice"),
    (20, "S#E\n...", 1, 2, "Both directions counted"),
    (20, "S#E\n...", 2, 0, "Full length only"),
    (20, "S#.E\n...#", 2, 1, "Odd lengths left out"),
    (20, "S.E", 1, 1, "Cheat's own steps not paid for"),
    (20, "S##E\n....", 1, 1, "Radius one long"),
    (20, "S..\n##.\nE..", 2, 2, "Axes only"),
    (20, "S..\n.#E", 1, 1, "One search on a branching track"),
    (8, ".aa.", 1, 4, "Antennas counted in part 1"),
    (8, ".\n.\n.", 1, 2, "Line ends kept"),
    (8, ".11.aa.", 1, 2, "Some frequencies ignored"),
    (8, "aa", 1, 2, "No bounds check"),
    (8, "a.a", 2, 3, "The literal rule"),
    (8, "a.a", 2, 2, "Cells between the steps"),
    (8, ".aa..", 1, 5, "The other part's answer"),
    (10, "0123456789\n.0........", 1, 1, "One queue for all trailheads"),
    (10, "012345678989", 1, 2, "Steps down allowed"),
    (10, "0189\n1276\n.345", 2, 1, "The other part's answer"),
    (20, "S#E\n...", 1, 0, "Threshold left over"),
    (20, "S" + "#" * 20 + "E\n" + "." * 22, 2, 1, "Length left over"),
    (20, "S" + "#" * 60 + "E\n" + "." * 62, 2, 1, "Length never limited"),
    (20, "S#E\n...", 1, 0, "Comparison reversed"),
    (20, "S#E\n.#.\n...", 1, 1, "Exact savings only"),
    (20, "S#E\n...", 1, 1, "Cost inside abs()"),
    (20, "S....E", 2, 3, "Every cheat costs 2"),
    (20, "S#E\n...", 1, 0, "Range stops early"),
    (20, "S#E\n.#.\n...", 1, 1, "S or E not taken for track"),
    (20, "S#E\n...", 1, 0, "The search comes back to its start"),
    (20, "S...E", 1, 2, "Negative indices wrap round"),
    (20, "S.#E\n#...", 2, 1, "Cheats must begin in a wall"),
    (20, "S.#E\n#...", 2, 1, "Cheats must stay in walls"),
    (20, "S#E\n.#.\n...", 1, 4, "The other part's answer"),
]


@pytest.mark.parametrize(("day", "text", "part", "wrong", "name"), ON_PAPER)
def test_known_wrong_answers(day, text, part, wrong, name):
    options = {"threshold": 4 if "abs" in name else 2} if day == 20 else {}
    if day == 8:
        options["rule"] = "literal" if "between" in name else "stepped"
    assert name in [mistake.name for mistake in diagnose(day, text, part, wrong, **options)]


def test_every_mistake_has_an_answer_on_paper():
    known = {
        (day.number, mistake.name) for day in all_days() for mistake in catalogue(day).mistakes
    }
    assert {(row[0], row[-1]) for row in ON_PAPER} == known


def test_two_mistakes_at_once_on_day_20s_part_2():
    text = generate(20, 31)
    wrong = sum(saving > 100 for saving in brute_force.cheats(text, 19).values())
    assert [m.name for m in diagnose(20, text, 2, wrong)] == ["> for >=, and Radius one short"]
    assert "Two known mistakes, made together" in advice(20, text, 2, wrong).headline
    wrong = 2 * sum(saving > 10 for saving in brute_force.cheats(text, 2).values())
    assert diagnose(20, text, 1, wrong, threshold=10) == []


def test_a_match_among_many_is_doubted_and_a_rare_one_is_not():
    text = shipped(8, "large").read_text()
    cells = brute_force.cells_of(text)
    on_ground = sum(cells[c] == "." for c in brute_force.antinode_pairs(text, 1, "stepped"))
    assert "could well be chance" in advice(8, text, 1, on_ground).headline
    assert advice(8, text, 1, solve(8, text).part2).headline.endswith("gives that number.")


@pytest.mark.parametrize(("off_by", "direction"), [(0, "right"), (7, "too high"), (-7, "too low")])
def test_a_verdict_says_what_it_judged_and_leads_on(off_by, direction):
    text = shipped(20).read_text()
    right = sum(saving >= 3 for saving in brute_force.cheats(text, 20).values())
    said = advice(20, text, 2, right + off_by, threshold=3).as_text()
    assert said.startswith(
        f"{right + off_by} is {direction} for part 2 of mine.txt, "
        "with threshold 3 and cheat length 20."
    )
    assert said.endswith("run check.")
    assert (str(right) in said) == (off_by == 0)


def test_help_comes_in_stages():
    given = advice(10, shipped(10).read_text(), 2, 3)
    stages = (
        "is too low",
        "part 2 is 9. Does your program give 1?",
        "A hint",
        "The cause",
        "The fix",
    )
    for count, name in enumerate(["verdict", "map", "hint", "cause", "fix"], 1):
        said = given.up_to(name).as_text()
        assert [stage in said for stage in stages] == [n < count for n in range(5)]
    html = given.as_html()
    assert [html[: html.index(stage)].count("<details>") for stage in stages] == [0, 1, 2, 3, 4]
    assert html.index("</details>") > html.index("The fix")


def test_an_unknown_answer_gives_an_empty_list():
    text = shipped(10, "large").read_text()
    assert diagnose(10, text, 1, solve(10, text).part1) == diagnose(10, text, 1, 1) == []
    assert "The cause is unknown" in advice(10, text, 1, 1).headline


def test_too_much_work_is_left_undone_and_admitted(monkeypatch):
    one_row = "a" * 200 + "." * 56 + "\n" + ("." * 256 + "\n") * 3
    assert "too large to try every" in advice(8, one_row, 2, 1, rule="literal").headline
    monkeypatch.setattr("aoc2024_tools.why.days.day20_solver.MOST_COMPARISONS", 10**6)
    assert "too large to try every" in advice(20, shipped(20).read_text(), 2, 3).headline
    with pytest.raises(InputError, match="3 is too high, but the map is too large"):
        diagnose(20, shipped(20), 2, 3)


def test_a_slow_machine_gives_the_same_diagnosis(monkeypatch):
    hours = itertools.count(step=3600)
    monkeypatch.setattr("time.monotonic", lambda: next(hours))
    assert diagnose(10, shipped(10), 2, 3)[-1].name == "The other part's answer"


def through_walls(text, length, stays_in_walls, walked):
    """Each saving, from a plain search at each start."""
    cells, savings = brute_force.cells_of(text), []
    before, after = (brute_force.distances(text, letter) for letter in "SE")
    best = min(before[cell] + after[cell] for cell in before)
    for start in before:
        seen, front = {start}, {start}
        for step in range(1, length + 1):
            front = {n for c in front for n in brute_force.around(c) if n in cells} - seen
            if step == 1:
                front -= after.keys()
            seen |= front
            for end in front & after.keys():
                cost = step if walked else abs(end[0] - start[0]) + abs(end[1] - start[1])
                savings.append(best - before[start] - cost - after[end])
            if stays_in_walls:
                front -= after.keys()
    return savings


@given(mazes(), st.integers(0, 20), st.sampled_from(["first", "only"]), st.booleans())
def test_the_search_through_walls(text, length, walls, walked):
    solver = catalogue(get_day(20)).faulty_solver(from_rows(text.split()), 2, 1, length)
    wanted = through_walls(text, length, walls == "only", walked)
    assert solver(walls=walls, walked=walked) == sum(saving > 0 for saving in wanted)
    assert solver(length=999) == len(brute_force.cheats(text, 999))


@pytest.mark.parametrize(("part", "answer"), [(3, 1), (True, 1), (1, -1), (1, "5"), (1, 2.5)])
def test_bad_parts_and_answers(part, answer):
    with pytest.raises(InputError):
        diagnose(8, shipped(8), part, answer)


def test_a_mistake_must_explain_every_run():
    job = Job(get_day(8), 1, {"rule": "stepped"}, time_limit=1)
    singles, _ = diagnosis.alone_then_in_pairs(job.day, 1)

    def named(*runs):
        tried = [
            Trial(from_rows([text]), 0, Run(), SimpleNamespace(number=got)) for text, got in runs
        ]
        return [suspect.joined("name") for suspect in causes._fitting(job, singles, tried)]

    assert "Case folded" in named((".aA.", 2), ("aA.", 1))
    assert "Case folded" not in named((".aA.", 2), ("aA.", 0))


def test_a_number_that_suits_the_examples_threshold_is_put_down_to_that():
    text = generate(20, 15)
    count = sum(saving >= 50 for saving in brute_force.cheats(text, 20).values())
    assert "Threshold left over" in advice(20, text, 2, count, threshold=30).as_text()
