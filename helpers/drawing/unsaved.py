"""Keeping pictures of a private map out of the saved notebook, in any editor."""

from collections.abc import Sequence
from functools import partial
from typing import Any
from weakref import WeakSet

import anywidget
import ipywidgets as widgets
from IPython.core.pylabtools import print_figure
from IPython.display import display
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from helpers.grids import Grid, from_rows
from helpers.kernel import LIVE_ONLY, METADATA_KEY
from helpers.privacy import is_private

Bundle = tuple[dict[str, Any], dict[str, Any]]  # an output's data, and its metadata
IN_ITS_PLACE = "This could show your own map, so it was not saved: run the cell to see it."

_private_figures: WeakSet[Any] = WeakSet()


def grid_to_draw(ax: Axes, rows: Sequence[str]) -> Grid:
    """Return the rows as a grid. If they could be a puzzle input, mark the figure as private."""
    if is_private(grid := from_rows(rows)):
        _private_figures.add(figure := ax.get_figure(root=True))
        # If it is the reader's own figure, IPython calls this in place of saving a picture of it.
        vars(figure)["_ipython_display_"] = partial(_display_unsaved, figure)
    return grid


def _display_unsaved(figure: Any) -> None:  # noqa: ANN401
    png = print_figure(figure, "png", base64=True)
    display(UnsavedHTML(f'<img alt="A figure with your map" src="data:image/png;base64,{png}">'))


def shows_a_private_map(figure: Figure) -> bool:
    """Whether one of our panels has drawn a private map on the figure."""
    return figure in _private_figures


def live_only(widget: widgets.Widget) -> Bundle:
    """Return an output that shows the widget while its kernel runs, and is saved as a sentence."""
    data = widgets.Widget._repr_mimebundle_(widget) | {"text/plain": IN_ITS_PLACE}
    return data, {METADATA_KEY: LIVE_ONLY}


class UnsavedHTML(anywidget.AnyWidget):
    """A widget that shows HTML, but keeps it out of the widget state that some tools save."""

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
