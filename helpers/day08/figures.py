"""Antennas, antinodes and the lines that join them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from math import dist

import numpy as np
from matplotlib.axes import Axes

from helpers.day08.engine import FIRST_FREQUENCY
from helpers.drawing.artists import Labels, Mark, Stroke, note_strays, rule_cells
from helpers.drawing.axes import board
from helpers.drawing.panels import panel
from helpers.drawing.style import GOLD, INK, LARGEST_LABELLED, NAVY, PALE, RED, SLATE
from helpers.drawing.unsaved import grid_to_draw
from helpers.grids import Cell, Flags, Grid, cells_where

ANTINODE = Mark("antinode", GOLD, size=0.9)
MISSED = Mark("missed by stepping", RED, size=0.72, is_hollow=True)
LINE = Stroke("a pair's line", SLATE, 0.9, zorder=1.5)
STEP = Stroke("one offset", INK, 1.3, head=0.25, gap=0.55)
# Dark, to stand out on gold. There are more frequencies than colours, so letters decide.
FREQUENCY_COLOURS = ("#117733", "#882255", NAVY, "#4d3b00", "#0072b2")
LARGEST_LETTERED = 70  # cells a side
LARGEST_MARKED = 150  # past it, neighbours share a marker


def draw_antennas(ax: Axes, grid: Grid, colour: str = "", label: str = "frequency") -> None:
    """Draw the grid's antennas, in `colour` or else in a colour for each frequency."""
    is_antenna = grid >= FIRST_FREQUENCY
    is_small = max(grid.shape) <= LARGEST_LABELLED
    for index, own_colour in enumerate(FREQUENCY_COLOURS):
        flags = is_antenna & (grid % len(FREQUENCY_COLOURS) == index)
        if is_small or max(grid.shape) > LARGEST_LETTERED:
            draw_flags(ax, Mark("antenna", colour or own_colour, "s", 0.58, zorder=4), flags)
        if max(grid.shape) <= LARGEST_LETTERED and flags.any():
            letters = {cell: chr(grid[cell]) for cell in cells_where(flags)}
            size, ink = (0.48, "white") if is_small else (1.15, colour or own_colour)
            Labels(ax, letters, size, ink, label=label)


def draw_in_corners(ax: Axes, antennas: Mapping[Cell, str]) -> None:
    """Draw each antenna small, at its cell's top right, to leave the middle for a number."""
    corners = {(row - 0.44, column + 0.44): name for (row, column), name in antennas.items()}
    for corner, name in corners.items():
        colour = FREQUENCY_COLOURS[ord(name) % len(FREQUENCY_COLOURS)]
        Mark("antenna", colour, "s", 0.46, zorder=4).at(ax, [corner])
    Labels(ax, corners, 0.38, "white", label="frequency")


def draw_flags(ax: Axes, mark: Mark, flags: Flags) -> None:
    block = -(-max(flags.shape) // LARGEST_MARKED)
    for axis in (1, 0) if block > 1 else ():
        flags = np.logical_or.reduceat(flags, np.arange(0, flags.shape[axis], block), axis)
    mark._replace(size=mark.size * block).at(ax, np.argwhere(flags) * block + block // 2)


def draw_lines(ax: Axes, pairs: Iterable[tuple[Cell, Cell]], stroke: Stroke = LINE) -> None:
    """Draw a line through each pair of cells, out to the edges of the picture."""
    far = max(ax.get_xlim()[1], ax.get_ylim()[0]) * 3
    ends = [(np.array(a), np.subtract(b, a) * far / dist(a, b)) for a, b in pairs if a != b]
    stroke.join(ax, [(tuple(a - along), tuple(a + along)) for a, along in ends])


@panel
def antenna_map(
    ax: Axes,
    rows: Sequence[str],
    title: str,
    antinodes: Collection[Cell] = (),
    *,
    missed: Collection[Cell] = (),
    arrows: Iterable[tuple[Cell, Cell]] = (),
    lines: Iterable[tuple[Cell, Cell]] = (),
    key: Sequence[Mark | Stroke] | None = None,
) -> None:
    """Draw a map's antennas, with `antinodes` in gold and the `missed` cells hollow.

    `arrows` and `lines` are pairs of cells to join. `key` replaces the automatic legend.
    """
    grid = grid_to_draw(ax, rows)
    present = [mark for mark, cells in ((ANTINODE, antinodes), (MISSED, missed)) if cells]
    board(ax, grid.shape, title, present if key is None else key, ruler="{:.0f}")
    rule_cells(ax, grid.shape, PALE)
    draw_lines(ax, lines)
    ANTINODE.at(ax, antinodes)
    MISSED.at(ax, missed)
    STEP.join(ax, arrows)
    draw_antennas(ax, grid)
    note_strays(ax, grid.shape, [*antinodes, *missed])
