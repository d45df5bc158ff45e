"""Day 10's explorer: a heatmap of the whole map, and one trailhead's fill up close."""

from typing import Any

import ipywidgets as widgets
import numpy as np
from matplotlib.colors import Normalize
from numpy.typing import NDArray

from ..figures.artists import Arrows, CellImage, Labels, Markers
from ..figures.day10 import count_scale, count_values, height_values
from ..figures.style import INK, RED, colour_bar, heat, legend_below, map_axes, set_title, soft
from ..grids import Cell, Grid
from ..pointing import fill_from
from ..trails import SUMMIT, heights_of, survey, traffic
from .base import Explorer, Readout
from .frames import BAR_BOX, MAP_BOX, SIDE_BOX, Frames
from .parts import menu, plural, slider, slider_row

# Each heatmap's title, and its colour bar's label.
HEATMAPS = {
    "height": ("Trails climb from yellow to blue", "height"),
    "score": ("Low cells can reach the most summits", "summits in reach (grey: none)"),
    "rating": ("Trails multiply on the way down", "ways on to a summit (grey: none)"),
    "traffic": ("Some cells carry many trails", "trails through the cell (grey: none)"),
}
CLOSE_UP = 2 * SUMMIT + 1


class TrailExplorer(Explorer):
    def __init__(self, grid: Grid) -> None:
        self._heights = heights_of(grid)
        self._survey = survey(self._heights)
        self._counts: dict[str, NDArray[Any]] = {
            "score": self._survey.summits,
            "rating": self._survey.trails,
            "traffic": traffic(self._heights),
        }
        self._trailheads = np.argwhere(self._heights == 0)
        ratings = self._survey.trails[self._heights == 0]
        busiest = int(ratings.argmax()) + 1 if len(ratings) else 1

        self.heatmap = menu("Heatmap", list(HEATMAPS), "traffic")
        self.visited = widgets.Checkbox(description="Visited set", indent=False)
        self.visited.layout.width = "auto"
        self.height = slider("Height", SUMMIT, 0, SUMMIT, "How far the fill has climbed")
        self.trailhead = slider("Trailhead", busiest, 1, len(ratings), "In reading order")
        controls = [slider_row(self.heatmap, self.visited), self.height, self.trailhead]
        super().__init__(grid, controls, [])

    def build(self, frames: Frames) -> None:
        self.map_axes = ax = frames.add_axes(MAP_BOX)
        map_axes(ax, self.grid.shape, "")
        # The heatmap is background: no slider changes it.
        self.image = CellImage(ax, height_values(self._heights), heat(), Normalize(0, SUMMIT))
        self._bar_axes = frames.add_axes(BAR_BOX)
        self._shown = ""
        self.trails = Arrows(ax, head=0, gap=0, halo=True, color=RED, linewidth=1.6)
        self.cursor = Markers(ax, "o", 9, color=INK, markerfacecolor="white")

        side = frames.add_axes(SIDE_BOX)
        map_axes(side, (CLOSE_UP, CLOSE_UP), "Arrivals add up where trails join", first=-SUMMIT)
        side.set(xlabel="columns from the trailhead", ylabel="rows from the trailhead")
        self.ground = CellImage(side, np.zeros((CLOSE_UP, CLOSE_UP)), soft(), Normalize(0, SUMMIT))
        self.steps = Arrows(
            side, head=0, gap=0.36, color=RED, linewidth=2, label="step of the fill"
        )
        self.arrivals = Labels(side, 0.62)
        Markers(side, "o", 8, color=INK, markerfacecolor="white", label="trailhead")
        Markers(side, "s", 9, color=soft()(0.0), label="height 0")
        Markers(side, "s", 9, color=soft()(1.0), label="height 9")
        legend_below(side, columns=2)
        frames.animate([self.trails, self.cursor, self.ground, self.steps, self.arrivals])

    def update(self) -> Readout:
        if self._shown != self.heatmap.value:
            self._show_heatmap(self.heatmap.value)
        score, rating = self._survey.total_score, self._survey.total_rating
        totals = f"Whole map: part 1 is {score:,}, part 2 " + (
            f"collapses to {score:,}." if self.visited.value else f"is {rating:,}."
        )
        if not len(self._trailheads):
            self.ground.set_data(np.full((CLOSE_UP, CLOSE_UP), np.nan))
            return Readout("No trailheads", "on this map.", totals)

        row, column = head = tuple(self._trailheads[self.trailhead.value - 1].tolist())
        top = self.height.value
        fill = fill_from(self._heights, head, top, visited_set=self.visited.value)
        self.trails.join(fill.steps)
        self.cursor.place([head])

        def nearby(cell: Cell) -> Cell:
            return cell[0] - row, cell[1] - column

        ground = np.full((CLOSE_UP, CLOSE_UP), np.nan)
        for cell in fill.arrivals:
            ground[tuple(np.add(nearby(cell), SUMMIT))] = self._heights[cell]
        self.ground.set_data(ground)
        self.steps.join((nearby(a), nearby(b)) for a, b in fill.steps)
        self.arrivals.write({nearby(cell): ways for cell, ways in fill.arrivals.items()})

        front = [ways for cell, ways in fill.arrivals.items() if self._heights[cell] == top]
        return Readout(
            plural(sum(front), "arrival"),
            f"at {plural(len(front), 'cell')} of height {top}, from the trailhead at {head}.",
            f"The trailhead at {head} has score {self._survey.summits[head]} and rating "
            f"{self._survey.trails[head]:,}. {totals} Click the map to choose a trailhead.",
        )

    def choose(self, cell: Cell) -> None:
        if len(self._trailheads):
            self.trailhead.value = int(abs(self._trailheads - cell).sum(axis=1).argmin()) + 1

    def _show_heatmap(self, name: str) -> None:
        if name == "height":
            self.image.set(data=height_values(self._heights), norm=Normalize(0, SUMMIT))
        else:
            counts = self._counts[name]
            self.image.set(data=count_values(counts, self._heights), norm=count_scale(counts))
        title, label = HEATMAPS[name]
        set_title(self.map_axes, title)
        self._bar_axes.clear()
        colour_bar(self._bar_axes, self.image, label)
        self.frames.forget_background()
        self._shown = name
