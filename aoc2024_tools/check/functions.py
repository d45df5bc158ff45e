"""Running a reader's Python function on a map, in this process."""

import re
import reprlib
import time
import traceback
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from aoc2024_tools.check.printed import Printed
from aoc2024_tools.check.trials import MAX_OUTPUT, MEND, TOO_LOUD, Run, too_slow
from aoc2024_tools.signals import woken_after
from helpers.guard.faults import readers_frames
from helpers.guard.limits import Limits, Stopped, limited
from helpers.guard.output import printing_intercepted
from helpers.live.references import reached_from
from helpers.reading import decode


class Function:
    """A `Program` that is a function from a map's text to its answer."""

    def __init__(self, solver: Callable[[Any], object]) -> None:
        self._solver, self._sizes = solver, _sizes_in(solver)

    def __call__(self, content: bytes | None, seconds: float, afresh: bool) -> Run:
        text = None if content is None else decode(content).text
        sink = _Sink()
        try:
            with ExitStack() as stack:
                if afresh:
                    self._forget(stack)
                stack.enter_context(printing_intercepted(sink.write))
                stack.enter_context(woken_after(seconds))
                result = limited(lambda: self._solver(text), Limits(seconds, clock=time.monotonic))
        except Stopped:
            return TOO_LOUD if sink.size > MAX_OUTPUT else too_slow(seconds, "`timeout`")
        except (Exception, SystemExit) as error:
            place = (readers_frames(error) or traceback.extract_tb(error.__traceback__))[-1]
            cause = f"{type(error).__name__}: {error}"[:300]
            trouble = f"crashed at line {place.lineno}, in {place.name}"
            return Run(trouble=trouble, last_words=f"{place.line}\n{cause}".strip(), remedy=MEND)
        if digits := re.fullmatch(r"(-?\d{1,30})(\.0)?", str(result).strip()):
            return Run(printed=[Printed(int(digits[1]))])
        words, remedy = reprlib.repr(result), "It has to return its answer, as one number."
        return Run(trouble="returned no whole number", last_words=words, remedy=remedy)

    def _forget(self, stack: ExitStack) -> None:
        """Clear its caches, and empty for one run whatever has grown since it was handed to us."""
        for value, *_ in reached_from(self._solver):
            if hasattr(value, "cache_info"):
                value.cache_clear()
            elif _is_container(value) and len(value) > self._sizes.get(id(value), len(value)):
                stack.callback(_put_back, value, value.copy())
                value.clear()


def _is_container(value: object) -> bool:
    return isinstance(value, (dict, set, list))


def _sizes_in(solver: Callable[[str], object]) -> dict[int, int]:
    return {id(value): len(value) for value, *_ in reached_from(solver) if _is_container(value)}


def _put_back(container: Any, contents: Any) -> None:  # noqa: ANN401
    if isinstance(container, list):
        container[:0] = contents
    else:
        container |= contents


class _Sink:
    """It drops what is printed, and stops a flood."""

    size = 0

    def write(self, _write: object, text: str) -> int:
        if self.size > MAX_OUTPUT:
            raise Stopped
        self.size += len(text)
        return len(text)
