"""Taking our own widgets' views and state out of a notebook. Nothing else is ever changed."""

import json
import re
from typing import Any

from helpers.kernel import BOX_CLASS, METADATA_KEY

Json = dict[str, Any]

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
WIDGET_STATE = "application/vnd.jupyter.widget-state+json"
# Up to version 2.1, a diagram's output had no mark, and its description began like this.
_UNMARKED = re.compile(r"(A live diagram|Explorer|Your map|Your day \d+ map)\.")


def drop_widget_views(notebook: Json) -> None:
    """Remove our widgets from the outputs, so that their still pictures show instead.

    Once its kernel is gone, a widget would show only an error.
    """
    for cell in notebook.get("cells") or ():
        for output in filter(_is_our_widget, cell.get("outputs") or ()):
            del output["data"][WIDGET_VIEW]


def _is_our_widget(output: Json) -> bool:
    data = output.get("data") or {}
    if WIDGET_VIEW not in data:
        return False
    description = "".join(data.get("text/plain", ""))
    return bool(mark_of(output) or ("image/png" in data and _UNMARKED.match(description)))


def drop_widget_state(notebook: Json) -> None:
    """Remove our widgets, and all that is in them, from the notebook's saved widget state."""
    saved = notebook.get("metadata", {}).get("widgets", {})
    models = saved.get(WIDGET_STATE, {}).get("state", {})
    parts = {name: set(re.findall(r"IPY_MODEL_(\w+)", json.dumps(models[name]))) for name in models}
    waiting = [
        name for name in models if BOX_CLASS in models[name]["state"].get("_dom_classes", ())
    ]
    while waiting:
        if models.pop(name := waiting.pop(), None):
            waiting += parts[name]


def mark_of(output: Json) -> object:
    """Return the mark that we put in an output's metadata, or None if it is not ours."""
    return (output.get("metadata") or {}).get(METADATA_KEY)
