"""Day 10's live diagrams. Each draws what the notebook's own functions return."""

from collections import Counter
from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import NamedTuple

from matplotlib.axes import Axes

from helpers.day10.engine import every_trail, heights_of
from helpers.day10.figures import BOXED, STEP, cell_of, draw_ground, heatmap, terrain
from helpers.diagrams import Live, Pointer, Scene, diagram
from helpers.drawing.artists import Mark, rule_cells
from helpers.drawing.axes import board
from helpers.drawing.lists import Column, draw_lists
from helpers.drawing.panels import Panel
from helpers.drawing.style import GOLD, PALE, plural
from helpers.errors import excerpt
from helpers.grids import Cell, from_rows, tidied, with_cell
from helpers.guard.faults import Fault
from helpers.live.controls import choice, number, switch
from helpers.live.diagram import QuickLive
from helpers.live.frames import Layout, around_map
from helpers.live.pointing import Values
from helpers.live.watching import steps_of

Rows = list[str]
Heights = Mapping[complex, int]
Flood = Callable[..., object]

IN_HAND = BOXED._replace(label="just taken")
QUEUED = Mark("in the queue", GOLD, "s", 0.92, zorder=1.5)


class Moment(NamedTuple):
    place: complex
    queue: list[complex]
    summits: list[complex]
    steps: list[tuple[complex, complex]]


@diagram
def landscape(rows: Rows) -> Live:
    """Show a map with all its trails. A click raises or lowers a cell."""
    rows = tidied(rows)
    shape = (grid := from_rows(rows)).shape

    def scene(rows: Rows, change: str) -> Scene:
        found = every_trail(from_rows(rows))

        def draw(ax: Axes) -> None:
            board(ax, shape, "The heights, and every trail")
            draw_ground(ax, heights_of(from_rows(rows)))
            rule_cells(ax, shape, PALE)
            STEP.join(ax, sorted({step for trail in found for step in pairwise(trail)}))

        joined = len({(trail[0], trail[-1]) for trail in found})
        detail = f"Counting just the 9s that each 0 can reach gives {joined}." if found else ""
        return Scene([draw], f"{plural(len(found), 'trail')}.", detail)

    def click(values: Values, cell: Cell) -> Values:
        cycle = "0123456789."
        now = cycle.index(values["rows"][cell[0]][cell[1]])
        after = cycle[(now + (1 if values["change"] == "raises" else -1)) % len(cycle)]
        return {"rows": with_cell(values["rows"], cell, after)}

    return QuickLive(
        scene,
        around_map(shape, 44, below=8),
        "click cells to change their height, and find a single click that leaves only one trail.",
        controls={"change": choice("A click", ["raises", "lowers"], "raises")},
        pointer=Pointer(shape, click=click),
        state={"rows": rows},
        grid=grid,
    )


@diagram
def fill(
    rows: Rows,
    heights: Heights,
    trailhead: complex,
    flood: Flood,
    with_visited: Flood | None = None,
) -> Live:
    """Step through a flood fill from one trailhead, beside its queue and its list of summits.

    `flood(heights, trailhead, watch)` calls `watch(place, queue, summits)` after each place.
    `with_visited` is a second such function, which a tick box switches to.
    """
    rows = tidied(rows)
    _require_places(rows, heights)
    runs = [_moments(f, heights, trailhead) for f in (flood, with_visited) if f]

    def scene(step: int, visited: bool = False) -> Scene:
        past = runs[visited][:step]
        place, queue, summits, _ = past[-1]
        taken = Counter(moment.place for moment in past)

        def draw(ax: Axes) -> None:
            steps = [step for moment in past for step in moment.steps]
            terrain(rows, "The fill, from one trailhead", steps=steps, numbers=taken)(ax)
            QUEUED.at(ax, map(cell_of, queue))
            IN_HAND.at(ax, [cell_of(place)])

        if len(past) == len(runs[visited]):
            story = f"The fill ended at step {len(past)}."
        else:
            story = f"Took {_written(place)}, and queued {plural(len(past[-1].steps), 'place')}."
            story += " The one taken is boxed, and those in the queue are gold."
        story += " A dark circle says how many times its place has been taken."
        if with_visited:
            story = f"With {'a' if visited else 'no'} visited set. {story}"
        return Scene([draw, _lists(queue, summits)], _state_of(queue, summits), story)

    last = max(map(len, runs))
    repeats = (n for n, now in enumerate(runs[-1], 1) if len(set(now.queue)) < len(now.queue))
    controls = {"step": number("Step", next(repeats, last), range(1, last + 1), plays=True)}
    if with_visited:
        controls["visited"] = switch("Visited set", True)
    return QuickLive(
        scene,
        Layout(560, 292, [(34, 28, 320, 240), (376, 28, 180, 240)], folds=(366, 0), has_aside=True),
        "untick Visited set and tick it again, then step through where the branches meet."
        if with_visited
        else "slide Step back to 1, then step on, and watch the queue where the two branches meet.",
        controls=controls,
        grid=from_rows(rows),
    )


