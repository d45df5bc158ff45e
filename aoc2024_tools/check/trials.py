"""Running a reader's program on maps, within a budget, and what came of each run."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

import numpy as np

from aoc2024_tools.check.printed import Place, Printed, candidates
from helpers.days import Day, Options
from helpers.errors import InputError
from helpers.grids import Grid, to_rows, to_text
from helpers.privacy import PUZZLE_SIDE, is_private, note_generated
from helpers.reading import Reading, decode
from helpers.solving import check_options

MAX_RUNS = 150
MAX_OUTPUT = 16 * 2**20
TIME_LIMIT = 120.0  # seconds a run
_NO_FILE = re.compile(
    r"(?i)no ?such ?file|file ?not ?found|cannot find the|(not|n't|unable to|failed to|error) open"
)


class Job(NamedTuple):
    day: Day
    part: int
    chosen: Options  # the options that the reader gave
    time_limit: float  # for one run
    pick: int | None = None
    is_cell: bool = False  # The program is a script in a notebook.

    @property
    def options(self) -> Options:
        return check_options(self.day, self.chosen)


class Input(NamedTuple):
    name: str
    grid: Grid
    content: bytes  # exactly as the reader has it
    is_paste: bool = False  # If so, we cannot know whether their file ends in a line break.
    file: str = ""  # its full path, if the reader named it

    @property
    def described(self) -> str:
        return "the map that you pasted" if self.is_paste else "your own map"

    @classmethod
    def of(cls, name: str, reading: Reading) -> "Input":
        grid, _, content = reading
        return cls(name, grid, content.encode() if isinstance(content, str) else content)


class Form(NamedTuple):
    """The text round a map's rows in a file, and its encoding. By default, as the site sends it."""

    before: str = ""
    between: str = "\n"
    after: str = "\n"
    encoding: str = "utf-8"

    @classmethod
    def of(cls, given: Input) -> "Form | None":
        if given.is_paste:
            return None
        text, encoding = decode(given.content)
        if text.split() != to_rows(given.grid):  # It has more than white space round its rows.
            return cls()
        before, between, *_ = gaps = re.split(r"\S+", text)
        return cls(before, between or "\n", gaps[-1], encoding)

    def around(self, rows: Sequence[str]) -> bytes:
        return (self.before + self.between.join(rows) + self.after).encode(self.encoding)


class Run(NamedTuple):
    numbers: Sequence[Printed] = ()  # on standard output, or if that has none, on standard error
    trouble: str = ""  # how it ended, if not well
    last_words: str = ""  # the few lines that a report may quote
    remedy: str = ""  # the next step, if the run itself shows one
    has_read_stdin: bool = False
    was_stopped: bool = False
    seconds: float = 0

    @property
    def values(self) -> set[int]:
        return {printed.number for printed in self.numbers}

    @property
    def missing_file(self) -> str | None:
        """Name the file that the program failed to open. It is "" if unknown, or None if none."""
        line = next(filter(_NO_FILE.search, reversed(self.last_words.splitlines())), None)
        if not line or re.search(rf"[\w.#]{{{PUZZLE_SIDE}}}", line):  # It took a row for a name.
            return None
        return name[1] if (name := re.search(r"""(?<!\w)['"]([^'"]+)['"]""", line)) else ""

    @property
    def wanted_a_folder(self) -> bool:
        """Whether the program found a file where it needed a folder."""
        return re.search("(?i)not ?a ?directory", self.last_words) is not None

    @property
    def lacks_a_module(self) -> bool:
        return re.search(r"(?m)^(?:ModuleNotFound|Import)Error\b", self.last_words) is not None

    @property
    def ending(self) -> tuple[str, list[str]]:
        """Return the run's error and final words, without numbers, to compare with other runs."""
        return self.trouble, re.findall(r"\b[^\W\d]+\b", self.last_words)

    def offered(self, job: Job, heeds_labels: bool = True) -> Sequence[Printed]:
        """Return the printed numbers that could be the job's answer. With --pick, that is all."""
        if job.pick:
            return self.numbers
        return candidates(self.numbers, job.day.number, job.part, heeds_labels)


TOO_LOUD = Run(
    trouble=f"was stopped after printing {MAX_OUTPUT // 2**20} MiB",
    remedy="Have it print less.",
    was_stopped=True,
)


def too_slow(seconds: float, option: str) -> Run:
    remedy = f"If it is only slow, raise {option}."
    return Run(trouble=f"was stopped after {seconds:.3g} s", remedy=remedy, was_stopped=True)


# A reader's program. It takes a map's bytes (or None, to run with no map), the seconds allowed,
# and whether first to undo what earlier runs have written.
Program = Callable[[bytes | None, float, bool], Run]


