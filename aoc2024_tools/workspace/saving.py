"""Saving: a file whole or not at all, and a notebook with stills in place of its widgets."""

import os
import re
from pathlib import Path
from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_IMPORT = re.compile(r"(?m)^\s*(from|import) helpers\b")


def drop_widget_views(notebook: dict[str, Any]) -> None:
    """Once its kernel is gone, a widget shows an error in place of the still saved beside it."""
    cells = notebook.get("cells") or ()
    if any(_IMPORT.search("".join(cell.get("source") or ())) for cell in cells):
        for cell in cells:
            for output in cell.get("outputs") or ():
                if _is_our_widget(output.get("data") or {}):
                    del output["data"][WIDGET_VIEW]


def _is_our_widget(data: dict[str, Any]) -> bool:
    """In every version, ours have a still, and a sentence where others have their `repr`."""
    has_our_parts = data.keys() == {WIDGET_VIEW, "image/png", "text/plain"}
    return has_our_parts and not re.match(r"<|[\w.]+\(", "".join(data["text/plain"]))


def write_whole(path: Path, content: bytes) -> None:
    unfinished = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        unfinished.write_bytes(content)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
