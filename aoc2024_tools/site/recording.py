"""Recording a kernel's pictures for a page: every frame of a live one, and a narrow still."""

import hashlib
import io
import json
import textwrap
from base64 import b64decode, b64encode
from functools import partial
from html import escape
from itertools import pairwise, product
from typing import Any

import numpy as np
from IPython.core.getipython import get_ipython
from matplotlib.axes import Axes
from nbformat import NotebookNode
from PIL import Image

from aoc2024_tools.site.states import PageStates, Position
from helpers.diagrams import Live, Pointer, Scene
from helpers.drawing.panels import Panel, Still, source_set, to_png
from helpers.drawing.style import DENSITY
from helpers.drawing.unsaved import Bundle
from helpers.guard.faults import Fault
from helpers.kernel import LIVE_ONLY, METADATA_KEY
from helpers.live.controls import Control, label_of
from helpers.live.frames import Pixels
from helpers.live.pointing import Values

FRAMES = "aoc2024-frames"  # in an output's metadata
Frame = tuple[list[str], str, str]  # the files of its pieces, and its headline and detail


def record_for(address: str) -> None:
    """Have this kernel display our pictures as HTML for a page, with their frames at `address`."""
    shell: Any = get_ipython()
    formatter = shell.display_formatter.mimebundle_formatter
    formatter.for_type(Live, partial(_player, address=address))
    formatter.for_type(Still, _responsive)


def take_frames(notebook: NotebookNode) -> dict[str, bytes]:
    """Remove the recorded frames from a notebook's outputs, and return them by file name."""
    outputs = (output for cell in notebook.cells for output in cell.get("outputs", ()))
    sent = (output.get("metadata", {}).pop(FRAMES, {}) for output in outputs)
    return {name: b64decode(content) for files in sent for name, content in files.items()}


def _responsive(still: Still) -> Bundle:
    def with_short_lines(panel: Panel, ax: Axes) -> None:
        panel(ax)
        ax.title.set_text(textwrap.fill(ax.get_title(), 30))

    stacked = [partial(with_short_lines, panel) for panel in still.panels]
    narrow = to_png(stacked, still.height * len(stacked) + 0.3, 3.8, rows=len(stacked))
    source = f'<source media="(max-width: 600px)" srcset="{source_set(narrow)}">'
    return {"text/html": f"<picture>{source}{still.as_html()}</picture>"}, _mark(still)


def _player(live: Live, address: str) -> Bundle:
    states, files = PageStates(live), dict[str, str]()
    frames = {
        key: _frame(live, states.values(key), states.ring, files) for key in states.positions()
    }
    return {"text/html": _html(live, states, frames, address)}, {FRAMES: files} | _mark(live)


def _mark(picture: Live | Still) -> dict[str, Any]:
    """Return the metadata by which an export knows a picture of a private map."""
    return {METADATA_KEY: LIVE_ONLY} if picture.is_private else {}


def _frame(live: Live, values: Values, ring: str, files: dict[str, str]) -> Frame:
    rings = [values[ring]] if ring else []

    def draw() -> tuple[Pixels, str, str]:
        scene = Scene(*live.scene(**values))
        pixels = live.render(scene.panels, rings)
        _, headline, detail = live.titled(scene)
        return pixels, headline, detail

    try:
        pixels, headline, detail = live.guard(draw)
    except Fault as fault:
        pixels, headline, detail = live.render([], rings), "This cannot be drawn.", str(fault)
    names = []
    for left, top, right, bottom in DENSITY * np.array(_pieces(live)):
        piece = pixels[top:bottom, left:right] // 5 * 5  # Fewer shades save a quarter of the size.
        names.append(f"{hashlib.sha256(piece.tobytes()).hexdigest()[:12]}.webp")
        if names[-1] not in files:  # A piece often stays as it was.
            webp = io.BytesIO()
            Image.fromarray(piece).save(webp, "webp", lossless=True, method=1, quality=60)
            files[names[-1]] = b64encode(webp.getvalue()).decode()
    return names, headline, detail


def _html(live: Live, states: PageStates, frames: dict[Position, Frame], address: str) -> str:
    """Return a diagram's HTML: its first frame, its caption, and the data that page.js plays."""
    recording = {
        "folder": address,
        "controls": [_described(name, each) for name, each in states.controls.items()],
        "pointer": states.pointer and _pad(live, states.pointer),
        "first": states.first,
        "presets": dict(live.presets),
        "frames": {",".join(map(str, key)): frame for key, frame in frames.items()},
    }
    names, headline, detail = frames[states.first]
    pictures = "".join(
        f'<img src="{escape(address)}/{name}" width="{right - left}" height="{bottom - top}" '
        f'loading="lazy" alt="{escape(headline or detail)}">'
        for name, (left, top, right, bottom) in zip(names, _pieces(live), strict=True)
    )
    width = live.frames.layout.width
    classes = "player has-aside" if live.frames.layout.has_aside else "player"
    hint = f"<p><b>Try:</b> {escape(live.page_hint)}</p>" if states.first else ""
    return (
        f'<figure class="{classes}" data-recording="{escape(json.dumps(recording, default=str))}">'
        f'{hint}<div class="pictures" style="max-width: {width}px">{pictures}</div>'
        f'<form autocomplete="off"></form><figcaption role="status"><b>{escape(headline)}</b> '
        f"<span>{escape(detail)}</span></figcaption>"
        f'<p class="note">{escape(" ".join(states.limits()))}</p></figure>'
    )


def _pieces(live: Live) -> list[tuple[int, int, int, int]]:
    """Return the (left, top, right, bottom) of the pieces that a phone cuts a picture into."""
    width, height = live.frames.layout[:2]
    across, down = live.frames.layout.folds
    rows, columns = pairwise(sorted({0, down, height})), pairwise(sorted({0, across, width}))
    return [(x[0], y[0], x[1], y[1]) for y, x in product(rows, columns)]


def _described(name: str, control: Control) -> dict[str, object]:
    return {
        "name": name,
        "label": control.field.description,
        "kind": _kind_of(control),
        "values": list(control.recorded),
        "labels": [label_of(control, each) for each in control.recorded],
        "after": control.after,
        "onlyIf": dict(control.only_if),
        "plays": control.plays,
    }


def _kind_of(control: Control) -> str:
    if hasattr(control.field, "options"):
        return "choice"
    return "switch" if isinstance(control.field.value, bool) else "number"


def _pad(live: Live, pointer: Pointer) -> dict[str, object]:
    """Describe, for page.js, where the map that can be dragged or clicked lies in the picture."""
    rows, columns = pointer.shape
    pieces = np.reshape(_pieces(live), (-1, 2, 2))
    corners = [live.frames.place_of(cell) for cell in ((-0.5, -0.5), (rows - 0.5, columns - 0.5))]
    box = np.multiply(corners, live.frames.layout[:2])
    piece = int((pieces[:, 1] > box.mean(axis=0)).all(axis=1).argmax())
    first, last = pieces[piece]
    (left, top), (right, bottom) = (box - first) / (last - first)
    place = {"left": left, "top": top, "width": right - left, "height": bottom - top}
    style = {side: f"{share:.3%}" for side, share in place.items()}
    drags = bool(pointer.drag)
    return {"piece": piece, "rows": rows, "columns": columns, "drags": drags, "style": style}
