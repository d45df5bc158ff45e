"""Diagrams that step through the two searches, with the queue in view."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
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
from helpers.drawing.style import GOLD, INK, plural
from helpers.grids import Cell, from_rows, is_on
from helpers.live.controls import number
from helpers.live.frames import Layout
from helpers.live.watching import steps_of

Moves = Callable[..., Iterable[tuple[int, State]]]

JUST_FIXED = Mark("just fixed", INK, "s", 1.08, is_hollow=True, zorder=5)
WAITING = QUEUED._replace(label="waiting")


class Moment(NamedTuple):
    """Dijkstra's algorithm just after it has fixed the time of the last state in `fixed`."""

    fixed: dict[State, int]
    waiting: dict[State, int]  # the earliest time so far of each state that is not yet fixed


@diagram
def earliest_first(rows: Rows, dijkstra: Callable[..., object], moves: Moves, parse: Parse) -> Live:
    """Step through Dijkstra's algorithm on the three layers, fixing one state's time at each step.

    `dijkstra(parse(rows), moves, watch)` calls `watch(time, state, ...)` for each state it takes.
    """
    grid, course = from_rows(rows), parse(rows)
    taken = steps_of(dijkstra, course, moves)
    moments = list(_moments(taken, partial(moves, course)))
    latest = max(moments[-1].fixed.values())

    def layer_panel(layer: int, moment: Moment) -> Panel:
        def in_layer(times: dict[State, int]) -> dict[Cell, int]:
            here = {state[0]: time for state, time in times.items() if state[1] == layer}
            return {cell: time for cell, time in here.items() if is_on(grid.shape, cell)}

        def draw(ax: Axes) -> None:
            board(ax, grid.shape, NAMES[layer], ruler="{:.0f}")
            ground = np.full_like(grid, ord(".")) if layer == 1 else grid
            waiting = in_layer(moment.waiting)
            draw_maze(ax, ground, in_layer(moment.fixed), latest, also_written=waiting)
            WAITING.at(ax, waiting)
            Labels(ax, waiting, 0.42, label="waiting")
            JUST_FIXED.at(ax, in_layer(dict([*moment.fixed.items()][-1:])))

        return draw

    def scene(step: int) -> Scene:
        fixed, waiting = moment = moments[step - 1]
        *_, time = fixed.values()
        queue = sorted((time, state) for state, time in waiting.items())
        column = Column("queue", [f"{time}: {_named(state)}" for time, state in queue], GOLD)
        return Scene(
            [
                *(layer_panel(layer, moment) for layer in range(3)),
                lambda ax: draw_lists(ax, "Waiting, earliest first", column),
            ],
            f"The boxed state has just been fixed, at time {time}.",
            f"Gold states are waiting ({len(waiting)}), and the other times are fixed "
            f"({len(fixed)}). The list gives each waiting state's time, cell and layer.",
        )

    finish = start_and_end(grid)[1], 2
    opening = next((n for n, state in enumerate(moments[-1].fixed, 1) if state[:2] == finish), 1)
    boxes = [(x, y, 170, 170) for y in (28, 250) for x in (26, 236)]
    return Live(
        scene,
        Layout(420, 444, boxes, folds=(0, 224)),
        "step on, and see that the top of the list is always the next to be fixed.",
        controls={"step": number("Step", opening, range(1, len(moments) + 1), plays=True)},
        grid=grid,
    )


def _moments(taken: Iterable[tuple[int, State, object]], moves: Moves) -> Iterator[Moment]:
    """Replay a search from the states that it took, in order. A repeat fixes nothing."""
    fixed: dict[State, int] = {}
    waiting: dict[State, int] = {}
    for time, state, *_ in taken:
        if state not in fixed:
            fixed[state] = time
            for cost, following in moves(state):
                waiting[following] = min(time + cost, waiting.get(following, time + cost))
            waiting = {each: when for each, when in waiting.items() if each not in fixed}
            yield Moment(dict(fixed), dict(waiting))


def _named(state: State) -> str:
    cell, layer = state[:2]
    return f"{cell} {NAMES[layer].split()[0].lower() if layer in range(3) else layer}"


@diagram
def frontier(rows: Rows, search: Callable[..., object], parse: Parse) -> Live:
    """Step through a breadth-first search from E, with its times on the maze, beside its queue.

    `search(parse(rows), end, watch)` calls `watch(times, queue)` before it takes each cell.
    """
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
            "The list gives each one's time, and then its (row, column).",
        )

    fullest = max(range(len(steps)), key=lambda step: len(steps[step][1]))
    return Live(
        scene,
        Layout(600, 310, [(30, 28, 364, 232), (416, 28, 174, 232)], folds=(406, 0)),
        "play the search from the start, and watch the times in the queue.",
        controls={"step": number("Step", fullest, range(len(steps)), plays=True)},
        grid=grid,
    )
