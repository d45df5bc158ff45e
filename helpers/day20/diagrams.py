"""Day 20's live diagrams. Each draws what the notebook's own functions return."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from functools import partial
from itertools import pairwise

from matplotlib.axes import Axes

from helpers.day20.bins import tallied
from helpers.day20.engine import UNREACHED, times_from
from helpers.day20.figures import CHEAT, FOUND, HONEST, MISSED, draw_maze, start_and_end
from helpers.day20.histogram import Longest, draw_histogram
from helpers.day20.layers import Parse, search, stack
from helpers.day20.searches import earliest_first, frontier
from helpers.diagrams import Live, Pointer, Scene, diagram
from helpers.drawing.artists import Mark, Point, Stroke
from helpers.drawing.axes import Key, board
from helpers.drawing.style import BLUE, GOLD, INK, plural
from helpers.grids import STEPS, Cell, Grid, cells_where, from_rows, tidied, with_cell
from helpers.live.controls import number
from helpers.live.diagram import QuickLive
from helpers.live.frames import Layout, around_map
from helpers.live.pointing import Values

__all__ = [
    "earliest_first",
    "frontier",
    "histogram",
    "offsets",
    "race",
    "search",
    "stack",
    "subtraction",
    "walls",
]

Rows = list[str]
Savings = Mapping[tuple[Cell, Cell], int]

CHEATING = HONEST._replace(label="route with the cheat", colour="#f0b48a", width=7, zorder=2)
IN_CROSS = Stroke("cross", BLUE, 2, zorder=2.2)
IN_DIAMOND = Stroke("diamond", GOLD, 5, zorder=2.1)
OPENED = Mark("opened", GOLD, "s", 0.94)
AGREED = CHEAT._replace(label="both count it", width=1.6, has_halo=False)
PHANTOM = AGREED._replace(label="one search alone", colour=INK)
OVERLOOKED = AGREED._replace(label="two alone", colour=BLUE)
MOST_WALLS_TRIED = 30
ON_A_WALL = "That is not a cheat.", "Both ends must be on the track: drag the ring off the wall."


@diagram
def race(rows: Rows) -> Live:
    """Show a cheat whose ends can be dragged, with the honest route and the cheating one."""
    grid = from_rows(rows)
    start, end = start_and_end(grid)
    honest = _shortest_walk(grid, start, end)
    opening = _telling_cheat({cell: -time for time, cell in enumerate(honest)}, 2)

    def scene(a: Cell, b: Cell) -> Scene:
        is_cheat = ord("#") not in (grid[a], grid[b])
        before, after = (
            (_shortest_walk(grid, start, a), _shortest_walk(grid, b, end)) if is_cheat else ([], [])
        )

        def draw(ax: Axes) -> None:
            key: Key = [HONEST, CHEATING, CHEAT]
            board(ax, grid.shape, "One cheat, and the race that it makes", key)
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

    return QuickLive(
        scene,
        around_map(grid.shape, 36, below=30),
        "drag the two ends of the cheat, and find the best one that is only 2 steps long.",
        pointer=Pointer(grid.shape, drag=opening),
        page_hint="drag the cheat's ringed end, and find where it saves the most.",
        grid=grid,
    )


@diagram
def subtraction(
    rows: Rows,
    search: Callable[..., Mapping[Cell, int]],
    saving: Callable[[dict[Cell, int], Cell, Cell], int],
    parse: Parse,
) -> Live:
    """Show each cell's time to E, and what `saving` makes of a cheat whose ends can be dragged.

    `search(parse(rows), end)` returns the times, and `saving(times, start, end)` reads them.
    """
    rows = tidied(rows)
    grid = from_rows(rows)
    times = search(parse(rows), start_and_end(grid)[1])

    def scene(a: Cell, b: Cell) -> Scene:
        def draw(ax: Axes) -> None:
            board(ax, grid.shape, "The times from one search", [CHEAT])
            draw_maze(ax, grid, times)
            if a != b:
                CHEAT._replace(gap=0.55).join(ax, [(a, b)])

        if ord("#") in (grid[a], grid[b]):
            return Scene([draw], *ON_A_WALL)
        if a not in times or b not in times:
            return Scene([draw], "No saving.", "The search did not reach both ends of the cheat.")
        saved = saving(dict(times), a, b)
        cost = times[a] - times[b] - saved  # by the reader's rule, whatever that is
        worked = f"{times[a]} - {times[b]} {'+' if cost < 0 else '-'} {abs(cost)} = {saved}"
        return Scene(
            [draw],
            f"{worked} saved.".replace("-", "−"),
            "That is the start's time, less the end's, less the cost of the cheat itself.",
        )

    return QuickLive(
        scene,
        around_map(grid.shape, 36, below=30),
        "drag the cheat's ends, and read the subtraction.",
        pointer=Pointer(grid.shape, drag=_telling_cheat(times, 2)),
        page_hint="drag the ring, and read the subtraction.",
        grid=grid,
    )


@diagram
def offsets(
    rows: Rows,
    cross: Callable[[int], Collection[Cell]],
    diamond: Callable[[int], Collection[Cell]],
    cheats: Callable[..., Savings],
    parse: Parse,
) -> Live:
    """Compare the cheats that two shapes of offsets find, from a cell that can be dragged.

    `cross(length)` and `diamond(length)` give offsets. `cheats(parse(rows), offsets)` gives the
    cheats with those offsets that save time.
    """
    rows = tidied(rows)
    grid, first_length = from_rows(rows), 4
    cheats = partial(cheats, parse(rows))
    bent = cheats(diamond(first_length)).keys() - cheats(cross(first_length)).keys()
    starts = Counter(start for start, _ in sorted(bent))
    opening = max(starts, key=starts.__getitem__, default=start_and_end(grid)[0])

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
            f"At length {length} the cross finds {plural(len(found), 'cheat')}, "
            f"and the diamond {len(wanted):,}.",
            "The chosen cell is a wall, where no cheat starts."
            if grid[start] == ord("#")
            else f"Those are for the whole map. From the marked cell, the cross misses {here}.",
        )

    return QuickLive(
        scene,
        around_map(grid.shape, 36, below=30),
        "slide the length down to 2 and up again, or drag the cheat's start.",
        controls={"length": number("Cheat length", first_length, range(2, 13))},
        pointer=Pointer(grid.shape, drag={"start": opening}),
        grid=grid,
    )


@diagram
def histogram(count: Callable[..., int], cheats: Callable[..., Savings], course: object) -> Live:
    """Show a histogram of what cheats save, with sliders for their length and the threshold.

    `cheats(course, length)` maps each cheat to its saving. `count(course, length, threshold)`
    should give the blue bars' total.
    """
    count, cheats = partial(count, course), partial(cheats, course)
    lengths = range(2, 13)
    widest = Counter(cheats(lengths[-1]).values())
    longest, most = Longest(lengths[-1], tallied(widest)), int(max([2, *widest]))

    def scene(length: int, threshold: int) -> Scene:
        tally = Counter(cheats(length).values())

        def draw(ax: Axes) -> None:
            draw_histogram(ax, tallied(tally), threshold, "Cheats, by what they save", longest)

        counted = sum(tally[saving] for saving in tally if saving >= threshold)
        detail = f"The blue bars add up to that, for length {length} and threshold {threshold}."
        if (answer := count(length, threshold)) != counted:
            detail += f" But your function that counts them gives {answer}."
        return Scene([draw], f"Counted: {plural(counted, 'cheat')}.", detail)

    return QuickLive(
        scene,
        Layout(460, 300, [(62, 28, 388, 228)]),
        "move each slider in turn: one changes the bars, and the other only moves the cut.",
        controls={
            "length": number("Cheat length", lengths[-1], lengths),
            "threshold": number("Threshold", 10, range(1, most + 2)),
        },
    )


@diagram
def walls(
    corridor: Rows, one: Callable[..., Savings], two: Callable[..., Savings], parse: Parse
) -> Live:
    """Compare two ways of finding cheats, on a maze whose walls a click opens and closes.

    `one` and `two` take `parse(rows)`, and give the cheats that one search and two searches find.
    """
    corridor = tidied(corridor)
    shape = (original := from_rows(corridor)).shape

    def both(rows: Rows) -> tuple[Savings, Savings] | None:
        course = parse(rows)
        try:
            return one(course), two(course)
        except LookupError:  # This is how the story's code fails when it finds no route.
            start, end = start_and_end(grid := from_rows(rows))
            if times_from(grid, end)[start] == UNREACHED:
                return None
            raise

    def overcount(rows: Rows) -> int:
        by_one, by_two = both(rows) or ({}, {})
        return len(by_one.keys() - by_two.keys())

    def scene(rows: Rows, was_refused: bool) -> Scene:
        grid, found = from_rows(rows), both(rows)
        by_one, by_two = found or ({}, {})

        def draw(ax: Axes) -> None:
            overlooked = by_two.keys() - by_one.keys()
            key: Key = [OPENED, AGREED, PHANTOM, *([OVERLOOKED] if overlooked else [])]
            board(ax, shape, "Cheats by one search, and by two", key)
            draw_maze(ax, grid)
            OPENED.at(ax, cells_where((grid != original) & (grid == ord("."))))
            AGREED.join(ax, by_one.keys() & by_two.keys())
            PHANTOM.join(ax, by_one.keys() - by_two.keys())
            OVERLOOKED.join(ax, overlooked)

        if was_refused:
            return Scene([draw], "S and E have to stay.", "Click any other cell.")
        if not found:
            return Scene([draw], "There is no route from S to E.", "Open a wall, or press Reset.")
        disputed = {cheat for cheat, _ in by_one.items() ^ by_two.items()}
        return Scene(
            [draw],
            f"Cheats counted: {len(by_one)} with one search, and {len(by_two)} with two.",
            f"They disagree about {plural(len(disputed), 'cheat')}."
            if disputed
            else "They agree on every cheat.",
        )

    def click(values: Values, cell: Cell) -> Values:
        other = {"#": ".", ".": "#"}.get(values["rows"][cell[0]][cell[1]])
        changed = with_cell(values["rows"], cell, other) if other else values["rows"]
        return {"rows": changed, "was_refused": not other}

    inner = [(r + 1, c + 1) for r, c in cells_where(original[1:-1, 1:-1] == ord("#"))]
    opened = [with_cell(corridor, cell, ".") for cell in inner[::-1][:MOST_WALLS_TRIED]]
    opening = max([corridor, *opened], key=overcount)
    return QuickLive(
        scene,
        around_map(shape, 36, below=30),
        "click to open and close walls, and see when the two counts part.",
        pointer=Pointer(shape, click=click),
        state={"rows": opening, "was_refused": False},
        page_hint="click to open or close a wall, and see when the two counts agree.",
        grid=original,
    )


def _shortest_walk(grid: Grid, start: Cell, end: Cell) -> list[Cell]:
    times, walk = times_from(grid, end), [start]
    for time in reversed(range(times[start])):
        walk.append(min(cells_where(times == time), key=partial(_length, walk[-1])))
    return walk


def _telling_cheat(to_go: Mapping[Cell, int], length: int) -> dict[str, Cell]:
    """Choose the ends of an opening cheat: it saves time, but leaves a better one to find."""
    span = range(-length, length + 1)
    near = [(down, right) for down in span for right in span if abs(down) + abs(right) == length]
    ends = ((a, (a[0] + down, a[1] + right)) for a in to_go for down, right in near)
    gains = sorted((to_go[a] - to_go[b], a, b) for a, b in ends if b in to_go)
    useful = [gain for gain in gains if gain[0] > length] or gains
    a, b = useful[2 * len(useful) // 5][1:] if useful else (min(to_go), max(to_go))
    return {"a": a, "b": b}


def _outline(start: Cell, offsets: Collection[Cell]) -> list[tuple[Point, Point]]:
    """Return the line segments that outline the cells that these offsets reach from `start`."""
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