@diagram
def sweep(rows: Rows, heights: Heights, ways_up: Callable[..., object]) -> Live:
    """Step up through the heights, showing the number of ways to climb to each cell.

    `ways_up(heights, watch)` calls `watch(ways)` as each height is finished.
    """
    rows = tidied(rows)
    _require_places(rows, heights)
    levels: list[Counter[complex]] = [ways for (ways,) in steps_of(ways_up, heights)]
    grid, most = from_rows(rows), max(levels[-1].values(), default=1)

    def scene(level: int) -> Scene:
        ways = levels[level]
        front = [count for place, count in ways.items() if heights[place] == level]
        return Scene(
            [heatmap(rows, ways, "Ways up to each cell", "ways up", most)],
            f"{plural(sum(front), 'way')} up to height {level}.",
            f"That is the sum of the numbers on {plural(len(front), 'cell')} of that height.",
        )

    return QuickLive(
        scene,
        around_map(grid.shape, 21, below=8),
        "sweep from height 0, and read along one side of the diamond.",
        controls={"level": number("Height", len(levels) - 1, range(len(levels)), plays=True)},
        grid=grid,
    )


def _state_of(queue: list[complex], summits: list[complex]) -> str:
    """Say what the fill has found, or while that is nothing, what its queue holds."""
    if not summits:
        return f"No summit yet. The queue holds {plural(len(queue), 'item')}."
    return f"Summits in the list: {len(summits)}. Different ones: {len(set(summits))}."


def _require_places(rows: Rows, heights: Heights) -> None:
    """Raise `Fault` unless the reader's dictionary of heights matches the rows that are drawn."""
    cells = ((r, c, x) for r, row in enumerate(rows) for c, x in enumerate(row))
    for row, column, character in cells:
        place, wanted = complex(column, -row), int(character) if character.isdigit() else None
        if (got := heights.get(place)) != wanted and (wanted is not None or got in range(10)):
            raise Fault(
                f"This cannot be drawn: the map has {character!r} at the place {_written(place)}, "
                f"and the dictionary has {excerpt(repr(got))}. The picture needs "
                "column − row × 1j as each key, and a number as each height."
            )


def _moments(flood: Flood, heights: Heights, trailhead: complex) -> list[Moment]:
    """List the fill's variables after each step, with an arrow to each place that it queued."""
    moments, before = [], Counter[complex]()
    for place, queue, summits in steps_of(flood, heights, trailhead):
        joined = Counter(queue) - (before - Counter([place]))
        before = Counter(queue)
        moments.append(Moment(place, [*queue], [*summits], [(place, new) for new in joined]))
    return moments


def _lists(queue: list[complex], summits: list[complex]) -> Panel:
    """Make a panel of the fill's two variables, side by side."""
    return lambda ax: draw_lists(
        ax,
        "queue       summits",
        Column("queue", [*map(_written, queue)], GOLD),
        Column("summits", [*map(_written, summits)], "#8fd0dc"),
    )


def _written(place: complex) -> str:
    return f"{place.real:.0f}−{abs(place.imag):.0f}j"
