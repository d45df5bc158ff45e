"""Where the shipped notebooks and maps are, and how a reader gets a copy to work in."""

import os
import sys
from pathlib import Path

from ..core.errors import InputError
from ..core.limits import MAX_BYTES

_PACKAGE = Path(__file__).parents[1]
# A wheel carries notebooks/ and inputs/ inside the package. A checkout has them beside it.
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent


def shipped_map(day: int, name: str = "large") -> Path:
    return SHIPPED / "inputs" / f"day{day:02}_{name}.txt"


def shipped_maps(day: int | None = None) -> list[Path]:
    """One day's maps, or all of them."""
    prefix = "day" if day is None else f"day{day:02}_"
    return sorted(SHIPPED.glob(f"inputs/{prefix}*.txt"))


def shipped_notebooks() -> list[Path]:
    return sorted(SHIPPED.glob("notebooks/day*.ipynb"))


def copy_missing(folder: Path) -> tuple[int, int]:
    """Copy the notebooks and maps. Returns how many were written, and how many left alone."""
    originals = [*shipped_notebooks(), *shipped_maps()]
    try:
        written = sum(
            _write_new(folder / path.relative_to(SHIPPED), path.read_bytes()) for path in originals
        )
        _write_new(folder / "inputs" / "mine" / ".gitignore", b"*\n")
    except OSError as error:
        raise InputError(
            f"Cannot write {error.filename or folder} ({error.strerror}). Choose another folder."
        ) from None
    return written, len(originals) - written


def lab_command(folder: Path) -> list[str]:
    """JupyterLab with its own token and loopback defaults, and nothing that uses the network."""
    command = [
        *(sys.executable, "-m", "jupyterlab"),
        f"--ServerApp.root_dir={folder.resolve()}",
        # Tornado would silently drop an upload over 10 MiB, before our own limit could speak.
        f"--ServerApp.tornado_settings={ {'websocket_max_message_size': 4 * MAX_BYTES} }",
        "--LabApp.default_url=/lab/tree/notebooks",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.news_url=None",
        "--LabApp.extension_manager=readonly",
    ]
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return [*command, "--allow-root"] if is_root else command


def _write_new(path: Path, content: bytes) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        return False
    return True
