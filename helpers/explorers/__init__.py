"""Live widgets for the notebooks."""

from .days import explore
from .own_map import your_map

__all__ = ["explore", "your_map"]
