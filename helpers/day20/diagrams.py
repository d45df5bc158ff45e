"""Day 20's live diagrams. Each draws what the notebook's own functions return."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from itertools import pairwise

from matplotlib.axes import Axes

from ..core.errors import InputError
from ..core.grids import STEPS, Cell, cells_where, from_rows, with_cell
from ..drawing.artists import Mark, Point, Stroke
from ..drawing.axes import Key, board
from ..drawing.frames import Layout, around_map
from ..drawing.style import BLUE, GOLD, INK, RED, plural
from ..widgets.controls import number
from ..widgets.live import Live, Pointer, Scene, Values
from ..widgets.watching import steps_of
from .engine import measure
from .figures import CHEAT, HONEST, QUEUED, draw_maze, ends_of
from .histogram import by_half, draw_histogram
from .layers import search, stack

__all__ = ["histogram", "offsets", "race", "search", "stack", "subtraction", "walls"]

Rows = list[str]
Savings = Mapping[tuple[Cell, Cell], int]
Offsets = Collection[Cell]

CHEATING = HONEST._replace(label="route with the cheat", colour="#f0b48a", width=7, zorder=2)
IN_CROSS = Stroke("cross", BLUE, 2, zorder=2.2)
IN_DIAMOND = Stroke("diamond", GOLD, 5, zorder=2.1)
FOUND = Mark("found", BLUE, size=0.42)
MISSED = Mark("missed", RED, size=0.46, is_hollow=True)
OPENED = Mark("opened", GOLD, "s", 0.94)
AGREED = CHEAT._replace(label="both count it", width=1.6, has_halo=False)
PHANTOM = AGREED._replace(label="one search alone counts it", colour=INK)
ON_A_WALL = (
    "That is not a cheat.",
    "A cheat starts and ends on the track: drag its end off the wall.",
)


def race(rows: Rows, route: Callable[[Rows, Cell, Cell], Sequence[Cell]]) -> Live:
    """`route(rows, a, b)` gives the cells of the shortest honest walk."""
    grid = from_rows(rows)
    start, end = sorted(ends := ends_of(grid), key=ends.__getitem__, reverse=True)
    honest = route(rows, start, end)

    def scene(a: Cell, b: Cell) -> Scene:
        is_cheat = ord("#") not in (grid[a], grid[b])
        before, after = (route(rows, start, a), route(rows, b, end)) if is_cheat else ([], [])

        def draw(ax: Axes) -> None:
            board(
                ax, grid.shape, "One cheat, and the race that it makes", [HONEST, CHEATING, CHEAT]
            )
            draw_maze(ax, grid)
            HONEST.join(ax, pairwise(honest))
            CHEATING.join(ax, [*pairwise(before), *pairwise(after)])
            corner = a[0], b[1]
            arrow = CHEAT._replace(gap=0, has_halo=False)
            if corner not in (a, b):
                arrow._replace(head=0).join(ax, [(a, corner)])
            if a != b:
                arrow.join(ax, [(a if corner == b else corner, b)])

        if not is_cheat:
            return Scene([draw], *ON_A_WALL)
        legs = len(before) - 1, _length(a, b), len(after) - 1
        return Scene(
            [draw],
            _verdict(len(honest) - 1 - sum(legs)),
            f"The honest race takes {len(honest) - 1}. With the cheat it takes {legs[0]} to get "
            f"there + {legs[1]} cheating + {legs[2]} to finish = {sum(legs)}.",
        )

    return Live(
        scene,
        around_map(grid.shape, 36),
        "drag the two ends of the cheat, and find the best one that is only 2 steps long.",
        pointer=Pointer(grid.shape, drag={"a": (4, 5), "b": (3, 7)}),
    )


def subtraction(
    rows: Rows, search: Callable[..., object], saving: Callable[[dict[Cell, int], Cell, Cell], int]
) -> Live:
    """`search(watch)` calls `watch(times, queue)`, and `saving(times, a, b)` reads the times."""
    grid, steps = from_rows(rows), steps_of(search)
    most = max(steps[-1][0].values())

    def scene(step: int, a: Cell, b: Cell) -> Scene:
        times, queue = steps[step]

        def draw(ax: Axes) -> None:
            board(ax, grid.shape, "Picoseconds to E, from one search", [QUEUED, CHEAT])
            draw_maze(ax, grid, times, most)
            QUEUED.at(ax, queue)
            if a != b:
                CHEAT._replace(gap=0.55).join(ax, [(a, b)])

        if ord("#") in (grid[a], grid[b]):
            return Scene([draw], *ON_A_WALL)
        if a not in times or b not in times:
            waiting = "The search has not yet reached both ends of the cheat."
            return Scene([draw], f"{plural(len(times), 'cell')} timed.", waiting)
        return Scene(
            [draw],
            f"{times[a]} − {times[b]} − {_length(a, b)} = {saving(times, a, b)} saved.".replace(
                "-", "−"
            ),
            "Time to go at the start, less that at the end, less the cheat's length.",
        )

    return Live(
        scene,
        around_map(grid.shape, 36),
        "play the search from the start, then drag the cheat's ends and read the subtraction.",
        controls={"step": number("Step", len(steps) - 5, range(len(steps)), plays=True)},
        pointer=Pointer(grid.shape, drag={"a": (3, 5), "b": (3, 7)}),
        page_hint="play the search from the start, until both ends of the cheat have a time.",
    )


def offsets(
    rows: Rows,
    cross: Callable[[int], Offsets],
    diamond: Callable[[int], Offsets],
    cheats: Callable[[Offsets], Savings],
) -> Live:
    """`cheats(offsets)` gives the cheats that save time on this map."""
    grid = from_rows(rows)

    def scene(length: int, start: Cell) -> Scene:
        found, wanted = cheats(cross(length)), cheats(diamond(length))
        missed = wanted.keys() - found.keys()

        def draw(ax: Axes) -> None:
            key: Key = [IN_CROSS, IN_DIAMOND, FOUND, MISSED]
            board(ax, grid.shape, "Where one cell's cheats can land", key)
            draw_maze(ax, grid)
            IN_CROSS.join(ax, _outline(start, cross(length)))
            IN_DIAMOND.join(ax, _outline(start, diamond(length)))
            FOUND.at(ax, [b for a, b in found if a == start])
            MISSED.at(ax, [b for a, b in missed if a == start])
            Mark("start", INK, "P", 0.5).at(ax, [start])

        here = sum(a == start for a, _ in missed)
        return Scene(
            [draw],
            f"The cross finds {len(found)} of the map's {plural(len(wanted), 'cheat')}.",
            "The chosen cell is a wall, where no cheat starts."
            if grid[start] == ord("#")
            else f"From the chosen cell it misses {here}. Dots are cheats that save time.",
        )

    return Live(
        scene,
        around_map(grid.shape, 36),
        "slide the length down to 2 and up again, or drag the cheat's start.",
        controls={"length": number("Cheat length", 4, range(2, 13))},
        pointer=Pointer(grid.shape, drag={"start": (3, 5)}),
        page_hint="slide the length down to 2, and up again.",
    )


def histogram(count: Callable[[int, int], int], cheats: Callable[[int], Savings]) -> Live:
    """`count(length, threshold)` is the answer, and `cheats(length)` all that save time."""
    longest = 12

    @cache
    def tally(length: int) -> Counter[int]:
        return Counter(cheats(length).values())

    reach, tallest = max([2, *tally(longest)]), max([1, *tally(longest).values()])

    def scene(length: int, threshold: int) -> Scene:
        def draw(ax: Axes) -> None:
            title = "The small map's cheats, by what they save"
            draw_histogram(ax, by_half(tally(length)), threshold, title, reach, tallest=tallest)

        return Scene(
            [draw],
            f"Counted: {plural(count(length, threshold), 'cheat')}.",
            f"They are at most {length} steps long, and save at least {threshold}.",
        )

    return Live(
        scene,
        Layout(460, 280, [(52, 28, 398, 208)]),
        "move each slider in turn: one grows the bars, and the other only moves the cut.",
        controls={
            "length": number("Cheat length", 6, range(2, longest + 1)),
            "threshold": number("Threshold", 10, range(1, reach + 2)),
        },
    )


def walls(corridor: Rows, one: Callable[[Rows], Savings], two: Callable[[Rows], Savings]) -> Live:
    """`one(rows)` and `two(rows)` give the cheats that save time, by one search and by two."""
    shape = (original := from_rows(corridor)).shape

    def scene(rows: Rows, was_refused: bool) -> Scene:
        try:
            measure(grid := from_rows(rows))
            by_one, by_two, is_open = one(rows), two(rows), True
        except InputError:
            by_one, by_two, is_open = {}, {}, False

        def draw(ax: Axes) -> None:
            board(
                ax, shape, "Cheats of length 2, by one search and by two", [OPENED, AGREED, PHANTOM]
            )
            draw_maze(ax, grid)
            OPENED.at(ax, cells_where((grid != original) & (grid == ord("."))))
            AGREED.join(ax, by_two)
            PHANTOM.join(ax, by_one.keys() - by_two.keys())

        if was_refused:
            return Scene([draw], "S and E have to stay.", "Click any other cell.")
        if not is_open:
            return Scene([draw], "There is no route from S to E.", "Open a wall, or press Reset.")
        return Scene(
            [draw],
            f"One search counts {len(by_one)}, and two count {len(by_two)}.",
            "They agree on every cheat."
            if by_one == by_two
            else "From a cell off the best route, one search overstates what a cheat saves.",
        )

    def click(values: Values, cell: Cell) -> Values:
        other = {"#": ".", ".": "#"}.get(values["rows"][cell[0]][cell[1]])
        changed = with_cell(values["rows"], cell, other) if other else values["rows"]
        return {"rows": changed, "was_refused": not other}

    return Live(
        scene,
        around_map(shape, 36),
        "click the gold cell to wall it up again, then open and close walls of your own.",
        pointer=Pointer(shape, click=click),
        state={"rows": with_cell(corridor, (5, 6), "."), "was_refused": False},
    )


def _outline(start: Cell, offsets: Offsets) -> list[tuple[Point, Point]]:
    """The edges between the cells that the offsets reach and those that they do not."""
    cells = {(start[0] + down, start[1] + right) for down, right in [*offsets, (0, 0)]}
    return [
        ((r + (i - j) / 2, c + (j - i) / 2), (r + (i + j) / 2, c + (j + i) / 2))
        for r, c in cells
        for i, j in STEPS
        if (r + i, c + j) not in cells
    ]


def _length(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def _verdict(saving: int) -> str:
    if saving == 0:
        return "This cheat saves nothing."
    return f"This cheat {'saves' if saving > 0 else 'loses'} {plural(abs(saving), 'picosecond')}."
