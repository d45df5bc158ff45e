"""Day 10's explorer: a heatmap of all the trails, beside one trailhead's fill."""

from collections import Counter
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
    HEIGHTS,
    KEY,
    LARGEST_TRACED,
    capped,
    count_scale,
    draw_heights,
    draw_relief,
    draw_trails,
)
from helpers.diagrams import Live, Pointer, Scene
from helpers.drawing.artists import CellImage, Mark
from helpers.drawing.axes import backdrop, board, map_axes
from helpers.drawing.panels import Panel
from helpers.drawing.style import NIGHT, plural
from helpers.grids import Cell, Grid
from helpers.live.controls import choice, minor, number
from helpers.live.frames import Layout
from helpers.live.pointing import Values

LAYOUT = Layout(780, 436, [(26, 28, 364, 364), (464, 28, 310, 310)], folds=(458, 0), has_aside=True)
RINGS = (  # White and black, to show on bright trails and on dark ground.
    Mark("chosen trailhead", "white", size=3.4, least=18, is_hollow=True, zorder=7),
    Mark("its outline", NIGHT, size=4, least=21.5, is_hollow=True, zorder=7),
)
WAYS = ARRIVALS._replace(label="ways to get there")
# Each heatmap's title, and its colour bar's label.
HEATMAPS = {
    "traffic": ("Where the hiking trails are busiest", "trails through a cell"),
    "score": ("How many summits are still in reach", "summits in reach"),
    "rating": ("How many ways lead on to a summit", "ways on"),
    "height": ("The ground that the trails climb", "height"),
}
UNLIT = ListedColormap([NIGHT]).with_extremes(bad="none")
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

    def draw_terrain(ax: Axes, heatmap: str) -> None:
        title, _ = HEATMAPS[heatmap]
        if heatmap == "height":
            map_axes(ax, grid.shape, title, ruler="{:.0f}", scale=HEIGHTS)
            draw_heights(ax, heights)
        else:
            key = KEY if max(grid.shape) <= LARGEST_TRACED else KEY[2:]
            map_axes(ax, grid.shape, title, key, ruler="{:.0f}", scale=scales[heatmap])
            draw_relief(ax, heights)

    def scene(heatmap: str, trailhead: int, height: int) -> Scene:
        heads = [(row, column) for row, column in trailheads[trailhead - 1 : trailhead].tolist()]
        is_above = (heights > height) & (heights <= SUMMIT)

        def whole_map(ax: Axes) -> None:
            backdrop(ax, draw_terrain, heatmap)
            if heatmap == "height":
                cover = np.where(is_above, np.float32(0), np.nan)
                CellImage(ax, cover, UNLIT, Normalize(0, 1)).set_zorder(6.5)  # over the digits
            else:
                draw_trails(ax, heights, np.where(is_above, 0, values[heatmap]), scales[heatmap])
            for ring in RINGS:
                ring._replace(size=ring.size if max(grid.shape) > 30 else 0).at(ax, heads)

        lit = f"The map is lit up to height {height}. " if height < SUMMIT else ""
        if not heads:
            return Scene([whole_map, _close_up(heights, [], [])], "No trailheads on this map.", lit)
        levels = fill_from(heights, heads[0])
        front, summits = levels[height].arrivals, levels[-1].arrivals
        trails, pairs = plural(above.total_rating, "trail"), plural(above.total_score, "pair")
        praise = ", the map's best" if summits.total() == ratings.max() > ratings.min() else ""
        return Scene(
            [whole_map, _close_up(heights, levels, levels[: height + 1])],
            f"The map has {trails}, between {pairs} of a trailhead and a summit.",
            f"{lit}The ringed trailhead, at {heads[0]}, gets score {len(summits)} and rating "
            f"{summits.total():,}{praise}. Its fill makes {plural(front.total(), 'arrival')} at "
            f"{plural(len(front), 'cell')} of height {height}.",
        )

    def click(_values: Values, cell: Cell) -> Values:
        away = abs(trailheads - cell).sum(axis=1)
        return {"trailhead": int(away.argmin()) + 1} if len(away) else {}

    best = int(ratings.argmax()) + 1 if len(ratings) else 1
    every = range(1, max(len(ratings), 1) + 1)
    which = number("Trailhead", best, every, recorded=[], after=f"of {len(ratings):,}")
    return Live(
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
    )


def _close_up(heights: Grid, whole: list[Level], so_far: list[Level]) -> Panel:
    """Framed on the finished fill, so that it stands still while the height changes."""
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
        board(ax, (1, 1), "The ringed trailhead's climb", [STEP, WAYS])
        ax.set(xlim=(-0.5, size - 0.5), ylim=(size - 0.5, -0.5))
        arrivals = sum((level.arrivals for level in so_far), Counter[Cell]())
        draw_ground(ax, ground, {moved(cell): count for cell, count in arrivals.items()})
        STEP.join(ax, [(moved(a), moved(b)) for level in so_far for a, b in level.steps])

    return draw
