"""Things to put on a map. Each is a single artist, and cheap enough to redraw for every frame."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.colors import Colormap, Normalize
from matplotlib.font_manager import FontProperties
from matplotlib.image import AxesImage
from matplotlib.lines import Line2D
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.patheffects import withStroke
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D, Bbox, TransformedBbox
from numpy.typing import ArrayLike, NDArray

from helpers.drawing.style import INK, LARGEST_LABELLED, RED
from helpers.grids import Cell, is_on

Point = tuple[float, float]  # (row, column), not always whole


class CellImage(AxesImage):
    """An image of a map's cells, scaled by repeating pixels, which is quicker than resampling.

    It fills its axes, or else the `extent`: left, right, bottom and top, in the axes' own cells.
    """

    def __init__(
        self,
        ax: Axes,
        values: ArrayLike,
        cmap: Colormap,
        norm: Normalize,
        extent: tuple[float, float, float, float] | None = None,
    ) -> None:
        left, right, bottom, top = extent or (*ax.get_xlim(), *ax.get_ylim())
        super().__init__(ax, cmap=cmap, norm=norm, extent=(left, right, bottom, top))
        self.set_data(values)
        self._box = TransformedBbox(Bbox([[left, bottom], [right, top]]), ax.transData)
        ax.add_image(self)

    def make_image(
        self, renderer: RendererBase, magnification: float = 1.0, unsampled: bool = False
    ) -> tuple[NDArray[np.uint8], float, float, Affine2D]:
        left, bottom = map(round, self._box.min)
        right, top = map(round, self._box.max)
        height, width = (max(round(n * magnification), 1) for n in (top - bottom, right - left))
        values = np.asarray(self.get_array())
        for axis, pixels in ((1, width), (0, height)):
            if values.shape[axis] > pixels:  # Where cells share a pixel, show the largest.
                firsts = np.arange(pixels) * values.shape[axis] // pixels
                values = np.fmax.reduceat(values, firsts, axis)
        colours = self.to_rgba(np.ma.masked_invalid(values), bytes=True).view(np.uint32)[..., 0]
        rows = (2 * np.arange(height)[::-1] + 1) * values.shape[0] // (2 * height)
        columns = (2 * np.arange(width) + 1) * values.shape[1] // (2 * width)
        scaled = colours.take(columns, axis=1).take(rows, axis=0)
        return scaled.view(np.uint8).reshape(height, width, 4), left, bottom, Affine2D()


class Mark(NamedTuple):
    """A style of marker for cells. Its `label` is its name in a legend."""

    label: str
    colour: str
    marker: str = "o"
    size: float = 0.8  # in cells
    least: float = 0  # in points, so that it shows on a large map
    is_hollow: bool = False
    zorder: float = 2
    edge: str = ""  # the colour of a thin outline, if it needs one

    def at(self, ax: Axes, cells: Iterable[Point] | NDArray[np.intp]) -> None:
        """Draw this marker in each (row, column)."""
        rows, columns = np.reshape(cells if isinstance(cells, np.ndarray) else [*cells], (-1, 2)).T
        if len(rows):
            markers = _Markers(columns, rows, **self._style())
            markers.mark = self
            _add_whole(ax, markers, rows, columns)

    def sample(self) -> Line2D:
        return Line2D([], [], markersize=8, **self._style())

    def _style(self) -> dict[str, Any]:
        return {
            "label": self.label,
            "color": self.colour,
            "marker": self.marker,
            "linestyle": "",
            "fillstyle": "none" if self.is_hollow else "full",
            "markeredgecolor": self.edge or self.colour,
            "markeredgewidth": 1.8 if self.is_hollow else 0.7 * bool(self.edge),
            "zorder": self.zorder,
        }


def _add_whole(ax: Axes, artist: Artist, rows: NDArray[Any], columns: NDArray[Any]) -> None:
    """Add an artist to the axes, unclipped if all of its cells are on the map."""
    view = ax.viewLim
    is_on_the_map = (
        view.ymin <= rows.min() <= rows.max() <= view.ymax
        and view.xmin <= columns.min() <= columns.max() <= view.xmax
    )
    artist.set_clip_on(not is_on_the_map)
    artist.set_in_layout(False)
    ax.add_artist(artist)


class _Markers(Line2D):
    mark: Mark

    def draw(self, renderer: RendererBase) -> None:
        cell = np.abs(np.diag(self.get_transform().get_matrix())[:2]).min()
        points = float(cell / renderer.points_to_pixels(1))
        self.set_markersize(max(self.mark.size * points, self.mark.least))
        super().draw(renderer)


class Stroke(NamedTuple):
    """A style of line or arrow. `head`, and the `gap` left at each end, are in cells."""

    label: str
    colour: str
    width: float = 1.6
    head: float = 0
    gap: float = 0
    dashes: str = "-"
    has_halo: bool = False
    zorder: float = 3

    def join(self, ax: Axes, moves: Iterable[tuple[Point, Point]]) -> None:
        """Draw this line or arrow from the first cell of each pair to the second."""
        points: list[complex] = []
        lift = complex(np.nan, np.nan)
        for start, end in moves:
            tail, tip = complex(start[1], start[0]), complex(end[1], end[0])
            along = (tip - tail) / (abs(tip - tail) or 1)
            tail, tip = tail + self.gap * along, tip - self.gap * along
            points += [tail, tip, lift]
            if self.head:
                barbs = [tip - self.head * along * turn for turn in (1 + 0.6j, 1 - 0.6j)]
                points += [barbs[0], tip, barbs[1], lift]
        if points:
            line = self.sample()
            line.set_data(np.real(points), np.imag(points))
            if self.has_halo:
                line.set_path_effects([withStroke(linewidth=self.width + 2.5, foreground="w")])
            ax.add_artist(line)

    def sample(self) -> Line2D:
        style: dict[str, Any] = {"label": self.label, "zorder": self.zorder, "color": self.colour}
        style |= {"linewidth": self.width, "linestyle": self.dashes, "solid_capstyle": "round"}
        return Line2D([], [], **style)


def rule_cells(ax: Axes, shape: tuple[int, ...], colour: str, corner: Cell = (0, 0)) -> None:
    """Draw a border round the map, and grid lines if its cells are large enough."""
    is_fine = max(shape) <= LARGEST_LABELLED
    down, across = (
        first - 0.5 + np.arange(0, size + 1, 1 if is_fine else size)
        for first, size in zip(corner, shape, strict=True)
    )
    lines = [((r, across[0]), (r, across[-1])) for r in down]
    lines += [((down[0], c), (down[-1], c)) for c in across]
    Stroke("rules", colour, 0.9, zorder=1).join(ax, lines)


def note_strays(ax: Axes, shape: tuple[int, ...], cells: Iterable[Cell]) -> None:
    """Write a note on the picture if any of these cells are off its map."""
    if strays := {cell for cell in cells if not is_on(shape, cell)}:
        row, column = min(strays)
        note = f"Not drawn: {len(strays):,} off the map, as at row {row}, column {column}"
        paper = {"facecolor": "white", "edgecolor": RED, "pad": 2}
        style: dict[str, Any] = {"fontsize": 8.5, "ha": "center", "bbox": paper, "zorder": 8}
        ax.text(0.5, 0.03, note, transform=ax.transAxes, **style)


def fill_shapes(
    ax: Axes, outlines: ArrayLike, colour: str, label: str, zorder: float = 0.5
) -> None:
    """Draw polygons of one colour, each given by the same number of (x, y) corners."""
    if np.size(outlines):
        path = Path.make_compound_path_from_polys(np.asarray(outlines, float))
        ax.add_artist(PathPatch(path, facecolor=colour, linewidth=0, label=label, zorder=zorder))


class Labels(PathPatch):
    """Short texts, each drawn in its cell. They scale with the map: `size` is in cells."""

    def __init__(
        self,
        ax: Axes,
        texts: Mapping[Any, object],
        size: float = 0.5,
        colour: str = INK,
        *,
        label: str = "",
        shift: float = 0,  # towards the top left
        room: float = 2.2,  # characters that fit before the text shrinks
    ) -> None:
        self.texts = {cell: str(text) for cell, text in texts.items()}
        outlines = list(map(_outline, self.texts.values()))
        path = Path(np.empty((0, 2)))
        if outlines:
            counts = [len(outline.vertices) for outline in outlines]  # type: ignore[arg-type]
            scales = [size * min(1, room / len(text)) for text in self.texts.values()]
            centres = np.array(list(self.texts))[:, ::-1] - shift
            vertices = np.concatenate([outline.vertices for outline in outlines])
            vertices *= np.repeat(scales, counts)[:, None]
            vertices += centres.repeat(counts, axis=0)
            path = Path(vertices, np.concatenate([outline.codes for outline in outlines]))
        super().__init__(path, facecolor=colour, linewidth=0, zorder=6, snap=False, label=label)
        if outlines:
            _add_whole(ax, self, *centres.T[::-1])


@lru_cache(maxsize=1024)
def _outline(text: str) -> Path:
    """Return the text's outline, one unit high, centred, and flipped for a downward axis."""
    path = TextPath((0, 0), text, size=1, prop=FontProperties(family="DejaVu Sans", weight="bold"))
    drawn = np.asarray(path.vertices)[np.asarray(path.codes) != Path.CLOSEPOLY]
    centre = (drawn.min(axis=0) + drawn.max(axis=0)) / 2
    return Path((path.vertices - centre) * (1, -1), path.codes)
