"""Whether a map keeps the assumption that each day's quick solution makes."""

import numpy as np

from helpers.day08.engine import find_antinodes
from helpers.day10.engine import answers
from helpers.day20.engine import measure
from helpers.errors import InputError
from helpers.grids import Grid


def _offsets_are_coprime(grid: Grid) -> str:
    broken = "Assumption: coprime offsets. Broken, so stepping skips some cells."
    stepped = find_antinodes(grid, "stepped")
    try:
        literal = find_antinodes(grid, "literal")
    except InputError as error:  # Only extra stops can have taken it over the limit.
        return f"{broken} {error}"
    if literal.visits == stepped.visits:
        return "Assumption: coprime offsets. Kept, so the stepped and literal rules agree."
    return f"{broken} The literal rule gives {literal.part1.sum():,} and {literal.part2.sum():,}."


def _trails_never_rejoin(grid: Grid) -> str:
    score, rating = answers(grid)
    return "Assumption: trails never rejoin. " + (
        "Kept, so a visited set changes nothing."
        if score == rating
        else f"Broken, so a visited set would cut part 2 from {rating:,} to {score:,}."
    )


def _no_detours(grid: Grid) -> str:
    race = measure(grid)
    detours = np.count_nonzero(race.from_start + race.to_end > race.best)
    return "Assumption: no dead ends or detours. " + (
        f"Broken: the best route misses {detours:,} of the reachable cells, "
        "so one search from E can overcount."
        if detours
        else "Kept, so one search from E is enough."
    )


ASSUMPTIONS = {8: _offsets_are_coprime, 10: _trails_never_rejoin, 20: _no_detours}
