"""Day 10's explorer: a heatmap of all the trails, beside one trailhead's fill."""

from collections import Counter
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap, Normalize
from numpy.typing import NDArray

from helpers.day10.engine import (
    IMPASSABLE,
    SUMMIT,
    Level,
    count_above,
    fill_from,
    heights_of,
    traffic,
)
from helpers.day10.figures import ARRIVALS, STEP, draw_ground
from helpers.day10.heat import (
    HEAD,
    HEIGHTS,
    LARGEST_TRACED,
    Trails,
    capped,
    count_scale,
    darken,
    draw_heat,
    draw_heights,
    draw_trailheads,
)
from helpers.diagrams import Live, Pointer, Scene
from helpers.drawing.artists import CellImage, Mark, Point, Stroke
from helpers.drawing.axes import backdrop, board, map_axes
from helpers.drawing.panels import Panel
from helpers.drawing.style import GREY, INK, LARGEST_LABELLED, SKY, plural
from helpers.grids import Cell, Grid
from helpers.live.controls import choice, minor, number
from helpers.live.diagram import QuickLive
from helpers.live.frames import Layout
from helpers.live.pointing import Values

LAYOUT = Layout(780, 436, [(26, 28, 364, 364), (464, 28, 310, 310)], folds=(458, 0), has_aside=True)
RING = Mark("chosen trailhead", SKY, size=0, least=8, is_hollow=True, zorder=7)
FRAME = Stroke("close-up", SKY, 1.2, zorder=7)
WAYS = ARRIVALS._replace(label="ways to get there")
# Each heatmap's title, and its colour bar's label.
HEATMAPS = {
    "traffic": ("Where the hiking trails are busiest", "trails through a cell"),
    "score": ("Score: the summits that a cell can reach", "summits in reach"),
    "rating": ("Rating: the ways on from a cell to a summit", "ways on"),
    "height": ("The ground that the trails climb", "height"),
}
HIDDEN = ListedColormap([GREY]).with_extremes(bad="none")
SMALLEST_CLOSE_UP = 8  # cells a side


