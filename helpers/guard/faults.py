"""Saying in a sentence what failed, and in which of the reader's own lines."""

import difflib
import os
import sysconfig
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from helpers.errors import InputError, excerpt
from helpers.guard.limits import LIMITS, Stopped, TooLarge

_OURS = [f"{Path(__file__).parents[2] / name}{os.sep}" for name in ("helpers", "aoc2024_tools")]
_NOT_THE_READERS = *_OURS, "<frozen", "<string>", sysconfig.get_path("stdlib")


class Fault(InputError):
    """An error that says why the reader's own code gives no picture."""

    def _render_traceback_(self) -> list[str]:
        """Return what a notebook shows: the message, and the reader's lines that led to it."""
        last = readers_frames(self)[-5:]
        return [str(self), *(f"  in {frame.name}: {frame.line}" for frame in last if frame.line)]


@contextmanager
def explained() -> Iterator[None]:
    """Turn whatever goes wrong in the block into a `Fault`."""
    try:
        yield
    except InputError:
        raise
    except (Exception, Stopped) as error:
        # With the first traceback, `%debug` opens in the reader's own function.
        raise Fault(describe(error)).with_traceback(error.__traceback__) from None


def describe(error: BaseException) -> str:
    if isinstance(error, InputError):
        return str(error)
    if isinstance(error, Stopped):
        _let_go(error)
        return _describe_stop(error)
    cause = named(error)
    if not (frames := readers_frames(error)):
        return f"This cannot be drawn from what it was given ({cause}). See what your code returns."
    who = _readers_functions(error)[-1]
    line = f", `{frames[-1].line}`" if frames[-1].line else ""
    return f"{who} failed at line {frames[-1].lineno}{line}, with {cause}.{_on_a_name(error)}"


def named(error: BaseException) -> str:
    """Return an exception's type and the start of its message, as in "KeyError: 3"."""
    return f"{type(error).__name__}: {excerpt(str(error).rstrip('.'))}".rstrip(": ")


def _on_a_name(error: BaseException) -> str:
    """Return advice for a `NameError`, such as a likely spelling. Other errors get none."""
    if type(error) is not NameError or not error.name:
        return ""
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    known = [*frame.f_locals, *frame.f_globals, *frame.f_builtins]
    if close := difflib.get_close_matches(error.name, known, n=1, cutoff=0.75):
        return f" Did you mean `{close[0]}`?"
    return " Check its spelling, or run the cell that defines it."


def _describe_stop(error: Stopped) -> str:
    *callers, who = _readers_functions(error)
    if callers:
        who += f", called by {' from '.join(reversed(callers[-2:]))},"
    limit = f"{LIMITS.seconds:g} seconds"
    if isinstance(error, TooLarge):
        limit = f"taking {LIMITS.mebibytes:g} MiB"
    advice = "Look for a loop that never ends."
    if threading.current_thread() is not threading.main_thread():
        advice = f"A running cell counts towards that, so try again when none is. {advice}"
    return (
        f"{who} was stopped after {limit}. {advice} If it only needs more, run "
        "`helpers.narration.set_limits(seconds=60, mebibytes=2000)`."
    )


def _let_go(error: Stopped) -> None:
    """Free the memory of a call that was stopped, so that the next starts afresh."""
    traceback.clear_frames(error.__traceback__)
    with suppress(AttributeError, OSError):  # Not every system can.
        psutil.heap_trim()


def is_readers(filename: str) -> bool:
    is_installed = "site-packages" in filename or "dist-packages" in filename
    return not (is_installed or filename.startswith(_NOT_THE_READERS))


def readers_frames(error: BaseException) -> list[traceback.FrameSummary]:
    frames = traceback.extract_tb(error.__traceback__)
    return [frame for frame in frames if is_readers(frame.filename)]


def _readers_functions(error: BaseException) -> list[str]:
    """Name the reader's functions in the error's traceback, outermost first."""
    names = dict.fromkeys(frame.name for frame in readers_frames(error))
    return [f"`{name}`" for name in names if name.isidentifier()] or ["Your code"]
