"""Writing a diagram's caption under its picture, for a saved notebook or a file."""

import textwrap
from typing import Any

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.text import Text

from helpers.drawing.style import DPI, INK, SLATE, own_style
from helpers.live.frames import Pixels

Line = tuple[str, dict[str, Any]]  # its words, and their style

# In inches
NARROWEST = 6  # A caption has this much width, even under a narrower picture.
MARGIN, LINE_PITCH, LETTER_WIDTH = 0.12, 0.19, 0.088


def caption_lines(headline: str, detail: str, width: float) -> list[Line]:
    """Break a caption into lines that fit under a picture that is `width` inches wide."""
    letters = int(max(width, NARROWEST) / LETTER_WIDTH)
    bold, plain = {"fontweight": "bold", "color": INK}, {"color": SLATE}
    lines: list[Line] = [(line, bold) for line in textwrap.wrap(headline, letters)]
    return lines + [(line, plain) for line in textwrap.wrap(detail, letters)]


def write_lines(figure: Figure, lines: list[Line], top: float) -> list[Text]:
    """Write the lines downwards from `top`, which is a fraction of the figure's height."""
    pitch = LINE_PITCH / figure.get_figheight()
    return [
        figure.text(0.5, top - number * pitch, words, ha="center", parse_math=False, **style)
        for number, (words, style) in enumerate(lines, 1)
    ]


def with_caption(pixels: Pixels, headline: str, detail: str) -> Pixels:
    """Return the picture with its caption written under it."""
    width = max(pixels.shape[1], NARROWEST * DPI)
    lines = caption_lines(headline, detail, width / DPI)
    with own_style():
        figure = Figure(((width + 0.5) / DPI, len(lines) * LINE_PITCH + MARGIN), DPI)
        write_lines(figure, lines, top=1)
        canvas: Any = FigureCanvasAgg(figure)  # Agg's own methods have no types.
        canvas.draw()
    spare = width - pixels.shape[1]
    padding = (0, 0), (spare // 2, spare - spare // 2), (0, 0)
    return np.vstack([np.pad(pixels, padding, constant_values=255), canvas.buffer_rgba()])
