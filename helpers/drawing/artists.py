"""Things to put on a map. Each is a single artist, and cheap enough to redraw for every frame."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

import numpy as np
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
from matplotlib.transforms import Affine2D
from numpy.typing import ArrayLike, NDArray

from ..core.grids import Cell
from .style import INK


class CellImage(AxesImage):
    """Cells that fill their axes, scaled by repeating pixels: far quicker than resampling."""

    def __init__(self, ax: Axes, values: ArrayLike, cmap: Colormap, norm: Normalize) -> None:
        super().__init__(ax, cmap=cmap, norm=norm, extent=(*ax.get_xlim(), *ax.get_ylim()))
        self.set_data(values)
        self._box = ax.bbox
        ax.add_image(self)

    def make_image(
        self, renderer: RendererBase, magnification: float = 1.0, unsampled: bool = False
    ) -> tuple[NDArray[np.uint8], float, float, Affine2D]:
        left, bottom, right, top = (round(edge) for edge in self._box.extents)
        height, width = max(top - bottom, 1), max(right - left, 1)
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


class Markers(Line2D):
    def __init__(self, ax: Axes, marker: str, size: float, **style: Any) -> None:
        super().__init__([], [], linestyle="", marker=marker, markersize=size, **style)
        ax.add_line(self)

    def place(self, cells: Iterable[Cell] | NDArray[np.intp]) -> None:
        listed = cells if isinstance(cells, np.ndarray) else list(cells)
        rows, columns = np.reshape(listed, (-1, 2)).T
        self.set_data(columns, rows)


class Arrows(Line2D):
    """Arrows from cell to cell. `head` and the `gap` left at each end are in cells."""

    def __init__(
        self, ax: Axes, head: float = 0.2, gap: float = 0.3, halo: bool = False, **style: Any
    ) -> None:
        super().__init__([], [], **{"solid_capstyle": "round", "zorder": 3, **style})
        self._head, self._gap = head, gap
        if halo:
            self.set_path_effects(
                [withStroke(linewidth=self.get_linewidth() + 2.5, foreground="w")]
            )
        ax.add_line(self)

    def join(self, moves: Iterable[tuple[Cell, Cell]]) -> None:
        points: list[complex] = []
        lift = complex(np.nan, np.nan)
        for start, end in moves:
            tail, tip = complex(start[1], start[0]), complex(end[1], end[0])
            along = (tip - tail) / abs(tip - tail)
            tail, tip = tail + self._gap * along, tip - self._gap * along
            barbs = [tip - self._head * along * turn for turn in (1 + 0.6j, 1 - 0.6j)]
            points += [tail, tip, lift, barbs[0], tip, barbs[1], lift]
        self.set_data(np.real(points), np.imag(points))


class Labels(PathPatch):
    """Short text in cells, as outlines that scale with the map. `size` is in cells."""

    def __init__(self, ax: Axes, size: float = 0.5, colour: str = INK) -> None:
        super().__init__(
            Path(np.empty((0, 2))), facecolor=colour, linewidth=0, zorder=6, snap=False
        )
        self._size = size
        self.texts: dict[Cell, str] = {}
        ax.add_artist(self)

    def write(self, texts: Mapping[Cell, object]) -> None:
        self.texts = {cell: str(text) for cell, text in texts.items()}
        paths = []
        for (row, column), text in self.texts.items():
            outline = _outline(text)
            scale = self._size * min(1, 2.2 / len(text))
            paths.append(
                Path(np.multiply(outline.vertices, scale) + np.array([column, row]), outline.codes)
            )
        self.set_path(Path.make_compound_path(*paths))


@lru_cache(maxsize=1024)
def _outline(text: str) -> Path:
    """The text one unit high, centred, and flipped for an axis that points down."""
    path = TextPath((0, 0), text, size=1, prop=FontProperties(family="DejaVu Sans", weight="bold"))
    drawn = np.asarray(path.vertices)[np.asarray(path.codes) != Path.CLOSEPOLY]
    centre = (drawn.min(axis=0) + drawn.max(axis=0)) / 2
    return Path((path.vertices - centre) * (1, -1), path.codes)
