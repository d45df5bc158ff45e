"""Running a reader's Python function on a map, in this process."""

import io
import json
import re
import reprlib
import traceback
from collections.abc import Callable
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from typing import Any

from aoc2024_tools.check.printed import Printed
from aoc2024_tools.check.trials import MAX_OUTPUT, MEND, TOO_LOUD, Run, too_slow
from helpers.guard.limits import Limits, Stopped, limited
from helpers.guard.readers_code import is_readers, reached_from


class Function:
    """A `Program` that is a function from a map's text to its answer."""

    def __init__(self, solver: Callable[[Any], object]) -> None:
        self._solver, self._sizes = solver, _sizes_in(solver)

    def __call__(self, content: bytes | None, seconds: float, afresh: bool) -> Run:
        text = None if content is None else content.decode(json.detect_encoding(content))
        sink = _Sink()
        try:
            with ExitStack() as stack:
                if afresh:
                    self._forget(stack)
                limit = limited(Limits(seconds, is_wall_time=True))
                with redirect_stdout(sink), redirect_stderr(sink), limit:
                    result = self._solver(text)
        except Stopped:
            return TOO_LOUD if sink.tell() > MAX_OUTPUT else too_slow(seconds, "`timeout`")
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            place = ([frame for frame in frames if is_readers(frame.filename)] or frames)[-1]
            cause = f"{type(error).__name__}: {error}"[:300]
            trouble = f"crashed at line {place.lineno}, in {place.name}"
            return Run(trouble=trouble, last_words=f"{place.line}\n{cause}".strip(), remedy=MEND)
        if digits := re.fullmatch(r"(-?\d{1,30})(\.0)?", str(result).strip()):
            return Run(printed=[Printed(int(digits[1]))])
        words, remedy = reprlib.repr(result), "It has to return its answer, as one number."
        return Run(trouble="returned no whole number", last_words=words, remedy=remedy)

    def _forget(self, stack: ExitStack) -> None:
        """Clear its caches, and empty for one run whatever has grown since it was handed to us."""
        for _, _, value in reached_from(self._solver):
            if hasattr(value, "cache_info"):
                value.cache_clear()
            elif _is_container(value) and len(value) > self._sizes.get(id(value), len(value)):
                stack.callback(_put_back, value, value.copy())
                value.clear()


def _is_container(value: object) -> bool:
    return isinstance(value, (dict, set, list))


def _sizes_in(solver: Callable[[str], object]) -> dict[int, int]:
    return {id(value): len(value) for *_, value in reached_from(solver) if _is_container(value)}


def _put_back(container: Any, contents: Any) -> None:  # noqa: ANN401
    if isinstance(container, list):
        container[:0] = contents
    else:
        container |= contents


class _Sink(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() > MAX_OUTPUT:
            raise Stopped
        return super().write(text)
