"""A line of text that changes with every frame, for which matplotlib's own is too slow."""

from functools import cache

import numpy as np
from matplotlib.axes import Axes
from matplotlib.font_manager import FontProperties
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.textpath import TextPath, text_to_path
from matplotlib.transforms import Affine2D, ScaledTranslation

POINTS_PER_INCH = 72


class Heading(PathPatch):
    """Text that is quick to redraw. `place` is in fractions of the axes, and `size` in points."""

    def __init__(
        self,
        ax: Axes,
        text: str,
        place: tuple[float, float],
        size: float,
        colour: str,
        *,
        ends_there: bool = False,
        weight: str = "normal",
    ) -> None:
        self.text = text
        outlines, widths = zip(*(_letter(letter, weight) for letter in text), strict=True)
        lefts = np.cumsum([0, *widths])
        if ends_there:
            lefts -= lefts[-1]
        vertices = [
            np.add(each.vertices, (left, 0)) for each, left in zip(outlines, lefts, strict=False)
        ]
        path = Path(np.concatenate(vertices), np.concatenate([each.codes for each in outlines]))
        to_inches = Affine2D().scale(size / POINTS_PER_INCH)
        to_place = ScaledTranslation(*place, ax.transAxes)  # type: ignore[arg-type]
        transform = to_inches + ax.figure.dpi_scale_trans + to_place
        super().__init__(path, facecolor=colour, lw=0, transform=transform, clip_on=False, zorder=6)
        ax.add_artist(self)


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
