"""Each day's picture of a map on which a program fails."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from aoc2024_tools.check.shrinking import window
from helpers.day08.engine import find_antinodes
from helpers.day08.figures import antenna_map
from helpers.day10.engine import IMPASSABLE, heights_of, traffic
from helpers.day10.figures import STEP, draw_ground
from helpers.day20.figures import cheat_stroke, draw_maze
from helpers.days import Options
from helpers.drawing.artists import Labels
from helpers.drawing.axes import board
from helpers.drawing.panels import panel
from helpers.drawing.style import GREY
from helpers.grids import Cell, Grid, cells_where, to_rows

Links = Sequence[tuple[Cell, Cell]]


@panel
def antinodes(ax: Axes, grid: Grid, part: int, options: Options, links: Links) -> None:
    found = cells_where(find_antinodes(grid, options["rule"]).in_part(part))
    antenna_map(to_rows(grid), "The antinodes that the rules give", found, lines=links)(ax)


@panel
def trails(ax: Axes, grid: Grid, part: int, options: Options, links: Links) -> None:
    shown, moves = _cut_down(ax, grid, "5", "The map, with its filler of 5s in grey", links)
    heights = heights_of(shown)
    is_filler = (heights == 5) & (traffic(heights) == 0)
    draw_ground(ax, np.where(is_filler, np.uint8(IMPASSABLE), heights))
    Labels(ax, dict.fromkeys(cells_where(is_filler), 5), 0.42, GREY)
    STEP.join(ax, moves)


@panel
def cheats(ax: Axes, grid: Grid, part: int, options: Options, links: Links) -> None:
    title = "The track, and every cheat that counts" if links else "The track"
    shown, moves = _cut_down(ax, grid, "#", title, links)
    draw_maze(ax, shown)
    cheat_stroke(shown.shape)._replace(gap=0.6).join(ax, moves)


def _cut_down(ax: Axes, grid: Grid, blank: str, title: str, links: Links) -> tuple[Grid, Links]:
    """Set up `ax` for a map without its blank margins. Return that map, and `links` on it."""
    shown, (top, left) = window(grid, blank)
    board(ax, shown.shape, title, ruler="{:.0f}")
    ax.xaxis.set_major_formatter(lambda column, _: f"{column + left:.0f}")
    ax.yaxis.set_major_formatter(lambda row, _: f"{row + top:.0f}")
    return shown, [((a[0] - top, a[1] - left), (b[0] - top, b[1] - left)) for a, b in links]


PANEL_FOR_DAY = {8: antinodes, 10: trails, 20: cheats}
