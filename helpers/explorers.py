"""For notebooks: a day's explorer, and the Your map section."""

from .widgets.your_map import explore, your_map

__all__ = ["explore", "your_map"]
