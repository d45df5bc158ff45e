"""Day 20's known mistakes, and a solver with a switch for each. With none set, it is right."""

import numpy as np

from ..core.grids import Grid
from ..days import KnownMistake
from . import engine

# fmt: off
MISTAKES = [
    KnownMistake("Cheat's own steps not paid for", (1, 2),
          "The saving is the difference of two distances, as if the cheat took no time.",
          "Subtract the cheat's Manhattan length too.",
          "###### #S#E.# #.##.# #....# ######", [{"free_steps": True}]),
    KnownMistake("> for >=", (1, 2),
          "Cheats that save exactly the threshold are left out.",
          "Count a cheat when saving >= threshold.",
          "##### #S#E# #...# #####", [{"strict": True}]),
    KnownMistake("Radius one short", (1, 2),
          "Cheats of the full length are never tried.",
          "A range stops before its end: go to length + 1.",
          "##### #S#E# #.#.# #...# #####", [{"extra_reach": -1}]),
    KnownMistake("Radius one long", (1, 2),
          "Cheats may be one step longer than allowed.",
          "The step back onto the track is part of the length.",
          "###### #....# #E##.# ##S..# ######", [{"extra_reach": 1}]),
    KnownMistake("A square for the diamond", (1, 2),
          "Rows and columns are each limited to the length, but their sum is not.",
          "Keep an offset only if abs(rows) + abs(columns) <= length.",
          "###### #....# #.##.# #E#S.# ######", [{"square": True}]),
    KnownMistake("Axes only", (1, 2),
          "Cheats go straight along a row or a column, and never turn.",
          "Apply the row and column offsets together.",
          "##### #.E## #.#S# #...# #####", [{"off_axes": 0}]),
    KnownMistake("Axes counted twice", (1, 2),
          "Four sign pairs make each offset on an axis twice, because -0 is 0.",
          "Put the offsets in a set.",
          "##### #S#E# #...# #####", [{"on_axes": 2}]),
    KnownMistake("Both directions counted", (1, 2),
          "Each pair of cells is counted from both ends, though one way loses time.",
          "Subtract the distances without abs(), or visit each pair once.",
          "##### #S#E# #...# #####", [{"both_ways": True}]),
    KnownMistake("Full length only", (2,),
          "Only cheats of exactly the greatest length are counted.",
          "Try every length up to the limit.",
          "##### #S#E# #...# #####", [{"full_length_only": True}]),
    KnownMistake("One search on a branching track", (1, 2),
          "A cheat out of a dead end is credited with time that the racer never had to spend.",
          "Search from S too: saving = best - (from S + length + to E).",
          "##### #S..# #.#E# #####", [{"one_search": True}]),
]
# fmt: on


def mistaken(
    grid: Grid,
    part: int,
    *,
    threshold: int,
    cheat_length: int,
    free_steps: bool = False,
    strict: bool = False,
    extra_reach: int = 0,
    square: bool = False,
    on_axes: int = 1,  # how often such a cheat is counted
    off_axes: int = 1,
    both_ways: bool = False,
    full_length_only: bool = False,
    one_search: bool = False,
) -> int:
    course = engine.measure(grid)
    length = (engine.SHORT_CHEAT if part == 1 else cheat_length) + extra_reach
    down, right, steps = engine.diamond(max(0, length * (1 + square)), grid.shape)
    is_kept = steps == length if full_length_only else np.maximum(abs(down), abs(right)) <= length
    down, right, steps = down[is_kept], right[is_kept], steps[is_kept]
    offsets = engine.Offsets(down, right, steps * (not free_steps))
    weights = np.where((down == 0) | (right == 0), on_axes, off_axes)

    if one_search:  # It takes a cell's distance to E for the time still left in the engine.
        farthest = int(course.to_end.max())
        course = course._replace(from_start=farthest - course.to_end, best=farthest)
    backwards = course._replace(from_start=course.to_end, to_end=course.from_start)
    return sum(
        int(engine.cheats_by_offset(direction, offsets, threshold + strict) @ weights)
        for direction in ([course, backwards] if both_ways else [course])
    )
