"""Day 8's explorer: antinodes on the map, and the pairs met so far."""

from bisect import bisect_left
from itertools import islice

import numpy as np

from ..core.grids import Cell, Grid
from ..drawing.artists import Arrows, Markers
from ..drawing.frames import MAP_BOX, SIDE_BOX, Frames
from ..drawing.style import BLUE, DPI, GREY, INK, legend_below, map_axes
from ..widgets.controls import menu, plural, slider, slider_row
from ..widgets.live import Explorer, Readout
from .engine import FIRST_FREQUENCY, RULES, TO_THE_EDGE, count_pairs, find_antinodes
from .figures import AntennaMap, add_key
from .pairs import pairs_behind

MOST_IN_MATRIX = 256
MOST_NAMED = 6


class AntennaExplorer(Explorer):
    def __init__(self, grid: Grid) -> None:
        self._places = np.flatnonzero(grid >= FIRST_FREQUENCY)
        frequencies = [chr(code) for code in np.unique(grid.flat[self._places])]
        everything = find_antinodes(grid, "stepped")
        enough = bisect_left(
            range(max(grid.shape)),
            everything.part2.sum(),
            key=lambda harmonics: find_antinodes(grid, "stepped", harmonics).part2.sum(),
        )
        antinodes = np.argwhere(everything.part1).tolist() or [[0, 0]]
        row, column = antinodes[len(antinodes) // 2]

        count, top = len(self._places), max(enough, 1)
        self.frequency = menu("Frequency", ["all", *frequencies], "all")
        self.part = menu("Part", [1, 2], 2)
        self.rule = menu("Rule", RULES, "stepped")
        self.harmonics = slider("Harmonics", top, 0, top, "Part 2's steps beyond each antenna")
        self.scan = slider("Scan", count, 0, count, "Antennas that the single pass has met")
        self.row = slider("Row", row, 0, grid.shape[0] - 1, "The cell to explain")
        self.column = slider("Column", column, 0, grid.shape[1] - 1, "The cell to explain")
        controls = [slider_row(self.frequency, self.part, self.rule), self.harmonics, self.scan]
        super().__init__(grid, controls, [self.row, self.column])

    def build(self, frames: Frames) -> None:
        self.map_axes = ax = frames.add_axes(MAP_BOX)
        cell_points = MAP_BOX[2] / max(self.grid.shape) * 72 / DPI
        self.view = AntennaMap(ax, self.grid, "Antinodes line up with their pairs", cell_points)
        self.links = Arrows(ax, head=0, gap=0, halo=True, color=INK, linewidth=1.3)
        self.cursor = Markers(ax, "s", max(cell_points, 10), color=INK, fillstyle="none")

        side = frames.add_axes(SIDE_BOX)
        count = max(len(self._places), 1)
        map_axes(side, (count, count), "Pairs are met below the diagonal", first=1)
        stride = -(-count // MOST_IN_MATRIX)
        side.set(xlabel="earlier antenna" + f" (1 in {stride} shown)" * (stride > 1))
        side.set(ylabel="new antenna, in reading order")
        side.axline((0, 0), slope=1, color=GREY, linewidth=0.8)
        shown = np.arange(0, len(self._places), stride)
        codes = self.grid.flat[self._places[shown]]
        self._pairs = shown[np.argwhere(np.tril(codes[:, None] == codes, -1))]
        self.pairs = Markers(side, "s", max(2, 180 / count), color=INK, markeredgewidth=0)
        self.scan_line = side.axhline(1, color=BLUE, linewidth=2, label="the scan")
        Markers(side, "s", 4, color=INK, label="same frequency")
        add_key(side)
        Markers(side, "s", 9, color=INK, fillstyle="none", label="chosen cell")
        legend_below(side, columns=2)
        frames.animate([self.view.antinodes, self.view.missed, self.links, self.view.antennas])
        frames.animate([self.view.names, self.cursor, self.pairs, self.scan_line])

    def update(self) -> Readout:
        part, rule, scanned = self.part.value, self.rule.value, self.scan.value
        self.harmonics.disabled = part == 1
        is_limited = self.harmonics.value < self.harmonics.max
        harmonics = self.harmonics.value if is_limited else TO_THE_EDGE

        is_met = np.arange(len(self._places)) < scanned
        if self.frequency.value != "all":
            is_met &= self.grid.flat[self._places] == ord(self.frequency.value)
        met = self.grid.copy()
        met.flat[self._places[~is_met]] = ord(".")
        stepped = find_antinodes(met, "stepped", harmonics)[:2][part - 1]
        found = stepped if rule == "stepped" else find_antinodes(met, rule, harmonics)[:2][part - 1]
        self.view.update(met >= FIRST_FREQUENCY, stepped, found & ~stepped)
        self.pairs.place(self._pairs[is_met[self._pairs[:, 0]]] + 1)
        self.scan_line.set_ydata([scanned + 0.5] * 2)

        cell = self.row.value, self.column.value
        behind = list(islice(pairs_behind(met, cell, part, rule, harmonics), MOST_NAMED + 1))
        self.cursor.place([cell])
        self.links.join((cell, end) for _, *ends in behind for end in ends if end != cell)
        names = [
            f"the {frequency!r} pair at {a} and {b}" for frequency, a, b in behind[:MOST_NAMED]
        ]
        names += ["and more"] * (len(behind) > MOST_NAMED)
        return Readout(
            plural(int(np.count_nonzero(found)), "antinode"),
            f"in part {part}, from {plural(count_pairs(met), 'pair')} "
            f"of {plural(int(is_met.sum()), 'antenna')}.",
            f"Cell {cell} is an antinode of {'; '.join(names)}."
            if names
            else f"Cell {cell} is not an antinode. Click the map to choose another.",
        )

    def choose(self, cell: Cell) -> None:
        self.row.value, self.column.value = cell
