"""Diagrams of the first idea: a search through three copies of the map."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sized
from functools import partial
from itertools import pairwise, product
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LogNorm

from helpers.day20.figures import CHEAT, HONEST, WALL_GREY, ends_of
from helpers.diagrams import Live, Scene, diagram
from helpers.drawing.artists import CellImage, Labels, Mark, Point, Stroke, fill_shapes, rule_cells
from helpers.drawing.axes import backdrop, board, chart_axes, whole_ticks
from helpers.drawing.panels import Panel
from helpers.drawing.style import GOLD, INK, PALE, plural, soft
from helpers.grids import Cell, cells_where, from_rows, tidied
from helpers.live.controls import number, switch
from helpers.live.diagram import QuickLive
from helpers.live.frames import Layout
from helpers.live.watching import steps_of

Rows = list[str]
Parse = Callable[[Rows], object]
State = tuple[Any, ...]  # a cell and a layer, then anything else

NAMES = "Before the cheat", "During it", "After it"
WALK = HONEST._replace(label="two-way edge", width=1.1)
ONE_WAY = CHEAT._replace(label="one-way edge", width=1.4, head=0.16, gap=0.08, has_halo=False)
QUEUE = Stroke("queue", "#b97a00", 2)


class Progress(NamedTuple):
    """What is kept of one pop. A labelled search has too many for a copy of its queue at each."""

    time: int
    state: State
    waiting: int  # the length of the queue
    fixed: int | None  # the state's fixed time, if it has one


@diagram
def stack(
    rows: Rows,
    moves: Callable[..., Iterable[tuple[int, State]]],
    parse: Parse,
    state: Callable[[Cell, int], State],
) -> Live:
    """Draw three stacked copies of the maze, and the edges that lead down from one cell.

    `moves(parse(rows), state(cell, layer))` yields (cost, next state), for the layers 0, 1 and 2.
    """
    rows = tidied(rows)
    moves = partial(moves, parse(rows))
    grid = from_rows(rows)
    height, width = grid.shape
    track = cells_where(grid != ord("#"))
    pitch = 0.5 * height + 0.9

    def seen(cell: Point, layer: int) -> Point:
        """Return where a cell of a layer is drawn, as seen from above and to one side."""
        return 0.5 * cell[0] + layer * pitch, cell[1] + 0.45 * (height - 1 - cell[0])

    def tiles(cells: Iterable[Cell], layer: int) -> list[list[tuple[float, float]]]:
        corners = (-0.48, -0.48), (-0.48, 0.48), (0.48, 0.48), (0.48, -0.48)
        return [[seen((r + i, c + j), layer)[::-1] for i, j in corners] for r, c in cells]

    def edges(states: Iterable[State]) -> set[tuple[State, State]]:
        return {(each, following[:2]) for each in states for _, following in moves(state(*each))}

    every = edges([*product(track, (0, 2)), *product(np.ndindex(height, width), [1])])
    level = {(a, b) for a, b in every if a[1] == b[1] != 1}
    two_way = {(a, b) for a, b in level if (b, a) in level}

    def scene(index: int) -> Scene:
        here, down = track[index], set[tuple[State, State]]()
        passed = {(here, 0), (here, 2)}
        while onward := {(a, b) for a, b in every - level - down if a in passed}:
            down |= onward
            passed |= {b for _, b in onward if b[1] == 1}
        landed = {b[0] for _, b in down if b[1] == 2} - {here}

        def draw(ax: Axes) -> None:
            shape = round(3 * pitch), round(width + 0.45 * height + 3.4)
            title = "Three copies, joined by one-way edges"
            board(ax, shape, title, [WALK, ONE_WAY], corner=(0, -3))
            for layer in range(3):
                walls = cells_where(grid == ord("#")) if layer != 1 else []
                fill_shapes(ax, tiles(np.ndindex(height, width), layer), "#f1f2f4", "track")
                fill_shapes(ax, tiles(walls, layer), WALL_GREY, "wall", 0.6)
            fill_shapes(ax, tiles([here], 0), GOLD, "chosen", 0.7)
            middle = seen((height / 2 - 0.5, 0), 0)[0]
            names = {(middle + n * pitch, -1.4): NAMES[n].split()[0] for n in range(3)}
            Labels(ax, names, 0.5, room=9, label="layers")
            ends = {seen(c, n): x for c, x in ends_of(grid).items() for n in (0, 2)}
            Labels(ax, ends, 0.36, label="ends")
            WALK.join(ax, [(seen(*a), seen(*b)) for a, b in two_way])
            back = {(a, b) for a, b in down if b == (here, 2)}  # to where it came from
            ONE_WAY._replace(colour="#ecc3a5").join(ax, [(seen(*a), seen(*b)) for a, b in back])
            ONE_WAY.join(ax, [(seen(*a), seen(*b)) for a, b in (down - back) | (level - two_way)])
            visited = {seen(*end) for edge in down for end in edge} - ends.keys()
            Mark("state", ONE_WAY.colour, size=0.2).at(ax, visited)

        ups = sum(b[1] < a[1] for a, b in every)
        detail = "No edge leads back up, so nobody cheats twice."
        if ups:
            detail = f"The stack has {plural(ups, 'edge')} back up, so a racer could cheat again."
        return Scene(
            [draw],
            f"A cheat from the gold cell can land on {plural(len(landed), 'other cell')}.",
            f"Pale edges only return to the same cell. {detail}",
        )

    return QuickLive(
        scene,
        Layout(480, 410, [(10, 28, 460, 350)]),
        "step the cell along, and follow its orange edges down through the wall.",
        controls={"index": number("Cell", 0, range(len(track)), plays=True)},
        grid=grid,
    )


@diagram
def search(
    rows: Rows, bare: Callable[..., object], labelled: Callable[..., object], parse: Parse
) -> Live:
    """Step through a search of the three layers, showing its states and its queue's length.

    A tick box chooses `bare` or `labelled`. Each takes `parse(rows)` and `watch`, and calls
    `watch(time, state, queue, times)` after each pop.
    """
    rows = tidied(rows)
    grid = from_rows(rows)
    runs: list[list[Progress]] = [
        steps_of(run, parse(rows), keep=_progress) for run in (bare, labelled)
    ]
    last = max(1, *(pop.time for run in runs for pop in run))
    queues = [dict(sorted({pop.time: pop.waiting for pop in run}.items())) for run in runs]
    done_at = [{pop.state: pop.fixed for pop in run if pop.fixed is not None} for run in runs]
    busiest = max(Counter(state[:2] for state in done_at[1]).values(), default=1)
    colours = soft().with_extremes(bad=WALL_GREY, under="white")

    def layer_panel(layer: int, states: Counter[State]) -> Panel:
        def draw(ax: Axes) -> None:
            board(ax, grid.shape, NAMES[layer])
            values = np.where((grid == ord("#")) & (layer != 1), np.nan, 0.1)
            here = {c: n for (c, its), n in states.items() if its == layer and c in every_cell}
            for cell, copies in here.items():
                values[cell] = copies
            CellImage(ax, values, colours, LogNorm(0.3, busiest))
            rule_cells(ax, grid.shape, "#f1f2f4")
            Labels(ax, here, 0.5, INK, label="states", room=2)

        return draw

    every_cell = set(np.ndindex(grid.shape))

    def scene(time: int, labels: bool) -> Scene:
        states = Counter(state[:2] for state, when in done_at[labels].items() if when <= time)
        so_far = [(length, t) for t, length in queues[labels].items() if t <= time]

        def draw_queue(ax: Axes) -> None:
            backdrop(ax, _queue_axes, last, max(max(queue.values()) for queue in queues))
            whole = [(length, t) for t, length in queues[labels].items()]
            Stroke("to come", PALE, 2, zorder=2).join(ax, pairwise(whole))
            QUEUE.join(ax, pairwise(so_far))
            Mark("now", GOLD, size=0, least=8, zorder=4).at(ax, so_far[-1:])

        detail = "The number in a cell is not a time here. It counts that cell's fixed states."
        detail += " The pale curve is the rest of the search." * (len(so_far) < len(queues[labels]))
        if unseen := sum(
            n for (c, its), n in states.items() if c not in every_cell or its not in range(3)
        ):
            detail += f" {unseen:,} are outside the three maps."
        return Scene(
            [*(layer_panel(layer, states) for layer in range(3)), draw_queue],
            f"By time {time}: {plural(states.total(), 'state')} fixed, "
            f"and {so_far[-1][0]:,} in the queue.",
            detail,
        )

    boxes = [(x, y, 253, 161) for x, y in ((24, 28), (324, 28), (24, 228))]
    return QuickLive(
        scene,
        Layout(600, 400, [*boxes, (360, 228, 226, 126)], folds=(300, 200)),
        "play the search with and without labels, and compare the last layer and the queue.",
        controls={
            "time": number("Time", 22, range(last + 1), plays=True),
            "labels": switch("Label each cheat", True),
        },
        grid=grid,
    )


def _progress(time: int, state: State, queue: Sized, times: Mapping[State, int]) -> Progress:
    return Progress(time, state, len(queue), times.get(state))


def _queue_axes(ax: Axes, last: int, longest: int) -> None:
    chart_axes(ax, "Length of the queue", "picoseconds from S", "states")
    ax.set(xlim=(0, last), ylim=(0, max(longest, 1) * 1.12))
    whole_ticks(ax.xaxis, 6)
    whole_ticks(ax.yaxis, 3)
