"""Whether a map keeps the assumption that each day's quick solution rests on."""

import numpy as np

from . import antennas, race, trails
from .errors import InputError
from .grids import Grid


def describe_assumption(day: int, grid: Grid) -> str:
    return {8: _coprime_offsets, 10: _trails_never_rejoin, 20: _single_route}[day](grid)


def _coprime_offsets(grid: Grid) -> str:
    broken = "Broken: some offsets share a factor, so stepping skips cells on their lines."
    stepped = antennas.find_antinodes(grid, "stepped")
    try:
        literal = antennas.find_antinodes(grid, "literal")
    except InputError as error:  # Only extra stops can have taken it over the limit.
        return f"{broken} {error}"
    if literal.visits == stepped.visits:
        return "Kept: every offset is coprime, so the stepped and literal rules agree."
    return f"{broken} The literal rule gives {literal.part1.sum():,} and {literal.part2.sum():,}."


def _trails_never_rejoin(grid: Grid) -> str:
    score, rating = trails.answers(grid)
    if score == rating:
        return "Kept: no two trails from one trailhead rejoin, so a visited set changes nothing."
    return (
        f"Broken: trails split and rejoin, so a visited set would cut part 2 from {rating:,} "
        f"to {score:,}."
    )


def _single_route(grid: Grid) -> str:
    course = race.measure(grid)
    is_detour = course.from_start + course.to_end > course.best
    if not (detours := np.count_nonzero(is_detour)):
        return "Kept: every reachable cell lies on a best route, so one search from E is enough."
    return (
        f"Broken: the best route misses {detours:,} of the reachable cells, "
        "so one search from E can overcount."
    )
