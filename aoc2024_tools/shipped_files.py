"""The notebooks and maps that come with the package."""

from pathlib import Path

from helpers.days import NUMBERS, all_days, get_day
from helpers.reading.shipped import SHIPPED, shipped_map


def shipped_maps(day: int | None = None) -> list[Path]:
    """List the paths of the maps that we ship, for one day or for all."""
    numbers = NUMBERS if day is None else [day]
    return [shipped_map(number, name) for number in numbers for name in get_day(number).shipped]


def shipped_stories() -> list[Path]:
    return [SHIPPED / "notebooks" / day.notebook for day in all_days()]


def shipped_notebooks() -> list[Path]:
    return [*shipped_stories(), SHIPPED / "notebooks" / "help.ipynb"]
