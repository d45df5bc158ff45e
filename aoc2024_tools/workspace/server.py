"""Where a Jupyter server loads our extension from."""

import sys
from pathlib import Path

from jupyter_server.serverapp import ServerApp


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    """Start our extension, with our `helpers` and not a reader's own helpers.py."""
    sys.path.insert(0, ours := str(Path(__file__).parents[2]))
    try:
        from aoc2024_tools.workspace.contents import extend
    finally:
        sys.path.remove(ours)
    extend(server)
