"""Knowing whether we are in a notebook, and marking what we put there."""

import sys
from typing import Any

MARK = "aoc2024"  # The key in an output's metadata that tells our tools what kind it is.


def kernel_shell() -> Any:  # noqa: ANN401  IPython's shell has few types.
    """The notebook's shell, or None. IPython is slow to load, so this does not load it."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return shell if hasattr(shell, "kernel") else None
