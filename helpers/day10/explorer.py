"""Day 10's explorer: a heatmap of the whole map, and one trailhead's fill up close."""

from collections import Counter
from typing import Any

import ipywidgets as widgets
import numpy as np
from matplotlib.colors import Normalize
from numpy.typing import NDArray

from ..core.grids import Cell, Grid
from ..drawing.artists import Arrows, CellImage, Labels, Markers
from ..drawing.frames import BAR_BOX, MAP_BOX, SIDE_BOX, Frames
from ..drawing.style import (
    INK,
    RED,
    colour_bar,
    heat,
    legend_below,
    map_axes,
    set_title,
    soft,
    whole_ticks,
)
from ..widgets.controls import menu, plural, slider, slider_row
from ..widgets.live import Explorer, Readout
from .engine import SUMMIT, heights_of, survey, traffic
from .figures import count_scale, count_values, height_values
from .fill import Level, fill_from

# Each heatmap's title, and its colour bar's label.
HEATMAPS = {
    "height": ("Trails climb from yellow to blue", "height"),
    "score": ("Low cells can reach the most summits", "summits in reach (grey: none)"),
    "rating": ("Trails multiply on the way down", "ways on to a summit (grey: none)"),
    "traffic": ("Some cells carry many trails", "trails through the cell (grey: none)"),
}
SMALLEST_CLOSE_UP = 8  # cells a side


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

        self._side = side = frames.add_axes(SIDE_BOX)
        map_axes(side, (1, 1), "Arrivals add up where trails join")
        for axis, place in (side.xaxis, (0.5, -0.09)), (side.yaxis, (-0.13, 0.5)):
            whole_ticks(axis, 3)
            axis.set_label_coords(*place)
        self.ground = CellImage(side, [[np.nan]], soft(), Normalize(0, SUMMIT))
        self.steps = Arrows(
            side, head=0, gap=0.36, color=RED, linewidth=2, label="step of the fill"
        )
        self.arrivals = Labels(side, 0.52)
        self.ring = Markers(side, "o", 15, color=INK, markerfacecolor="white", label="trailhead")
        Markers(side, "s", 9, color=soft()(0.0), label="height 0")
        Markers(side, "s", 9, color=soft()(1.0), label="height 9")
        legend_below(side, columns=2)
        frames.animate(
            [self.trails, self.cursor, self.ground, self.steps, self.ring, self.arrivals]
        )
        frames.animate([side.xaxis, side.yaxis])

    def update(self) -> Readout:
        if self._shown != self.heatmap.value:
            self._show_heatmap(self.heatmap.value)
        score, rating = self._survey.total_score, self._survey.total_rating
        totals = f"Whole map: part 1 is {score:,}, part 2 " + (
            f"collapses to {score:,}." if self.visited.value else f"is {rating:,}."
        )
        if not len(self._trailheads):
            return Readout("No trailheads", "on this map.", totals)

        head = tuple(self._trailheads[self.trailhead.value - 1].tolist())
        top = self.height.value
        levels = fill_from(self._heights, head, set() if self.visited.value else None)[: top + 1]
        fill = Level(
            sum((x.arrivals for x in levels), Counter()), [s for x in levels for s in x.steps]
        )
        self.trails.join(fill.steps)
        self.cursor.place([head])
        self._show_close_up(head, fill)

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

    def _show_close_up(self, head: Cell, fill: Level) -> None:
        """Framed on the finished fill, so that it stands still while the height changes."""
        whole = np.array([c for level in fill_from(self._heights, head) for c in level.arrivals])
        spans = np.ptp(whole, axis=0) + 1
        size = max(SMALLEST_CLOSE_UP, spans.max())
        top, left = np.maximum(whole.min(axis=0) - (size - spans) // 2, 0)
        self._side.set(xlim=(left - 0.5, left + size - 0.5), ylim=(top + size - 0.5, top - 0.5))
        ground = np.full((size, size), np.nan)
        for row, column in fill.arrivals:
            ground[row - top, column - left] = self._heights[row, column]
        self.ground.set(data=ground, extent=(*self._side.get_xlim(), *self._side.get_ylim()))
        self.ring.place([head])
        self.steps.join(fill.steps)
        self.arrivals.write(fill.arrivals)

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
