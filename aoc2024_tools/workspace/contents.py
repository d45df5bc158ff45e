"""How our notebooks open and are saved, in any JupyterLab."""

from typing import Any

from jupyter_server.serverapp import ServerApp
from jupyter_server.services.contents.handlers import ContentsHandler
from jupyter_server.utils import ensure_async, url_path_join

from aoc2024_tools.workspace.outputs import drop_widget_state, drop_widget_views
from helpers.errors import MAX_BYTES


def extend(server: ServerApp) -> None:
    # Only once all have loaded, since another, such as Jupytext, may replace the contents manager.
    server.io_loop.add_callback(
        lambda: server.contents_manager.register_pre_save_hook(before_saving)
    )
    notebooks = url_path_join(server.base_url, r"api/contents(?P<path>/.+\.ipynb)")
    server.web_app.add_handlers(".*$", [(notebooks, _NotebookHandler)])
    # Tornado would silently drop an upload over 10 MiB, before our own limit could speak.
    server.web_app.settings.setdefault("websocket_max_message_size", 4 * MAX_BYTES)


def before_saving(model: dict[str, Any], **_: object) -> None:
    if model.get("type") != "notebook" or not (notebook := model.get("content")):
        return
    drop_widget_state(notebook)
    drop_widget_views(notebook)


class _NotebookHandler(ContentsHandler):
    """A handler that sends a notebook to the browser with stills in place of our widgets."""

    @property
    def contents_manager(self) -> Any:  # noqa: ANN401
        return WithStills(super().contents_manager)


class WithStills:
    """A contents manager that removes our dead widgets from each notebook that it opens."""

    def __init__(self, manager: Any) -> None:  # noqa: ANN401
        self._manager = manager

    def __getattr__(self, name: str) -> object:
        return getattr(self._manager, name)

    async def get(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        model: dict[str, Any] = await ensure_async(self._manager.get(*args, **kwargs))
        if model.get("type") == "notebook" and model.get("content"):
            drop_widget_views(model["content"])
        return model
