"""An algorithm's queue or list, drawn as a column of chips."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from matplotlib.axes import Axes

from helpers.drawing.artists import Labels, fill_shapes
from helpers.drawing.axes import board
from helpers.drawing.style import INK, PALE, SLATE


class Column(NamedTuple):
    name: str
    items: Sequence[str]
    colour: str
    greyed: Collection[int] = ()  # the indices of items that are drawn in grey


def draw_lists(ax: Axes, title: str, *columns: Column, most: int = 7) -> None:
    """Draw lists side by side, each with its first item at the top, and cut short after `most`."""
    width = 6 / len(columns)
    board(ax, (most + 1, 6), title)
    for place, (name, items, colour, greyed) in enumerate(columns):
        texts = [*items[:most]]
        if len(items) > most:
            texts.append(f"{len(items) - most} more")
        x, half = (place + 0.5) * width - 0.5, width / 2 - 0.2
        corners = (-half, -0.42), (half, -0.42), (half, 0.42), (-half, 0.42)
        chips = [[(x + dx, y + dy) for dx, dy in corners] for y in range(len(texts))]
        fill_shapes(ax, chips, colour, name)
        fill_shapes(ax, [chips[y] for y in greyed if y < most], PALE, "greyed", zorder=0.6)
        written = {(y, x): text for y, text in enumerate(texts or ["empty"])}
        Labels(ax, written, 0.46, INK if texts else SLATE, label=name, room=2.9 * width)
