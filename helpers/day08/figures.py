"""Antennas, antinodes and the pairs that make them."""

from collections.abc import Collection, Iterable, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import Normalize

from ..core.grids import Cell, Flags, Grid, cells_where, from_rows
from ..drawing.artists import Arrows, CellImage, Labels, Markers
from ..drawing.page import panel
from ..drawing.style import (
    GOLD,
    INK,
    LARGEST_LABELLED,
    NAVY,
    PALE,
    RED,
    legend_below,
    map_axes,
    rule_cells,
    soft,
)
from .engine import FIRST_FREQUENCY

LARGEST_MARKED = 150  # cells a side; past it, neighbours share a marker


class AntennaMap:
    """Antennas are navy squares and antinodes gold discs, so one can show behind the other."""

    def __init__(self, ax: Axes, grid: Grid, title: str, cell_points: float) -> None:
        map_axes(ax, grid.shape, title)
        rule_cells(ax, grid.shape, PALE)
        self._grid = grid
        self._block = -(-max(grid.shape) // LARGEST_MARKED)
        size = cell_points * self._block
        self.antinodes = Markers(ax, "o", 0.92 * size, color=GOLD, markeredgewidth=0)
        self.missed = Markers(
            ax, "o", 0.8 * size, color=RED, fillstyle="none", markeredgewidth=min(2, size / 5)
        )
        self.antennas = Markers(
            ax, "s", (0.52 if size > 12 else 0.6) * size, color=NAVY, markeredgewidth=0, zorder=4
        )
        self.names = Labels(ax, 0.38, "white")

    def update(self, antennas: Flags, antinodes: Flags, missed: Flags) -> None:
        for markers, flags in zip(
            (self.antennas, self.antinodes, self.missed), (antennas, antinodes, missed), strict=True
        ):
            for axis in (1, 0) if self._block > 1 else ():
                firsts = np.arange(0, flags.shape[axis], self._block)
                flags = np.logical_or.reduceat(flags, firsts, axis)
            markers.place(np.argwhere(flags) * self._block + self._block // 2)
        if max(self._grid.shape) <= LARGEST_LABELLED:
            self.names.write({cell: chr(self._grid[cell]) for cell in cells_where(antennas)})


def add_key(ax: Axes, *, antinodes: bool = True, missed: bool = True) -> None:
    Markers(ax, "s", 7, color=NAVY, label="antenna")
    if antinodes:
        Markers(ax, "o", 9, color=GOLD, label="antinode")
    if missed:
        Markers(ax, "o", 8, color=RED, fillstyle="none", label="missed by stepping")


@panel
def antenna_map(
    ax: Axes,
    rows: Sequence[str],
    title: str,
    antinodes: Collection[Cell] = (),
    *,
    missed: Collection[Cell] = (),
    arrows: Iterable[tuple[Cell, Cell]] = (),
) -> None:
    grid = from_rows(rows)

    def flags(cells: Collection[Cell]) -> Flags:
        flagged = np.zeros(grid.shape, np.bool_)
        for cell in cells:
            flagged[cell] = True
        return flagged

    room = ax.bbox.height / grid.shape[0] * 0.85, ax.bbox.width / grid.shape[1] * 1.1
    view = AntennaMap(ax, grid, title, min(room) * 72 / ax.figure.dpi)
    view.update(grid >= FIRST_FREQUENCY, flags(antinodes), flags(missed))
    Arrows(ax, gap=0.45, color=INK, linewidth=1.3).join(arrows)
    add_key(ax, antinodes=bool(antinodes), missed=bool(missed))
    legend_below(ax)


@panel
def pair_matrix(ax: Axes, pairs: Sequence[tuple[Cell, Cell]], title: str) -> None:
    """A square for each pair, numbered in the order that it was met."""
    number = {cell: i for i, cell in enumerate(sorted({cell for pair in pairs for cell in pair}))}
    turns = {(number[a], number[b]): turn for turn, (a, b) in enumerate(pairs, 1)}
    values = np.full((len(number), len(number)), np.nan)
    for square, turn in turns.items():
        values[square] = turn
    map_axes(ax, values.shape, title)
    ax.set(xlabel="partner antenna", ylabel="antenna in hand")
    CellImage(ax, values, soft(), Normalize(0, len(number) ** 2))
    rule_cells(ax, values.shape, PALE)
    Labels(ax, 0.36).write(turns)
    Markers(ax, "s", 9, color=soft()(0.4), label="a pair, numbered in the order met")
    legend_below(ax)
