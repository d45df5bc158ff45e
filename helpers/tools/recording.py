"""Recording a live picture's frames, so that a page can play them with no kernel."""

import hashlib
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from IPython.core.getipython import get_ipython
from PIL import Image

from ..widgets.live import Live

RECORDING = "application/vnd.aoc2024.recording+json"


def record_into(folder: str) -> None:
    """From now on, a live picture that this kernel displays writes its frames to `folder`."""
    shell: Any = get_ipython()
    shell.display_formatter.mimebundle_formatter.for_type(
        Live, partial(record, folder=Path(folder))
    )


def record(live: Live, folder: Path) -> dict[str, Any]:
    """`frames` has an entry for each choice of values, with the last control changing fastest."""
    moving = {name: control for name, control in live.controls.items() if len(control.recorded) > 1}
    sheet, frames = live.sheet, []
    for values in product(*(control.recorded for control in moving.values())):
        panels, headline, detail = live.scene(
            **live.values | dict(zip(moving, values, strict=True))
        )
        names = []
        for half in np.split(
            live.frames.draw(panels)[..., :3], [sheet.fold] if sheet.fold else 1, axis=1
        ):
            names.append(f"{hashlib.sha256(half.tobytes()).hexdigest()[:12]}.webp")
            if not (folder / names[-1]).exists():  # A half often stays as it was.
                Image.fromarray(half).save(folder / names[-1], lossless=True, method=1, quality=60)
        frames.append({"pictures": names, "headline": headline, "detail": detail})

    controls = [
        {
            "name": name,
            "label": control.field.description,
            "kind": type(control.field).__name__,
            "values": list(control.recorded),
            "first": control.recorded.index(control.field.value),
            "plays": control.link is not None,
        }
        for name, control in moving.items()
    ]
    return {
        RECORDING: {
            "hint": live.page_hint,
            "controls": controls,
            "presets": dict(live.presets),
            "frames": frames,
            "widths": [sheet.fold, sheet.width - sheet.fold] if sheet.fold else [sheet.width],
            "height": sheet.height,
            "pointing": live.script.pointing,
        },
        "text/plain": live.shown.headline,
    }
