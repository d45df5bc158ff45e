"""A line of text that changes with every frame, for which matplotlib's own is too slow."""

from functools import cache, lru_cache

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.colors import to_rgba
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import TextPath, text_to_path
from matplotlib.transforms import Affine2D, Bbox

POINTS_PER_INCH = 72
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0  # which part of a text stands at its place


class Heading(Artist):
    """Text that is quick to redraw. `place` is in fractions of the axes, and `size` in points."""

    def __init__(
        self,
        ax: Axes,
        text: str,
        place: tuple[float, float],
        size: float,
        colour: str,
        *,
        align: float = LEFT,
        weight: str = "normal",
    ) -> None:
        super().__init__()
        self.text, self.colour = text, colour
        self._ax, self._place, self._size = ax, place, size
        self._path = _outline(text, weight, align)
        self.set_zorder(6)
        ax.add_artist(self)

    def draw(self, renderer: RendererBase) -> None:
        if self.get_visible():
            style = renderer.new_gc()
            style.set_linewidth(0)
            style.set_snap(False)
            renderer.draw_path(style, self._path, self._to_pixels(), to_rgba(self.colour))
            style.restore()

    def get_window_extent(self, renderer: RendererBase | None = None) -> Bbox:
        return self._path.get_extents(self._to_pixels())

    def _to_pixels(self) -> Affine2D:
        x, y = self._ax.transAxes.transform(self._place)
        return Affine2D().scale(self._size * self._ax.figure.dpi / POINTS_PER_INCH).translate(x, y)


@lru_cache(maxsize=64)
def _outline(text: str, weight: str, align: float) -> Path:
    """Return the outline of a line of text, one unit high."""
    letters, widths = zip(*(_letter(letter, weight) for letter in text), strict=True)
    lefts = np.cumsum([0, *widths[:-1]]) - align * sum(widths)
    vertices = [np.add(each.vertices, (left, 0)) for each, left in zip(letters, lefts, strict=True)]
    return Path(np.concatenate(vertices), np.concatenate([each.codes for each in letters]))


@cache
def _letter(letter: str, weight: str) -> tuple[Path, float]:
    """Return a letter's outline, one unit high, and the distance to the next letter."""
    font = FontProperties(family="DejaVu Sans", weight=weight, size=100)
    between, alone = (
        text_to_path.get_text_width_height_descent(text, font, ismath=False)[0]
        for text in (f"|{letter}|", "||")
    )
    if letter.isspace():
        return Path(np.empty((0, 2)), np.empty(0, np.uint8)), (between - alone) / 100
    return TextPath((0, 0), letter, size=1, prop=font), (between - alone) / 100
