"""Day 8's explorer: the antinode map, on which a chosen frequency shows its lines."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import combinations, islice

import numpy as np
from matplotlib.axes import Axes

from helpers.day08.engine import (
    FIRST_FREQUENCY,
    RULES,
    TO_THE_EDGE,
    Antinodes,
    count_pairs,
    find_antinodes,
    lines_of,
)
from helpers.day08.figures import ANTINODE, LINE, MISSED, draw_antennas, draw_flags, draw_lines
from helpers.diagrams import Live, Pointer, Scene
from helpers.drawing.artists import Labels, Mark, rule_cells
from helpers.drawing.axes import Key, board
from helpers.drawing.style import GREY, INK, LARGEST_LABELLED, NAVY, PALE, RED, plural
from helpers.grids import Cell, Flags, Grid, cells_where
from helpers.live.controls import choice, minor, number, only_if
from helpers.live.diagram import QuickLive
from helpers.live.frames import Layout
from helpers.live.pointing import Values

LAYOUT = Layout(490, 524, [(30, 28, 450, 450)])
CHOSEN = Mark("chosen cell", INK, "s", 1.0, least=11, is_hollow=True, zorder=7)
ENLARGED = Mark("antenna", NAVY, "s", least=12, zorder=4)
UNDERNEATH = ANTINODE._replace(least=19, edge=INK, zorder=3.8)
OTHER = Mark("others' antinodes", "#d9dce1", size=0.42, zorder=1.2)
CROWDED = ANTINODE._replace(size=0.66)
RAY = LINE._replace(colour=NAVY, width=1.1)
POINTED_RAY = LINE._replace(label="through the chosen cell", colour=RED, width=1.3, zorder=1.6)
POINTED = Mark("its antennas", RED, "s", 0.85, least=7, zorder=3.5)
ALL = "all"
MOST_NAMED, MOST_PAIRS_DRAWN, MOST_ENLARGED = 4, 300, 12


def explorer(grid: Grid, rule: str = "stepped") -> Live:
    places = np.flatnonzero(grid >= FIRST_FREQUENCY)

    def antennas_of(frequency: str, scan: int) -> Grid:
        is_met = np.arange(len(places)) < scan
        if frequency != ALL:
            is_met &= grid.flat[places] == ord(frequency)
        met = grid.copy()
        met.flat[places[~is_met]] = ord(".")
        return met

    @lru_cache(maxsize=4)  # A move changes the whole map's antinodes, or the chosen ones, or none.
    def antinodes_of(frequency: str, scan: int, rule: str, harmonics: int) -> Antinodes:
        return find_antinodes(antennas_of(frequency, scan), rule, harmonics)

    def scene(
        frequency: str,
        part: int,
        harmonics: int,
        scan: int,
        rule: str,
        row: int,
        column: int,
        was_clicked: bool,
    ) -> Scene:
        everyone, chosen = antennas_of(ALL, scan), antennas_of(frequency, scan)
        whole = antinodes_of(ALL, scan, rule, harmonics).in_part(part)
        found = antinodes_of(frequency, scan, rule, harmonics).in_part(part)
        stepped = antinodes_of(frequency, scan, "stepped", harmonics).in_part(part)
        is_small = max(grid.shape) <= LARGEST_LABELLED
        in_view = grid if is_small else antennas_of(frequency, len(places))
        cell, behind = (row, column), []
        if is_pointed := was_clicked or cell != (0, 0):
            behind = [*islice(pairs_behind(everyone, cell, part, rule, harmonics), MOST_NAMED + 1)]

        def draw(ax: Axes) -> None:
            key: Key = [ANTINODE] if frequency == ALL else [ENLARGED, ANTINODE, OTHER]
            key = key if rule == "stepped" else [*key, MISSED._replace(label="missed")]
            board(ax, grid.shape, "Antinodes line up with their antennas", key, ruler="{:.0f}")
            rule_cells(ax, grid.shape, PALE)
            draw_antennas(ax, np.where(chosen == in_view, 0, in_view), GREY, "faded")
            draw_lines(ax, [pair[1:] for pair in behind], POINTED_RAY)
            POINTED.at(ax, [antenna for pair in behind for antenna in pair[1:]])
            draw_flags(ax, MISSED._replace(zorder=3), found & ~stepped)
            if frequency == ALL:
                draw_flags(ax, CROWDED if max(grid.shape) > 30 else ANTINODE, stepped)
                draw_antennas(ax, chosen)
            else:
                draw_flags(ax, OTHER, whole & ~found)
                _draw_star(ax, chosen, stepped)
            CHOSEN.at(ax, [cell] if is_pointed else [])

        pairs, total = count_pairs(chosen), int(np.count_nonzero(whole))
        antennas = plural(int(np.count_nonzero(chosen >= FIRST_FREQUENCY)), "antenna")
        detail = f"It has {antennas}, and {plural(pairs, 'pair')} of equal frequency."
        if frequency != ALL:
            detail = (
                f"Frequency {frequency} makes {np.count_nonzero(found):,} of them. "
                f"It has {antennas}, and so {plural(pairs, 'pair')}."
            )
            if pairs > MOST_PAIRS_DRAWN:
                detail += f" Only the first {MOST_PAIRS_DRAWN} lines are drawn."
        if is_pointed:
            detail += f" {_makers(cell, behind)}"
        is_complete = scan == len(places) and (part == 1 or harmonics == enough)
        subject = "The map" if is_complete else "So far, the map"
        return Scene([draw], f"{subject} has {plural(total, 'antinode')} in part {part}.", detail)

    def click(_values: Values, cell: Cell) -> Values:
        return {"row": cell[0], "column": cell[1], "was_clicked": True}

    # Past this no pair's line grows. One more lets the literal rule take its last part-step.
    rooms = (np.maximum(lines.behind, lines.beyond) for lines in lines_of(grid, "stepped"))
    enough = 1 + max((int(room.max()) for room in rooms), default=0)
    antinodes_of(ALL, len(places), "stepped", enough)  # A map that is too large is refused here.
    frequencies = [chr(code) for code in np.unique(grid.flat[places])]
    clearest = sorted(frequencies, key=partial(_clarity, grid), reverse=True)[:3]
    harmonics = number("Harmonics", enough, range(enough + 1), recorded=[0, 1, 2, 3, 5])
    return QuickLive(
        scene,
        LAYOUT,
        "slide Harmonics up from 0, pick another frequency, or click a cell to see its pairs.",
        controls={
            "frequency": choice(
                "Frequency", [ALL, *frequencies], [*clearest, ALL][0], [ALL, *sorted(clearest)]
            ),
            "part": choice("Part", [1, 2], 2),
            "harmonics": only_if(harmonics, part=2),
            "scan": minor(number("Scan", len(places), range(len(places) + 1), recorded=[])),
            "row": minor(number("Row", 0, range(grid.shape[0]), recorded=[])),
            "column": minor(number("Column", 0, range(grid.shape[1]), recorded=[])),
            "rule": minor(choice("Rule", RULES, rule, [rule])),
        },
        pointer=Pointer(grid.shape, click=click),
        state={"was_clicked": False},
        page_hint="slide Harmonics up from 0, or pick another frequency. "
        f"This page offers {len(clearest)} of the map's {len(frequencies)}.",
        is_limited=False,
        grid=grid,
    )


def _draw_star(ax: Axes, antennas: Grid, antinodes: Flags) -> None:
    """Draw one frequency's antennas, lines and antinodes, large enough to stand out."""
    cells, side = cells_where(antennas >= FIRST_FREQUENCY), max(antennas.shape)
    draw_lines(ax, islice(combinations(cells, 2), MOST_PAIRS_DRAWN), RAY)
    draw_flags(ax, ANTINODE._replace(least=7.5, edge=INK), antinodes)
    if side <= LARGEST_LABELLED or len(cells) > MOST_ENLARGED:
        draw_antennas(ax, antennas, ENLARGED.colour)
    else:
        UNDERNEATH.at(ax, [cell for cell in cells if antinodes[cell]])
        ENLARGED.at(ax, cells)
        letters = {cell: chr(antennas[cell]) for cell in cells}
        Labels(ax, letters, side / 37, "white", label="frequency")


