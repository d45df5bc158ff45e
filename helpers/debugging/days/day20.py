"""Finding a day 20 program's bug: keep one stretch of the corridor, and wall up the rest."""

from collections.abc import Iterator
from itertools import chain, islice, product
from math import dist
from random import Random

import numpy as np

from ...core.grids import STEPS, Cell, Grid, cells_where, from_rows
from ...day20.engine import SHORT_CHEAT, THRESHOLD, answers, measure
from ...day20.maps import generate
from ...day20.savings import Tally, opening_options
from ...days import Options
from . import Casebook
from . import day20_mistakes as mistakes
from .shrinking import Clue, Probe, keeping, narrow, prune

MOST_LONE_CHEATS = 14
LARGEST_EXAMPLE = 70  # cells a side


def is_like_real(grid: Grid) -> bool:
    """Day 16's maze is as large, but branches."""
    return 3 * len(_corridor(grid)) > grid.size


def like_real(side: int, rng: Random, options: Options) -> Grid:
    grid = from_rows(["".join(row) for row in generate(side, rng)])
    grid = np.ascontiguousarray(np.rot90(grid, rng.randrange(4)))
    path = _corridor(grid)
    for _ in "SE":  # A bug at either end may show only in a cheat that just saves enough.
        path = path[_first_close_call(path, options.get("threshold", THRESHOLD)) :][::-1]
    return _stretch(grid, path)


