"""Day 20's known mistakes, and a solver with switches to make them. With none, it is right."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from aoc2024_tools.why.known import Catalogue, KnownMistake, other_part
from helpers.compiling import compiled
from helpers.day20 import engine
from helpers.day20.engine import UNREACHED, Distances, Offsets, Race, Wide
from helpers.errors import MAX_SIDE, InputError
from helpers.grids import STEPS, Grid

# fmt: off
MISTAKES = [
    KnownMistake("Cheat's own steps not paid for", (1, 2),
        "Time one cheating run by hand, from S to E.",
        "The saving is the difference of two distances, as if the cheat took no time.",
        "Subtract the cheat's Manhattan length too.",
        "###### #S#E.# #.##.# #....# ######", [{"cost": 0}]),
    KnownMistake("> for >=", (1, 2),
        "Look at the cheats that only just save enough.",
        "Cheats that save exactly the threshold are left out.",
        "Count a cheat when saving >= threshold.",
        "##### #S#E# #...# #####", [{"compare": ">"}]),
    KnownMistake("Radius one short", (1, 2),
        "What is the longest cheat that your program tries?",
        "Cheats of the full length are never tried.",
        "A range stops before its end: go to length + 1.",
        "##### #S#E# #.#.# #...# #####", [{"extra_reach": -1}]),
    KnownMistake("Radius one long", (1, 2),
        "Count the steps of the longest cheat that your program tries.",
        "Cheats may be one step longer than allowed.",
        "The step back onto the track is part of the length.",
        "###### #....# #E##.# ##S..# ######", [{"extra_reach": 1}]),
    KnownMistake("A square for the diamond", (1, 2),
        "How long is a cheat to a far corner of the area that you search?",
        "Rows and columns are each limited to the length, but their sum is not.",
        "Keep an offset only if abs(rows) + abs(columns) <= length.",
        "###### #....# #.##.# #E#S.# ######", [{"square": True}]),
    KnownMistake("Axes only", (1, 2),
        "Draw every cell that a cheat from one cell can end on.",
        "Cheats go straight along a row or a column, and never turn.",
        "Apply the row and column offsets together.",
        "##### #.E## #.#S# #...# #####", [{"off_axes": 0}]),
    KnownMistake("Axes counted twice", (1, 2),
        "List the offsets that you try. Are they all different?",
        "Four sign pairs make each offset on an axis twice, because -0 is 0.",
        "Put the offsets in a set.",
        "##### #S#E# #...# #####", [{"on_axes": 2}]),
    KnownMistake("Both directions counted", (1, 2),
        "Does a cheat save the same when it is run backwards?",
        "Each pair of cells is counted from both ends, though one way loses time.",
        "Subtract the distances without abs(), or visit each pair once.",
        "##### #S#E# #...# #####", [{"both_ways": True}]),
    KnownMistake("Full length only", (2,),
        "Must a cheat use all of its steps?",
        "Only cheats of exactly the greatest length are counted.",
        "Try every length up to the limit.",
        "##### #S#E# #...# #####", [{"full_length_only": True}]),
    KnownMistake("One search on a branching track", (1, 2),
        "Is every track cell on the best route?",
        "A cheat out of a dead end is credited with time that the racer never had to spend.",
        "Search from S too: saving = best - (from S + length + to E).",
        "##### #S..# #.#E# #####", [{"one_search": True}]),
    KnownMistake("Threshold left over", (1, 2),
        "Which numbers did you change to try the example?",
        "The least saving is one that belongs to the example, or to another run.",
        "Make the threshold an argument, and pass the one that is asked for.",
        "S#E .#. ...", [{"least": least} for least in (1, 50, 64, 76, 100)], {"threshold": 4}),
    KnownMistake("Length left over", (2,),
        "Which number limits a cheat's length, and where did it come from?",
        "The longest cheat is a number from the example, not the one asked for.",
        "Keep the length and the threshold apart. The example's 50 is a saving.",
        "S###E .###. .....", [{"length": 50}, {"length": 6}]),
    KnownMistake("Length never limited", (2,),
        "Is there any pair of track cells that your program refuses?",
        "Any two track cells are taken for a cheat, however far apart.",
        "Skip a pair whose Manhattan distance is over the length.",
        "S###E .###. .....", [{"length": 2 * MAX_SIDE}]),
    KnownMistake("Comparison reversed", (1, 2),
        "Print the savings of a few cheats that you count.",
        "The cheats that save less than the threshold are counted.",
        "Count a cheat when saving >= threshold.",
        "S#E ...", [{"compare": "<"}]),
    KnownMistake("Exact savings only", (1, 2),
        "Would you count a cheat that saves far more than it has to?",
        "Only cheats that save exactly the threshold are counted.",
        "Count a cheat when saving >= threshold.",
        "S#E .#. ...", [{"compare": "=="}]),
    KnownMistake("Cost inside abs()", (1,),
        "Does a cheat upwards save as much as the same cheat downwards?",
        "abs(a - b - 2) adds the cheat's two steps, when b is the later time.",
        "Write abs(a - b) - 2.",
        "S#E ...", [{"cost_inside_abs": True}], {"threshold": 4}),
    KnownMistake("Every cheat costs 2", (2,),
        "Time one long cheat by hand, from S to E.",
        "A cheat is charged 2 picoseconds, as in part 1, whatever its length.",
        "Subtract the cheat's Manhattan length.",
        "S#.E .#.# ...#", [{"cost": 2}], {"threshold": 3}),
    KnownMistake("Range stops early", (1, 2),
        "Are your offsets the same to the left as to the right?",
        "range(-n, n) leaves out n, so the diamond loses two of its tips.",
        "Use range(-n, n + 1) on both axes.",
        "S##E ..#. #...", [{"half_open": True}]),
    KnownMistake("S or E not taken for track", (1, 2),
        "Which cells may a cheat start and end on?",
        "A cheat may use only '.' cells, so none lands on E, or none leaves S.",
        "Test for 'not a wall' in place of '.'.",
        "S#E ...", [{"not_track": ends} for ends in ("E", "S", "SE")]),
    KnownMistake("The search comes back to its start", (1, 2),
        "Print the time that your search gives to its own first cell.",
        "The first cell is never marked, so the search steps back onto it and gives it the time 2.",
        "Give the first cell its time of 0, and mark it as seen, before the search begins.",
        "S#E ...", [{"revisited": ends} for ends in ("S", "E", "SE")]),
    KnownMistake("Negative indices wrap round", (1, 2),
        "What does your program read just above the top row?",
        "Index -1 reads the far side of the map, so cheats cross the top and left edges.",
        "Check index >= 0 too. Catching IndexError is not enough.",
        "S....E", [{"wrap": True}]),
    KnownMistake("Cheats must begin in a wall", (2,),
        "Could a cheat's first step be an ordinary one?",
        "A cheat is tried only if its first step enters a wall.",
        "Take any two track cells within the length. What lies between is no matter.",
        "S.#E #...",
        [{"walls": "first"}, {"walls": "first", "walked": True}]),
    KnownMistake("Cheats must stay in walls", (2,),
        "Could a cheat cross some track on its way?",
        "A cheat goes through walls only, and ends as soon as it touches track.",
        "Take any two track cells within the length. What lies between is no matter.",
        "S.#E #...",
        [{"walls": "only", "walked": True}, {"walls": "only"}]),
    other_part("S#E .#. ..."),
]
# fmt: on


MAX_WALL_STEPS = 300_000_000  # cells times cheat area, for the searches through walls
_COUNTING = {"compare", "least"}


class Tried(NamedTuple):
    length: int
    square: bool = False
    half_open: bool = False
    full_length_only: bool = False
    on_axes: int = 1  # how often such a cheat is counted
    off_axes: int = 1
    cost: int | None = None  # in place of its length
    both_ways: bool = False
    one_search: bool = False
    not_track: str = ""
    revisited: str = ""  # the ends that a search from there gives the time 2
    wrap: bool = False
    cost_inside_abs: bool = False
    walls: str = ""  # "first": a cheat must enter one at once. "only": it must stay in them.
    walked: bool = False  # It is charged for its way round, not its Manhattan length.


def can_combine(part: int, switches: dict[str, Any]) -> bool:
    """Only part 2's numbers are sparse enough. The slow mistakes pair with counting ones alone."""
    is_slow = "walls" in switches or "length" in switches
    others = switches.keys() - {"walked"} - _COUNTING
    return part == 2 and "other_part" not in switches and not (is_slow and len(others) > 1)


