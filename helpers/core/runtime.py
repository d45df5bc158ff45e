"""Loading no more than is needed, and knowing where we are running."""

import sys
import threading
from collections.abc import Callable
from importlib import import_module
from typing import Any

MARK = "aoc2024"  # The key in an output's metadata that tells our tools what kind it is.


def on_first_use(
    module: dict[str, Any], **homes: str
) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """A module's `__getattr__` and `__dir__`, for names that load from their homes in `helpers`."""

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"{module['__name__']} has no name {name!r}.")
        return getattr(import_module(f"helpers.{homes[name]}"), name)

    return find, lambda: [*module, *homes]


def kernel_shell() -> Any:  # noqa: ANN401  IPython's shell has few types.
    """The notebook's shell, or None. IPython is slow to load, so this does not load it."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return shell if hasattr(shell, "kernel") else None


def gets_signals() -> bool:
    """Only the main thread does, and no other may set a handler."""
    return threading.current_thread() is threading.main_thread()
