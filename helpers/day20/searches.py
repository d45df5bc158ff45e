"""Diagrams that step through the two searches, with the queue in view."""

from collections.abc import Callable, Iterable, Mapping
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes

from helpers.day20.figures import QUEUED, draw_maze, start_and_end
from helpers.day20.layers import NAMES, Parse, Rows, State
from helpers.diagrams import Live, Scene, diagram
from helpers.drawing.artists import Labels, Mark
from helpers.drawing.axes import board
from helpers.drawing.lists import Column, draw_lists
from helpers.drawing.panels import Panel
from helpers.drawing.style import GOLD, INK, RED, plural
from helpers.grids import Cell, Grid, from_rows, is_on, tidied
from helpers.live.controls import number
from helpers.live.diagram import QuickLive
from helpers.live.frames import Layout
from helpers.live.watching import steps_of

Moves = Callable[..., Iterable[tuple[int, State]]]

JUST_FIXED = Mark("just fixed", INK, "s", 1.08, is_hollow=True, zorder=5)
DROPPED = JUST_FIXED._replace(label="dropped", colour=RED)
WAITING = QUEUED._replace(label="waiting")
LONGEST_QUEUE = 18  # items that are drawn


class Pop(NamedTuple):
    """Dijkstra's own variables, once it has dealt with the state that it took from its queue."""

    time: int
    state: State
    queue: list[tuple[int, State]]
    times: dict[State, int]


@diagram
def earliest_first(rows: Rows, dijkstra: Callable[..., object], moves: Moves, parse: Parse) -> Live:
    """Step through Dijkstra's algorithm on the three layers, one pop at a time, beside its queue.

    `dijkstra(parse(rows), moves, watch)` calls `watch(time, state, queue, times)` after each pop.
    """
    rows = tidied(rows)
    grid = from_rows(rows)
    pops: list[Pop] = steps_of(dijkstra, parse(rows), moves, keep=_copied)
    latest = max(pops[-1].times.values(), default=0)

    def scene(step: int) -> Scene:
        pop = pops[step - 1]
        before = pops[step - 2].times if step > 1 else {}
        is_fixed = pop.times.get(pop.state) != before.get(pop.state)
        box = JUST_FIXED if is_fixed else DROPPED
        chips = [f"{time}: {_named(state)}" for time, state in pop.queue]
        repeats = [place for place, (_, state) in enumerate(pop.queue) if state in pop.times]
        column = Column("queue", chips, GOLD, greyed=repeats)

        outcome = "dropped it"
        if is_fixed:
            outcome = f"fixed its time at {pop.times[pop.state]}"
        elif pop.state in before:
            outcome += f": it is already fixed at {before[pop.state]}"
        return Scene(
            [
                *(_layer_panel(grid, layer, pop, box, latest) for layer in range(3)),
                lambda ax: draw_lists(ax, "The queue, front first", column, most=LONGEST_QUEUE),
            ],
            f"Took “{pop.time}: {_named(pop.state)}”, and {outcome}.",
            f"That state is boxed. Gold states are waiting, and the other times are fixed "
            f"({len(pop.times)}). The queue has {plural(len(chips), 'item')}, each a time, a cell "
            f"and a layer.{' Grey ones are repeats, to be dropped.' if repeats else ''}",
        )

    finish = start_and_end(grid)[1], 2
    opening = next((step for step, pop in enumerate(pops, 1) if pop.state[:2] == finish), 1)
    boxes = [(26, y, 130, 130) for y in (28, 204, 380)]
    return QuickLive(
        scene,
        Layout(380, 532, [*boxes, (196, 28, 161, 482)]),
        "step on, and see each state at the front of the queue fixed, or dropped as a repeat.",
        controls={"step": number("Step", opening, range(1, len(pops) + 1), plays=True)},
        grid=grid,
    )


def _copied(
    time: int, state: State, queue: Iterable[tuple[int, State]], times: Mapping[State, int]
) -> Pop:
    return Pop(time, state, list(queue), dict(times))


def _layer_panel(grid: Grid, layer: int, pop: Pop, box: Mark, latest: int) -> Panel:
    """Make a panel of one layer: its fixed times, and the earliest of each waiting state's."""

    def in_layer(times: Iterable[tuple[int, State]]) -> dict[Cell, int]:
        here = {
            state[0]: time
            for time, state in sorted(times, key=itemgetter(0), reverse=True)
            if state[1] == layer
        }
        return {cell: time for cell, time in here.items() if is_on(grid.shape, cell)}

    def draw(ax: Axes) -> None:
        board(ax, grid.shape, NAMES[layer], ruler="{:.0f}")
        ground = np.full_like(grid, ord(".")) if layer == 1 else grid
        fixed = in_layer((time, state) for state, time in pop.times.items())
        waiting = in_layer((time, state) for time, state in pop.queue if state not in pop.times)
        draw_maze(ax, ground, fixed, latest, also_written=waiting)
        WAITING.at(ax, waiting)
        Labels(ax, waiting, 0.42, label="waiting")
        box.at(ax, in_layer([(pop.time, pop.state)]))

    return draw


def _named(state: State) -> str:
    cell, layer = state[:2]
    return f"{cell} {NAMES[layer].split()[0].lower() if layer in range(3) else layer}"


@diagram
def frontier(rows: Rows, search: Callable[..., object], parse: Parse) -> Live:
    """Step through a breadth-first search from E, with its times on the maze, beside its queue.

    `search(parse(rows), end, watch)` calls `watch(times, queue)` before it takes each cell, and at
    the end.
    """
    rows = tidied(rows)
    grid = from_rows(rows)
    steps = steps_of(search, parse(rows), start_and_end(grid)[1])
    latest = max(steps[-1][0].values())

    def scene(step: int) -> Scene:
        times, queue = steps[step]
        column = Column("queue", [f"{times.get(cell, '?')}: {cell}" for cell in queue], GOLD)

        def draw(ax: Axes) -> None:
            board(ax, grid.shape, "The search spreads out from E", [QUEUED], ruler="{:.0f}")
            draw_maze(ax, grid, times, latest)
            QUEUED.at(ax, queue)

        return Scene(
            [draw, lambda ax: draw_lists(ax, "The queue, front first", column)],
            f"The queue holds {plural(len(queue), 'cell')}.",
            "The list gives each one's time, and then its (row, column)."
            if queue
            else f"The search has given a time to {plural(len(times), 'cell')}.",
        )

    fullest = max(range(len(steps)), key=lambda step: len(steps[step][1]))
    return QuickLive(
        scene,
        Layout(600, 310, [(30, 28, 364, 232), (416, 28, 174, 232)], folds=(406, 0), has_aside=True),
        "slide Step back to 0, then play, and watch the times in the queue.",
        controls={"step": number("Step", fullest, range(len(steps)), plays=True)},
        grid=grid,
    )
