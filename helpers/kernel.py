"""Knowing whether we are in a notebook, and marking what we put there."""

import sys
from typing import Any

METADATA_KEY = "aoc2024"  # The key in an output's metadata that tells our tools what kind it is.
PRIVATE = "private"  # the kind that says that its cell has read a private map
DIAGRAM = "diagram"  # the kind that is a widget of ours, with a picture of it to be saved
LIVE_ONLY = "live only"  # the kind whose widget shows what its saved form must not
NEEDS_A_KERNEL = "needs a kernel"  # the kind that is of no use on a page
BOX_CLASS = "aoc-box"  # the CSS class of the container that each widget of ours comes in


def kernel_shell() -> Any:  # noqa: ANN401  IPython's shell has few types.
    """Return IPython's shell if this is a notebook's kernel, and else None. It imports nothing."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return shell if hasattr(shell, "kernel") else None
