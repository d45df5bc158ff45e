"""The one way that this project compiles a function."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast

import numba

P = ParamSpec("P")
R = TypeVar("R")


def compiled(function: Callable[P, R]) -> Callable[P, R]:
    """Compile on first call, and keep the machine code on disk if there is anywhere to write.

    Never parallel: JupyterLab runs widget callbacks on a second thread, and entering Numba's
    thread pool from two threads can kill the kernel.
    """
    try:
        return cast(Callable[P, R], numba.njit(cache=True)(function))
    except RuntimeError:  # Neither the installation nor the home folder is writable.
        return cast(Callable[P, R], numba.njit(function))
