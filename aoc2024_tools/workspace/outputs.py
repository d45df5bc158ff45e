"""Which of a notebook's outputs are kept in its file. Code and text are never touched."""

import re
from collections.abc import Iterator
from typing import Any

from nbformat.v4 import new_output

from helpers.kernel import METADATA_KEY, NEEDS_A_KERNEL, PRIVATE

Json = dict[str, Any]

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
NOT_SAVED = (
    "This output was not saved: it may show your own map, and git does not ignore this notebook. "
    "Run the cell again to see it."
)
_IMPORT = re.compile(r"(?m)^\s*(from|import) helpers\b")


def drop_widget_views(notebook: Json) -> None:
    """Once its kernel is gone, a widget shows an error in place of the still saved beside it."""
    cells = notebook.get("cells") or ()
    if any(_IMPORT.search("".join(cell.get("source") or ())) for cell in cells):
        for output in _outputs(*cells):
            if _is_our_widget(output.get("data") or {}):
                del output["data"][WIDGET_VIEW]


def _is_our_widget(data: Json) -> bool:
    """In every format, ours have a still, and a sentence where others have their `repr`."""
    has_our_parts = data.keys() == {WIDGET_VIEW, "image/png", "text/plain"}
    return has_our_parts and not re.match(r"<|[\w.]+\(", "".join(data["text/plain"]))


def may_be_private(notebook: Json) -> bool:
    """Your map leaves its outputs alone, but holds a map in its widgets' state."""
    return not marks_in(*notebook.get("cells") or ()).isdisjoint({PRIVATE, NEEDS_A_KERNEL})


def drop_private_outputs(notebook: Json) -> None:
    notebook.get("metadata", {}).pop("widgets", None)
    if PRIVATE not in marks_in(*notebook["cells"]):
        return
    for cell in notebook["cells"]:
        is_running = cell.get("execution_count") is None  # It is marked only as it ends.
        if cell.get("outputs") and (is_running or PRIVATE in marks_in(cell)):
            has_shown = any(output.get("data", True) for output in cell["outputs"])
            cell["outputs"] = (
                [new_output("display_data", {"text/plain": NOT_SAVED})] if has_shown else []
            )


def mark_of(output: Json) -> object:
    """Which kind of our own outputs this is, if any."""
    return (output.get("metadata") or {}).get(METADATA_KEY)


def marks_in(*cells: Json) -> set[object]:
    return set(map(mark_of, _outputs(*cells)))


def _outputs(*cells: Json) -> Iterator[Json]:
    return (output for cell in cells for output in cell.get("outputs") or ())
