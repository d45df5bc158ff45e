"""Running a reader's program on maps, within a budget."""

import io
import reprlib
import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass, field
from typing import NamedTuple

from ..core.errors import InputError
from ..core.grids import Grid, to_text
from ..days import Day, Options
from .days import Casebook, casebook

MAX_RUNS = 150
KEPT_FOR_CLUES = 12  # runs that shrinking may not use
MAX_OUTPUT = 16 * 2**20
TIME_LIMIT = 120.0  # seconds a run

# From a map's text, its right answer and a time limit to the program's number.
Runner = Callable[[str, int, float], int]


class Trouble(BaseException):
    """A run gave no number. Not an `Exception`, so that the reader's own `except` lets it by."""

    def __init__(self, what: str, quoted: str = "", *, is_costly: bool = False) -> None:
        self.what, self.quoted = what, quoted  # The program's own words go at {} in ours.
        self.is_costly = is_costly  # a hang or a flood, which is not worth meeting often


def too_slow(seconds: float) -> Trouble:
    return Trouble(
        f"was stopped after {seconds:.3g} s. If it is only slow, raise the timeout.", is_costly=True
    )


def too_loud() -> Trouble:
    return Trouble(
        f"was stopped after printing {MAX_OUTPUT // 2**20} MiB. Print less.", is_costly=True
    )


class Trial(NamedTuple):
    grid: Grid
    expected: int
    got: int | None
    trouble: Trouble | None = None

    @property
    def error(self) -> int | None:
        return None if self.got is None else self.got - self.expected


@dataclass
class Trials:
    day: Day
    part: int
    options: Options
    runner: Runner
    time_limit: float
    say: Callable[[int, str], None]  # a run's number, and what it is for
    doing: str = ""
    ending: str = "\n"  # after a map's last row
    runs: int = 0
    direction: int = 0  # the sign of the first error, once there is one
    done: dict[str, Trial] = field(default_factory=dict)
    _slowest: float = 0
    _costly: int = 0

    @property
    def book(self) -> Casebook:
        return casebook(self.day)

    def run(self, grid: Grid, *, again: bool = False, is_extra: bool = False) -> Trial:
        """An extra run only explains a result, so it gets little longer than the slowest took."""
        if (text := to_text(grid)) in self.done and not again:
            return self.done[text]
        expected = self.day.answers(grid, **self.options)[self.part - 1]
        limit = min(self.time_limit, 2 + 4 * self._slowest) if is_extra else self.time_limit
        self.runs += 1
        self.say(self.runs, self.doing)
        began = time.monotonic()
        try:
            trial = Trial(grid, expected, self.runner(text[:-1] + self.ending, expected, limit))
            self._slowest = max(self._slowest, time.monotonic() - began)
        except Trouble as trouble:
            trial = Trial(grid, expected, None, trouble)
            self._costly += trouble.is_costly
        self.done.setdefault(text, trial)
        return trial

    def is_right_without_line_end(self, failure: Trial) -> bool:
        """Some people's files have no line end after the last row, and their programs need that."""
        if failure.trouble and failure.trouble.is_costly:
            return False
        self.ending = ""
        is_right = self.run(failure.grid, again=True).error == 0
        self.ending = "\n"
        return is_right

    def error(self, grid: Grid, spare: int = 0) -> int | None:
        is_spent = self.runs + spare >= MAX_RUNS or self._costly > 2
        if is_spent and to_text(grid) not in self.done:
            return None
        try:
            return self.run(grid, is_extra=True).error
        except InputError:  # Shrinking has made it no map at all.
            return None

    def fails(self, grid: Grid) -> bool:
        return (self.error(grid, KEPT_FOR_CLUES) or 0) * self.direction > 0


def function_runner(solver: Callable[[str], object]) -> Runner:
    def run(text: str, _expected: int, seconds: float) -> int:
        sink = _Sink()
        try:
            with _stopped_after(seconds), redirect_stdout(sink), redirect_stderr(sink):
                result = solver(text)
        except (Exception, SystemExit) as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            cause = f"{type(error).__name__}: {error}"[:300]
            raise Trouble(
                f"crashed at line {place.lineno}, in {place.name}, with {{}}", cause
            ) from None
        digits = str(result).strip().removesuffix(".0")
        if not digits.removeprefix("-").isdecimal():
            raise Trouble("returned {}. It should return one whole number.", reprlib.repr(result))
        return int(digits)

    return run


class _Sink(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() > MAX_OUTPUT:
            raise too_loud()
        return super().write(text)


@contextmanager
def _stopped_after(seconds: float) -> Iterator[None]:
    """Python can interrupt a function only on the main thread, and not on Windows."""
    if not hasattr(signal, "setitimer") or threading.current_thread() != threading.main_thread():
        yield
        return

    def stop(*_: object) -> None:
        raise too_slow(seconds)

    handler = signal.signal(signal.SIGALRM, stop)
    timer = signal.setitimer(signal.ITIMER_REAL, seconds, 0.2)  # Again, past a bare `except`.
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)
