"""A lasting figure that redraws only what moves, and hands each frame over as a PNG."""

import struct
from collections.abc import Iterable
from typing import Any

import numpy as np
from isal import isal_zlib as zlib  # The same format, several times faster.
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from numpy.typing import NDArray

from .style import DPI, INK

WIDTH, HEIGHT = 960, 510
# Boxes in pixels: left, bottom, width, height. A 141-cell track gets exactly 3 pixels a cell.
MAP_BOX = (62, 52, 423, 423)
BAR_BOX = (495, 52, 10, 423)
SIDE_BOX = (630, 160, 315, 315)


class Frames:
    def __init__(self) -> None:
        self.figure = Figure((WIDTH / DPI, HEIGHT / DPI), DPI, facecolor="white")
        self._canvas: Any = FigureCanvasAgg(self.figure)
        self._moving: list[Artist] = []
        self._background = None

    def add_axes(self, box: tuple[int, int, int, int]) -> Axes:
        left, bottom, width, height = box
        return self.figure.add_axes((left / WIDTH, bottom / HEIGHT, width / WIDTH, height / HEIGHT))

    def animate(self, artists: Iterable[Artist]) -> None:
        """Draw these anew for each frame, in this order. Everything else is background."""
        for artist in artists:
            artist.set_animated(True)
            self._moving.append(artist)

    def forget_background(self) -> None:
        self._background = None

    def draw(self) -> bytes:
        if self._background is None:
            self._canvas.draw()
            self._background = self._canvas.copy_from_bbox(self.figure.bbox)
        self._canvas.restore_region(self._background)
        for artist in self._moving:
            self.figure.draw_artist(artist)
        return encode_png(np.asarray(self._canvas.buffer_rgba()))

    def still(self, caption: str) -> bytes:
        """The last frame under a caption, for readers who have no kernel to show widget text."""
        strip = Figure((WIDTH / DPI, 0.4), DPI, facecolor="white")
        strip.text(0.01, 0.5, caption, va="center", fontsize=11, color=INK, parse_math=False)
        canvas: Any = FigureCanvasAgg(strip)
        canvas.draw()
        return encode_png(np.vstack([canvas.buffer_rgba(), self._canvas.buffer_rgba()]))


def encode_png(pixels: NDArray[np.uint8]) -> bytes:
    """RGBA to PNG with no row filters. Pillow always tries them, which is far slower."""
    height, width, _ = pixels.shape
    rows = np.zeros((height, 1 + 4 * width), np.uint8)  # Each begins with its filter type, 0.
    rows[:, 1:] = pixels.reshape(height, -1)
    chunks = (
        (b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)),
        (b"IDAT", zlib.compress(rows.data, level=1)),
        (b"IEND", b""),
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks
    )
