"""The one way that this project compiles a function."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, ParamSpec, TypeVar, cast

import numba

P = ParamSpec("P")
R = TypeVar("R")


def compiled(function: Callable[P, R]) -> Callable[P, R]:
    """Compile on first call. Any global that the function uses keeps the value that it has then.

    Only our own machine code is kept on disk, since the cache would not notice a changed global.
    Never parallel: JupyterLab may run widget callbacks on a second thread, and entering Numba's
    thread pool from two threads can kill the kernel.
    """
    dispatcher: Any = numba.njit(function)
    if function.__module__.startswith(("helpers.", "aoc2024_tools.")):
        with suppress(Exception):  # There is nowhere to write, or Numba's private cache changed.
            dispatcher._cache = _forgiving_cache(function)
    return cast(Callable[P, R], dispatcher)


def _forgiving_cache(function: object) -> object:
    """Numba's cache, except that any fault in it costs a compilation and never the answer."""
    from numba.core.caching import FunctionCache

    cache: Any = FunctionCache(function)

    @contextmanager
    def forgiven() -> Iterator[None]:
        try:
            yield
        except Exception:  # Unpickling a damaged file can raise nearly anything.
            with suppress(Exception):
                cache.flush()

    cache.load_overload = forgiven()(cache.load_overload)
    cache.save_overload = forgiven()(cache.save_overload)
    return cache
