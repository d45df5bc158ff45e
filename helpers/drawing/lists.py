"""An algorithm's queue or list, drawn as a column of chips."""

from collections.abc import Sequence
from typing import NamedTuple

from matplotlib.axes import Axes

from helpers.drawing.artists import Labels, fill_shapes
from helpers.drawing.axes import board
from helpers.drawing.style import INK, SLATE

LONGEST_LIST = 7


class Column(NamedTuple):
    name: str
    items: Sequence[str]
    colour: str


def draw_lists(ax: Axes, title: str, *columns: Column) -> None:
    """Draw lists side by side, each with its first item at the top. A long one is cut short."""
    width = 6 / len(columns)
    board(ax, (LONGEST_LIST + 1, 6), title)
    for place, (name, items, colour) in enumerate(columns):
        texts = [*items[:LONGEST_LIST]]
        if len(items) > LONGEST_LIST:
            texts.append(f"{len(items) - LONGEST_LIST} more")
        x, half = (place + 0.5) * width - 0.5, width / 2 - 0.2
        corners = (-half, -0.42), (half, -0.42), (half, 0.42), (-half, 0.42)
        chips = [[(x + dx, y + dy) for dx, dy in corners] for y in range(len(texts))]
        fill_shapes(ax, chips, colour, name)
        written = {(y, x): text for y, text in enumerate(texts or ["empty"])}
        Labels(ax, written, 0.46, INK if texts else SLATE, label=name, room=2.9 * width)
