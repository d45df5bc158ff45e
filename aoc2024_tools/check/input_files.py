"""Checking a command where the reader runs it: finding the file that it reads, for our maps."""

import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from aoc2024_tools.check.checking import examine, new_runner
from aoc2024_tools.check.days import trial_maps
from aoc2024_tools.check.programs import Command, Targets
from aoc2024_tools.check.project import Project, scratch_folder
from aoc2024_tools.check.report import Report
from aoc2024_tools.check.survey import like_real
from aoc2024_tools.check.trials import Form, Input, Job, Run, Runner, Trials
from helpers.days import Day
from helpers.errors import InputError
from helpers.grids import to_rows
from helpers.reading import decode, read

USUAL_NAMES = "input.txt", "input"
MOST_TRIED = 12  # of the files that hold maps, and again of the names
LARGEST_FILE = 100_000  # bytes: a real input in UTF-16, or with a program round it
_EXAMPLE_NAME = re.compile(r"(?i)ample|test|demo|small|(?<![a-z])ex(?![a-z])")
_CELLS = bytes(ord("x" if re.match("[0-9A-Za-z.#]", chr(code)) else " ") for code in range(256))
_LIKELY_NAME = r"(?i:(?:[\w.-]+/)*(?:[\w-]*input[\w-]*|[\w-]+\.(?:txt|in|input|dat)))"


class Candidate(NamedTuple):
    """Somewhere that a program might get its map from."""

    targets: Targets  # more than one, if they hold the same
    holds: Input | None = None
    is_whole: bool = False  # It holds a whole puzzle input, and not an example.
    damage: str | None = None  # what is wrong with it, if it was meant for one


def check_command(
    job: Job,
    words: Sequence[str],
    home: Path,
    names: Sequence[str],
    own: Input | None,
    as_is: bool = False,
) -> Report:
    """`names` are files that the reader has said to replace, and `own` an input that they gave."""
    with scratch_folder() as scratch, new_runner(job) as runner:
        project = Project(scratch, home, words)
        named: Targets = dict.fromkeys(map(project.real, names))
        held, guesses = _maps_in(project, job.day, named), _likely_names(project, named)
        inputs = [c for c in held if c.is_whole and any(map(project.is_inside, c.targets))]
        # A name with no suffix may be meant for a folder.
        absent = [path for path in guesses if path.suffix and not os.path.exists(path)]
        search = _Search(job, runner, project, named, absent)
        if reads := search.what_it_reads(_in_order(held, guesses, absent)):
            targets = reads.targets
            inputs = [reads] if reads.is_whole or (reads.damage and reads.holds) else inputs
        else:
            targets = {path: None for path in absent if not _is_for_an_example(path)}
            targets |= inputs[0].targets if inputs else {}
        for each in [reads] if reads else [c for c in held if c.targets.keys() & named.keys()]:
            _refuse_damage(project, each, as_is)
        own = own or (inputs[0].holds if inputs else None)
        model = own or (reads.holds if reads else None)
        command = search.command(targets)
        if own and reads and reads.holds is own and search.first_run.was_stopped:
            # It need not be waited for again.
            runner.remember(command, own.content, search.first_run)
        report = examine(Trials(job, runner, command, own, model and Form.of(model)))

    note = "No whole puzzle input was found, so yours was not tried."
    if own and own.is_paste:
        note = "Your input was taken to be the pasted text, which does not show how your file ends."
    elif own:
        note = f"Your input was taken to be {own.name}."
    if reads and reads.holds and reads.holds is not own:
        alike = " or ".join(map(project.shown, reads.targets))
        note += f" In a copy of your project, maps went in place of {alike}, which it reads."
    for path in search.spares.keys() - targets.keys():
        note += f" There is no {project.shown(path)} here, so a small map of ours stood in for it."
    report.notes.append(note)
    return report


def _refuse_damage(project: Project, read: Candidate, as_is: bool) -> None:
    if read.damage and not (as_is and read.holds):
        names = " or ".join(map(project.shown, read.targets))
        way_on = " If it is the map that you mean, add --as-is." if read.holds else ""
        raise InputError(
            f"Your program reads {names}, which is not a whole puzzle input. {read.damage} "
            f"Mend that file first, since no program can get your answer from it.{way_on}"
        )


def _is_for_an_example(path: Path) -> bool:
    return bool(_EXAMPLE_NAME.search(path.stem))


def _in_order(
    held: Sequence[Candidate], guesses: Sequence[Path], absent: Sequence[Path]
) -> list[Candidate]:
    """Inputs come before examples. In each, files that are there come before those that are not."""
    held = held[:MOST_TRIED]
    for_examples: Targets = dict.fromkeys(filter(_is_for_an_example, absent))
    candidates = [
        *(each for each in held if each.is_whole or each.damage),
        Candidate({path: None for path in absent if path not in for_examples}),
        *(each for each in held if not (each.is_whole or each.damage)),
        *(Candidate({path: None}) for path in guesses if path not in absent),
        Candidate(for_examples),
    ]
    return [each for each in candidates if each.targets]


