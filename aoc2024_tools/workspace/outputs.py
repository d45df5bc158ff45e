"""What our server takes out of a notebook that uses `helpers`. Code and text are never touched."""

import json
import re
from collections.abc import Iterator
from typing import Any

from aoc2024_tools.written_maps import private_rows
from helpers.kernel import BOX_CLASS, LIVE_ONLY, METADATA_KEY

Json = dict[str, Any]

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
WIDGET_STATE = "application/vnd.jupyter.widget-state+json"
ROWS_NOT_SAVED = "(The rows of a puzzle input were not saved. Run this cell to see them.)"
_IMPORT = re.compile(r"(?m)^\s*(from|import|%(re)?load_ext) ([\w., ]+, *)?helpers\b")
_BETWEEN_TEXTS = "\ufdd0"  # Unicode keeps this character for a program's own use.


def uses_helpers(notebook: Json) -> bool:
    return any(_IMPORT.search("".join(cell.get("source") or ())) for cell in _cells(notebook))


def drop_widget_views(notebook: Json) -> None:
    """Once its kernel is gone, a widget shows an error in place of what is saved beside it."""
    for cell in _cells(notebook):
        for output in filter(_is_our_widget, cell.get("outputs") or ()):
            output["data"].pop(WIDGET_VIEW, None)


def _is_our_widget(output: Json) -> bool:
    """In every format, ours have a still, and a sentence where others have their `repr`."""
    data = output.get("data") or {}
    if data.keys() == {WIDGET_VIEW, "image/png", "text/plain"}:
        return not re.match(r"<|[\w.]+\(", "".join(data["text/plain"]))
    return mark_of(output) == LIVE_ONLY


def drop_widget_state(notebook: Json) -> None:
    """That of our boxes, of all that is in them, and of the links between those."""
    saved = notebook.get("metadata", {}).get("widgets", {})
    models = saved.get(WIDGET_STATE, {}).get("state", {})
    parts = {name: set(re.findall(r"IPY_MODEL_(\w+)", json.dumps(models[name]))) for name in models}
    waiting = [
        name for name in models if BOX_CLASS in models[name]["state"].get("_dom_classes", ())
    ]
    dropped = set()
    while waiting:
        if models.pop(name := waiting.pop(), None):
            dropped.add(name)
            waiting += parts[name]
    for name in list(models):
        if parts[name] and parts[name] <= dropped:
            del models[name]


def drop_private_rows(notebook: Json) -> None:
    """A cell's outputs are searched as one text, since a map may be spread over several."""
    for cell in _cells(notebook):
        places = list(_places_of_text(cell))
        whole = _BETWEEN_TEXTS.join("".join(holder[key]) for holder, key in places)
        if (cleaned := _without_private_rows(whole)) != whole:
            texts = cleaned.split(_BETWEEN_TEXTS)
            for (holder, key), text in zip(places, texts, strict=True):
                holder[key] = text


def _places_of_text(cell: Json) -> Iterator[tuple[Any, str | int]]:
    for output in cell.get("outputs") or ():
        data, traceback = output.get("data") or {}, output.get("traceback") or ()
        yield from ((output, key) for key in ("text", "evalue") if key in output)
        yield from ((data, kind) for kind in data if kind.startswith("text/"))
        yield from ((traceback, line) for line in range(len(traceback)))


def _without_private_rows(text: str) -> str:
    """Rows with only punctuation between them give way to one sentence. Any words there stay."""
    kept: list[str] = []
    end = 0
    for row in private_rows(text):
        gap = text[end : row.start]
        if not kept or re.search(rf"\w|{_BETWEEN_TEXTS}", re.sub(r"\\[rn]", "", gap)):
            kept += [gap, ROWS_NOT_SAVED]
        end = row.end
    return "".join([*kept, text[end:]])


def mark_of(output: Json) -> object:
    """Which kind of our own outputs this is, if any."""
    return (output.get("metadata") or {}).get(METADATA_KEY)


def _cells(notebook: Json) -> list[Json]:
    return notebook.get("cells") or []
