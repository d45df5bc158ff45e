"""The JupyterLab that `aoc2024 lab` starts: how it is run, and how it opens and saves."""

import os
import sys
from pathlib import Path
from typing import Any

from jupyter_server.services.contents import largefilemanager
from tornado.web import HTTPError

from aoc2024_tools.workspace.copies import WORKING_COPY, is_clone
from aoc2024_tools.workspace.saving import drop_widget_views
from helpers.errors import MAX_BYTES
from helpers.reading.shipped import shipped_notebooks

_Files: Any = largefilemanager.AsyncLargeFileManager  # JupyterLab's own, which has few types


def lab_command(folder: Path) -> list[str]:
    """JupyterLab with its own token and loopback defaults, and nothing that uses the network."""
    command = [
        *(sys.executable, "-P", "-m", "jupyterlab"),  # -P: this folder may hold a helpers.py.
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--ServerApp.contents_manager_class={__name__}.Notebooks",
        # Tornado would silently drop an upload over 10 MiB, before our own limit could speak.
        f"--ServerApp.tornado_settings={ {'websocket_max_message_size': 4 * MAX_BYTES} }",
        f"--LabApp.default_url=/lab/tree/{WORKING_COPY if is_clone(folder) else 'notebooks'}",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.news_url=None",
        "--LabApp.extension_manager=readonly",
    ]
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return [*command, "--allow-root"] if is_root else command


class Notebooks(_Files):
    """Notebooks open and are saved with their stills, and a clone's tracked ones are read-only."""

    async def get(self, path: str, *args: Any, **kwargs: Any) -> dict[str, Any]:
        model: dict[str, Any] = await super().get(path, *args, **kwargs)
        if model["type"] == "notebook" and model["content"]:
            drop_widget_views(model["content"])
        model["writable"] &= not self._is_tracked(path)
        return model

    async def save(self, model: dict[str, Any], path: str = "") -> object:
        if self._is_tracked(path):
            raise HTTPError(403, f"Git tracks this notebook. Save it in {WORKING_COPY}/ instead.")
        if model.get("type") == "notebook" and "content" in model:
            drop_widget_views(model["content"])
        return await super().save(model, path)

    async def trust_notebook(self, path: str) -> None:
        """The signature has to be that of the file, and not of what `get` makes of it."""
        notebook = (await super().get(path))["content"]
        self.notary.mark_cells(notebook, True)
        self.check_and_sign(notebook, path)

    def _is_tracked(self, path: str) -> bool:
        tracked = [f"notebooks/{notebook.name}" for notebook in shipped_notebooks()]
        return path.strip("/") in tracked and is_clone(Path(self.root_dir))