@dataclass
class Runner:
    """Runs a program for one check, counts the runs, and remembers their results."""

    time_limit: float
    show_progress: Callable[[int], None]
    made: list[Run] = field(default_factory=list)
    _known: dict[tuple[Program, bytes | None], Run] = field(default_factory=dict)

    def run(
        self,
        program: Program,
        content: bytes | None,
        afresh: bool = False,
        is_extra: bool = False,
        least_seconds: float = 0,
    ) -> Run:
        """Run the program on a map, or recall the result. `is_extra` shortens the time limit."""
        if (program, content) in self._known and not afresh:
            return self._known[program, content]
        slowest = max((run.seconds for run in self.made if not run.was_stopped), default=0)
        enough = max(least_seconds, 2 + 4 * slowest)
        limit = min(self.time_limit, enough) if is_extra else self.time_limit
        self.show_progress(len(self.made) + 1)
        began = time.monotonic()
        run = program(content, limit, afresh)._replace(seconds=time.monotonic() - began)
        self.made.append(run)
        self.remember(program, content, run)
        return run

    def remember(self, program: Program, content: bytes | None, run: Run) -> None:
        self._known.setdefault((program, content), run)

    def has_runs_left(self, program: Program, content: bytes, spare: int, most_stops: int) -> bool:
        """Whether this run is known already, or else would leave `spare` runs of the budget."""
        stops = sum(run.was_stopped for (ran, _), run in self._known.items() if ran is program)
        is_spent = len(self.made) + spare >= MAX_RUNS or stops > most_stops
        return not is_spent or (program, content) in self._known


class Outcome(Enum):
    RIGHT = "right"
    TOO_LOW = "too low"
    TOO_HIGH = "too high"
    SILENT = "silent"  # It ended well, but with no number in the answer's place.
    CRASHED = "crashed"
    STOPPED = "stopped"


class Trial(NamedTuple):
    grid: Grid
    expected: int
    run: Run
    answer: Printed | None

    @property
    def got(self) -> int | None:
        return self.answer.number if self.answer else None

    @property
    def has_a_result(self) -> bool:
        """Whether the run gave an answer, or ended well with numbers that may include one."""
        return bool(self.answer or (self.run.numbers and not self.run.trouble))

    @property
    def prints_the_answer(self) -> bool:
        """Whether the right answer is anywhere in the run's output."""
        return self.expected in self.run.values

    @property
    def outcome(self) -> Outcome:
        if self.got == self.expected:
            return Outcome.RIGHT
        if self.got is not None:
            return Outcome.TOO_LOW if self.got < self.expected else Outcome.TOO_HIGH
        if self.run.was_stopped:
            return Outcome.STOPPED
        return Outcome.CRASHED if self.run.trouble else Outcome.SILENT

    @property
    def symptom(self) -> object:
        """Return the kind of failure, which a smaller map must share to show the same bug."""
        if self.outcome is not Outcome.CRASHED:
            return self.outcome
        return self.run.trouble, re.findall(r"\w+(?:Error|Exception)", self.run.last_words)[-1:]


class Access(NamedTuple):
    """What trial runs showed of how a command gets its map. A function has none of this."""

    places: Sequence[str] = ()  # where our maps go
    is_map_read: bool = False  # A run changed when the map was changed, or taken away.
    other_file: str = ""  # a file that it reads, while it reads none of those
    is_other_a_map: bool = False
    takes_an_argument: bool = False  # which the command does not give it
    needs_a_reply: bool = False  # on standard input, while its map comes from a file


class Trials(NamedTuple):
    """One way of giving a program maps, and of reading its answer."""

    job: Job
    runner: Runner
    program: Program
    own: Input | None
    form: Form | None  # of the reader's files, if that is known
    access: Access = Access()
    place: Place | None = Place()  # of the answer in the output, unless that is unclear
    least_seconds: float = 0  # the least time that an extra run is allowed

    @property
    def has_private_map(self) -> bool:
        """Whether the reader's map is private. If so, any map tried may be made from it."""
        return self.own is not None and is_private(self.own.grid)

    def in_form(self, form: Form) -> "Trials":
        """Return a copy of these trials that writes each map in another file format."""
        own = self.own and self.own._replace(content=form.around(to_rows(self.own.grid)))
        return self._replace(own=own, form=form)

    def content(self, grid: Grid) -> bytes:
        if self.own and np.array_equal(grid, self.own.grid) and not self.own.is_paste:
            return self.own.content
        return (self.form or Form()).around(to_rows(grid))

    def answers(self, grid: Grid) -> tuple[int, int]:
        return self.job.day.answers(grid, **self.job.options)

    def trial(self, grid: Grid, afresh: bool = False, is_extra: bool = False) -> Trial:
        if not self.has_private_map:
            note_generated(to_text(grid))
        expected = self.answers(grid)[self.job.part - 1]
        content = self.content(grid)
        run = self.runner.run(self.program, content, afresh, is_extra, self.least_seconds)
        answer = self.place and self.place.among(run.offered(self.job, self.place.heeds_labels))
        # Before a crash, a wrong number with no label may be any number at all.
        is_sure = answer and (answer.number == expected or answer.part or self.job.pick)
        if run.trouble and not is_sure:
            answer = None
        return Trial(grid, expected, run, answer)

    def repeats(self, first: Trial) -> bool:
        """Whether a second run on that trial's map, from fresh files, gives the same result."""
        second = self.trial(first.grid, afresh=True, is_extra=first.run.was_stopped)
        return (second.got, second.symptom) == (first.got, first.symptom)

    def extra(self, grid: Grid, spare_runs: int = 1, most_stops: int = 4) -> Trial | None:
        """Try the program on one more map. Return None if runs have run out, or it is invalid."""
        if not self.runner.has_runs_left(self.program, self.content(grid), spare_runs, most_stops):
            return None
        try:
            return self.trial(grid, is_extra=True)
        except InputError:
            return None
