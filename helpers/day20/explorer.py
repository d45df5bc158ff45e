"""Day 20's explorer: how much cheats save, beside the track coloured by time."""

from itertools import chain

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import NDArray

from helpers.day20 import savings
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
from helpers.day20.histogram import Shorter, Tallied, draw_histogram
from helpers.day20.histogram_key import in_every_decade
from helpers.day20.reach import draw_reach, needs_close_up
from helpers.diagrams import Live, Pointer, Scene
from helpers.drawing.artists import CellImage, Mark
from helpers.drawing.axes import Scale, backdrop, map_axes
from helpers.drawing.style import plural, spectrum
from helpers.grids import Cell, Grid
from helpers.live.controls import minor, number
from helpers.live.frames import Layout
from helpers.live.pointing import Values

LONGEST = 100
MILESTONES = 2, 5, 10, 20, 50  # The last of these lengths that was passed is drawn inside the bars.
MAX_SLIDER_COMPARISONS = 1_000_000_000  # Past length 20, the slider stops at this much a move.
MOST_LOOKED_AT = 20_000  # track cells, for one to open on

_TRACK_BOX = 510, 28, 282, 282  # two pixels a cell, at puzzle size
LAYOUT = Layout(800, 376, [_TRACK_BOX, (62, 28, 416, 302)], folds=(502, 0), has_aside=True)


def longest_on_slider(shape: tuple[int, ...]) -> int:
    """Return the slider's greatest cheat length: one that fits the map, and is quick to count."""
    longest = max(SHORT_CHEAT, min(LONGEST, sum(shape) - 2))
    while longest > LONG_CHEAT and comparisons(longest, shape) > MAX_SLIDER_COMPARISONS:
        longest -= 1
    return longest


def threshold_stops(most: int) -> list[int]:
    """List the Threshold slider's values: even numbers to 100, then ever larger steps."""
    stops = [1]
    for stop in chain(range(2, 100, 2), in_every_decade(*_DECADE)):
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
    longest = longest_on_slider(grid.shape)
    scale = Scale("picoseconds to E", 0, int(race.to_end.max()), spectrum, is_below=True)

    def draw_times(ax: Axes) -> None:
        map_axes(ax, grid.shape, "The track, by time to E", scale=scale)
        CellImage(
            ax, np.where(race.to_end == UNREACHED, np.nan, race.to_end), spectrum(), scale.norm
        )
        Mark("end", "white").at(ax, ends)
        mark_start_and_end(ax, ends, grid.shape)

    def scene(length: int, threshold: int, position: int) -> Scene:
        counts = tally.up_to(length)[1:]
        passed = [each for each in MILESTONES if each < length]
        shorter = Shorter(passed[-1], tally.up_to(passed[-1])[1:]) if passed else None
        cell = divmod(int(track[position]), grid.shape[1])
        cheat = savings.best_cheat(race, cell, length)
        amounts = 2 * np.arange(1, len(counts) + 1)

        def draw_track(ax: Axes) -> None:
            backdrop(ax, draw_times)
            draw_reach(ax, race, scale, cell, length, cheat)

        def draw_chart(ax: Axes) -> None:
            title = "How much time the cheats save"
            draw_histogram(ax, Tallied(amounts, counts, shorter), threshold, title)

        total = int(counts[amounts >= threshold].sum())
        detail = f"Another {counts.sum() - total:,} save less. " if counts.sum() > total else ""
        detail += "A greater length keeps every cheat, and adds more. "
        detail += f"On the track, the diamond is the reach of the cell {cell}"
        is_enlarged = needs_close_up(grid.shape, length, cheat)
        detail += ", and the close-up enlarges the small square round it. " if is_enlarged else ". "
        detail += _arithmetic(race, cheat) if cheat else "No cheat from there saves time."
        return Scene(
            [draw_track, draw_chart],
            f"{plural(total, 'cheat')} of up to {length} steps "
            f"{'saves' if total == 1 else 'save'} at least {plural(threshold, 'picosecond')}.",
            detail,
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
    lengths = [n for n in range(SHORT_CHEAT, longest + 1) if n <= 30 or n % 2 == 0 or n == longest]
    thresholds = threshold_stops(max(race.best, THRESHOLD))
    return Live(
        scene,
        LAYOUT,
        "press Part 1 and slide Cheat length up, or click the track to see one cell's best cheat.",
        controls={
            "length": number("Cheat length", LONG_CHEAT, lengths, recorded=_PAGE_LENGTHS),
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


_PAGE_LENGTHS = 2, 3, 4, 6, 8, 10, 14, 20, 30, 50, 100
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
        f"The arrow is its best cheat, to {cheat.end}: {race.best:,} honestly − "
        f"({race.from_start[cheat.start]:,} from S + {cheat.length} cheating + "
        f"{race.to_end[cheat.end]:,} to E) = {cheat.saving:,} saved."
    )
