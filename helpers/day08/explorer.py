"""Day 8's explorer: the antinode map, on which a chosen frequency shows its lines."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, islice

import numpy as np
from matplotlib.axes import Axes

from helpers.day08.engine import (
    FIRST_FREQUENCY,
    RULES,
    TO_THE_EDGE,
    count_pairs,
    find_antinodes,
    lines_of,
)
from helpers.day08.figures import ANTINODE, LINE, MISSED, draw_antennas, draw_flags, draw_lines
from helpers.diagrams import Live, Pointer, Scene
from helpers.drawing.artists import Mark, rule_cells
from helpers.drawing.axes import Key, board
from helpers.drawing.style import GREY, INK, PALE, plural
from helpers.grids import Cell, Grid, cells_where
from helpers.live.controls import choice, number
from helpers.live.frames import Layout

LAYOUT = Layout(490, 524, [(30, 28, 450, 450)])
CHOSEN = Mark("chosen cell", INK, "s", 1.0, least=11, is_hollow=True, zorder=7)
MOST_NAMED, MOST_LINES = 4, 300


def explorer(grid: Grid) -> Live:
    places = np.flatnonzero(grid >= FIRST_FREQUENCY)

    def scene(
        frequency: str, part: int, rule: str, harmonics: int, scan: int, row: int, column: int
    ) -> Scene:
        is_met = np.arange(len(places)) < scan
        if frequency != "all":
            is_met &= grid.flat[places] == ord(frequency)
        met = grid.copy()
        met.flat[places[~is_met]] = ord(".")
        stepped = find_antinodes(met, "stepped", harmonics).in_part(part)
        found = stepped if rule == "stepped" else find_antinodes(met, rule, harmonics).in_part(part)
        cell = row, column
        behind = list(islice(pairs_behind(met, cell, part, rule, harmonics), MOST_NAMED + 1))

        def draw(ax: Axes) -> None:
            missed = [] if rule == "stepped" else [MISSED]
            key: Key = [ANTINODE, LINE, CHOSEN, *missed]
            board(ax, grid.shape, "Antinodes line up with their pairs", key, ruler="{:.0f}")
            rule_cells(ax, grid.shape, PALE)
            draw_lines(ax, [pair[1:] for pair in behind])
            if frequency != "all":
                pairs = combinations(cells_where(met >= FIRST_FREQUENCY), 2)
                draw_lines(ax, islice(pairs, MOST_LINES))
            draw_flags(ax, ANTINODE._replace(size=0.9 if max(grid.shape) < 30 else 0.66), stepped)
            draw_flags(ax, MISSED, found & ~stepped)
            draw_antennas(ax, grid * (met != grid), GREY)
            draw_antennas(ax, met)
            CHOSEN.at(ax, [cell])

        names = [f"the {name!r} pair at {a} and {b}" for name, a, b in behind[:MOST_NAMED]]
        if len(behind) > MOST_NAMED:
            names.append("and more")
        return Scene(
            [draw],
            f"{plural(int(np.count_nonzero(found)), 'antinode')} in part {part}.",
            f"From {plural(count_pairs(met), 'pair')} of {plural(int(is_met.sum()), 'antenna')}. "
            + (
                f"Cell {cell} is an antinode of {'; '.join(names)}."
                if names
                else f"Cell {cell} is not one."
            ),
        )

    everything = find_antinodes(grid, "stepped")
    # Past this no pair's line grows. One more lets the literal rule take its last part-step.
    rooms = (np.maximum(lines.behind, lines.beyond) for lines in lines_of(grid, "stepped"))
    enough = 1 + max((int(room.max()) for room in rooms), default=0)
    frequencies = ["all", *map(chr, np.unique(grid.flat[places]))]
    offered = list(dict.fromkeys([*frequencies[:2], frequencies[-1]]))  # on a page
    antinodes = np.argwhere(everything.part1).tolist() or [[0, 0]]
    row, column = antinodes[len(antinodes) // 2]
    quarters = [len(places) * n // 4 for n in range(1, 4)]
    return Live(
        scene,
        LAYOUT,
        "pick one frequency and slide Harmonics up from 0, or click an antinode to see its pairs.",
        controls={
            "frequency": choice("Frequency", frequencies, "all", offered),
            "part": choice("Part", [1, 2], 2),
            "rule": choice("Rule", RULES, "stepped", ["stepped"]),
            "harmonics": number("Harmonics", enough, range(enough + 1), recorded=[0, 1, 2, 3, 5]),
            "scan": number("Scan", len(places), range(len(places) + 1), recorded=quarters),
            "row": number("Row", row, range(grid.shape[0]), recorded=[]),
            "column": number("Column", column, range(grid.shape[1]), recorded=[]),
        },
        pointer=Pointer(grid.shape, click=lambda _, cell: {"row": cell[0], "column": cell[1]}),
        page_hint="pick one frequency, and slide Harmonics up from 0. "
        f"This page offers {len(offered) - 1} of the map's {len(frequencies) - 1} frequencies.",
        is_limited=False,
    )


def pairs_behind(
    grid: Grid, cell: Cell, part: int, rule: str, harmonics: int = TO_THE_EDGE
) -> Iterator[tuple[str, Cell, Cell]]:
    """The frequency and the two antennas of each pair that makes `cell` an antinode."""
    # Only antennas on one line through the cell matter. Each gets its position along that line.
    lines: dict[tuple[str, Cell], list[tuple[int, Cell]]] = defaultdict(list)
    for antenna in cells_where(grid >= FIRST_FREQUENCY):
        down, right = antenna[0] - cell[0], antenna[1] - cell[1]
        if position := math.gcd(down, right) * (1 if antenna > cell else -1):
            direction = down // position, right // position
            lines[chr(grid[antenna]), direction].append((position, antenna))

    for (frequency, _), on_line in lines.items():
        if frequency == chr(grid[cell]):
            on_line = sorted([*on_line, (0, cell)])
        for (a, first), (b, second) in combinations(on_line, 2):
            near, far = sorted((abs(a), abs(b)))
            gap, is_between = b - a, a < 0 < b
            if rule == "stepped" and near % gap:
                continue
            is_twice_as_far, is_in_reach = far == 2 * near, is_between or near <= harmonics * gap
            if is_twice_as_far if part == 1 else is_in_reach:
                yield frequency, first, second
