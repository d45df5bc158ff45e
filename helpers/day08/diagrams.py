"""Day 8's live diagrams. Each draws what the notebook's own functions return."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from math import dist

import numpy as np
from matplotlib.axes import Axes

from helpers.day08.engine import FIRST_FREQUENCY
from helpers.day08.figures import (
    ANTINODE,
    LINE,
    MISSED,
    STEP,
    antenna_map,
    draw_antennas,
    draw_in_corners,
    draw_lines,
)
from helpers.day08.maps import with_antennas
from helpers.diagrams import Live, Pointer, Scene, diagram
from helpers.drawing.artists import Labels, fill_shapes, rule_cells
from helpers.drawing.axes import board
from helpers.drawing.style import GOLD, GREY, plural
from helpers.grids import Cell, cells_where, from_rows, is_on, tidied, with_cell
from helpers.live.controls import choice, number
from helpers.live.diagram import QuickLive
from helpers.live.frames import around_map
from helpers.live.pointing import Values

Rows = list[str]
Finder = Callable[[Rows], Collection[Cell]]
Solver = Callable[[Rows, int], Collection[Cell]]

OUTSIDE = ANTINODE._replace(label="off the map", colour=GOLD, size=0.75, is_hollow=True)
READ = "#e3f1fb"
FIELD = 9, 17  # the map on which a pair is dragged
PAIRED = "T"  # that pair's frequency: not a or b, which are its positions' names
SAME_CELL = "Both antennas are on one cell.", "That is no pair: drag one of them away."


@diagram
def pair(mirror: Callable[[Cell, Cell], Cell]) -> Live:
    """Show two antennas to drag, and their antinodes. `mirror(a, b)` gives the one beyond b."""
    shape, margin = (5, 9), 2
    whole = shape[0] + 2 * margin, shape[1] + 2 * margin

    def scene(a: Cell, b: Cell) -> Scene:
        ends = [mirror(b, a), mirror(a, b)] if a != b else []
        inside = {end for end in ends if is_on(shape, end)}
        between_cells = [end for end in ends if end[0] % 1 or end[1] % 1]
        outside = OUTSIDE._replace(label="not on a cell of the map") if between_cells else OUTSIDE

        def draw(ax: Axes) -> None:
            title, key = "One pair and its antinodes", [ANTINODE, outside]
            board(ax, whole, title, key, corner=(-margin, -margin), ruler="{:.0f}")
            fill_shapes(ax, [_corners(*shape)], READ, "map")
            rule_cells(ax, shape, GREY)
            draw_lines(ax, [(a, b)], LINE._replace(colour=GREY))
            if ends:
                STEP.join(ax, [(a, ends[0]), (a, b), (b, a), (b, ends[1])])
            ANTINODE.at(ax, inside)
            outside.at(ax, [end for end in ends if end not in inside])
            draw_antennas(ax, from_rows(with_antennas(shape, {a: PAIRED, b: PAIRED})))
            if ends:
                _write_names(ax, a, b)

        if not ends:
            return Scene([draw], *SAME_CELL)
        detail = f"As (row, column), a is {a} and b is {b}. Beyond b is {ends[1]}, "
        detail += f"and beyond a is {ends[0]}."
        for row, column in ends:
            if (row, column) in between_cells:
                detail += f" {row, column} is between cells, so it does not count."
            elif not is_on(whole, (row + margin, column + margin)):
                detail += f" {row, column} is off the picture too."
        return Scene([draw], f"{plural(len(inside), 'antinode')} on the map.", detail)

    return QuickLive(
        scene,
        around_map(whole, 32),
        "drag either antenna until both antinodes are on the map, then until neither is.",
        pointer=Pointer(shape, drag={"a": (2, 3), "b": (3, 6)}),
        page_hint="drag the ringed antenna, and see when an antinode leaves the map.",
    )


@diagram
def collisions(rows: Rows, placements: Callable[[Rows], Iterable[Cell]]) -> Live:
    """Show how often each antinode is placed, on a map whose antennas a click adds or removes.

    `placements(rows)` gives a cell each time that an antinode is placed.
    """
    rows = tidied(rows)

    def scene(rows: Rows, frequency: str) -> Scene:
        placed = Counter(placements(rows))

        def draw(ax: Axes) -> None:
            covered = {(r, c): rows[r][c] for r, c in _antennas(rows) if (r, c) in placed}
            clear = _without(rows, covered)
            antenna_map(clear, "How many times each antinode is placed", placed, key=[ANTINODE])(ax)
            Labels(ax, {cell: f"×{times}" for cell, times in placed.items()}, 0.42, label="times")
            draw_in_corners(ax, covered)

        return Scene(
            [draw],
            f"Antinodes are placed {plural(placed.total(), 'time')}, "
            f"on {plural(len(placed), 'cell')}.",
            f"The map has {plural(len(_antennas(rows)), 'antenna')}.{_strays(shape, placed)}",
        )

    def click(values: Values, cell: Cell) -> Values:
        is_taken = cell in _antennas(values["rows"])
        return {"rows": with_cell(values["rows"], cell, "." if is_taken else values["frequency"])}

    grid = from_rows(rows)
    shape, frequencies = grid.shape, sorted({*"".join(rows), "a"} - {*".#"})
    return QuickLive(
        scene,
        around_map(shape, 28),
        "click to add or remove antennas, and make a third pair land on a cell marked ×4.",
        controls={"frequency": choice("New antenna", frequencies, "a", recorded=["a"])},
        pointer=Pointer(shape, click=click),
        state={"rows": rows},
        page_hint="click to add or remove an antenna, and see which counts change.",
        grid=grid,
    )


@diagram
def harmonics(antinodes: Finder) -> Live:
    """Show two antennas to drag, and the line of part 2 antinodes that `antinodes(rows)` gives."""

    def scene(a: Cell, b: Cell) -> Scene:
        found = set(antinodes(rows := with_antennas(FIELD, {a: PAIRED, b: PAIRED})))
        steps = [*_steps_beyond(a, b, found), *_steps_beyond(b, a, found)]
        title = "One pair's antinodes in part 2"
        draw = antenna_map(rows, title, found, arrows=steps, lines=[(a, b)], key=[ANTINODE, STEP])
        if a == b:
            return Scene([draw], *SAME_CELL)
        headline = f"{plural(len(found), 'antinode')}."
        return Scene([draw], headline, _offset(a, b) + _strays(FIELD, found))

    return QuickLive(
        scene,
        around_map(FIELD, 26),
        "drag the antennas close together, then far apart, and watch the line fill and empty.",
        pointer=Pointer(FIELD, drag={"a": (3, 5), "b": (4, 8)}),
        page_hint="drag the ringed antenna close to the other, then far away.",
    )


@diagram
def scan(rows: Rows, pairs: Callable[[Rows], Iterable[tuple[Cell, Cell]]]) -> Live:
    """Step through a scan of the map, with an arrow for each pair that `pairs(rows)` has made.

    It is called on as much of the map as has been read so far.
    """
    rows = tidied(rows)
    grid, antennas = from_rows(rows), _antennas(rows)
    made = STEP._replace(label="new pair", width=2)
    earlier = LINE._replace(label="earlier pair", gap=0.4)

    def read_up_to(count: int) -> Rows:
        return _without(rows, antennas[count:])

    def scene(count: int) -> Scene:
        before, met = (Counter(pairs(read_up_to(n))) for n in (max(count - 1, 0), count))
        row, column = antennas[count - 1] if count else (0, -1)

        def draw(ax: Axes) -> None:
            antenna_map(read_up_to(count), "One pass, in reading order", key=[made, earlier])(ax)
            unread = with_antennas(grid.shape, {(r, c): rows[r][c] for r, c in antennas[count:]})
            draw_antennas(ax, from_rows(unread), GREY, "faded")
            read = [_corners(row, grid.shape[1]), _corners(row + 1, column + 1)]
            fill_shapes(ax, read, READ, "read")
            earlier.join(ax, before)
            made.join(ax, met - before)

        if not count:
            return Scene([draw], "Nothing read yet.", "The shading will show how far the scan is.")
        repeats = met.total() - len({frozenset(pair) for pair in met})
        alone = sum(a == b for a, b in met)
        return Scene(
            [draw],
            f"The {rows[row][column]} at {row, column} makes "
            f"{plural((met - before).total(), 'new pair')}.",
            f"That is {plural(met.total(), 'pair')} so far, "
            f"with {plural(repeats, 'repeat') if repeats else 'no repeats'}."
            + (f" In {alone} of them an antenna meets itself, with no arrow." if alone else ""),
        )

    step = number("Antenna", len(antennas), range(len(antennas) + 1), plays=True)
    return QuickLive(
        scene,
        around_map(grid.shape, 28),
        "play the scan, and see each antenna look back at its own frequency.",
        controls={"count": step},
        grid=grid,
    )


@diagram
def skipped(stepped: Solver, literal: Solver) -> Live:
    """Show two antennas to drag, and the antinodes that `literal` finds but `stepped` misses.

    Each function takes the rows and the part, and returns cells.
    """

    def scene(a: Cell, b: Cell, part: int) -> Scene:
        rows = with_antennas(FIELD, {a: PAIRED, b: PAIRED})
        found = set(stepped(rows, part))
        wanted = set(literal(rows, part))
        title, key = "Stepping, compared with the literal rule", [ANTINODE, MISSED]
        draw = antenna_map(rows, title, found, missed=wanted - found, lines=[(a, b)], key=key)
        if a == b:
            return Scene([draw], *SAME_CELL)
        headline = f"Stepping finds {len(found)}, and the literal rule {len(wanted)}."
        detail = _offset(a, b)
        if extra := found - wanted:
            detail += f" The literal rule does not have {len(extra)} of those that stepping finds."
        return Scene([draw], headline, detail + _strays(FIELD, found | wanted))

    return QuickLive(
        scene,
        around_map(FIELD, 26),
        "drag a ringed antenna a cell at a time, and see which offsets leave hollow cells.",
        controls={"part": choice("Part", [1, 2], 2)},
        pointer=Pointer(FIELD, drag={"a": (3, 6), "b": (5, 10)}),
    )


def _write_names(ax: Axes, a: Cell, b: Cell) -> None:
    """Write "a" and "b" beside the two antennas, clear of the line through them."""
    down, right = np.subtract(b, a) / dist(a, b)
    aside = np.array([-right, down] if right >= 0 else [right, -down])
    Labels(ax, {tuple(a + aside): "a", tuple(b + aside): "b"}, 0.62, label="names")


def _corners(rows: int, columns: int) -> list[tuple[float, float]]:
    """Return the (x, y) corners of a block of cells at the top left of the map."""
    return [(-0.5, -0.5), (columns - 0.5, -0.5), (columns - 0.5, rows - 0.5), (-0.5, rows - 0.5)]


def _antennas(rows: Rows) -> list[Cell]:
    return cells_where(from_rows(rows) >= FIRST_FREQUENCY)


def _without(rows: Rows, antennas: Iterable[Cell]) -> Rows:
    """Return the map with these antennas taken off it."""
    for cell in antennas:
        rows = with_cell(rows, cell, ".")
    return rows


def _steps_beyond(a: Cell, b: Cell, found: Collection[Cell]) -> Iterator[tuple[Cell, Cell]]:
    """Yield the arrows that repeat the step from a to b, on past b, while they land in `found`."""
    while a != b and (onward := (2 * b[0] - a[0], 2 * b[1] - a[1])) in found:
        yield b, onward
        a, b = b, onward


def _strays(shape: tuple[int, ...], cells: Iterable[Cell]) -> str:
    strays = [cell for cell in cells if not is_on(shape, cell)]
    if not strays:
        return ""
    how_many = plural(len(strays), "place")
    return f" The count includes {how_many} not on a cell of the map, such as {strays[0]}."


def _offset(a: Cell, b: Cell) -> str:
    return f"The offset is {b[0] - a[0], b[1] - a[1]}."
