"""What explains the savings histogram: its two totals, its unit of area, and its darker bars."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import count, takewhile
from typing import Any

from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from helpers.drawing.headings import Heading
from helpers.drawing.style import BLUE, GREY, INK, SLATE, plural

LARGEST_SAMPLE = 0.007  # of the chart's area, for the square that gives the scale


def write_totals(ax: Axes, counted: int, others: int, threshold: int) -> None:
    """Write how many cheats are on each side of the threshold, above the bars."""
    if others:
        _write_total(ax, "left", SLATE, others, f"under {threshold:,}")
    _write_total(ax, "right", BLUE, counted, f"{threshold:,} or more")


def _write_total(ax: Axes, side: str, colour: str, total: int, saved: str) -> None:
    x = 0.015 if side == "left" else 1
    write = partial(Heading, ax, colour=colour, ends_there=side == "right")
    write(f"{total:,}", (x, 0.915), 14, weight="bold")
    write(f"{'saves' if total == 1 else 'save'} {saved}", (x, 0.845), 10)


def draw_sample(ax: Axes, to_fill_the_chart: float) -> None:
    """Draw the key's square, "= N cheats", given how many cheats would fill the whole chart."""
    most = max(1, LARGEST_SAMPLE * to_fill_the_chart)
    *_, cheats = takewhile(lambda number: number <= most, in_every_decade(1, 2, 5))
    share = cheats / to_fill_the_chart
    if share > LARGEST_SAMPLE:  # There are so few that even one is a whole bar.
        return
    width = math.sqrt(share * ax.bbox.height / ax.bbox.width)
    height = share / width
    corner = 0.365 - width, 0.905 - height / 2
    outline: dict[str, Any] = {"facecolor": GREY, "edgecolor": INK, "lw": 0.8, "label": "sample"}
    ax.add_artist(Rectangle(corner, width, height, transform=ax.transAxes, **outline))
    Heading(ax, f"= {plural(cheats, 'cheat')}", (0.375, 0.892), 9, INK)


def write_growth(ax: Axes, length: int, counted: int, others: int) -> None:
    """Say that the dark bars are for `length`, and how many cheats each side has gained since."""
    Heading(ax, f"on top of length {length}'s dark bars", (0.265, 0.76), 9, INK)
    write = partial(Heading, ax, size=10, weight="bold")
    if others:
        write(f"+{others:,}", (0.015, 0.76), colour=SLATE)
    if counted:
        write(f"+{counted:,}", (1, 0.76), colour=BLUE, ends_there=True)


def in_every_decade(*numbers: int) -> Iterator[int]:
    """Yield the numbers, then ten times each, then a hundred times each, and so on."""
    return (number * 10**power for power in count() for number in numbers)
