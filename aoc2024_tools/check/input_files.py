"""Checking a command where the reader runs it: finding the file that it reads, for our maps."""

import os
import re
from collections.abc import Sequence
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
_CELLS = bytes(ord("x" if re.match("[0-9A-Za-z.#]", chr(code)) else " ") for code in range(256))
_LIKELY_NAME = r"(?i:(?:[\w.-]+/)*(?:[\w-]*input[\w-]*|[\w-]+\.(?:txt|in|input|dat)))"


class Candidate(NamedTuple):
    """Somewhere that a program might get its map from."""

    targets: Targets  # more than one, if they hold the same
    holds: Input | None = None
    is_whole: bool = False  # It holds a whole puzzle input, and not an example.


def check_command(
    job: Job, words: Sequence[str], home: Path, names: Sequence[str], own: Input | None
) -> Report:
    """`names` are files that the reader has said to replace, and `own` an input that they gave."""
    with scratch_folder() as scratch, new_runner(job) as runner:
        project = Project(scratch, home, words)
        named: Targets = dict.fromkeys(map(project.real, names))
        held, guesses = _maps_in(project, job.day, named), _likely_names(project, named)
        inputs = [c for c in held if c.is_whole and any(map(project.is_inside, c.targets))]
        candidates = [*held[:MOST_TRIED], *(Candidate({path: None}) for path in guesses)]
        if reads := _what_it_reads(job, runner, project, named, candidates):
            targets = reads.targets
            inputs = [reads] if reads.is_whole else inputs
        else:  # A name with no suffix may be meant for a folder.
            targets = {path: None for path in guesses if path.suffix and not os.path.exists(path)}
            targets |= inputs[0].targets if inputs else {}
        own = own or (inputs[0].holds if inputs else None)
        model = own or (reads.holds if reads else None)
        command = Command(project, named | targets)
        report = examine(Trials(job, runner, command, own, model and Form.of(model)))

    note = "No whole puzzle input was found, so yours was not tried."
    if own:
        note = f"Your input was taken to be {own.name}."
    if reads and reads.holds and reads.holds is not own:
        alike = " or ".join(map(project.shown, reads.targets))
        note += f" In a copy of your project, maps went in place of {alike}, which it reads."
    report.notes.append(note)
    return report


def _what_it_reads(
    job: Job, runner: Runner, project: Project, named: Targets, candidates: Sequence[Candidate]
) -> Candidate | None:
    """The first that changes the output when it gets another map, or else when it is taken away.

    None if there is no such file, or if maps reach the program anyway, as on standard input.
    """
    one, another = (Form().around(to_rows(like_real(job, job.day.side, n))) for n in (0, 1))

    def summary(run: Run) -> object:
        return run.was_stopped or (run.trouble, sorted(each.number for each in run.offered(job)))

    def changes(targets: Targets, content: bytes | None) -> bool:
        run = runner.run(Command(project, named | targets), content, is_extra=True)
        project.restore()
        return summary(run) != before

    before = summary(runner.run(Command(project, named), one))
    project.restore()
    if changes({}, another):
        return None
    if changed := next((each for each in candidates if changes(each.targets, one)), None):
        return changed
    if changes({}, None):
        return None
    return next((each for each in candidates if each.holds and changes(each.targets, None)), None)


def _maps_in(project: Project, day: Day, named: Targets) -> list[Candidate]:
    """Whole inputs, and then the day's other maps. In each, the named first, then the nearest."""
    found: dict[bytes, Candidate] = {}
    for path in sorted(project.files, key=lambda path: path not in named):
        with suppress(OSError, InputError):
            content = path.read_bytes() if path.stat().st_size <= LARGEST_FILE else b""
            name, code = project.shown(path), None
            if project.is_inside(path) and (inner := _input_inside(day, content)):
                name, (content, code) = f"the map in {name}", inner
            if _is_only_cells(content) and day.resembles(grid := read(day, content).grid):
                new = Candidate({}, Input(name, grid, content), is_an_input(day, content))
                found.setdefault(content, new).targets[path] = code
    return sorted(found.values(), key=lambda each: not each.is_whole)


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
