"""Day 20's explorer: how much cheats save, beside the track coloured by time."""

from itertools import chain, count

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import NDArray

from helpers.day20 import savings
from helpers.day20.bins import Tallied
from helpers.day20.engine import (
    LONG_CHEAT,
    SHORT_CHEAT,
    THRESHOLD,
    UNREACHED,
    Race,
    comparisons,
    measure,
)
from helpers.day20.figures import ends_of, mark_start_and_end
from helpers.day20.histogram import Longest, draw_histogram
from helpers.day20.reach import draw_reach
from helpers.diagrams import Live, Pointer, Scene
from helpers.drawing.artists import CellImage, Mark
from helpers.drawing.axes import Scale, backdrop, map_axes
from helpers.drawing.style import plural, spectrum
from helpers.grids import Cell, Grid
from helpers.live.controls import minor, number
from helpers.live.diagram import QuickLive
from helpers.live.frames import Layout
from helpers.live.pointing import Values

LONGEST_TYPED = 100
MAX_TYPED_COMPARISONS = 1_000_000_000  # A length past the slider's may cost this much to count.
MOST_LOOKED_AT = 20_000  # track cells, for one to open on

_TRACK_BOX = 510, 28, 282, 282  # two pixels a cell, at puzzle size
LAYOUT = Layout(800, 376, [_TRACK_BOX, (84, 28, 408, 302)], folds=(502, 0), has_aside=True)


def longest_typed(shape: tuple[int, ...]) -> int:
    """Return the greatest cheat length that can be typed: one that is still quick to count."""
    longest = LONGEST_TYPED
    while longest > LONG_CHEAT and comparisons(longest, shape) > MAX_TYPED_COMPARISONS:
        longest -= 1
    return longest


def threshold_stops(most: int) -> list[int]:
    """List the Threshold slider's values: even numbers to 100, then ever larger steps."""
    stops = [1]
    decades = (stop * 10**power for power in count() for stop in _DECADE)
    for stop in chain(range(2, 100, 2), decades):
        if stop >= most:
            break
        stops.append(stop)
    return [*stops, most]


_DECADE = *range(100, 200, 10), *range(200, 300, 20), *range(300, 600, 50), *range(600, 1000, 100)


def explorer(grid: Grid, threshold: int | None = None) -> Live:
    """Make the savings histogram for a maze. With no `threshold`, it chooses one that suits."""
    race = measure(grid)
    tally, ends = savings.Tally(race), ends_of(grid)
    on_track = np.flatnonzero(race.from_start != UNREACHED)
    track = on_track[np.argsort(race.from_start.flat[on_track], kind="stable")]
    scale = Scale("picoseconds to E", 0, int(race.to_end.max()), spectrum, is_below=True)

    def draw_times(ax: Axes) -> None:
        map_axes(ax, grid.shape, "The track, by time to E", scale=scale)
        CellImage(
            ax, np.where(race.to_end == UNREACHED, np.nan, race.to_end), spectrum(), scale.norm
        )
        Mark("end", "white").at(ax, ends)
        mark_start_and_end(ax, ends, grid.shape)

    def cheats_up_to(length: int) -> Tallied:
        counts = tally.up_to(length)[1:]
        return Tallied(2 * np.arange(1, len(counts) + 1), counts)

    longest = Longest(LONG_CHEAT, cheats_up_to(LONG_CHEAT))

    def scene(length: int, threshold: int, position: int) -> Scene:
        found = cheats_up_to(length)
        cell = divmod(int(track[position]), grid.shape[1])
        cheat = savings.best_cheat(race, cell, length)

        def draw_track(ax: Axes) -> None:
            backdrop(ax, draw_times)
            draw_reach(ax, race, scale, cell, length, cheat)

        def draw_chart(ax: Axes) -> None:
            draw_histogram(ax, found, threshold, "How much time the cheats save", longest)

        total = int(found.cheats[found.savings >= threshold].sum())
        return Scene(
            [draw_track, draw_chart],
            f"{plural(total, 'cheat')} of up to {length} steps "
            f"{'saves' if total == 1 else 'save'} at least {plural(threshold, 'picosecond')}.",
            _arithmetic(race, cheat) if cheat else f"No cheat from {cell} saves time.",
        )

    def position_near(cell: Cell) -> int:
        rows, columns = np.divmod(track, grid.shape[1])
        return int((abs(rows - cell[0]) + abs(columns - cell[1])).argmin())

    def click(_values: Values, cell: Cell) -> Values:
        return {"position": position_near(cell)}

    suitable = tally.opening_threshold()
    opening = threshold or suitable
    usual = THRESHOLD if suitable == THRESHOLD else opening
    first = _top_of_a_cliff(race, track[:MOST_LOOKED_AT])
    length = number("Cheat length", LONG_CHEAT, range(SHORT_CHEAT, LONG_CHEAT + 1))
    length.field.max = longest_typed(grid.shape)
    thresholds = threshold_stops(max(race.best, THRESHOLD))
    return QuickLive(
        scene,
        LAYOUT,
        "press Part 1 and slide Cheat length up, or click the track to see one cell's best cheat.",
        controls={
            "length": length,
            "threshold": number("Threshold", opening, thresholds, recorded=_PAGE_THRESHOLDS),
            "position": minor(number("Position", first, range(len(track)), recorded=[])),
        },
        pointer=Pointer(grid.shape, click=click),
        presets={
            "Part 1": {"length": SHORT_CHEAT, "threshold": usual},
            "Part 2": {"length": LONG_CHEAT, "threshold": usual},
        },
        page_hint="press Part 1, then slide Cheat length up.",
        is_limited=False,
        grid=grid,
    )


_PAGE_THRESHOLDS = 1, 10, 20, 50, 76, 100, 150, 200, 500, 1000, 2000, 5000, 9000


def _top_of_a_cliff(race: Race, cells: NDArray[np.intp]) -> int:
    """Return the index in `cells` of the one to open on: it has a good cheat through one wall.

    Cells near an edge, S or E count for less.
    """
    height, width = race.to_end.shape
    rows, columns = np.divmod(cells, width)
    times = race.to_end.flat[cells]
    drops = np.zeros_like(times)
    for step in -2, 2:
        across = race.to_end[rows, (columns + step).clip(0, width - 1)]
        drops = np.maximum(drops, np.where(across == UNREACHED, 0, times - across))
    edges = rows, columns, height - 1 - rows, width - 1 - columns
    letters = (abs(rows - row) + abs(columns - column) for row, column in (race.start, race.end))
    room = np.minimum.reduce([*edges, *letters]).clip(0, LONG_CHEAT + 4)
    return int(np.argmax(drops * room**2))


def _arithmetic(race: Race, cheat: savings.Cheat) -> str:
    return (
        f"The arrow is the best cheat from {cheat.start}: {race.best:,} honestly − "
        f"({race.from_start[cheat.start]:,} from S + {cheat.length} cheating + "
        f"{race.to_end[cheat.end]:,} to E) = {cheat.saving:,} saved."
    )
