"""Colours and type that all figures share, whatever the reader's own matplotlib style."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import matplotlib as mpl
from matplotlib.colors import Colormap, ListedColormap
from numpy import linspace

# From Okabe and Ito's colour-blind-safe palette.
BLUE, SKY, GREEN, RED = "#0072b2", "#56b4e9", "#009e73", "#d55e00"
NAVY, GOLD = "#08306b", "#f5b83d"  # Far apart in lightness too, for marks that overlap.
INK, SLATE, GREY, PALE = "#1b1b1b", "#5f6670", "#bfc3c9", "#e9eaec"
NIGHT = "#04070f"

# Every figure is on opaque white, so it reads the same in the dark theme.
DENSITY = 2  # pixels drawn for each one of a page, along a side, so that dense screens are sharp
DPI = 100 * DENSITY
LARGEST_LABELLED = 21  # cells a side, for characters and grid lines to be drawn

# JupyterLab runs callbacks beside the running cell, and matplotlib is not thread-safe.
_DRAWING = threading.RLock()
_APPEARANCE = ("axes.", "figure.", "font.", "grid.", "legend.", "lines.", "patch.", "savefig.")
_DEFAULTS: dict[Any, Any] = {
    name: value
    for name, value in mpl.rcParamsDefault.items()
    if name.startswith((*_APPEARANCE, "hatch.", "markers.", "path.", "text.", "xtick.", "ytick."))
}


@contextmanager
def own_style() -> Iterator[None]:
    """Use matplotlib's default style in the block, and let no other thread draw meanwhile.

    `rc_context` would put back every setting, even those with which pyplot starts its backend.
    """
    settings: Any = mpl.rcParams
    with _DRAWING:
        theirs = {name: settings[name] for name in _DEFAULTS if settings[name] != _DEFAULTS[name]}
        try:
            settings.update({name: _DEFAULTS[name] for name in theirs})
            yield
        finally:
            settings.update(theirs)


def _part_of(name: str, first: float, last: float) -> Colormap:
    return ListedColormap(mpl.colormaps[name](linspace(first, last, 256)))


@cache
def glow() -> Colormap:
    """Return the colour map for counts: dull red to bright yellow, for a dark ground."""
    return _part_of("inferno", 0.5, 0.98).with_extremes(bad="white", under=PALE)


@cache
def steps_of_height() -> Colormap:
    """Return the colour map for heights: ten shades of `soft`."""
    return soft().resampled(10)


@cache
def spectrum() -> Colormap:
    """Return the colour map for times on a large track: yellow to purple, with dark walls."""
    return _part_of("plasma", 0.98, 0.2).with_extremes(bad=NIGHT, under="white")


@cache
def soft() -> Colormap:
    """Return a green to blue colour map that is light enough to have dark digits on top."""
    return _part_of("GnBu", 0.1, 0.66).with_extremes(bad="white", under=PALE)


def plural(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"
