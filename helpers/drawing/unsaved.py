"""Showing something that no editor or tool saves with the notebook."""

from typing import Any

import anywidget
import ipywidgets as widgets

from helpers.kernel import LIVE_ONLY, METADATA_KEY

Bundle = tuple[dict[str, Any], dict[str, Any]]  # an output's data, and its metadata
IN_ITS_PLACE = "This could show your own map, so it was not saved: run the cell to see it."


def live_only(widget: widgets.Widget) -> Bundle:
    """An output that shows the widget while its kernel runs, and is saved as one sentence."""
    data = widgets.Widget._repr_mimebundle_(widget) | {"text/plain": IN_ITS_PLACE}
    return data, {METADATA_KEY: LIVE_ONLY}


class UnsavedHTML(anywidget.AnyWidget):
    """It goes to the browser as a message, since some tools save a widget's state."""

    _esm = """
    function render({ model, el }) {
      const show = (html) => (el.innerHTML = html);
      el.classList.add("jp-RenderedHTMLCommon");
      model.on("msg:custom", show);
      model.send("show");
      return () => model.off("msg:custom", show);
    }
    export default { render };
    """

    def __init__(self, html: str) -> None:
        super().__init__()
        self.on_msg(lambda *_: self.send(html))

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return live_only(self)
