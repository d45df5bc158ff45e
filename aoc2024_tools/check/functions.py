"""Running a reader's Python function on a map, in this process."""

import re
import reprlib
import time
import traceback
from collections.abc import Callable, MutableMapping, MutableSequence, MutableSet
from typing import Any

from aoc2024_tools.check.printed import Printed
from aoc2024_tools.check.trials import MAX_OUTPUT, TOO_LOUD, Run, too_slow
from aoc2024_tools.signals import woken_after
from helpers.guard.faults import named, readers_frames
from helpers.guard.limits import Limits, Stopped, limited
from helpers.guard.output import printing_intercepted
from helpers.live.references import reached_from

LARGEST_CONSTANT = 40  # items in a container, above which it may hold an earlier map's results
_seen_to_change: dict[int, object] = {}  # containers, by id, that any check so far saw change


class Function:
    """A `Program` that is a function from a map's text to its answer."""

    def __init__(self, solver: Callable[[Any], object]) -> None:
        self._solver = solver
        # The containers that it can reach. They are the reader's, so we only watch their sizes.
        self._stores = [each for each in reached_from(solver) if _size(each.value) is not None]

    def __call__(self, content: bytes | None, seconds: float, afresh: bool) -> Run:
        sizes = [_size(store.value) for store in self._stores]
        run = self._run(content, seconds)
        for store, size in zip(self._stores, sizes, strict=True):
            if _size(store.value) != size:
                _seen_to_change[id(store.value)] = store.value
        return run

    def kept_state(self, is_constant: bool) -> str | None:
        """Name a large cache or container that the function may fill from call to call."""
        for value, name, _ in self._stores:
            is_large = (_size(value) or 0) > LARGEST_CONSTANT
            if is_large and (is_constant or id(value) in _seen_to_change):
                kind = "cache" if hasattr(value, "cache_info") else type(value).__name__
                return f"the {kind} `{name}`" if name else f"a {kind}"
        return None

    def _run(self, content: bytes | None, seconds: float) -> Run:
        text = None if content is None else content.decode()
        sink = _Sink()
        try:
            with printing_intercepted(sink.write), woken_after(seconds):
                result = limited(lambda: self._solver(text), Limits(seconds, clock=time.monotonic))
        except Stopped:
            return TOO_LOUD if sink.size > MAX_OUTPUT else too_slow(seconds, "`timeout`")
        except (Exception, SystemExit) as error:
            place = (readers_frames(error) or traceback.extract_tb(error.__traceback__))[-1]
            trouble = f"crashed at line {place.lineno}, in {place.name}"
            return Run(trouble=trouble, last_words=f"{place.line}\n{named(error)}".strip())
        if digits := re.fullmatch(r"(-?\d{1,30})(\.0)?", str(result).strip()):
            return Run([Printed(int(digits[1]))])
        words, remedy = reprlib.repr(result), "It has to return its answer, as one number."
        return Run(trouble="returned no whole number", last_words=words, remedy=remedy)


def _size(value: Any) -> int | None:  # noqa: ANN401
    """The number of items in a cache or a mutable container, or None for any other value."""
    if hasattr(type(value), "cache_info"):
        return int(value.cache_info().currsize)
    return len(value) if isinstance(value, MutableMapping | MutableSet | MutableSequence) else None


class _Sink:
    """A stand-in for standard output that drops the text, and stops a flood of it."""

    size = 0

    def write(self, _write: object, text: str) -> int:
        if self.size > MAX_OUTPUT:
            raise Stopped
        self.size += len(text)
        return len(text)
