"""Where the shipped maps are, and how to know one of our maps by its content."""

import hashlib
from pathlib import Path

from helpers.days import NUMBERS, all_days

_PACKAGE = Path(__file__).parents[1]
# A wheel carries notebooks/ and inputs/ inside the package. A checkout has them beside it.
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent


generated: set[str] = set()  # the digest of each map that this process has made


def digest(text: str) -> str:
    """Of a map's rows, whatever white space is round them."""
    return hashlib.sha256("".join(f"{row}\n" for row in text.split()).encode()).hexdigest()[:12]


def is_ours(text: str) -> bool:
    """By its content, since a reader may have saved their own map over one of our files."""
    shipped = (known for day in all_days() for known in day.shipped.values())
    former = (known for day in all_days() for known in day.formerly_shipped)
    return digest(text) in {*generated, *shipped, *former}


def shipped_map(day: int, name: str = "large") -> Path:
    return SHIPPED / "inputs" / f"day{day:02}_{name}.txt"


def inputs_folder() -> Path:
    """The reader's `inputs`, from a kernel started in the notebook's folder or the one above."""
    folders = Path("../inputs"), Path("inputs")
    ours = "mine", shipped_map(NUMBERS[0]).name
    found = (folder for folder in folders if any((folder / name).exists() for name in ours))
    return next(found, SHIPPED / "inputs")
