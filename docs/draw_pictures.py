"""Redraw the README's pictures: each explorer as it opens, and day 20's as its cheats grow."""

from pathlib import Path

from helpers.explorers import explore

HERE = Path(__file__).parent

explore(8).save(HERE / "antinode-map.png")
explore(10).save(HERE / "trail-heatmap.png")
explore(20).save(HERE / "savings-histogram.gif", over="length", dpi=160)
