"""Running a reader's program on maps, within a budget."""

import json
import re
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from ..core.errors import InputError
from ..core.grids import Grid, to_rows
from ..days import Day, Options
from .days import casebook
from .printed import Place, Printed, likeliest_places

MAX_RUNS = 150
KEPT_FOR_CLUES = 12  # runs that shrinking may not use
MAX_OUTPUT = 16 * 2**20
TIME_LIMIT = 120.0  # seconds a run


def too_slow(seconds: float) -> str:
    return f"was stopped after {seconds:.3g} s"


def too_loud() -> str:
    return f"was stopped after printing {MAX_OUTPUT // 2**20} MiB"


class Run(NamedTuple):
    printed: Sequence[Printed] = ()
    logged: Sequence[Printed] = ()  # on standard error
    trouble: str = ""  # how it ended, if not well
    last_words: str = ""
    was_stopped: bool = False
    took_input: bool = False  # It was seen to read its standard input.
    seconds: float = 0

    @property
    def numbers(self) -> list[Printed]:
        return [*self.logged, *self.printed]

    @property
    def gist(self) -> object:
        return self.trouble, [each.number for each in self.printed or self.logged]


class Program(Protocol):
    @property
    def remedies(self) -> Mapping[str, str]:
        """What the reader can do about its "input", "own" map, "answer", "time" and "state"."""

    def run(self, content: bytes | None, seconds: float, *, afresh: bool = False) -> Run:
        """None takes the map away. `afresh` first undoes whatever earlier runs have left."""


class Form(NamedTuple):
    """How a file holds its rows."""

    before: str = ""
    between: str = "\n"
    after: str = "\n"
    encoding: str = "utf-8"

    @classmethod
    def of(cls, content: bytes, grid: Grid) -> "Form":
        text = content.decode(encoding := json.detect_encoding(content), "replace")
        if text.split() != to_rows(grid):  # It has more than white space round its rows.
            return cls()
        before, between, *_ = gaps = re.split(r"\S+", text)
        return cls(before, between or "\n", gaps[-1], encoding)

    def text(self, grid: Grid) -> str:
        return self.around(to_rows(grid))

    def around(self, rows: Sequence[str]) -> str:
        return self.before + self.between.join(rows) + self.after


class Trial(NamedTuple):
    grid: Grid
    expected: int
    run: Run
    answer: Printed | None

    @property
    def got(self) -> int | None:
        return self.answer.number if self.answer else None

    @property
    def error(self) -> int | None:
        return self.answer.number - self.expected if self.answer else None

    @property
    def symptom(self) -> object:
        """What a smaller map must share, to be the same failure. It is 0 for a right answer."""
        if self.error is not None:
            return (self.error > 0) - (self.error < 0)
        if self.run.was_stopped:
            return "stopped"
        return self.run.trouble, re.findall(r"\w+(?:Error|Exception)", self.run.last_words)[-1:]


class Job(NamedTuple):
    day: Day
    part: int
    options: Options
    time_limit: float  # for one run


@dataclass
class Trials:
    job: Job
    program: Program
    own: Grid | None = None
    form: Form | None = None  # of the reader's file, if that is known
    pick: int | None = None

    say: Callable[[int, str], None] = lambda run, doing: None
    doing: str = "on full-sized maps"
    runs: int = 0
    slowest: float = 0  # of the runs that ended by themselves
    places: Sequence[Place] = ()  # the answer's, then its rivals
    symptom: object = None  # of the failure that is being shrunk
    _done: dict[str, Run] = field(default_factory=dict)
    _finished: set[int] = field(default_factory=set)  # how many numbers a whole output has
    _stops: int = 0

    def __post_init__(self) -> None:
        self.day, self.part, self.options, self.time_limit = self.job
        self.book = casebook(self.day)

    def text(self, grid: Grid) -> str:
        return (self.form or Form()).text(grid)

    def content(self, text: str) -> bytes:
        return text.encode((self.form or Form()).encoding)

    def run(self, text: str | None, *, afresh: bool = False, is_extra: bool = False) -> Run:
        """An extra run only explains a result, so it gets little longer than the slowest took."""
        if text in self._done and not afresh:
            return self._done[text]
        limit = min(self.time_limit, 2 + 4 * self.slowest) if is_extra else self.time_limit
        self.runs += 1
        self.say(self.runs, self.doing)
        began = time.monotonic()
        run = self.program.run(None if text is None else self.content(text), limit, afresh=afresh)
        run = run._replace(seconds=time.monotonic() - began)
        if run.was_stopped:
            self._stops += 1
        else:
            self.slowest = max(self.slowest, run.seconds)
        if text is not None:
            self._done.setdefault(text, run)
        return run

    def trial(self, grid: Grid, **how: bool) -> Trial:
        expected = self.day.answers(grid, **self.options)[self.part - 1]
        run = self.run(self.text(grid), **how)
        numbers = run.printed or run.logged if (self.pick or 0) > 0 else run.numbers
        answer = self.places[0].among(numbers) if self.places else None
        if answer and not self.pick:
            # Before a crash, what stands in the answer's place may be some other number.
            is_whole = not run.trouble or len(run.printed) in self._finished
            is_sure = is_whole or answer.part or answer.number == expected
            answer = answer if is_sure and answer.part != 3 - self.part else None
        return Trial(grid, expected, run, answer)

    def settle(self, grids: Sequence[Grid]) -> list[Trial]:
        """Run these maps, and choose the answer's place by all of them."""
        runs = [(self.run(self.text(g)), self.day.answers(g, **self.options)) for g in grids]
        runs = sorted((pair for pair in runs if pair[0].numbers), key=lambda p: bool(p[0].trouble))
        self._finished = {len(run.printed) for run, _ in runs if not run.trouble}
        if self.pick:
            self.places = [Place(self.pick - 1 if self.pick > 0 else self.pick)]
        elif runs:
            ours, others = ([both[p - 1] for _, both in runs] for p in (self.part, 3 - self.part))
            self.places = likeliest_places([r.numbers for r, _ in runs], self.part, ours, others)
        return [self.trial(grid) for grid in grids]

    def drop_unsteady_places(self, grid: Grid) -> None:
        """A rival that differs between two runs on one map is a timing, and not the answer."""
        runs = self.run(self.text(grid)), self.run(self.text(grid), afresh=True)
        best, *rivals = self.places
        steady = [p for p in rivals if len({p.number_in(run.numbers) for run in runs}) == 1]
        self.places = [best, *steady]

    def extra(self, grid: Grid, spare: int = 0) -> Trial | None:
        """A trial, if the budget allows and shrinking has left it a map at all."""
        most_stops = 30 if self.symptom == "stopped" else 2
        is_spent = self.runs + spare >= MAX_RUNS or self._stops > most_stops
        try:
            is_free = not is_spent or self.text(grid) in self._done
            return self.trial(grid, is_extra=True) if is_free else None
        except InputError:
            return None

    def error(self, grid: Grid) -> int | None:
        return trial.error if (trial := self.extra(grid, spare=1)) else None

    def fails(self, grid: Grid) -> bool:
        trial = self.extra(grid, KEPT_FOR_CLUES)
        return trial is not None and trial.symptom == self.symptom
