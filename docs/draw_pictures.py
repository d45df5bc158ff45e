"""Redraw the README's pictures: each explorer as it opens."""

from pathlib import Path

from helpers.explorers import explore

for day, name in {8: "antinode-map", 10: "trail-heatmap", 20: "savings-histogram"}.items():
    explore(day).save(Path(__file__).parent / f"{name}.png")
