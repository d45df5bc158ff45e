"""Stopping a reader's code that runs away, on any thread, and saying in a sentence what failed."""

import ctypes
import gc
import math
import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from itertools import takewhile
from types import FrameType

import psutil

from .errors import Fault, InputError
from .readers_code import is_ours, is_readers
from .runtime import gets_signals

SLOW_BY_RIGHT = "importlib", "numba", "timeit", "IPython.core.magics"


@dataclass
class Limits:
    seconds: float
    mebibytes: float = math.inf  # more than were in use at the start
    is_wall_time: bool = False  # if not, processor time in the reader's own code


LIMITS = Limits(seconds=4, mebibytes=120)
_innermost: dict[int, object] = {}  # by thread. A limit rests while another is in force inside it.
_was_stopped = threading.Event()


class Stopped(BaseException):
    """Not an `Exception`, so that the reader's own `except` lets it by."""


class TooLarge(Stopped):
    pass


@contextmanager
def limited(limits: Limits = LIMITS) -> Iterator[None]:
    """Raise `Stopped` in the block if it goes over. One long call into C has to end first."""
    if _was_stopped.is_set():
        _give_memory_back()
    thread, is_done = threading.get_ident(), threading.Event()
    outside = set(_frames(thread))
    can_wake = limits.is_wall_time and gets_signals() and hasattr(signal, "pthread_kill")
    clock = time.monotonic if limits.is_wall_time else time.process_time

    def keep_watch() -> None:
        memory, seconds, size = psutil.Process().memory_info, 0.0, 0
        then, before = clock(), memory().rss
        while not is_done.wait(0.025):
            now, after = clock(), memory().rss
            inside = list(takewhile(lambda frame: frame not in outside, _frames(thread)))
            if _innermost[thread] is is_done and (limits.is_wall_time or _is_theirs(inside)):
                seconds, size = seconds + now - then, size + after - before
                if seconds > limits.seconds or size > limits.mebibytes * 2**20:
                    _was_stopped.set()
                    _raise_in(thread, Stopped if seconds > limits.seconds else TooLarge)
                    if can_wake:  # from `sleep`, or a wait for input
                        signal.pthread_kill(thread, signal.SIGALRM)
                    is_done.wait(0.2)  # and then again, to get past a bare `except`
            then, before = now, after

    with ExitStack() as stack:
        if can_wake:
            handler = signal.signal(signal.SIGALRM, lambda *_: None)
            stack.callback(signal.signal, signal.SIGALRM, handler)
        stack.callback(_innermost.update, {thread: _innermost.get(thread)})
        _innermost[thread] = is_done
        (watchdog := threading.Thread(target=keep_watch, daemon=True)).start()
        try:
            yield
        finally:
            is_done.set()
            watchdog.join()
            outside.clear()  # or these frames would keep their variables, in a cycle


@contextmanager
def guarded() -> Iterator[None]:
    """Limit the block, and turn whatever goes wrong in it into a `Fault`."""
    try:
        with limited():
            yield
    except InputError:
        raise
    except (Exception, Stopped) as error:
        raise Fault(describe(error)) from None


def describe(error: BaseException) -> str:
    """What failed, and in which of the reader's lines."""
    if isinstance(error, InputError):
        return str(error)
    frames = traceback.extract_tb(error.__traceback__)
    traceback.clear_frames(error.__traceback__)  # They may hold all that a runaway has made.
    theirs = [frame for frame in frames if is_readers(frame.filename)]
    names = list(dict.fromkeys(f"`{frame.name}`" for frame in theirs if frame.name.isidentifier()))
    who = names[-1] if names else "This cell"
    if isinstance(error, SyntaxError) and error.text:
        return f"Python cannot read line {error.lineno}, `{error.text.strip()}`: {error.msg}."
    if isinstance(error, Stopped):
        is_large = isinstance(error, TooLarge)
        limit = f"taking {LIMITS.mebibytes:g} MiB" if is_large else f"{LIMITS.seconds:g} seconds"
        callers = f", called by {' from '.join(names[-2:-4:-1])}," if names[1:] else ""
        return (
            f"{who}{callers} was stopped after {limit}. Look for a loop that never ends. If it "
            "only needs more, run `helpers.narration.guard_cells(seconds=60, mebibytes=2000)`."
        )
    cause = f"{type(error).__name__}: {error}"[:300].rstrip(": .")
    if not theirs or (not names and is_ours(frames[-1].filename)):
        return f"This cannot be drawn from what it was given ({cause}). See what your code returns."
    line = f", `{theirs[-1].line}`" if theirs[-1].line else ""
    advice = " Is a cell above still to be run, or mended?" if isinstance(error, NameError) else ""
    return f"{who} failed at line {theirs[-1].lineno}{line}, with {cause}.{advice}"


def _give_memory_back() -> None:
    """Otherwise each runaway would get its allowance on top of what the last one left."""
    _was_stopped.clear()
    gc.collect()
    with suppress(AttributeError, OSError):  # Not every system can.
        psutil.heap_trim()


def _frames(thread: int) -> list[FrameType]:
    """Innermost first."""
    return [frame for frame, _ in traceback.walk_stack(sys._current_frames()[thread])]


def _is_theirs(frames: list[FrameType]) -> bool:
    """Work that a cell hands straight to us, such as opening an explorer, has its own limits."""
    if any(frame.f_globals.get("__name__", "").startswith(SLOW_BY_RIGHT) for frame in frames):
        return False
    names = {frame.f_code.co_name for frame in frames if is_readers(frame.f_code.co_filename)}
    if names == {"<module>"}:
        return not any(is_ours(frame.f_code.co_filename) for frame in frames)
    return bool(names)


def _raise_in(thread: int, kind: type[BaseException]) -> None:
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(kind))