def explorer(grid: Grid) -> Live:
    heights = heights_of(grid)
    above = count_above(heights)
    values: dict[str, NDArray[Any]] = {"traffic": traffic(heights)}
    values |= {"score": above.summits, "rating": above.trails}
    scales = {
        name: capped(count_scale(HEATMAPS[name][1], counts), counts)
        for name, counts in values.items()
    }
    trailheads, ratings = np.argwhere(heights == 0), above.trails[heights == 0]

    is_traced = max(grid.shape) <= LARGEST_TRACED

    @cache
    def trails_of(heatmap: str) -> Trails:
        return Trails(heights, values[heatmap], scales[heatmap])

    def has_discs(heatmap: str) -> bool:
        return heatmap in ("score", "rating") and is_traced

    def draw_axes(ax: Axes, heatmap: str) -> None:
        title, _ = HEATMAPS[heatmap]
        key = [HEAD] if has_discs(heatmap) else []
        map_axes(ax, grid.shape, title, key, ruler="{:.0f}", scale=scales.get(heatmap, HEIGHTS))
        if heatmap == "height":
            ax.set_facecolor("white")
            draw_heights(ax, heights)
        else:
            darken(ax)

    def scene(heatmap: str, trailhead: int, height: int) -> Scene:
        heads = [(row, column) for row, column in trailheads[trailhead - 1 : trailhead].tolist()]
        levels = fill_from(heights, heads[0]) if heads else []
        is_above = (heights > height) & (heights <= SUMMIT)

        def whole_map(ax: Axes) -> None:
            backdrop(ax, draw_axes, heatmap)
            if heatmap == "height":
                cover = np.where(is_above, np.float32(0), np.nan)
                CellImage(ax, cover, HIDDEN, Normalize(0, 1)).set_zorder(6.5)  # over the digits
            elif is_traced:
                trails_of(heatmap).draw(ax, height)
            else:
                draw_heat(ax, np.where(is_above, 0, values[heatmap]), scales[heatmap])
            if has_discs(heatmap):
                draw_trailheads(ax, heights, values[heatmap], scales[heatmap])
            ink = INK if heatmap == "height" else SKY
            RING._replace(colour=ink, size=1.5 if has_discs(heatmap) else 0.9).at(ax, heads)
            if heads and max(grid.shape) > LARGEST_LABELLED:
                FRAME._replace(colour=ink).join(ax, _frame_round(levels, grid.shape))

        panels = [whole_map, _close_up(heights, levels, levels[: height + 1])]
        shown = f"The map is shown up to height {height}. " if height < SUMMIT else ""
        if not heads:
            return Scene(panels, "No trailheads on this map.", shown)
        front, summits = levels[height].arrivals, levels[-1].arrivals
        is_best = summits.total() == ratings.max() > ratings.min()
        return Scene(
            panels,
            f"The map has {plural(above.total_rating, 'trail')}, "
            f"and its scores add up to {above.total_score:,}.",
            f"{shown}The ringed trailhead, at {heads[0]}, has score {len(summits)} and rating "
            f"{summits.total():,}. {'No trailhead has a higher rating. ' * bool(is_best)}"
            f"In the close-up, the dark circles at height {height} add up to {front.total():,}.",
        )

    def click(_values: Values, cell: Cell) -> Values:
        away = abs(trailheads - cell).sum(axis=1)
        return {"trailhead": int(away.argmin()) + 1} if len(away) else {}

    best = int(ratings.argmax()) + 1 if len(ratings) else 1
    every = range(1, max(len(ratings), 1) + 1)
    which = number("Trailhead", best, every, recorded=[], after=f"of {len(ratings):,}")
    return QuickLive(
        scene,
        LAYOUT,
        "play Height to light the trails level by level, then click where they glow.",
        controls={
            "heatmap": choice("Heatmap", list(HEATMAPS), "traffic"),
            "height": number("Height", SUMMIT, range(SUMMIT + 1), plays=True),
            "trailhead": minor(which),
        },
        pointer=Pointer(grid.shape, click=click),
        page_hint="play Height to light the trails level by level.",
        is_limited=False,
        grid=grid,
    )


def _frame_round(levels: list[Level], shape: tuple[int, ...]) -> list[tuple[Point, Point]]:
    """Return the four sides of a box round all the cells in a fill, kept on the map."""
    cells = np.array([cell for level in levels for cell in level.arrivals])
    top, left = np.maximum(cells.min(axis=0) - 0.7, -0.35)
    bottom, right = np.minimum(cells.max(axis=0) + 0.7, np.subtract(shape, 0.65))
    return list(pairwise([(top, left), (top, right), (bottom, right), (bottom, left), (top, left)]))


def _close_up(heights: Grid, whole: list[Level], so_far: list[Level]) -> Panel:
    """Make a panel that enlarges a fill `so_far`, framed to fit the `whole` of it."""
    cells = np.array([cell for level in whole for cell in level.arrivals], int).reshape(-1, 2)
    size, top, left = SMALLEST_CLOSE_UP, 0, 0
    if whole:
        spans = np.ptp(cells, axis=0) + 1
        size = max(size, int(spans.max()))
        top, left = (cells.min(axis=0) - (size - spans) // 2).tolist()
    ground = np.full((size, size), IMPASSABLE, np.uint8)
    ground[tuple((cells - (top, left)).T)] = heights[tuple(cells.T)]

    def moved(cell: Cell) -> Cell:
        return cell[0] - top, cell[1] - left

    def draw(ax: Axes) -> None:
        board(ax, (1, 1), "Close-up of the ringed trailhead's fill", [STEP, WAYS])
        ax.set(xlim=(-0.5, size - 0.5), ylim=(size - 0.5, -0.5))
        arrivals = sum((level.arrivals for level in so_far), Counter[Cell]())
        draw_ground(ax, ground, {moved(cell): count for cell, count in arrivals.items()})
        STEP.join(ax, [(moved(a), moved(b)) for level in so_far for a, b in level.steps])

    return draw
