"""A diagram as a file that explains itself: one picture above its caption, or a GIF of several."""

import io
import textwrap
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from matplotlib.figure import Figure
from matplotlib.transforms import Bbox
from PIL import Image

from helpers.drawing.panels import encoded
from helpers.drawing.style import INK, SLATE
from helpers.live.controls import PLAY_INTERVAL

MOST_FRAMES = 120
LAST_FRAME_STAYS = 4  # times as long as the others
# In inches
NARROWEST, MARGIN, LINE_PITCH, LETTER_WIDTH = 5.6, 0.12, 0.2, 0.086


class Slide(NamedTuple):
    draw: Callable[[], Figure]
    headline: str
    detail: str


def still_file(slide: Slide, width: float, **keywords: Any) -> bytes:
    """`width` is the figure's, in inches, and the keywords are for `savefig`."""
    return _with_room_for(len(_lines(slide, width)), slide, width, keywords)


def gif_file(slides: Sequence[Slide], width: float, **keywords: Any) -> bytes:
    """Every frame has room for the longest caption, so the picture stands still."""
    longest = max(len(_lines(slide, width)) for slide in slides)
    pngs = [_with_room_for(longest, each, width, keywords | {"format": "png"}) for each in slides]
    size = _opened(pngs[0]).size
    # One palette for all, so that colours do not flicker, and a frame holds only what changed.
    small = size[0] // 3, size[1] // 3
    every = Image.new("RGB", (small[0], small[1] * len(pngs)))
    for place, png in enumerate(pngs):
        every.paste(_opened(png).resize(small, Image.Resampling.NEAREST), (0, place * small[1]))
    palette = every.quantize(255, Image.Quantize.MAXCOVERAGE)
    # Pillow matches colours only roughly, and would choose a pale grey for white.
    palette.putpalette([255 if level > 245 else level for level in palette.getpalette() or ()])
    first, *rest = (
        _opened(png).resize(size).quantize(palette=palette, dither=Image.Dither.NONE)
        for png in pngs
    )
    durations = [PLAY_INTERVAL] * len(rest) + [LAST_FRAME_STAYS * PLAY_INTERVAL]
    first.save(
        gif := io.BytesIO(), "gif", save_all=True, append_images=rest, duration=durations, loop=0
    )
    return gif.getvalue()


def _opened(png: bytes) -> Image.Image:
    picture = Image.open(io.BytesIO(png)).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")


def _lines(slide: Slide, width: float) -> list[tuple[str, dict[str, Any]]]:
    letters = int(max(width, NARROWEST) / LETTER_WIDTH)
    bold, plain = {"fontweight": "bold", "color": INK}, {"color": SLATE}
    lines = [(line, bold) for line in textwrap.wrap(slide.headline, letters)]
    return lines + [(line, plain) for line in textwrap.wrap(slide.detail, letters)]


def _with_room_for(lines: int, slide: Slide, width: float, keywords: dict[str, Any]) -> bytes:
    figure = slide.draw()
    for number, (line, style) in enumerate(_lines(slide, width), 1):
        below = number * LINE_PITCH / figure.get_figheight()
        figure.text(0.5, -below, line, ha="center", parse_math=False, **style)
    spare = max(NARROWEST - width, 0) / 2
    page = Bbox([(-spare, -lines * LINE_PITCH), (width + spare, figure.get_figheight())])
    return encoded(figure, **{"bbox_inches": page.padded(MARGIN)} | keywords)
