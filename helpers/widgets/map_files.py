"""The maps that a reader can pick from. Listing them opens no file."""

import os
import re
from pathlib import Path

from ..tools.workspace import shipped_maps


def maps_on_offer(day: int, mine: Path) -> dict[str, Path]:
    """Labels and paths: the reader's folder, advent-of-code-data's cache, then the shipped maps."""
    own = [path for path in sorted(mine.glob("[!.]*")) if path.is_file()]
    cache = Path(os.environ.get("AOCD_DIR") or "~/.config/aocd").expanduser()
    cached = sorted(cache.glob(f"*/2024_{day:02}_input.txt"))
    return (
        {f"mine/{_printable(path.name)}": path for path in own}
        | {f"aocd: {_user(path, number)}": path for number, path in enumerate(cached, 1)}
        | {path.name: path for path in shipped_maps(day)}
    )


def _user(path: Path, number: int) -> str:
    """The folder's name, unless it could be a session token."""
    name = path.parent.name
    return f"account {number}" if re.search("[0-9a-f]{32}", name) else _printable(name)


def _printable(name: str) -> str:
    """A file name need not be valid Unicode, but a widget's text must."""
    return os.fsencode(name).decode(errors="backslashreplace")
