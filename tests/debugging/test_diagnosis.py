import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import InputError, diagnose, solve
from helpers.core.grids import from_rows
from helpers.day08.engine import RULES
from helpers.days import all_days, get_day
from helpers.debugging.diagnosis import illustrate, judge
from helpers.reading.checking import read

from ..maps import antenna_maps, mazes, shipped, terrains

pytestmark = pytest.mark.filterwarnings("ignore::helpers.InputWarning")


@pytest.mark.parametrize(
    ("day", "entry"),
    [pytest.param(day.number, e, id=e.name) for day in all_days() for e in day.mistakes],
)
def test_every_tiny_map_separates_its_mistake(day, entry):
    for part in entry.parts:
        for form in entry.forms:
            shown = illustrate(get_day(day), entry, part, form)
            assert (
                shown.wrong != shown.right == solve(day, shown.example, **shown.options)[part - 1]
            )
            found = diagnose(day, shown.example, part, shown.wrong, **shown.options)
            assert entry.name in [mistake.name for mistake in found]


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
    answers = (get_day(day).mistaken(from_rows(text.split()), part, **options) for part in (1, 2))
    assert tuple(answers) == solve(day, text, **options)


# Each wrong answer here can be worked out on paper from the map.
@pytest.mark.parametrize(
    ("day", "text", "part", "wrong", "name"),
    [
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
        (20, "S.E", 1, 1, "Cheat's own steps not paid for"),
        (20, "S##E\n....", 1, 1, "Radius one long"),
        (20, "S..\n##.\nE..", 2, 2, "Axes only"),
        (20, "S..\n.#E", 1, 1, "One search on a branching track"),
    ],
)
def test_known_wrong_answers(day, text, part, wrong, name):
    options = {"threshold": 2} if day == 20 else {}
    assert name in [mistake.name for mistake in diagnose(day, text, part, wrong, **options)]


def test_right_and_unknown_answers_give_empty_lists():
    large = shipped(10, "large")
    right = solve(10, large).part1
    assert diagnose(10, large, 1, right) == diagnose(10, large, 1, 1) == []
    grid = read(get_day(10), large).grid
    assert "is right" in judge(get_day(10), grid, 1, right, {}).headline
    assert "too low. The cause is unknown" in judge(get_day(10), grid, 1, 1, {}).headline


@pytest.mark.parametrize(("part", "answer"), [(3, 1), (True, 1), (1, -1), (1, "5"), (1, 2.5)])
def test_bad_parts_and_answers(part, answer):
    with pytest.raises(InputError):
        diagnose(8, shipped(8), part, answer)
