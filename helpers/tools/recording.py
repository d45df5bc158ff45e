"""Recording a kernel's pictures for a page: every frame of a live one, and a narrow still."""

import hashlib
import json
import textwrap
from base64 import b64encode
from collections.abc import Iterator, Mapping
from functools import partial
from html import escape
from itertools import pairwise, product
from math import prod
from pathlib import Path
from typing import Any

import numpy as np
from IPython.core.getipython import get_ipython
from matplotlib.axes import Axes
from PIL import Image

from ..core.errors import Fault
from ..core.guard import guarded
from ..drawing.panels import Panel, Still, to_png
from ..widgets.controls import Control
from ..widgets.live import HANDLE, Live, Pointer, Scene, Values

MOST_CELLS = 200  # on a map that is to answer the pointer
MOST_COMBINED = 900  # Past this many frames, the pointer works only at the controls' first values.
Axis = list[Values]  # The settings of one control, or of the pointer. The page picks one of each.


def record_into(folder: str, address: str) -> None:
    """From now on, this kernel displays pictures as HTML. The page finds `folder` at `address`."""
    shell: Any = get_ipython()
    formatter = shell.display_formatter.mimebundle_formatter
    formatter.for_type(Live, partial(_player, folder=Path(folder), address=address))
    formatter.for_type(Still, _responsive)


def _responsive(still: Still) -> dict[str, str]:
    def with_short_lines(panel: Panel, ax: Axes) -> None:
        panel(ax)
        ax.title.set_text(textwrap.fill(ax.get_title(), 30))

    stacked = [partial(with_short_lines, panel) for panel in still.panels]
    pngs = still.png, to_png(stacked, still.height * len(stacked) + 0.3, 3.8, rows=len(stacked))
    wide, narrow = (f"data:image/png;base64,{b64encode(png).decode()}" for png in pngs)
    source = f'<source media="(max-width: 600px)" srcset="{narrow}">'
    return {"text/html": f'<picture>{source}<img alt="{escape(still.alt)}" src="{wide}"></picture>'}


def _player(live: Live, folder: Path, address: str) -> dict[str, str]:
    """The first frame and its words. page.js adds the controls."""
    controls = {name: each for name, each in live.controls.items() if len(each.recorded) > 1}
    axes: list[Axis] = [[{name: v} for v in each.recorded] for name, each in controls.items()]
    first = [each.recorded.index(each.field.value) for each in controls.values()]
    choices = list(product(*(range(len(axis)) for axis in axes)))
    sampled = " and ".join(each.field.description for each in _sampled(controls))
    notes = [f"Here, only some values of {sampled} are offered."] if sampled else []

    pointer = live.pointer if live.pointer and prod(live.pointer.shape) <= MOST_CELLS else None
    cells = list(np.ndindex(pointer.shape)) if pointer else []
    handle = list(pointer.drag)[-1] if pointer and pointer.drag else ""
    if pointer:  # Its setting is a cell's index, and -1 is no click yet.
        opening = cells.index(live.values[handle]) if handle else -1
        is_combined = len(choices) * len(cells) <= MOST_COMBINED
        pointed = product(choices if is_combined else [tuple(first)], range(len(cells)))
        choices = [(*choice, opening) for choice in choices] + [(*c, cell) for c, cell in pointed]
        first.append(opening)
        if not handle:
            notes.append(
                "Here, each click starts from the opening map, and a second one undoes it."
            )
        if not is_combined:
            notes.append(
                "Here, the map and the controls move one at a time: each resets the other."
            )

    frames = {}
    for choice in dict.fromkeys(choices):
        values = live.values
        for axis, index in zip(axes, choice, strict=False):
            values |= axis[index]
        if handle:
            values[handle] = cells[choice[-1]]
        elif pointer and pointer.click and choice[-1] >= 0:
            values |= pointer.click(values, cells[choice[-1]])
        frames[",".join(map(str, choice))] = _frame(live, values, handle, folder)

    recording = {
        "folder": address,
        "controls": [_described(name, each) for name, each in controls.items()],
        "pointer": pointer and _pad(live, pointer),
        "first": first,
        "presets": dict(live.presets),
        "frames": frames,
    }
    names, headline, detail = frames[",".join(map(str, first))]
    pictures = "".join(
        f'<img src="{escape(address)}/{name}" width="{right - left}" height="{bottom - top}" '
        f'loading="lazy" alt="{escape(headline)}">'
        for name, (left, top, right, bottom) in zip(names, _pieces(live), strict=True)
    )
    hint = f"<p><b>Try:</b> {escape(live.page_hint)}</p>" if first else ""
    note = f'<p class="note">{escape(" ".join(notes))}</p>' if notes else ""
    html = (
        f'<figure class="player" data-recording="{escape(json.dumps(recording, default=str))}">'
        f'{hint}<div class="pictures" style="max-width: {live.sheet.width}px">{pictures}</div>'
        f'<form autocomplete="off"></form><figcaption role="status"><b>{escape(headline)}</b> '
        f"<span>{escape(detail)}</span></figcaption>{note}</figure>"
    )
    return {"text/html": html}


def _frame(live: Live, values: Values, handle: str, folder: Path) -> tuple[list[str], str, str]:
    """The names of its pieces, and its caption."""

    def drawn(scene: Scene) -> Image.Image:
        def with_handle(ax: Axes) -> None:
            scene.panels[0](ax)
            HANDLE.at(ax, [values[handle]] if handle else [])

        return Image.fromarray(live.frames.draw([with_handle, *scene.panels[1:]]))

    try:
        with guarded():
            image = drawn(scene := live.scene(**values))
    except Fault as fault:
        blank = [lambda ax: None] * len(live.sheet.boxes)
        image = drawn(scene := Scene(blank, "This cannot be drawn.", str(fault)))
    names = []
    for piece in map(image.crop, _pieces(live)):
        names.append(f"{hashlib.sha256(piece.tobytes()).hexdigest()[:12]}.webp")
        if not (folder / names[-1]).exists():  # A piece often stays as it was.
            piece.save(folder / names[-1], lossless=True, method=1, quality=60)
    return names, scene.headline, scene.detail


def _pieces(live: Live) -> list[tuple[int, int, int, int]]:
    """Left, top, right and bottom, in reading order."""
    width, height, _, (across, down) = live.sheet
    rows, columns = pairwise(sorted({0, down, height})), pairwise(sorted({0, across, width}))
    return [(x[0], y[0], x[1], y[1]) for y, x in product(rows, columns)]


def _sampled(controls: Mapping[str, Control]) -> Iterator[Control]:
    for control in controls.values():
        field = control.field
        if hasattr(field, "max") and len(control.recorded) <= field.max - field.min:
            yield control


def _described(name: str, control: Control) -> dict[str, object]:
    return {
        "name": name,
        "label": control.field.description,
        "kind": type(control.field).__name__,
        "values": list(control.recorded),
        "plays": control.link is not None,
    }


def _pad(live: Live, pointer: Pointer) -> dict[str, object]:
    """Where the map is in the first piece, as CSS."""
    (rows, columns), (*_, width, height) = pointer.shape, _pieces(live)[0]
    corners = [(-0.5, -0.5), (columns - 0.5, rows - 0.5)]
    (left, top), (right, bottom) = live.frames.axes[0].transData.transform(corners)
    place = {
        "left": left / width,
        "top": (live.sheet.height - top) / height,
        "width": (right - left) / width,
        "height": (top - bottom) / height,
    }
    style = {side: f"{share:.3%}" for side, share in place.items()}
    return {"rows": rows, "columns": columns, "drags": bool(pointer.drag), "style": style}
