"""Choosing stretches of a day 20 corridor that each have few cheats, but together every kind.

The shortest failing stretch can hold hundreds, among which missed and invented ones cancel out.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from helpers.grids import Cell

MOST_LISTED = 8  # cheats
MOST_TRIED = 80  # stretches
STARTS_TRIED = 150  # on each corridor
LOOKED_AHEAD = 200  # cells, for a stretch's first cheats


class Stretch(NamedTuple):
    cells: list[Cell]
    cheats: int
    kinds: set[object]  # what a bug might depend on


def with_few_cheats(paths: Sequence[list[Cell]], length: int, threshold: int) -> list[list[Cell]]:
    """Choose stretches of track that have few cheats, to make small test mazes from."""
    rng, found = Random(0), list[Stretch]()
    for path in paths:
        starts = range(0, len(path), 2)  # S and E keep to odd rows and columns.
        for first in rng.sample(starts, min(len(starts), STARTS_TRIED)):
            found += _from_the_start(path[first:], length, threshold)
    rng.shuffle(found)
    found.sort(key=lambda stretch: stretch.cheats)
    chosen: list[Stretch] = []
    met: set[object] = set()
    for stretch in found:
        if stretch.kinds - met:
            met |= stretch.kinds
            chosen.append(stretch)
    chosen += reversed(found[-MOST_TRIED:])
    return [each.cells for each in chosen[:MOST_TRIED]]


def _from_the_start(path: list[Cell], length: int, threshold: int) -> Iterator[Stretch]:
    """Yield ever longer stretches from the track's start, one for each count of cheats."""
    cells = np.array(path[: threshold + LOOKED_AHEAD])
    starts, ends = np.arange(min(len(cells), LOOKED_AHEAD)), np.arange(threshold, len(cells))
    offsets = cells[ends, None] - cells[starts]
    lengths = np.abs(offsets).sum(axis=2)
    savings = ends[:, None] - starts - lengths
    does_count = (lengths <= length) & (savings >= threshold)
    so_far = enumerate(does_count.sum(axis=1).cumsum().tolist())
    lasts = {count: n for n, count in so_far if count <= MOST_LISTED and ends[n] % 2 == 0}
    for count, last in lasts.items():
        kinds: set[object] = {("cheats", count)}
        for cheat in map(tuple, np.argwhere(does_count[: last + 1])):
            kinds |= {("length", lengths[cheat]), ("saving", savings[cheat])}
            kinds.add(("direction", *np.sign(offsets[cheat])))
        near_misses = savings[: last + 1][lengths[: last + 1] <= length]
        if not count and near_misses.size:
            kinds.add(("only just too little", near_misses.max() >= threshold - 2))
        yield Stretch(path[: ends[last] + 1], count, kinds)
