"""Drawing a diagram's frames quickly, and encoding them as PNG."""

import io
import struct
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from isal import isal_zlib as zlib  # The same format, several times faster.
from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from numpy.typing import NDArray
from PIL import Image

from helpers.drawing.axes import Backdrop, backdrop_of, keep_backdrop
from helpers.drawing.panels import Panel
from helpers.drawing.style import DENSITY, DPI, own_style
from helpers.drawing.unsaved import shows_a_private_map
from helpers.grids import Cell

Pixels = NDArray[np.uint8]


class Layout(NamedTuple):
    """A picture's size in pixels, and a box for each panel: left, top, width, height.

    With no boxes there is one panel, and matplotlib makes room for its labels, which is slower.
    """

    width: int
    height: int
    boxes: Sequence[tuple[int, int, int, int]] = ()
    folds: tuple[int, int] = 0, 0  # the x and y at which a narrow page may cut it, to stack it
    has_aside: bool = False  # A narrow page puts all but the first piece after the controls.


def around_map(shape: tuple[int, ...], cell: int, below: int = 46, least: int = 400) -> Layout:
    """Make a layout for one map, at `cell` pixels a cell, with room for a title and a legend.

    `below` is the legend's height, and `least` the smallest width, in pixels.
    """
    cell = max(1, min(cell, 560 // max(shape)))
    height, width = (cell * side for side in shape)
    whole = max(least, width + 48)
    return Layout(whole, 28 + height + below, [((whole - width) // 2, 28, width, height)])


class Frames:
    """A diagram's picture, with each frame drawn on a new figure."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.has_shown_a_private_map = False
        with own_style():
            self._start_afresh()

    def draw(self, panels: Sequence[Panel]) -> Pixels:
        """Draw the panels, and return the pixels, which the next frame may overwrite."""
        with own_style():
            self._clear()
            for panel, ax in zip(panels, self.axes, strict=True):
                panel(ax)
            self.has_shown_a_private_map |= shows_a_private_map(self.figure)
            self._paint()
            return np.asarray(self._canvas.buffer_rgba())

    def cell_at(self, x: float, y: float) -> Cell:
        """Return the first panel's cell at these fractions across and down the picture."""
        point = self.figure.transFigure.transform((x, 1 - y))
        column, row = self.axes[0].transData.inverted().transform(point)
        return round(row), round(column)

    def place_of(self, point: tuple[float, float]) -> tuple[float, float]:
        """Return how far across and down the picture a (row, column) is, as fractions."""
        x, y = self.axes[0].transData.transform(point[::-1]) / self.figure.bbox.size
        return float(x), float(1 - y)

    def _clear(self) -> None:
        self._start_afresh()

    def _paint(self) -> None:
        self._canvas.draw()

    def _start_afresh(self) -> None:
        width, height, inch = self.layout.width, self.layout.height, DPI / DENSITY
        self.figure = Figure((width / inch + 1e-9, height / inch + 1e-9), DPI)
        self._canvas: Any = FigureCanvasAgg(self.figure)  # Agg's own methods have no types.
        self.axes = [
            self.figure.add_axes((x / width, 1 - (y + h) / height, w / width, h / height))
            for x, y, w, h in self.layout.boxes
        ]
        if not self.layout.boxes:
            self.figure.set_layout_engine("constrained")
            self.axes = [self.figure.add_subplot()]


class KeptFrames(Frames):
    """Frames that keep their figure, and redraw only what is on top of each panel's backdrop.

    Each panel must begin with `backdrop` or `board`, and after that only add artists to its axes.
    """

    def __init__(self, layout: Layout) -> None:
        super().__init__(layout)
        self._backdrops: list[Backdrop | None] = []
        self._still_pixels = None
        for ax in self.axes:
            keep_backdrop(ax)

    def _clear(self) -> None:
        for artist in self._moving():
            artist.remove()

    def _paint(self) -> None:
        moving, backdrops = self._moving(), list(map(backdrop_of, self.axes))
        if backdrops != self._backdrops:
            for artist in moving:
                artist.set_visible(False)
            self._canvas.draw()
            self._still_pixels = self._canvas.copy_from_bbox(self.figure.bbox)
            self._backdrops = backdrops
        self._canvas.restore_region(self._still_pixels)
        for artist in moving:
            artist.set_visible(True)
            self.figure.draw_artist(artist)

    def _moving(self) -> list[Artist]:
        """List the artists that were drawn on top of a backdrop."""
        moving = []
        for ax in self.axes:
            if backdrop := backdrop_of(ax):
                on_top = [artist for artist in ax.get_children() if artist not in backdrop.artists]
                moving += sorted(on_top, key=Artist.get_zorder)
        return moving


def encode_png(pixels: Pixels) -> bytes:
    """Encode RGBA pixels as a PNG. Pillow is far slower, since it always tries row filters.

    The same pixels do not always give the same bytes.
    """
    height, width, _ = pixels.shape
    rows = b"\0".join([b"", *pixels.reshape(height, -1)])  # Each begins with its filter type, 0.
    chunks = (
        (b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)),
        (b"IDAT", zlib.compress(rows, level=1)),
        (b"IEND", b""),
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks
    )


def decode_png(png: bytes) -> Pixels:
    return np.asarray(Image.open(io.BytesIO(png)))
