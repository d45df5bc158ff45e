"""The notebooks' pictures. Each function takes results and gives a panel to draw on an `Axes`."""

from .core.runtime import on_first_use

_HOMES = {
    "show": "drawing.panels",
    "bars": "drawing.charts",
    "growth": "drawing.charts",
    "time_bars": "drawing.charts",
    "antenna_map": "day08.figures",
    "heatmap": "day10.figures",
    "terrain": "day10.figures",
    "track": "day20.figures",
    "offset_map": "day20.figures",
    "pair_matrix": "legacy",
    "reach": "legacy",
    "savings_histogram": "legacy",
    "timings": "legacy",
}
__all__ = list(_HOMES)
__getattr__, __dir__ = on_first_use(globals(), **_HOMES)
