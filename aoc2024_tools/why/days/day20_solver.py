"""A day 20 solver with switches that make it go wrong. With none, it is right.

Hundreds of pairs of mistakes are tried, so what they share is worked out once.
"""

from functools import cache
from typing import Any, NamedTuple

import numpy as np

from aoc2024_tools.why.days import day20_savings as savings
from aoc2024_tools.why.known import Budget
from helpers.day20 import engine
from helpers.day20.engine import UNREACHED, Offsets, Race, Wide
from helpers.grids import Grid

MOST_COMPARISONS = 20_000_000_000  # by all the mistakes together
# What other work costs, counted in the engine's comparisons
PER_OFFSET, PER_PAIR, PER_CELL_SEARCHED = 20_000, 25, 10
UNKNOWN = -1


class Reach(NamedTuple):
    """Which offsets a faulty program tries for a cheat, and how often it counts each."""

    length: int
    square: bool = False
    half_open: bool = False
    full_length_only: bool = False
    even_only: bool = False
    on_axes: int = 1  # how often such a cheat is counted
    off_axes: int = 1

    def times_counted(self, offsets: Offsets) -> Wide:
        down, right, steps = offsets
        weights = np.where((down == 0) | (right == 0), self.on_axes, self.off_axes)
        weights *= np.maximum(abs(down), abs(right)) <= self.length
        if self.half_open:
            weights *= np.maximum(down, right) < self.length
        if self.full_length_only:
            weights *= steps == self.length
        if self.even_only:
            weights *= steps % 2 == 0
        return weights


class Timing(NamedTuple):
    """How a faulty program works out what a cheat saves."""

    cost: int | None = None  # charged for every cheat, in place of its length
    one_search: bool = False
    not_track: str = ""
    revisited: str = ""  # "S" or "E", if a search from there comes back and gives it the time 2
    wrap: bool = False
    backwards: bool = False  # The cheat is run from its end to its start.


class FaultySolver:
    """Call it to count a map's cheats, making the mistakes that its keywords switch on."""

    def __init__(self, grid: Grid, part: int, threshold: int, cheat_length: int) -> None:
        self._race, self._part = engine.measure(grid), part
        self._threshold, self._cheat_length = threshold, cheat_length
        self._track = int(np.count_nonzero(self._race.to_end != UNREACHED))
        self._budget = Budget(MOST_COMPARISONS)
        self._counts: dict[tuple[Timing, int], dict[tuple[int, int], int]] = {}  # by offset
        self._through_walls, self._scan = cache(self._search_walls), cache(self._scan_pairs)

    def __call__(
        self,
        compare: str = ">=",
        least: int | None = None,
        length: int | None = None,
        extra_reach: int = 0,
        other_part: bool = False,
        **switches: Any,
    ) -> int:
        if length is None:
            length = engine.SHORT_CHEAT if (self._part == 1) != other_part else self._cheat_length
        length, least = max(0, length + extra_reach), least or self._threshold
        spans = {">=": (least, None), ">": (least + 1, None), "==": (least, least + 1)}
        low, high = spans.get(compare, (1, least))
        too_many = self._at_least(high, length, **switches) if high else 0
        return self._at_least(low, length, **switches) - too_many

    def _at_least(
        self,
        least: int,
        length: int,
        walls: str = "",  # "first": a cheat must enter one at once. "only": it must stay in them.
        walked: bool = False,  # It is charged for its way round, not its Manhattan length.
        cost_inside_abs: bool = False,
        both_ways: bool = False,
        **switches: Any,
    ) -> int:
        if walls:
            found = self._through_walls(length, walls == "only")
            return int((found.walked if walked else found.direct)[least:].sum())
        if cost_inside_abs:
            return savings.with_cost_inside_abs(self._race, least)
        reaches_everywhere = length >= sum(self._race.to_end.shape)
        if reaches_everywhere and not (switches or both_ways):
            return int(self._scan()[least:].sum())
        reach = Reach(length, **{k: v for k, v in switches.items() if k in Reach._fields})
        timing = Timing(**{k: v for k, v in switches.items() if k not in Reach._fields})
        timings = [timing, timing._replace(backwards=True)] if both_ways else [timing]
        return sum(self._by_offsets(reach, each, least) for each in timings)

    def _search_walls(self, length: int, stays_in_walls: bool) -> savings.ThroughWalls:
        length = min(length, self._race.to_end.size)
        self._budget.spend(savings.cells_searched(self._race, length) * PER_CELL_SEARCHED)
        return savings.through_walls(self._race, length, stays_in_walls)

    def _scan_pairs(self) -> Wide:
        self._budget.spend(self._track**2 * PER_PAIR)
        return savings.of_every_pair(self._race)

    def _by_offsets(self, reach: Reach, timing: Timing, least: int) -> int:
        race = _mistimed(self._race, timing, reach.length)
        offsets = engine.diamond(reach.length * (1 + reach.square), race.to_end.shape)
        weights = reach.times_counted(offsets)
        offsets, weights = offsets.where(weights > 0), weights[weights > 0]
        if timing.cost is not None:
            offsets = offsets._replace(length=np.full_like(offsets.length, timing.cost))

        # A wrapped map's margins depend on the length, but an offset's count does not.
        known = self._counts.setdefault((timing, least), {})
        keys = list(zip(offsets.down.tolist(), offsets.right.tolist(), strict=True))
        counts = np.array([known.get(key, UNKNOWN) for key in keys], np.int64)
        if (is_new := counts == UNKNOWN).any():
            self._budget.spend(int(is_new.sum()) * (race.to_end.size + PER_OFFSET))
            counts[is_new] = engine.cheats_by_offset(race, offsets.where(is_new), least)
            known.update(zip(keys, counts.tolist(), strict=True))
        return int(counts @ weights)


def _mistimed(race: Race, timing: Timing, length: int) -> Race:
    """A copy of the race, with the times that a program with this `timing` would use."""
    if timing.one_search:  # It takes a cell's distance to E for the time still left in the race.
        farthest = int(race.to_end.max())
        race = race._replace(from_start=farthest - race.to_end, best=farthest)
    before, after = race.from_start.copy(), race.to_end.copy()
    if timing.backwards:
        before, after = after, before
    for letter in timing.not_track:
        after[race.start if letter == "S" else race.end] = UNREACHED
    if "S" in timing.revisited:
        before[race.start] += 2
    if "E" in timing.revisited:
        after[race.end] += 2
    if timing.wrap:  # The far side stands in a margin too, as somewhere to land only.
        margins = [(min(length, side), 0) for side in after.shape]
        before = np.pad(before, margins, constant_values=race.best)
        after = np.pad(after, margins, "wrap")
    return race._replace(from_start=before, to_end=after)
