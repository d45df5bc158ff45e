"""Knowing whether we are in a notebook, and marking what we put there."""

import sys
from typing import Any

METADATA_KEY = "aoc2024"  # The key in an output's metadata that tells our tools what kind it is.
PRIVATE = "private"  # the kind that says that its cell may show a reader's own map
NEEDS_A_KERNEL = "needs a kernel"  # the kind that is of no use on a page
SERVER_OBEYS = "AOC2024_SERVER"  # in the environment, if our Jupyter server extension is loaded


def kernel_shell() -> Any:  # noqa: ANN401  IPython's shell has few types.
    """The notebook's shell, or None. IPython is slow to load, so this does not load it."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return shell if hasattr(shell, "kernel") else None