def faulty_solver(grid: Grid, part: int, threshold: int, cheat_length: int) -> Callable[..., int]:
    race = engine.measure(grid)

    @cache
    def through_walls(tried: Tried) -> Wide:
        if engine.comparisons(tried.length, grid.shape) > MAX_WALL_STEPS:
            raise InputError("The map is too large to search through its walls.")
        counts = np.zeros(race.best + 1, np.int64)
        times = np.ascontiguousarray(race.from_start), np.ascontiguousarray(race.to_end)
        longest = min(tried.length, grid.size)
        _search_walls(counts, *times, longest, tried.walls == "only", tried.walked)
        return counts

    @cache
    def at_least(tried: Tried, least: int) -> int:
        if tried.walls:
            return int(through_walls(tried)[min(least, race.best + 1) :].sum())
        return (
            _across_one_wall(race, least) if tried.cost_inside_abs else _count(race, tried, least)
        )

    def count(
        compare: str = ">=",
        least: int = threshold,
        extra_reach: int = 0,
        other_part: bool = False,
        **switches: Any,
    ) -> int:
        length = engine.SHORT_CHEAT if (part == 1) != other_part else cheat_length
        tried = Tried(max(0, switches.pop("length", length) + extra_reach), **switches)
        spans = {">=": (least, None), ">": (least + 1, None), "==": (least, least + 1)}
        low, high = spans.get(compare, (1, least))
        return at_least(tried, low) - (at_least(tried, high) if high else 0)

    return count


