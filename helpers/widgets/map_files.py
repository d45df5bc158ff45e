"""The maps that a reader can pick from. Listing them opens no file."""

import os
from pathlib import Path

from ..reading.checking import shown_path
from ..tools.workspace import shipped_maps


def maps_on_offer(day: int, mine: Path) -> dict[str, Path]:
    """Labels and paths: the reader's folder, advent-of-code-data's cache, then the shipped maps."""
    own = [path for path in sorted(mine.glob("[!.]*")) if path.is_file()]
    cache = Path(os.environ.get("AOCD_DIR") or "~/.config/aocd").expanduser()
    cached = sorted(cache.glob(f"*/2024_{day:02}_input.txt"))
    return (
        {f"mine/{shown_path(Path(path.name))}": path for path in own}
        | {f"aocd: {_account(path.parent, number)}": path for number, path in enumerate(cached, 1)}
        | {path.name: path for path in shipped_maps(day)}
    )


def _account(folder: Path, number: int) -> str:
    """The folder's name, unless it could be a session token."""
    return folder.name if shown_path(Path(folder.name)) == folder.name else f"account {number}"