def _first_close_call(path: list[Cell], threshold: int) -> int:
    """An early stop from which a cheat of 2 saves the least that counts, or else 0."""
    span = threshold + threshold % 2 + SHORT_CHEAT
    stops = range(0, min(len(path) // 10, len(path) - span), 2)
    return next((n for n in stops if dist(path[n], path[n + span]) == SHORT_CHEAT), 0)


def shrink(grid: Grid, probe: Probe) -> Grid:
    if not (path := _corridor(grid)):
        ends, track = cells_where(grid > ord("A")), cells_where(grid == ord("."))
        kept = prune(track, lambda cells: probe.fails(keeping(grid, ends + cells, "#")))
        return keeping(grid, ends + kept, "#")

    if (probe.error(grid) or 0) < 0:  # A map with one cheat leaves no doubt which was missed.
        for lone in _lone_maps(grid, probe):
            for turned in lone, lone.T.copy():
                if probe.fails(turned):
                    return turned

    def fails(stops: list[int]) -> bool:
        return len(stops) > 1 and probe.fails(_stretch(grid, path[stops[0] : stops[-1] + 1]))

    stops = sorted(
        {*range(0, len(path), 2), len(path) - 1}
    )  # S and E keep to odd rows and columns.
    while (shorter := narrow(stops, fails)) != stops:
        stops = shorter
    return _stretch(grid, path[stops[0] : stops[-1] + 1])


def clue(grid: Grid, probe: Probe) -> Clue:
    """Suspect the cheat between the ends of a stretch that is wrong only while it is whole."""
    path = _corridor(grid)
    for first, spare in product((0, 1), repeat=2) if len(path) > 4 else ():
        part = path[first : len(path) - spare]
        error = probe.error(stretch := _stretch(grid, part))
        if error not in (1, -1):
            continue
        right = answers(stretch, **probe.options)[probe.part - 1]
        length = abs(part[0][0] - part[-1][0]) + abs(part[0][1] - part[-1][1])
        saving = len(part) - 1 - length
        counts = length <= _longest(probe) and saving >= probe.options["threshold"]
        cheat = f"the cheat from {part[0]} to {part[-1]}, which is {length} long and saves {saving}"
        if right == 1 and error == -1 and counts:
            return Clue(f"It misses {cheat}.{_blame_an_end(stretch, probe)}", [(part[0], part[-1])])
        # Walling a cell can move a bug that depends on walls, so a rival cheat leaves it in doubt.
        is_plain = error == 1 and (right == 1 or not counts)
        if is_plain and all(probe.error(_stretch(grid, p)) == 0 for p in (part[1:], part[:-1])):
            text = f"It counts {cheat}, " + ("twice." if counts else "and should not.")
            return Clue(text + _blame_an_end(stretch, probe), [(part[0], part[-1])])
    return Clue()


def _blame_an_end(grid: Grid, probe: Probe) -> str:
    """The cheat runs from S to E. If moving one of those away mends it, the cause is there."""
    tries = {"starts at S": "S", "ends at E": "E", "starts at S and ends at E": "SE"}
    for where, letters in tries.items():
        moves = [grid]
        for letter in letters:
            moves = [moved for each in moves for moved in _moved_back(each, letter, probe)]
        if moves and probe.error(moves[0]) == 0:
            return (
                f" The cause is that this cheat {where}: "
                f"with {' and '.join(letters)} one cell further out, the program is right."
            )
    return ""


def _moved_back(grid: Grid, letter: str, probe: Probe) -> Iterator[Grid]:
    """Each way to make the corridor one cell longer at that end, with no new cheat."""
    [(row, column)] = cells_where(grid == ord(letter))
    before = len(_corridor(grid)) + 1, answers(grid, **probe.options)[probe.part - 1]
    for cell in ((row + down, column + right) for down, right in STEPS):
        if 0 < min(cell) <= max(cell) < min(grid.shape) - 1 and grid[cell] == ord("#"):
            moved = grid.copy()
            moved[row, column], moved[cell] = ord("."), ord(letter)
            if (len(_corridor(moved)), answers(moved, **probe.options)[probe.part - 1]) == before:
                yield moved


def unusual(grid: Grid) -> dict[str, Grid]:
    path, dead_end = _corridor(grid), grid.copy()
    dead_end[path[0]], dead_end[path[len(path) // 4 * 2]] = ord("."), ord("S")
    return {"a dead end": dead_end}


def _longest(probe: Probe) -> int:
    return SHORT_CHEAT if probe.part == 1 else int(probe.options["cheat_length"])


def _corridor(grid: Grid) -> list[Cell]:
    """The track from S to E, or nothing if it is not a single corridor."""
    race = measure(grid)
    cells = cells_where(grid != ord("#"))
    return sorted(cells, key=race.from_start.item) if len(cells) == race.best + 1 else []


def _stretch(grid: Grid, cells: list[Cell]) -> Grid:
    stretch = np.full_like(grid, ord("#"))
    stretch[tuple(np.transpose(cells))] = ord(".")
    stretch[cells[0]], stretch[cells[-1]] = b"SE"
    return stretch


def _lone_maps(grid: Grid, probe: Probe) -> list[Grid]:
    """First a few whose S and E can be moved back, since only such an end can be blamed."""

    def of(maze: Grid) -> list[Grid]:
        path, canvas = _corridor(maze), max(grid, maze, key=len)
        return [_stretch(canvas, path[a : b + 1]) for a, b in _lone_cheats(path, probe)]

    # A smaller maze seldom has room to move the ends of a cheat of 20.
    others = (like_real(31, Random(n), {}) for n in range(8) if len(grid) == grid.shape[1] > 20)
    lones = chain.from_iterable(map(of, chain([grid], others)))
    movable = (lone for lone in lones if all(list(_moved_back(lone, end, probe)) for end in "SE"))
    return [*islice(movable, 4), *of(grid)]


def _lone_cheats(path: list[Cell], probe: Probe) -> Iterator[tuple[int, int]]:
    """Stretches whose only cheat joins their ends, with as many shapes of cheat as there are."""
    cells, shapes, nearest_end = np.array(path[:4000]), {}, len(path)
    for first in reversed(range(len(cells))):
        offsets = cells[first:nearest_end] - cells[first]
        lengths = abs(offsets).sum(axis=1)
        savings = np.arange(len(lengths)) - lengths
        ends = np.flatnonzero(
            (lengths <= _longest(probe)) & (savings >= probe.options["threshold"])
        )
        if len(ends):
            nearest_end = first + int(ends[0])
            if first % 2 == nearest_end % 2 == 0:
                shapes[lengths[ends[0]], *np.sign(offsets[ends[0]])] = first, nearest_end
    by_length = [shapes[shape] for shape in sorted(shapes, reverse=True)]
    yield from by_length[:: max(1, -(-len(by_length) // MOST_LONE_CHEATS))]


def assumption(grid: Grid) -> str:
    race = measure(grid)
    detours = np.count_nonzero(race.from_start + race.to_end > race.best)
    return "Assumption: no dead ends or detours. " + (
        f"Broken: the best route misses {detours:,} of the reachable cells, "
        "so one search from E can overcount."
        if detours
        else "Kept, so one search from E is enough."
    )


def right_with(grid: Grid, part: int, answer: int, options: Options) -> str:
    """The examples use low thresholds, which are easily mixed up."""
    if max(grid.shape) > LARGEST_EXAMPLE or not answer:
        return ""
    by_half = Tally(measure(grid)).up_to(SHORT_CHEAT if part == 1 else options["cheat_length"])
    halves = np.flatnonzero(by_half[::-1].cumsum()[::-1] == answer)
    return f"threshold {2 * halves[-1]}" if len(halves) else ""


CASEBOOK = Casebook(
    mistakes=mistakes.MISTAKES,
    imitator=mistakes.imitator,
    is_plain_python=False,
    can_combine=mistakes.can_combine,
    example_options={"threshold": 2, "cheat_length": 3},
    opening_options=opening_options,
    right_with=right_with,
    assumption=assumption,
    is_like_real=is_like_real,
    like_real=like_real,
    trials=4,
    small_sides=(21, 21, 25, 25, 31, 31, 41, 41, 61, 61),
    blank="#",
    shrink=shrink,
    clue=clue,
    unusual=unusual,
    picture="helpers.debugging.days.pictures:cheats",
)
