"""Which savings each bar of the histogram holds, and where the threshold cuts the bars."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from helpers.day20.engine import THRESHOLD

Numbers = NDArray[Any]

MOST_PLAIN_BARS = 75
HALVINGS = 7  # of the puzzle's threshold, to get down to a saving of 1
GAP = 0.07  # on each side of a bar, as a share of its place on the axis


class Tallied(NamedTuple):
    """A histogram's data: `cheats[k]` is the number of cheats that save `savings[k]`."""

    savings: Numbers
    cheats: Numbers


def tallied(savings: Mapping[int, int]) -> Tallied:
    return Tallied(np.array([*savings], float), np.array([*savings.values()], np.int64))


class Bins(NamedTuple):
    """Bar k holds the savings from `edges[k]` up to, but not including, `edges[k + 1]`."""

    edges: tuple[int, ...]
    places: tuple[float, ...]  # of the edges, along the axis
    step: int  # from one possible saving to the next
    is_doubling: bool  # If not, each saving has a bar of its own.

    def heights(self, tally: Tallied) -> Numbers:
        """Count the cheats in each bar."""
        edges_passed = np.searchsorted(self.edges, tally.savings, side="right")
        counts = np.bincount(edges_passed, tally.cheats, minlength=len(self.edges) + 1)
        return counts[1:-1].astype(np.int64)  # The first and last are outside the edges.

    def sides(self) -> tuple[Numbers, Numbers]:
        """Return where each bar's left and right sides are drawn."""
        places = np.array(self.places)
        return places[:-1] + GAP * np.diff(places), places[1:] - GAP * np.diff(places)

    def cut(self, tally: Tallied, threshold: int) -> float:
        """Return the threshold's place on the axis, which is infinite if it is off the chart.

        Inside a bar, it divides the bar's width as the threshold divides the bar's cheats.
        """
        least = self.step * math.ceil(threshold / self.step)  # the least saving that counts
        place = float(np.interp(least, self.edges, self.places, -math.inf, math.inf))
        if least in self.edges or math.isinf(place):
            return place
        bar = int(np.searchsorted(self.edges, least)) - 1
        halves = self._replace(edges=(self.edges[bar], least, self.edges[bar + 1]))
        under, over = halves.heights(tally)
        left, right = (side[bar] for side in self.sides())
        return float(left + (right - left) * under / (under + over)) if under + over else place


def bins_for(savings: Numbers) -> Bins:
    """Choose bars that hold all these savings: one for each if that fits, and else doubling ones.

    A reader's function may give odd savings, fractions or losses.
    """
    step = 1 if (savings % 2).any() else 2
    least, most = math.floor(savings.min(initial=step)), math.floor(savings.max(initial=step))
    if most - least < MOST_PLAIN_BARS * step:
        edges = tuple(range(least, most + 2 * step, step))
        shift = 0 if (savings % 1).any() else step / 2  # so that a bar is centred on its saving
        return Bins(edges, tuple(edge - shift for edge in edges), step, is_doubling=False)

    powers = range(-HALVINGS, (max(most, -least) // THRESHOLD).bit_length() + 1)
    gains = [math.ceil(THRESHOLD * 2.0**power) for power in powers]
    every = [*(-edge for edge in reversed(gains)), 0, *gains]
    first, last = np.searchsorted(every, [least, most], side="right")
    edges = tuple(every[first - 1 : last + 1])
    return Bins(edges, tuple(range(len(edges))), step, is_doubling=True)
