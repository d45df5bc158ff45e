"""Finding a day 20 program's bug: keep one stretch of the corridor, and wall up the rest."""

from itertools import product
from math import dist
from random import Random

import numpy as np

from aoc2024_tools.check.days.day20_stretches import MOST_LISTED, with_few_cheats
from aoc2024_tools.check.shrinking import Clue, Probe, TrialMaps, keeping, narrow, prune
from aoc2024_tools.check.trials import Job
from helpers.day20.engine import SHORT_CHEAT, THRESHOLD, UNREACHED, answers, measure
from helpers.day20.maps import generate
from helpers.day20.savings import Cheat, best_cheat
from helpers.days import Options
from helpers.grids import Cell, Grid, cells_where, from_rows

ROOMY = 61  # cells a side, for a maze to have cheats of every length
MOST_DRAWN = 20  # mazes, to find one with a cheat that just saves enough


def is_like_real(grid: Grid) -> bool:
    """Whether the track is one long corridor. Day 16's maze is as large, but branches."""
    return 3 * len(_corridor(grid)) > grid.size


def like_real(side: int, rng: Random, options: Options) -> Grid:
    """Make a maze like a real input, if possible with cheats at S and E on the threshold."""
    threshold = options.get("threshold", THRESHOLD)
    for _ in range(MOST_DRAWN):
        grid = from_rows(["".join(row) for row in generate(side, rng)])
        grid = np.ascontiguousarray(np.rot90(grid, rng.randrange(4)))
        backwards = _from_a_close_call(_corridor(grid), threshold)[::-1]
        path = _from_a_close_call(backwards, threshold)[::-1]
        if _close_calls(path, threshold) or len(path) <= threshold:
            break
    return _stretch(grid, path)


def _close_calls(path: list[Cell], threshold: int) -> list[int]:
    """List the places along the track where a 2-step cheat only just reaches the threshold."""
    span = threshold + threshold % 2 + SHORT_CHEAT
    places = range(len(path) - span)
    return [place for place in places if dist(path[place], path[place + span]) == SHORT_CHEAT]


def _from_a_close_call(path: list[Cell], threshold: int) -> list[Cell]:
    """Cut the path to start at a cheat that only just saves enough, if one comes early."""
    early_stops = range(0, len(path) // 10, 2)  # S and E keep to odd rows and columns.
    places = [place for place in _close_calls(path, threshold) if place in early_stops]
    return path[min(places, default=0) :]


def shrink(grid: Grid, probe: Probe) -> Grid:
    if not (path := _corridor(grid)):
        ends, track = cells_where(grid > ord("A")), cells_where(grid == ord("."))
        kept = prune(track, lambda cells: probe.fails(keeping(grid, ends + cells, "#")))
        return keeping(grid, ends + kept, "#")

    job, paths = probe.job, [path]
    if takes_any_size := len(grid) < job.day.side:
        paths.append(_corridor(like_real(ROOMY, Random(0), job.options)))

    def as_map(cells: list[Cell]) -> Grid:
        return _alone(cells) if takes_any_size else _stretch(grid, cells)

    # Prefer a stretch with few cheats, even if the error there is in the other direction.
    stretches = with_few_cheats(paths, _longest(job), job.options["threshold"])
    tests = product((probe.fails, probe.miscounts), stretches)
    shows_it, path = next(((test, s) for test, s in tests if test(as_map(s))), (probe.fails, path))

    def fails(stops: list[int]) -> bool:
        return len(stops) > 1 and shows_it(as_map(path[stops[0] : stops[-1] + 1]))

    # S and E keep to odd rows and columns.
    stops = sorted({*range(0, len(path), 2), len(path) - 1})
    while (shorter := narrow(stops, fails)) != stops:
        stops = shorter
    least = as_map(path[stops[0] : stops[-1] + 1])
    return least if fails(stops) else grid


def _longest(job: Job) -> int:
    return int(SHORT_CHEAT if job.part == 1 else job.options["cheat_length"])


def clue(grid: Grid, got: int, probe: Probe) -> Clue:
    """Describe the cheats that a failing map should count, as a clue for the reader."""
    length, threshold = _longest(probe.job), probe.job.options["threshold"]
    if answers(grid, threshold, length)[1] > MOST_LISTED:
        return Clue("Its cheats are too many to list.")
    race = measure(grid)
    track = cells_where(race.from_start != UNREACHED)
    bests = [*filter(None, (best_cheat(race, start, length) for start in track))]
    cheats = []
    for start in (best.start for best in bests if best.saving >= threshold):
        for end in track:
            steps = abs(start[0] - end[0]) + abs(start[1] - end[1])
            saving = int(race.best - race.from_start[start] - steps - race.to_end[end])
            if steps <= length and saving >= threshold:
                cheats.append(Cheat(start, end, steps, saving))
    if not cheats:
        most = max((best.saving for best in bests), default=0)
        return Clue(
            f"No cheat of up to {length} steps saves more than {most}, let alone {threshold}."
        )
    listed = "; ".join(
        f"from {start} to {end}, which is {steps} long and saves {saving}"
        for start, end, steps, saving in cheats
    )
    noun = "cheat" if len(cheats) == 1 else "cheats"
    text = f"It misses the {noun} {listed}."
    if got:
        text = f"The rules count the {noun} {listed}. Print those that it counts, and compare."
    return Clue(text, [cheat[:2] for cheat in cheats], names_cells=True)


def _corridor(grid: Grid) -> list[Cell]:
    """The track's cells in order from S to E, or an empty list if it is not a single corridor."""
    race = measure(grid)
    cells = cells_where(grid != ord("#"))
    return sorted(cells, key=race.from_start.item) if len(cells) == race.best + 1 else []


def _alone(cells: list[Cell]) -> Grid:
    """Build the smallest square, walled maze that has just this stretch of track."""
    moved = np.array(cells) - (np.min(cells, axis=0) - 1) // 2 * 2
    side = (moved.max() + 2) | 1
    return _stretch(np.empty((side, side), np.uint8), [(row, column) for row, column in moved])


def _stretch(grid: Grid, cells: list[Cell]) -> Grid:
    stretch = np.full_like(grid, ord("#"))
    stretch[tuple(np.transpose(cells))] = ord(".")
    stretch[cells[0]], stretch[cells[-1]] = b"SE"
    return stretch


TRIAL_MAPS = TrialMaps(
    is_like_real=is_like_real,
    like_real=like_real,
    trials=4,
    small_sides=(21, 21, 25, 25, 31, 31, 41, 41, 61, 61),
    blank="#",
    shrink=shrink,
    clue=clue,
)
