"""Running a reader's code for a picture: within limits, and with any failure put in a sentence."""

import threading
from collections.abc import Callable
from typing import TypeVar

from helpers.guard.faults import explained
from helpers.guard.limits import limited
from helpers.guard.output import capped_output

T = TypeVar("T")
_guarded_threads: set[int] = set()


def guarded(function: Callable[[], T]) -> T:
    """Call a function within the limits on time, memory and output. A failure becomes a `Fault`."""
    thread = threading.get_ident()
    if thread in _guarded_threads:  # The outer call's limits are in force.
        return function()
    try:
        _guarded_threads.add(thread)
        with explained(), capped_output():
            return limited(function)
    finally:
        _guarded_threads.discard(thread)
