"""Tracks and cheats."""

from collections.abc import Collection, Iterable, Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes

from helpers.drawing.artists import CellImage, Labels, Mark, Stroke, note_strays, rule_cells
from helpers.drawing.axes import Scale, board
from helpers.drawing.panels import panel
from helpers.drawing.style import BLUE, GOLD, INK, LARGEST_LABELLED, RED, SLATE, soft, spectrum
from helpers.drawing.unsaved import grid_to_draw
from helpers.grids import Cell, Grid, cells_where, is_on
from helpers.guard.faults import Fault

WALL_GREY = "#d3d6db"
CHEAT = Stroke("cheat", RED, 2.2, head=0.2, gap=0.3, has_halo=True, zorder=5)
HONEST = Stroke("honest route", SLATE, 1.6)
QUEUED = Mark("in the queue", GOLD, "s", 0.94, zorder=1.5)
FOUND = Mark("found", BLUE, size=0.42)
MISSED = Mark("missed", RED, size=0.46, is_hollow=True)
EXTRA = Mark("should not be there", INK, "X", 0.5)
MUD = Mark("mud", "#c9a27a", "s", 0.94, zorder=1.5)
WRONG = Mark("wrong time", RED, "s", 0.94, is_hollow=True, zorder=5)
_DISC = Mark("end", "white", size=0, least=13, zorder=5.5)


def draw_maze(
    ax: Axes,
    grid: Grid,
    times: Mapping[Cell, int] | None = None,
    most: int = 0,
    also_written: Collection[Cell] = (),
) -> None:
    """Draw walls and track. `times` shade the track up to `most`, and are written in if they fit.

    The letters S and E move to a corner of any cell that has a time, or is in `also_written`.
    """
    times, is_small = times or {}, max(grid.shape) <= LARGEST_LABELLED
    scale = time_scale("", times.values(), most)
    values = np.where(grid == ord("#"), np.nan, scale.least - 1)
    for cell, time in times.items():
        if is_on(grid.shape, cell):
            values[cell] = time
    colours = soft().with_extremes(bad=WALL_GREY, under="white")
    CellImage(ax, values, spectrum() if times and not is_small else colours, scale.norm)
    rule_cells(ax, grid.shape, "#f1f2f4")
    if is_small:
        Labels(ax, times, 0.42, label="times")
    mark_start_and_end(ax, ends_of(grid), grid.shape, in_corner={*times, *also_written})


def time_scale(label: str, times: Collection[int], most: int = 0) -> Scale:
    return Scale(label, min([0, *times]), most or max([1, *times]), spectrum)


def ends_of(grid: Grid) -> dict[Cell, str]:
    return {cell: chr(grid[cell]) for cell in cells_where(grid > ord("A"))}


def start_and_end(grid: Grid) -> list[Cell]:
    """Return the cell of S, and then that of E."""
    ends = ends_of(grid)
    if sorted(ends.values()) != ["E", "S"]:
        raise Fault("This cannot be drawn: the map needs one S and one E.")
    return sorted(ends, key=ends.__getitem__, reverse=True)


def mark_start_and_end(
    ax: Axes, ends: Mapping[Cell, str], shape: tuple[int, ...], in_corner: Collection[Cell] = ()
) -> None:
    if max(shape) > 15:  # On discs, which keep their size on a large map.
        _DISC.at(ax, ends)
        Labels(ax, ends, max(shape) / 26, label="ends")
    else:
        Labels(ax, {c: x for c, x in ends.items() if c not in in_corner}, 0.55, label="ends")
        Labels(ax, {c: x for c, x in ends.items() if c in in_corner}, 0.3, label="ends", shift=0.33)


def cheat_stroke(shape: tuple[int, ...]) -> Stroke:
    return CHEAT._replace(head=max(0.2, max(shape) / 50))


@panel
def track(
    ax: Axes,
    rows: Sequence[str],
    title: str,
    times: Mapping[Cell, int] | None = None,
    *,
    label: str = "picoseconds to E",
    longest: int | None = None,
    cheats: Iterable[tuple[Cell, Cell]] = (),
) -> None:
    """Draw a maze, with any cells' `times`, and an arrow for each of the `cheats`.

    On a large maze the times are colours, beside a bar that has `label` and goes up to `longest`.
    """
    grid, times = grid_to_draw(ax, rows), times or {}
    scale = time_scale(label, times.values(), longest or 0)
    needs_bar = times and label and max(grid.shape) > LARGEST_LABELLED
    board(ax, grid.shape, title, scale=scale if needs_bar else None)
    draw_maze(ax, grid, times, longest or 0)
    cheat_stroke(grid.shape).join(ax, cheats)
    note_strays(ax, grid.shape, [*times, *(cell for cheat in cheats for cell in cheat)])


@panel
def muddy_track(
    ax: Axes,
    rows: Sequence[str],
    mud: Cell,
    times: Mapping[Cell, int],
    right: Mapping[Cell, int],
    name: str,
) -> None:
    """Draw the `times` that the search `name` gave, and box each that is not the `right` one."""
    grid = grid_to_draw(ax, rows)
    wrong = [cell for cell in {*times, *right} if times.get(cell) != right.get(cell)]
    board(ax, grid.shape, f"{name}: {len(wrong) or 'none'} wrong", [MUD, WRONG] if wrong else [MUD])
    draw_maze(ax, grid, also_written=times)
    Labels(ax, times, 0.42, label="times")
    MUD.at(ax, [mud])
    WRONG.at(ax, wrong)


@panel
def offset_map(ax: Axes, found: Collection[Cell], wanted: Collection[Cell], title: str) -> None:
    """Draw the offsets that were `found` and those that were `wanted`, from a cell at (0, 0)."""
    radius = max([1, *(abs(part) for offset in (*found, *wanted) for part in offset)])
    shape, corner = (2 * radius + 1, 2 * radius + 1), (-radius, -radius)
    found, wanted = set(found), set(wanted)
    kinds = {FOUND: found & wanted, MISSED: wanted - found, EXTRA: found - wanted}
    key = [mark for mark, offsets in kinds.items() if offsets]
    board(ax, shape, title, key, corner=corner, ruler="{:.0f}")
    rule_cells(ax, shape, WALL_GREY, corner)
    for mark, offsets in kinds.items():
        mark.at(ax, offsets)
