"""Where the shipped maps are, and the reader's own."""

from pathlib import Path

from helpers.days import NUMBERS

_PACKAGE = Path(__file__).parents[1]
# A wheel carries notebooks/ and inputs/ inside the package. A checkout has them beside it.
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent


def shipped_map(day: int, name: str = "large") -> Path:
    return SHIPPED / "inputs" / f"day{day:02}_{name}.txt"


def inputs_folder() -> Path:
    """Return the `inputs` folder, in the one above or the current one, or else the shipped one."""
    folders = Path("../inputs"), Path("inputs")
    ours = "mine", shipped_map(NUMBERS[0]).name
    found = (folder for folder in folders if any((folder / name).exists() for name in ours))
    return next(found, SHIPPED / "inputs")
