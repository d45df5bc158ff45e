"""Saving a diagram to a file: one picture above its caption, or a GIF that plays a control."""

import io
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from matplotlib.transforms import Bbox
from PIL import Image
from tqdm import tqdm

from helpers.drawing.panels import Destination, encoded, format_of
from helpers.errors import InputError
from helpers.files import write_whole
from helpers.kernel import kernel_shell
from helpers.live.captions import LINE_PITCH, MARGIN, NARROWEST, caption_lines, write_lines
from helpers.live.controls import PLAY_INTERVAL, sample_of, thinned
from helpers.live.pointing import Values

if TYPE_CHECKING:
    from helpers.live.diagram import Live

MOST_FRAMES = 120
MOST_SAMPLED = 12  # frames, from which a GIF's colours are chosen
LAST_FRAME_STAYS = 4  # times as long as the others


def save_diagram(
    live: "Live", path: Destination, over: str | None, values: Iterable[object] | None, **how: Any
) -> None:
    """Write the diagram to `path`. The arguments are those of `Live.save`."""
    how = {"format": format_of(path, "gif"), **how}
    if how["format"] == "gif":
        content = _gif(_Slides(live, _steps(live, over, values)), **how)
    elif over or values is not None:
        raise InputError(f"{path} is one picture. To play a control, name a .gif file.")
    else:
        content = _Slides(live, [{}]).file(0, **how)
    write_whole(Path(path).expanduser(), content)


def _steps(live: "Live", name: str | None, values: Iterable[object] | None) -> list[Values]:
    """List the control's setting for each frame of a GIF, such as {"height": 3}."""
    controls = live.controls
    name = name or next((name for name, each in controls.items() if each.plays), None)
    if not controls:
        raise InputError("This diagram has no control for a GIF to play. Save it as a PNG.")
    if name is None or name not in controls:
        raise InputError(f"A GIF plays a control. Give over= one of {', '.join(controls)}.")
    if values is None:
        if len(own := sample_of(controls[name], MOST_FRAMES)) < 2:
            raise InputError(f"{name} has no steps of its own. List some, with values=.")
        return [{name: value} for value in own]
    steps: list[Values] = [{name: value} for value in values]
    for step in steps:
        live.require_on_offer(step)
    return steps or [{}]


class _Slides:
    """A picture of the diagram for each of some changes, all with room for the longest caption."""

    def __init__(self, live: "Live", steps: Sequence[Values]) -> None:
        self._live, self._frames = live, live.kind_of_frames(live.frames.layout)
        self.scenes = [live.scene_after(step) for step in steps]
        width, height = self._frames.figure.get_size_inches()
        self._captions = [caption_lines(each.headline, each.detail, width) for each in self.scenes]
        spare, below = max(NARROWEST - width, 0) / 2, max(map(len, self._captions)) * LINE_PITCH
        self._page = Bbox([(-spare, -below), (width + spare, height)]).padded(MARGIN)

    def file(self, index: int, **how: Any) -> bytes:
        """Return one slide as a file's content. The keywords are for `savefig`."""
        self._live.guard(lambda: self._frames.draw(self.scenes[index].panels))
        caption = write_lines(self._frames.figure, self._captions[index], top=0)
        content = encoded(self._frames.figure, **{"bbox_inches": self._page} | how)
        for line in caption:
            line.remove()
        return content


def _gif(
    slides: _Slides,
    duration: float | Iterable[float] | None = None,
    metadata: Mapping[str, object] | None = None,
    **how: Any,
) -> bytes:
    """Return the slides as a GIF that repeats, with any `metadata` as its comment.

    `duration` is Pillow's, and the other keywords are `savefig`'s.
    """

    def picture(index: int) -> Image.Image:
        drawn = Image.open(io.BytesIO(slides.file(index, **how | {"format": "tiff"})))
        white = Image.new("RGBA", drawn.size, "white")
        return Image.alpha_composite(white, drawn.convert("RGBA")).convert("RGB")

    every = range(len(slides.scenes))
    if duration is None:
        duration = [PLAY_INTERVAL] * (len(every) - 1) + [LAST_FRAME_STAYS * PLAY_INTERVAL]
    elif isinstance(duration, Iterable) and len(duration := list(duration)) != len(every):
        raise InputError(f"The GIF has {len(every)} frames, so give that many durations, or one.")
    samples = {index: picture(index) for index in thinned(every, MOST_SAMPLED)}
    palette, size = _palette_for(list(samples.values())), samples[0].size
    pictures = (samples.pop(index) if index in samples else picture(index) for index in every)
    # A notebook shows standard error as a warning. Elsewhere the bar is only for a terminal.
    where = {"file": sys.stdout} if kernel_shell() else {"disable": None}
    frames = (
        each.resize(size).quantize(palette=palette, dither=Image.Dither.NONE)
        for each in tqdm(pictures, "Drawing", len(every), leave=False, delay=1, **where)
    )
    gif = io.BytesIO()
    comment = "\n".join(f"{name}: {value}" for name, value in (metadata or {}).items())
    next(frames).save(
        gif, "gif", save_all=True, append_images=frames, duration=duration, loop=0, comment=comment
    )
    return gif.getvalue()


def _palette_for(pictures: Sequence[Image.Image]) -> Image.Image:
    """Choose one palette for all of a GIF's frames, so that its colours do not flicker."""
    width, height = (side // 3 for side in pictures[0].size)
    together = Image.new("RGB", (width, height * len(pictures)))
    for place, each in enumerate(pictures):
        together.paste(each.resize((width, height), Image.Resampling.NEAREST), (0, place * height))
    palette = together.quantize(255, Image.Quantize.MAXCOVERAGE)
    # Pillow matches colours only roughly, so make its match for the background exact.
    corner = pictures[0].crop((0, 0, 1, 1))
    [match] = corner.quantize(palette=palette).tobytes()
    colours = palette.getpalette() or []
    colours[3 * match : 3 * match + 3] = corner.tobytes()
    palette.putpalette(colours)
    return palette
