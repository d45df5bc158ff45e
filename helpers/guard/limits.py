"""Stopping a reader's code that runs away, on any thread, and saying in a sentence what failed."""

import ctypes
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

from helpers.errors import BriefError, Fault, InputError, Interrupted
from helpers.guard.output import capped_output
from helpers.guard.readers_code import is_readers

SLOW_BY_RIGHT = "importlib", "numba"  # modules whose time and memory are not the reader's


@dataclass
class Limits:
    seconds: float
    mebibytes: float = math.inf  # more than were in use at the start
    is_wall_time: bool = False  # if not, processor time in the reader's own code


LIMITS = Limits(seconds=4, mebibytes=120)
_innermost: dict[int, object] = {}  # by thread. A limit rests while another is in force inside it.


class Stopped(BriefError):
    """Not an `Exception`, so that the reader's own `except` lets it by."""

    def limit(self) -> str:
        return f"{LIMITS.seconds:g} seconds"

    def __str__(self) -> str:
        *callers, who = _readers_functions(self) or ["Your code"]
        if callers:
            who += f", called by {' from '.join(reversed(callers[-2:]))},"
        return (
            f"{who} was stopped after {self.limit()}. Look for a loop that never ends. If it only "
            "needs more, run `helpers.narration.set_limits(seconds=60, mebibytes=2000)`."
        )


class TooLarge(Stopped):
    def limit(self) -> str:
        return f"taking {LIMITS.mebibytes:g} MiB"


def set_limits(seconds: float = LIMITS.seconds, mebibytes: float = LIMITS.mebibytes) -> None:
    """How much the reader's code may use, in one picture of a diagram or case of an exercise."""
    LIMITS.seconds, LIMITS.mebibytes = seconds, mebibytes


@contextmanager
def limited(limits: Limits = LIMITS, exempt: tuple[str, ...] = SLOW_BY_RIGHT) -> Iterator[None]:
    """Raise `Stopped` in the block if it goes over. One long call into C has to end first."""
    thread, is_done = threading.get_ident(), threading.Event()
    outside = set(_frames(thread))
    can_wake = (
        limits.is_wall_time
        and thread == threading.main_thread().ident
        and hasattr(signal, "pthread_kill")
    )
    clock = time.monotonic if limits.is_wall_time else time.process_time

    def keep_watch() -> None:
        memory, seconds, size = psutil.Process().memory_info, 0.0, 0
        then, before = clock(), memory().rss
        while not is_done.wait(0.025):
            now, after = clock(), memory().rss
            inside = list(takewhile(lambda frame: frame not in outside, _frames(thread)))
            is_counted = limits.is_wall_time or _is_theirs(inside, exempt)
            if is_counted and _innermost[thread] is is_done:
                seconds, size = seconds + now - then, size + after - before
                if seconds > limits.seconds or size > limits.mebibytes * 2**20:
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
        except KeyboardInterrupt:
            raise Interrupted from None
        finally:
            is_done.set()
            watchdog.join()
            outside.clear()  # or these frames would keep their variables, in a cycle


@contextmanager
def guarded() -> Iterator[None]:
    """Limit the block and its output, and turn whatever goes wrong in it into a `Fault`."""
    try:
        with capped_output(), limited():
            yield
    except InputError:
        raise
    except (Exception, Stopped) as error:
        # With the first traceback, `%debug` opens in the reader's own function.
        raise Fault(describe(error)).with_traceback(error.__traceback__) from None


def describe(error: BaseException) -> str:
    """What failed, and in which of the reader's lines."""
    if isinstance(error, Stopped):
        traceback.clear_frames(error.__traceback__)  # They hold all that the runaway has made.
        with suppress(AttributeError, OSError):  # or the next would get its allowance on top
            psutil.heap_trim()
    if isinstance(error, InputError | Stopped):
        return str(error)
    cause = f"{type(error).__name__}: {error}"[:300].rstrip(": .")
    if not (frames := _readers_frames(error)):
        return f"This cannot be drawn from what it was given ({cause}). See what your code returns."
    *_, who = _readers_functions(error) or ["Your code"]
    line = f", `{frames[-1].line}`" if frames[-1].line else ""
    advice = " Is a cell above still to be run, or mended?" if isinstance(error, NameError) else ""
    return f"{who} failed at line {frames[-1].lineno}{line}, with {cause}.{advice}"


def _readers_frames(error: BaseException) -> list[traceback.FrameSummary]:
    return [f for f in traceback.extract_tb(error.__traceback__) if is_readers(f.filename)]


def _readers_functions(error: BaseException) -> list[str]:
    """Outermost first, each once, and without the nameless ones such as a comprehension."""
    names = dict.fromkeys(frame.name for frame in _readers_frames(error))
    return [f"`{name}`" for name in names if name.isidentifier()]


def _frames(thread: int) -> list[FrameType]:
    """Innermost first."""
    return [frame for frame, _ in traceback.walk_stack(sys._current_frames()[thread])]


def _is_theirs(frames: list[FrameType], exempt: tuple[str, ...]) -> bool:
    if any(frame.f_globals.get("__name__", "").startswith(exempt) for frame in frames):
        return False
    return any(is_readers(frame.f_code.co_filename) for frame in frames)


def _raise_in(thread: int, kind: type[BaseException]) -> None:
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(kind))
