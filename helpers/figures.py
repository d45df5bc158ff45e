"""The notebooks' pictures. Each function takes results and gives a panel to draw on an `Axes`."""

from .day08.figures import antenna_map, pair_matrix
from .day10.figures import heatmap, terrain
from .day20.figures import reach, track
from .day20.histogram import savings_histogram
from .drawing.charts import growth, timings
from .drawing.page import show

__all__ = [
    "antenna_map",
    "growth",
    "heatmap",
    "pair_matrix",
    "reach",
    "savings_histogram",
    "show",
    "terrain",
    "timings",
    "track",
]
