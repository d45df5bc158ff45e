"""Each day's picture of a map on which a program fails."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import Normalize

from ...core.grids import Cell, Flags, Grid, cells_where, to_rows
from ...day08.engine import find_antinodes
from ...day08.figures import antenna_map
from ...day10.engine import IMPASSABLE, SUMMIT, heights_of, traffic
from ...day10.figures import STEP
from ...day20.figures import CHEAT, cheat_stroke, draw_maze
from ...days import Options
from ...drawing.artists import CellImage, Labels, rule_cells
from ...drawing.axes import board
from ...drawing.panels import panel
from ...drawing.style import GREY, PALE, soft
from .shrinking import window

Links = Sequence[tuple[Cell, Cell]]


@panel
def antinodes(ax: Axes, grid: Grid, part: int, options: Options, links: Links) -> None:
    found = cells_where(find_antinodes(grid, options["rule"]).in_part(part))
    antenna_map(to_rows(grid), "The antinodes that the rules give", found, lines=links)(ax)


@panel
def trails(ax: Axes, grid: Grid, part: int, options: Options, links: Links) -> None:
    shown, (top, left) = window(grid, "5")
    heights = heights_of(shown)
    is_filler = (heights == 5) & (traffic(heights) == 0)
    board(
        ax,
        shown.shape,
        "The map, with its filler of 5s in grey",
        corner=(top, left),
        ruler="{:.0f}",
    )

    def placed(where: Flags) -> dict[Cell, str]:
        return {(r + top, c + left): chr(shown[r, c]) for r, c in cells_where(where)}

    values = np.where(is_filler | (heights == IMPASSABLE), np.nan, heights)
    CellImage(ax, values, soft(), Normalize(0, SUMMIT))
    rule_cells(ax, shown.shape, PALE, (top, left))
    Labels(ax, placed(is_filler), 0.42, GREY)
    Labels(ax, placed(~is_filler), 0.42, label="height")
    STEP.join(ax, links)


@panel
def cheats(ax: Axes, grid: Grid, part: int, options: Options, links: Links) -> None:
    shown, (top, left) = window(grid, "#")
    board(ax, shown.shape, "The track", [CHEAT] if links else [], ruler="{:.0f}")
    ax.xaxis.set_major_formatter(lambda column, _: f"{column + left:.0f}")
    ax.yaxis.set_major_formatter(lambda row, _: f"{row + top:.0f}")
    draw_maze(ax, shown)
    moves = [((a[0] - top, a[1] - left), (b[0] - top, b[1] - left)) for a, b in links]
    cheat_stroke(shown.shape)._replace(gap=0.6).join(ax, moves)