class _Search:
    """Runs that change one file at a time, to see which the program's output depends on."""

    def __init__(
        self, job: Job, runner: Runner, project: Project, named: Targets, absent: Sequence[Path]
    ) -> None:
        self._job, self._runner, self._project, self._named = job, runner, project, named
        self._one, self._another = (self._map(job.day.side, number) for number in (0, 1))
        self.spares: Mapping[Path, bytes] = {}
        self.first_run = self._run({}, self._one, is_extra=False)
        if self.first_run.trouble and not self.first_run.was_stopped:
            # It may need several files that are not there, and would stop at the first.
            small = self._map(trial_maps(job.day).small_sides[0])
            self.spares = dict.fromkeys(filter(_is_for_an_example, absent), small)
        if self.spares:
            self.first_run = self._run({}, self._one, is_extra=False)

    def command(self, targets: Targets) -> Command:
        return Command(self._project, self._named | targets, self.spares)

    def what_it_reads(self, candidates: Sequence[Candidate]) -> Candidate | None:
        """The first that changes the output when it gets another map, or else when taken away.

        None if there is no such file, or if maps reach the program anyway, as on standard input.
        """
        if self._changes({}, self._another):
            return None
        for each in candidates:
            if self._changes(each.targets, self._one):
                return each
        if self._changes({}, None):
            return None
        there = (each for each in candidates if each.holds or each.damage)
        return next((each for each in there if self._changes(each.targets, None)), None)

    def _map(self, side: int, number: int = 0) -> bytes:
        return Form().around(to_rows(like_real(self._job, side, number)))

    def _run(self, targets: Targets, content: bytes | None, is_extra: bool = True) -> Run:
        run = self._runner.run(self.command(targets), content, is_extra=is_extra)
        self._project.restore()
        return run

    def _changes(self, targets: Targets, content: bytes | None) -> bool:
        return self._summary(self._run(targets, content)) != self._summary(self.first_run)

    def _summary(self, run: Run) -> object:
        numbers = sorted(each.number for each in run.offered(self._job))
        return run.was_stopped or (run.trouble, numbers)


def _maps_in(project: Project, day: Day, named: Targets) -> list[Candidate]:
    """Whole inputs, damaged ones, then other maps. In each, the named and the nearest first."""
    found: dict[bytes, Candidate] = {}
    for path in sorted(project.files, key=lambda path: path not in named):
        with suppress(OSError, InputError):
            content = path.read_bytes() if path.stat().st_size <= LARGEST_FILE else b""
            name, code = project.shown(path), None
            if project.is_inside(path) and (inner := _input_inside(day, content)):
                name, (content, code) = f"the map in {name}", inner
            if _is_only_cells(content) and (new := _as_candidate(day, name, content)):
                found.setdefault(content, new).targets[path] = code
    return sorted(found.values(), key=lambda each: (not each.is_whole, not each.damage))


def _as_candidate(day: Day, name: str, content: bytes) -> Candidate | None:
    try:
        grid, damage, _ = read(day, content)
        day.require_solvable(grid)
    except InputError as error:
        first, *_ = *decode(content).text.split(), ""
        begins_as_one = len(first) in day.real_sides and set(first) <= set(day.alphabet)
        return Candidate({}, damage=str(error)) if begins_as_one else None
    if not day.resembles(grid):
        return None
    return Candidate({}, Input(name, grid, content), is_an_input(day, content), damage)


def _is_only_cells(content: bytes) -> bool:
    """A quick sieve. The other bytes are those of byte order marks and UTF-16."""
    return re.fullmatch(rb"[\w.#\s\0\xbb\xbf\xef\xfe\xff]+", content) is not None


def _input_inside(day: Day, content: bytes) -> tuple[bytes, Form] | None:
    """An input that was pasted into source code, and the code round its rows."""
    cells = content.translate(_CELLS)
    if b"\0" in content or _is_only_cells(content) or b"x" * day.real_sides[0] not in cells:
        return None
    words = re.finditer(b"x{%d,}" % day.real_sides[0], cells)
    for _, alike in groupby(words, key=lambda word: len(word[0])):
        spans = [word.span() for word in alike]
        rows = b"".join(content[start:end] + b"\n" for start, end in spans)
        gaps = {content[end:start] for (_, end), (start, _) in pairwise(spans)}
        if len(gaps) == 1 and is_an_input(day, rows):
            code = content[: spans[0][0]], gaps.pop(), content[spans[-1][1] :]
            before, between, after = (piece.decode("latin-1") for piece in code)
            return rows, Form(before, between, after, "latin-1")
    return None


def is_an_input(day: Day, content: bytes) -> bool:
    with suppress(InputError):
        rows = decode(content).text.split()
        if {len(row) for row in rows} == {len(rows)} and len(rows) in day.real_sides:
            grid = read(day, content).grid
            return to_rows(grid) == rows and trial_maps(day).is_like_real(grid)
    return False


def _likely_names(project: Project, named: Targets) -> list[Path]:
    """The usual names, and those like them on the command line or quoted in a file there."""
    paths = [project.real(name) for name in USUAL_NAMES]
    for source in filter(project.files.__contains__, project.named):
        text = f"'{source.name}' {source.read_bytes().decode('ascii', 'replace')}"
        for name in re.findall(f"[\"']({_LIKELY_NAME})[\"']", text):
            paths += [project.real(name), project.real(source.parent / name)]
    folders = {folder for path in (*paths, *named) for folder in path.parents}
    files = [path for path in dict.fromkeys(paths) if not (path in folders or os.path.isdir(path))]
    return [path for path in files if not any(map(os.path.isfile, path.parents))][:MOST_TRIED]
