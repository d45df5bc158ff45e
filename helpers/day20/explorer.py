"""Day 20's explorer: where counted cheats start, and how much all cheats save."""

import numpy as np
from matplotlib.colors import LogNorm

from ..core.grids import Cell, Grid
from ..drawing.artists import CellImage, Markers
from ..drawing.frames import BAR_BOX, MAP_BOX, SIDE_BOX, Frames
from ..drawing.style import GREY, INK, RED, colour_bar, heat, legend_below, map_axes
from ..widgets.controls import button, plural, slider, slider_row
from ..widgets.live import Explorer, Readout
from . import savings
from .engine import LONG_CHEAT, SHORT_CHEAT, UNREACHED, comparisons, measure
from .figures import SavingsHistogram, cheat_arrows, mark_ends

LONGEST = 100
MAX_SLIDER_COMPARISONS = 1_000_000_000


def longest_on_slider(shape: tuple[int, ...]) -> int:
    """No longer than reaches across the map, or than can be counted while the slider moves."""
    longest = max(SHORT_CHEAT, min(LONGEST, sum(shape) - 2))
    while longest > LONG_CHEAT and comparisons(longest, shape) > MAX_SLIDER_COMPARISONS:
        longest -= 1
    return longest


class RaceExplorer(Explorer):
    def __init__(self, grid: Grid) -> None:
        self._race = race = measure(grid)
        longest = longest_on_slider(grid.shape)
        self._histograms = savings.histograms(race, longest)
        on_track = np.flatnonzero(race.from_start != UNREACHED)
        self._track = on_track[np.argsort(race.from_start.flat[on_track], kind="stable")]
        self._blank = np.where(race.from_start != UNREACHED, np.float32(0.5), np.float32("nan"))
        self._most_from_one_cell = min(len(on_track), comparisons(longest, grid.shape) // grid.size)

        self.opening_threshold = savings.opening_options(grid)["threshold"]

        self.length = slider("Cheat length", LONG_CHEAT, SHORT_CHEAT, longest, "The longest cheat")
        self.threshold = slider(
            "Threshold", self.opening_threshold, 1, self._histograms.largest, "The least saving"
        )
        first = self._position_near((grid.shape[0] // 4, grid.shape[1] // 4))
        self.position = slider(
            "Position", first, 0, len(on_track) - 1, "Track cells, nearest to S first"
        )
        self.part1 = button("Part 1", lambda: self._jump(SHORT_CHEAT))
        self.part2 = button("Part 2", lambda: self._jump(LONG_CHEAT))
        controls = [self.length, self.threshold, slider_row(self.part1, self.part2)]
        super().__init__(grid, controls, [self.position])

    def build(self, frames: Frames) -> None:
        shape = self.grid.shape
        self.map_axes = ax = frames.add_axes(MAP_BOX)
        map_axes(ax, shape, "Cheats start where later track is near")
        scale = LogNorm(1, max(2, self._most_from_one_cell))
        self.image = CellImage(ax, self._blank, heat(), scale)
        colour_bar(
            frames.add_axes(BAR_BOX), self.image, "counted cheats from the cell (grey: none)"
        )
        self.best = cheat_arrows(ax, shape, RED, "")
        self.chosen = cheat_arrows(ax, shape, INK, "")
        (self.diamond,) = ax.plot([], [], color=INK, linewidth=1.3)
        self.cursor = Markers(ax, "o", 6, color=INK, markeredgecolor="white")
        self._shown: tuple[int, int] | None = None

        side = frames.add_axes(SIDE_BOX)
        counts, width, largest = self._histograms
        title = "The threshold cuts the savings in two"
        self.histogram = SavingsHistogram(side, title, width, largest, int(counts.max()))
        Markers(side, "s", 9, color=GREY, markerfacecolor="white", label="wall")
        side.plot([], [], color=RED, linewidth=2, label="best cheats, spaced out")
        side.plot([], [], color=INK, linewidth=2, label="chosen cell's best cheat")
        Markers(side, "D", 8, color=INK, fillstyle="none", label="chosen cell's reach")
        legend_below(side, columns=2)
        frames.animate([self.image, self.diamond, self.best, self.chosen, self.cursor])
        frames.animate([*mark_ends(ax, self.grid), *self.histogram.artists])

    def update(self) -> Readout:
        length, threshold = self.length.value, self.threshold.value
        if self._shown != (length, threshold):
            starts = savings.by_start(self._race, length, threshold)
            self._total = int(starts.counts.sum(dtype=np.int64))
            self.image.set_data(np.maximum(starts.counts, self._blank, dtype=np.float32))
            self.best.join(cheat[:2] for cheat in savings.best_few(self._race, starts, length))
            self.histogram.update(self._histograms.counts[length], threshold)
            self._shown = length, threshold

        row, column = cell = divmod(int(self._track[self.position.value]), self.grid.shape[1])
        corners = (length + 0.5) * np.array([[0, 1, 0, -1, 0], [-1, 0, 1, 0, -1]])
        self.diamond.set_data(column + corners[0], row + corners[1])
        self.cursor.place([cell])
        cheat = savings.best_cheat(self._race, cell, length)
        self.chosen.join([cheat[:2]] if cheat else [])
        return Readout(
            plural(self._total, "cheat"),
            f"of up to {length} steps {'saves' if self._total == 1 else 'save'} "
            f"at least {plural(threshold, 'picosecond')}.",
            self._arithmetic(cheat)
            if cheat
            else f"No cheat from {cell} saves time. Click the map to choose another cell.",
        )

    def choose(self, cell: Cell) -> None:
        self.position.value = self._position_near(cell)

    def _position_near(self, cell: Cell) -> int:
        rows, columns = np.divmod(self._track, self._race.to_end.shape[1])
        return int((abs(rows - cell[0]) + abs(columns - cell[1])).argmin())

    def _arithmetic(self, cheat: savings.Cheat) -> str:
        race = self._race
        return (
            f"The best cheat from {cheat.start} lands on {cheat.end}: {race.best:,} without "
            f"cheating − ({race.from_start[cheat.start]:,} from S + {cheat.length} cheating + "
            f"{race.to_end[cheat.end]:,} to E) = {cheat.saving:,} saved."
        )

    def _jump(self, length: int) -> None:
        with self.one_frame():
            self.length.value, self.threshold.value = length, self.opening_threshold
