"""Live timings for the notebooks, and a sign of life while a slow cell runs."""

import statistics
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from IPython.display import DisplayHandle


def median_seconds(calls: Mapping[str, Callable[[], object]], rounds: int = 51) -> dict[str, float]:
    """Time the calls in turns, so that noise falls on all alike. Slow calls get fewer rounds."""
    times: dict[str, list[float]] = {name: [] for name in calls}
    deadline = time.perf_counter() + 1
    for _ in range(rounds):
        for name, call in calls.items():
            began = time.perf_counter()
            call()
            times[name].append(time.perf_counter() - began)
        if time.perf_counter() > deadline:
            break
    return {name: statistics.median(taken) for name, taken in times.items()}


@contextmanager
def working(what: str) -> Iterator[Callable[[str], None]]:
    """Show a line under the cell while the block runs, and leave nothing for nbval to compare.

    The block gets a function that changes the line.
    """
    line = DisplayHandle()
    line.display({}, raw=True)

    def say(doing: str) -> None:
        line.update({"text/plain": f"Working: {doing} ..."}, raw=True)

    say(what)
    try:
        yield say
    finally:
        line.update({}, raw=True)
