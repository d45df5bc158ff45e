"""Day 8's live diagrams. Each draws what the notebook's own functions return."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import pairwise, product

from matplotlib.axes import Axes

from ..core.grids import Cell, cells_where, from_rows, with_cell
from ..drawing.artists import Labels, Mark, fill_shapes, rule_cells
from ..drawing.axes import board
from ..drawing.frames import around_map
from ..drawing.panels import Panel
from ..drawing.style import GOLD, GREY, plural
from ..widgets.controls import choice, number
from ..widgets.live import Live, Pointer, Scene, Values
from .engine import FIRST_FREQUENCY
from .figures import ANTINODE, LINE, MISSED, STEP, antenna_map, draw_antennas, draw_lines

Rows = list[str]
Finder = Callable[[Rows], Collection[Cell]]

OUTSIDE = ANTINODE._replace(label="off the map", colour=GOLD, size=0.75, is_hollow=True)
READ = "#e3f1fb"
FIELD = 9, 17  # the map on which a pair is dragged
SAME_CELL = "Both antennas are on one cell.", "That is no pair: drag one of them away."


def pair(mirror: Callable[[Cell, Cell], Cell]) -> Live:
    """`mirror(a, b)` is the antinode beyond b."""
    shape, margin = (5, 9), (4, 8)  # Room for an antinode however far it goes.
    whole = shape[0] + 2 * margin[0], shape[1] + 2 * margin[1]

    def scene(a: Cell, b: Cell) -> Scene:
        ends = [mirror(b, a), mirror(a, b)] if a != b else []
        inside = [(r, c) for r, c in ends if 0 <= r < shape[0] and 0 <= c < shape[1]]

        def draw(ax: Axes) -> None:
            title, key = "One pair, three equal gaps", [ANTINODE, OUTSIDE]
            board(ax, whole, title, key, corner=(-margin[0], -margin[1]))
            Mark("map", READ, "s", 1.02, zorder=0.5).at(
                ax, product(range(shape[0]), range(shape[1]))
            )
            rule_cells(ax, shape, GREY)
            draw_lines(ax, [(a, b)], LINE._replace(colour=GREY))
            if ends:
                STEP.join(ax, [(a, ends[0]), (a, b), (b, a), (b, ends[1])])
            ANTINODE.at(ax, inside)
            OUTSIDE.at(ax, [end for end in ends if end not in inside])
            draw_antennas(ax, from_rows(_with_pair(shape, a, b)))

        if not ends:
            return Scene([draw], *SAME_CELL)
        return Scene(
            [draw],
            f"{plural(len(inside), 'antinode')} on the map.",
            f"As (row, column), antennas at {a} and {b} give {ends[0]} and {ends[1]}.",
        )

    return Live(
        scene,
        around_map(whole, 22, below=26),
        "drag either antenna until both antinodes are on the map, then until neither is.",
        pointer=Pointer(shape, drag={"a": (2, 3), "b": (3, 6)}),
    )


def collisions(rows: Rows, placements: Callable[[Rows], Iterable[Cell]]) -> Live:
    """`placements(rows)` gives a cell each time that an antinode is placed."""

    def scene(rows: Rows, frequency: str) -> Scene:
        placed = Counter(placements(rows))

        def draw(ax: Axes) -> None:
            key = [ANTINODE._replace(label="antinode, with the times that it was placed")]
            antenna_map(rows, "Placements against cells", placed, key=key)(ax)
            covered = {cell: n for cell, n in placed.items() if cell in _antennas(rows)}
            Labels(ax, {cell: placed[cell] for cell in placed - Counter(covered)}, label="times")
            Labels(ax, covered, 0.34, label="times", shift=0.42)

        return Scene(
            [draw],
            f"{plural(placed.total(), 'placement')} on {plural(len(placed), 'cell')}.",
            f"The map has {plural(len(_antennas(rows)), 'antenna')}.",
        )

    def click(values: Values, cell: Cell) -> Values:
        is_taken = cell in _antennas(values["rows"])
        return {"rows": with_cell(values["rows"], cell, "." if is_taken else values["frequency"])}

    shape, frequencies = from_rows(rows).shape, sorted({*"".join(rows), "a"} - {*".#"})
    return Live(
        scene,
        around_map(shape, 28, below=46),
        "click to add or remove antennas, and make a third pair land on a cell marked 4.",
        controls={"frequency": choice("New antenna", frequencies, "a", recorded=["a"])},
        pointer=Pointer(shape, click=click),
        state={"rows": rows},
    )


def harmonics(antinodes: Finder) -> Live:
    def scene(a: Cell, b: Cell) -> Scene:
        found = sorted(antinodes(rows := _with_pair(FIELD, a, b)))
        title = "The same step, again and again"
        draw = antenna_map(
            rows, title, found, arrows=pairwise(found), lines=[(a, b)], key=[ANTINODE, STEP]
        )
        if a == b:
            return Scene([draw], *SAME_CELL)
        return Scene([draw], f"{plural(len(found), 'antinode')}.", _offset(a, b))

    return Live(
        scene,
        around_map(FIELD, 26, below=46),
        "drag the antennas close together, then far apart, and watch the line fill and empty.",
        pointer=Pointer(FIELD, drag={"a": (3, 5), "b": (4, 8)}),
    )


def scan(rows: Rows, pairs: Callable[[Rows], Iterable[tuple[Cell, Cell]]]) -> Live:
    """`pairs(rows)` is run on as much of the map as the scan has read."""
    grid, antennas = from_rows(rows), _antennas(rows)
    made = STEP._replace(label="new pair", width=2)
    earlier = LINE._replace(label="earlier pair", gap=0.4)

    def read_up_to(count: int) -> Rows:
        known = rows
        for cell in antennas[count:]:
            known = with_cell(known, cell, ".")
        return known

    def scene(count: int) -> Scene:
        before, met = (Counter(pairs(read_up_to(n))) for n in (max(count - 1, 0), count))
        row, column = antennas[count - 1] if count else (0, -1)

        def draw(ax: Axes) -> None:
            antenna_map(read_up_to(count), "One pass, in reading order", key=[made, earlier])(ax)
            draw_antennas(ax, from_rows(rows) * (from_rows(read_up_to(count)) != grid), GREY)
            spans = [(r, column + 1 if r == row else grid.shape[1]) for r in range(row + 1)]
            read = [
                [(-1, r - 0.5), (n - 0.5, r - 0.5), (n - 0.5, r + 0.5), (-1, r + 0.5)]
                for r, n in spans
            ]
            fill_shapes(ax, read, READ, "read")
            earlier.join(ax, before)
            made.join(ax, met - before)

        if not count:
            return Scene([draw], "Nothing read yet.", "The shading will show how far the scan is.")
        return Scene(
            [draw],
            f"The {rows[row][column]} at {row, column} makes "
            f"{plural((met - before).total(), 'new pair')}.",
            f"So far: {plural(met.total(), 'meeting')} of "
            f"{plural(len({frozenset(pair) for pair in met}), 'pair')}.",
        )

    step = number("Antenna", max(len(antennas) - 1, 0), range(len(antennas) + 1), plays=True)
    return Live(
        scene,
        around_map(grid.shape, 28, below=46),
        "step from the start, and see each antenna look back at its own frequency.",
        controls={"count": step},
    )


def skipped(stepped: Sequence[Finder], literal: Callable[[Rows, int], Collection[Cell]]) -> Live:
    """`stepped` has a function for each part, and `literal(rows, part)` is its judge."""

    def scene(a: Cell, b: Cell, part: int) -> Scene:
        rows = _with_pair(FIELD, a, b)
        found, wanted = set(stepped[part - 1](rows)), set(literal(rows, part))
        title, key = "Stepping against the literal rule", [ANTINODE, MISSED]
        draw: Panel = antenna_map(
            rows, title, found, missed=wanted - found, lines=[(a, b)], key=key
        )
        if a == b:
            return Scene([draw], *SAME_CELL)
        headline = f"Stepping finds {len(found)}, and the literal rule {len(wanted)}."
        return Scene([draw], headline, _offset(a, b))

    return Live(
        scene,
        around_map(FIELD, 26, below=46),
        "drag an antenna one cell at a time, and work out which offsets leave hollow cells.",
        controls={"part": choice("Part", [1, 2], 2, recorded=[2])},
        pointer=Pointer(FIELD, drag={"a": (3, 6), "b": (5, 9)}),
    )


def _with_pair(shape: Cell, a: Cell, b: Cell) -> Rows:
    return with_cell(with_cell(["." * shape[1]] * shape[0], a, "a"), b, "a")


def _antennas(rows: Rows) -> list[Cell]:
    return cells_where(from_rows(rows) >= FIRST_FREQUENCY)


def _offset(a: Cell, b: Cell) -> str:
    return f"The offset is {b[0] - a[0], b[1] - a[1]}."