def _count(race: Race, tried: Tried, least: int) -> int:
    length, shape = tried.length, race.to_end.shape
    margins = [(min(length, side) if tried.wrap else 0, 0) for side in shape]
    shape = tuple(side + margin for side, (margin, _) in zip(shape, margins, strict=True))
    down, right, steps = engine.diamond(length * (1 + tried.square), shape)
    weights = np.where((down == 0) | (right == 0), tried.on_axes, tried.off_axes)
    weights *= np.maximum(abs(down), abs(right)) <= length
    weights *= np.maximum(down, right) < length + (not tried.half_open)
    weights *= (steps == length) | (not tried.full_length_only)
    costs = steps if tried.cost is None else np.full_like(steps, tried.cost)
    offsets = Offsets(*(column[weights > 0] for column in (down, right, costs)))

    if tried.one_search:  # It takes a cell's distance to E for the time still left in the race.
        farthest = int(race.to_end.max())
        race = race._replace(from_start=farthest - race.to_end, best=farthest)
    total = 0
    for backwards in range(1 + tried.both_ways):
        before, after = (times.copy() for times in race[:2][:: -1 if backwards else 1])
        for letter in tried.not_track:
            after[race.start if letter == "S" else race.end] = UNREACHED
        if "S" in tried.revisited:
            before[race.start] += 2
        if "E" in tried.revisited:
            after[race.end] += 2
        if tried.wrap:  # The far side stands in the margin too, as somewhere to land only.
            before = np.pad(before, margins, constant_values=race.best)
            after = np.pad(after, margins, "wrap")
        counts = engine.cheats_by_offset(
            race._replace(from_start=before, to_end=after), offsets, least
        )
        total += int(counts @ weights[weights > 0])
    return total


def _across_one_wall(race: Race, least: int) -> int:
    total = 0
    for times in race.from_start, race.from_start.T:
        a, between, b = times[:-2], times[1:-1], times[2:]
        total += int(np.sum((a >= 0) & (between < 0) & (b >= 0) & (abs(a - b - 2) >= least)))
    return total


@compiled
def _search_walls(
    counts: Wide, before: Distances, after: Distances, longest: int, stops: bool, walked: bool
) -> None:
    """Count each saving, by a breadth-first search from each start that begins in a wall."""
    height, width = before.shape
    reached_from = np.full(before.shape, -1, np.int32)
    queue = np.empty((before.size, 3), np.int32)  # row, column, steps
    for start in range(before.size):
        row, column = divmod(start, width)
        if before[row, column] == UNREACHED:
            continue
        queue[0, 0], queue[0, 1], queue[0, 2], reached_from[row, column] = row, column, 0, start
        head, tail = 0, 1
        while head < tail:
            r, c, steps = queue[head, 0], queue[head, 1], queue[head, 2]
            head += 1
            if steps and after[r, c] != UNREACHED:
                cost = steps if walked else abs(r - row) + abs(c - column)
                counts[max(0, len(counts) - 1 - before[row, column] - cost - after[r, c])] += 1
                if stops:
                    continue
            for down, right in STEPS:
                i, j = r + down, c + right
                is_open = steps < longest and 0 <= i < height and 0 <= j < width
                if is_open and reached_from[i, j] != start and (steps or after[i, j] == UNREACHED):
                    queue[tail, 0], queue[tail, 1], queue[tail, 2] = i, j, steps + 1
                    reached_from[i, j] = start
                    tail += 1


CATALOGUE = Catalogue(
    mistakes=MISTAKES,
    faulty_solver=faulty_solver,
    is_plain_python=False,
    can_combine=can_combine,
    example_options={"threshold": 2, "cheat_length": 3},
)
