"""The notebooks' pictures. Each function takes results and gives a panel to draw on an `Axes`."""

from .charts import growth, timings
from .day08 import antenna_map, pair_matrix
from .day10 import heatmap, terrain
from .day20 import reach, savings_histogram, track
from .page import show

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
