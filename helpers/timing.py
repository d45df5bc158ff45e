"""Measuring the notebooks' code, and a sign of life while a slow cell runs."""

import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from IPython.display import DisplayHandle

from helpers.guard.output import capped_output

SHORTEST_TIMING = 0.016  # seconds. Windows counts processor time in steps of almost that.


def lines_run(function: Callable[..., object], *arguments: object) -> int:
    """Call the function, and count the lines of Python that it runs. Load cannot upset that."""
    lines = 0

    def count(_frame: object, event: str, _value: object) -> Any:  # noqa: ANN401
        nonlocal lines
        lines += event == "line"
        return count

    tracer = sys.gettrace()
    sys.settrace(count)
    try:
        before = lines  # Under a debugger, `settrace` is itself Python, and its lines are counted.
        function(*arguments)
        return lines - before
    finally:
        sys.settrace(tracer)


def best_seconds(calls: Mapping[str, Callable[[], object]], rounds: int = 3) -> dict[str, float]:
    """Time each named call, and return its least processor time. The calls take turns."""
    times: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(rounds):
        for name, call in calls.items():
            began, repeats = time.thread_time(), 0
            while (taken := time.thread_time() - began) < SHORTEST_TIMING or not repeats:
                call()
                repeats += 1
            times[name].append(taken / repeats)
    return {name: min(taken) for name, taken in times.items()}


@contextmanager
def working(what: str) -> Iterator[Callable[[str], None]]:
    """Show "Working: ..." under the cell while the block runs, and then remove it.

    The block gets a function that changes the line. What it prints is capped, since a `print` in a
    slow loop can run millions of times.
    """
    line = DisplayHandle()
    line.display({}, raw=True)

    def say(doing: str) -> None:
        line.update({"text/plain": f"Working: {doing} ..."}, raw=True)

    say(what)
    try:
        with capped_output():
            yield say
    finally:
        line.update({}, raw=True)
