"""Maps for tests: shipped, constructed and random."""

from pathlib import Path

import numpy as np
from hypothesis import assume
from hypothesis import strategies as st

from helpers.generate import generate

from . import brute_force

ROOT = Path(__file__).parents[1]
DAYS = 8, 10, 20
NOTEBOOKS = *DAYS, "help"
SMALL_ANSWERS = {8: (10, 20), 10: (3, 5), 20: (14, 260)}  # day 20's at threshold 1
DIAGRAMS = {
    8: ["pair", "collisions", "harmonics", "scan", "explore", "skipped"],
    10: ["landscape", "fill", "explore", "fill_again", "sweep"],
    20: [
        "race",
        "stack",
        "earliest_first",
        "search",
        "frontier",
        "subtraction",
        "offsets",
        "histogram",
        "explore",
        "plot",
        "walls",
    ],
}


def shipped(day, name="small"):
    return ROOT / "inputs" / f"day{day:02}_{name}.txt"


def notebook_path(day, root=ROOT):
    [path] = root.glob(
        "notebooks/help.ipynb" if day == "help" else f"notebooks/day{day:02}_*.ipynb"
    )
    return path


def small_options(day):
    return {"threshold": 1} if day == 20 else {}


def text_of(rows):
    return "".join("".join(row) + "\n" for row in rows)


def nonzero(array):
    return {tuple(cell): array[tuple(cell)] for cell in np.argwhere(array).tolist()}


def serpentine(cells, width):
    """One corridor of exactly `cells` cells, and those cells in order from S to E."""
    path, row = [], 0
    while len(path) < cells:
        columns = range(width) if row % 4 == 0 else range(width)[::-1]
        path += [(row, column) for column in columns] + [(row + 1, columns[-1])]
        row += 2
    path = path[:cells]
    rows = [["#"] * width for _ in range(path[-1][0] + 1)]
    for (r, c), character in zip(path, "S" + "." * (cells - 2) + "E", strict=True):
        rows[r][c] = character
    return text_of(rows), path


@st.composite
def grids(draw, alphabet, most=9):
    height, width = draw(st.integers(1, most)), draw(st.integers(1, most))
    rng = draw(st.randoms(use_true_random=True))  # Hypothesis seeds it.
    return [rng.choices(alphabet, k=width) for _ in range(height)]


def antenna_maps():
    return grids("." * 14 + "#aaA0", most=11).map(text_of)


@st.composite
def terrains(draw):
    """Slopes rising from a few low points, with some cells spoilt. Random digits have no trails."""
    rows = draw(grids("?" * 30 + ".0459", most=24))
    lows = draw(st.lists(st.tuples(st.integers(0, 20), st.integers(0, 20)), min_size=1, max_size=3))
    for r, row in enumerate(rows):
        for c, character in enumerate(row):
            if character == "?":
                row[c] = str(min(abs(r - a) + abs(c - b) for a, b in lows) % 10)
    return text_of(rows)


@st.composite
def mazes(draw):
    """Any walls at all: branches, dead ends, sealed pockets and no border."""
    rows = draw(grids("...##"))
    cells = [(r, c) for r in range(len(rows)) for c in range(len(rows[0]))]
    start = draw(st.sampled_from(cells))
    rows[start[0]][start[1]] = "S"
    reachable = sorted(brute_force.distances(text_of(rows), "S").keys() - {start})
    assume(reachable)
    end = draw(st.sampled_from(reachable))
    rows[end[0]][end[1]] = "E"
    return text_of(rows)


@st.composite
def corridors(draw):
    """One winding track, on rows and columns of any parity, and up to the edges."""
    rows, rng = draw(grids("#", most=14)), draw(st.randoms(use_true_random=True))
    cells = {(r, c) for r in range(len(rows)) for c in range(len(rows[0]))}
    path = [rng.choice(sorted(cells))]
    while onward := [
        near
        for near in brute_force.around(path[-1])
        if near in cells and set(path) & {near, *brute_force.around(near)} == {path[-1]}
    ]:
        path.append(rng.choice(onward))
    assume(len(path) > 1)
    for (r, c), character in zip(path, "S" + "." * (len(path) - 2) + "E", strict=True):
        rows[r][c] = character
    return text_of(rows)


def private_map(day):
    """It could be a puzzle input: turned round, it is not a map that we made."""
    return generate(day, seed=7)[::-1].lstrip() + "\n"
