"""Ten times the side, and long use. Each job has its own process, so that its memory is its own."""

import gc
import multiprocessing
import re
from pathlib import Path
from statistics import median

from helpers import solve
from helpers.day08.engine import count_pairs, find_antinodes
from helpers.days import all_days, get_day
from helpers.errors import MAX_SIDE
from helpers.generate import generate
from helpers.reading import read

from .measuring import seconds, table, written

PUZZLE_SIZES = {day.number: day.side for day in all_days()}
SLIDERS = {8: "scan", 10: "trailhead", 20: "threshold"}


def mebibytes(field):
    """From Linux's account of this process: VmRSS is memory in use, and VmHWM its peak."""
    return int(re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def in_own_process(job, *arguments):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(job, arguments)


def work_in(day, text):
    grid = read(get_day(day), text).grid
    return count_pairs(grid) + find_antinodes(grid, "stepped").visits if day == 8 else grid.size


def solve_each(day, texts):
    solve(day, texts[0])
    times = [median(seconds(solve, day, text) for _ in range(15)) for text in texts]
    return times, mebibytes("VmHWM")


def move_slider(day, text, moves):
    from helpers.explorers import explore  # Not at the top: it would add to solve_each's memory.

    made = []
    opening = seconds(lambda: made.append(explore(day, text)))
    slider = made[0].controls[SLIDERS[day]].field

    def sweep(count):
        values = [slider.max - (1 + 37 * move) % (slider.max - slider.min) for move in range(count)]
        taken = median(seconds(setattr, slider, "value", value) for value in values)
        gc.collect()
        return taken, mebibytes("VmRSS")

    _, before = sweep(moves // 5)
    move, after = sweep(moves)
    return opening, move, after - before, mebibytes("VmHWM")


def report(arguments):
    row = table("Ten times the side", "Day", "Sides", "Times", "Per unit of work", "Peak memory")
    for day, side in PUZZLE_SIZES.items():
        sides = side, 10 * side + side % 2
        texts = [generate(day, size) for size in sides]
        times, peak = in_own_process(solve_each, day, texts)
        small, large = (t / work_in(day, text) for t, text in zip(times, texts, strict=True))
        both = ", ".join(map(str, sides)), ", ".join(map(written, times))
        row(day, *both, f"{large / small:.2f}x", f"{peak:.0f} MiB")

    row = table("Long use", "Day", "Side", "Opening", "Move", "Moves", "Growth", "Peak memory")
    for day, largest in {8: 500, 10: MAX_SIDE, 20: MAX_SIDE - 1}.items():
        for side, moves in (PUZZLE_SIZES[day], 1000), (largest, 10):
            opening, move, growth, peak = in_own_process(
                move_slider, day, generate(day, side), moves
            )
            memory = f"{growth:+.1f} MiB", f"{peak:.0f} MiB"
            row(day, side, written(opening), written(move), moves, *memory)