def _clarity(grid: Grid, frequency: str) -> tuple[int, float]:
    """Score how clear a frequency's picture would be, to choose which one to open on.

    It is clear if its lines fan out from near the middle, with many antinodes on each.
    """
    first_four = np.argwhere(grid == ord(frequency))[:4]
    cells = np.array([complex(column, row) for row, column in first_four])
    offsets = np.array([b - a for a, b in combinations(cells, 2)])
    if not offsets.size:
        return 0, 0
    angles = np.sort(np.angle(offsets) % np.pi)
    fan = np.sqrt(np.diff(angles, append=angles[0] + np.pi)).prod()
    gaps, side = np.abs(offsets), max(grid.shape)
    if gaps.min() < side / 17:  # There is no room for the antennas' letters.
        return len(cells), 0
    off_centre = abs(cells.mean() - complex(*grid.shape[::-1]) / 2)
    closeness = 1 / gaps.mean() ** 2
    centrality = 1 / (side / 4 + off_centre)
    return len(cells), float(fan * closeness * centrality)


def _makers(cell: Cell, behind: list[tuple[str, Cell, Cell]]) -> str:
    names = [f"the {name!r} pair at {a} and {b}" for name, a, b in behind[:MOST_NAMED]]
    if len(behind) > MOST_NAMED:
        names.append("and more")
    return (
        f"Cell {cell} is an antinode of {'; '.join(names)}."
        if names
        else f"Cell {cell} is not an antinode."
    )


def pairs_behind(
    grid: Grid, cell: Cell, part: int, rule: str, harmonics: int = TO_THE_EDGE
) -> Iterator[tuple[str, Cell, Cell]]:
    """Yield the frequency and the two antennas of each pair that makes `cell` an antinode."""
    # Only antennas on one line through the cell matter. Each gets its position along that line.
    lines: dict[tuple[str, Cell], list[tuple[int, Cell]]] = defaultdict(list)
    for antenna in cells_where(grid >= FIRST_FREQUENCY):
        down, right = antenna[0] - cell[0], antenna[1] - cell[1]
        if steps := math.gcd(down, right):
            position = steps if antenna > cell else -steps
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
            if (part == 1 and is_twice_as_far) or (part == 2 and is_in_reach):
                yield frequency, first, second
