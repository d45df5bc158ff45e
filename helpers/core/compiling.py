"""The one way that this project compiles a function."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, ParamSpec, TypeVar, cast

import numba
import numba.core.caching

P = ParamSpec("P")
R = TypeVar("R")
_Cache: Any = numba.core.caching.FunctionCache


class _ForgivingCache(_Cache):
    """A damaged or unwritable cache costs a compilation, never the answer."""

    def load_overload(self, *arguments: Any) -> object:
        try:
            return super().load_overload(*arguments)
        except Exception:  # Unpickling a damaged file can raise nearly anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, *arguments: Any) -> None:
        with suppress(Exception):
            super().save_overload(*arguments)


def compiled(function: Callable[P, R]) -> Callable[P, R]:
    """Compile on first call, and keep the machine code on disk if there is anywhere to write.

    Never parallel: JupyterLab runs widget callbacks on a second thread, and entering Numba's
    thread pool from two threads can kill the kernel.
    """
    dispatcher: Any = numba.njit(function)
    with suppress(RuntimeError):  # Neither the installation nor the home folder is writable.
        dispatcher._cache = _ForgivingCache(function)
    return cast(Callable[P, R], dispatcher)
