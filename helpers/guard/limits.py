"""Stopping code that runs away, on any thread.

A watchdog thread reads only a clock and the size of the process. It must never look at the other
thread's frames, which can be freed while it does so.
"""

import ctypes
import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

import psutil

from helpers.errors import Interrupted

T = TypeVar("T")
BETWEEN_LOOKS, BETWEEN_STOPS = 0.025, 0.2  # seconds


@dataclass
class Limits:
    seconds: float
    mebibytes: float = math.inf  # more than were in use at the start
    clock: Callable[[], float] = time.process_time


LIMITS = Limits(seconds=4, mebibytes=120)


class Stopped(BaseException):
    """Raised in code that has gone over a limit. `except Exception` does not catch it."""


class TooLarge(Stopped):
    """Raised in code that has gone over the limit on memory."""


def set_limits(seconds: float = LIMITS.seconds, mebibytes: float = LIMITS.mebibytes) -> None:
    """Set the time and memory that your code may use for one picture, or one exercise case."""
    LIMITS.seconds, LIMITS.mebibytes = seconds, mebibytes


def limited(function: Callable[[], T], limits: Limits = LIMITS) -> T:
    """Call a function, and raise `Stopped` in it if it goes over the limits.

    One long call into C has to end first.
    """
    running = threading.Lock()
    watched = threading.get_ident(), running, limits, limits.clock(), _memory_in_use()
    watchdog = threading.Thread(target=_keep_watch, args=watched, daemon=True)
    try:
        # A lock, since no `Stopped` can land between the end of the block and its release.
        with running:
            watchdog.start()
            return function()
    except KeyboardInterrupt:
        raise Interrupted from None
    finally:
        if watchdog.is_alive():
            watchdog.join()


def _keep_watch(
    thread: int, running: threading.Lock, limits: Limits, began: float, memory_before: int
) -> None:
    wait = BETWEEN_LOOKS
    while not running.acquire(timeout=wait):
        is_too_slow = limits.clock() - began > limits.seconds
        is_too_large = _memory_in_use() - memory_before > limits.mebibytes * 2**20
        if (is_too_slow or is_too_large) and running.locked():
            error = ctypes.py_object(Stopped if is_too_slow else TooLarge)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), error)
            wait = BETWEEN_STOPS  # A bare `except` may catch it, and one in a loop may every time.


def _memory_in_use() -> int:
    return int(psutil.Process().memory_info().rss)
