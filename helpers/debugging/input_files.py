"""Checking a command where the reader runs it: finding their input, and putting maps there."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, islice, pairwise
from pathlib import Path
from typing import NamedTuple

from ..core.errors import InputError
from ..core.grids import Grid, to_rows
from ..days import Day
from ..reading.decoding import decode
from ..reading.reader import read
from .checking import examine
from .days import casebook
from .programs import Command
from .project import Project, scratch_folder
from .report import Report
from .trials import Form, Job, Trials

USUAL_NAMES = "input.txt", "input"
MOST_TRIED = 8  # different inputs in one project
MOST_CODE = 50_000  # bytes round a map that is written into a source file
_CELLS = bytes(ord("x" if re.match("[0-9A-Za-z.#]", chr(code)) else " ") for code in range(256))
# A quoted name that may well be the puzzle input's, and is not the example's.
_QUOTED_NAME = re.compile(
    r"""["'](?![^"'\s]*(?:test|example|sample|demo))"""
    r"""((?:[\w.-]+/)*(?:[\w-]*input[\w-]*|[\w-]+\.(?:txt|in|input|dat)))["']""",
    re.IGNORECASE,
)


class Input(NamedTuple):
    name: str
    grid: Grid
    content: bytes


def check_command(
    job: Job,
    words: Sequence[str],
    home: Path,
    names: Sequence[str],
    own: Input | None,
    pick: int | None,
) -> Report:
    """`names` are files that the reader has said to replace, and `own` an input that they gave."""
    with scratch_folder() as scratch:
        command = Command(project := Project(scratch, home, words))
        found = _aim(command, job.day, list(map(project.real, names)), job.time_limit)
        if own := own or found:
            report = examine(Trials(job, command, own.grid, Form.of(own.content, own.grid), pick))
            note = f"Your input was taken to be {own.name}."
        else:
            report = examine(Trials(job, command, pick=pick))
            note = "No whole puzzle input was found, so yours was not tried."
    if found and own and own.name != found.name:
        note += f" In a copy of your project, maps went in place of {found.name}."
    report.notes.insert(0, note)
    return report


def _aim(command: Command, day: Day, names: Sequence[Path], seconds: float) -> Input | None:
    """Set where the command's maps go, and give the reader's own input if there is one."""
    project = command.project
    guesses = _guessed_names(project)
    found: dict[bytes, list[Path]] = {}
    written_in: dict[Path, tuple[bytes, Form]] = {}
    for path, content in _files_with_long_rows(project, day, first={*names, *guesses}):
        if is_an_input(day, content):
            found.setdefault(content, []).append(path)
        elif any(map(path.is_relative_to, project.tops)) and (inner := _map_inside(day, content)):
            written_in[path] = inner
    if found:  # With the input in hand, no other file is replaced.
        guesses = [path for path in guesses if not project.twin(path).exists()]
    kept = {path for paths in found.values() for path in paths}
    command.targets = {project.twin(path) for path in (*names, *guesses) if path not in kept}

    ours = [paths for paths in found.values() if any(map(paths[0].is_relative_to, project.tops))]
    taken = ours[0] if ours else []
    if found and [taken] != list(found.values()):
        taken = _those_it_reads(command, found, seconds) or taken
    command.targets |= {project.twin(path) for path in (*names, *taken)}
    command.sources = {path: form for path, (_, form) in written_in.items()}
    if taken:
        name, content = project.shown(taken[0]), taken[0].read_bytes()
    elif written_in:
        path, (content, _) = next(iter(written_in.items()))
        name = f"the map in {project.shown(path)}"
    else:
        return None
    return Input(name, read(day, content).grid, content)


def _files_with_long_rows(
    project: Project, day: Day, first: set[Path]
) -> Iterator[tuple[Path, bytes]]:
    """A quick sieve, for those that could hold one of the day's inputs."""
    least, most = day.real_sides[0], day.real_sides[-1] + 4
    for path in sorted(project.files, key=lambda path: path not in first):
        with suppress(OSError):
            if least**2 <= path.stat().st_size <= 2 * most**2 + MOST_CODE:
                content = path.read_bytes()
                if content.translate(_CELLS, b"\0").count(b"x" * least) >= least:
                    yield path, content


def _map_inside(day: Day, content: bytes) -> tuple[bytes, Form] | None:
    """An input that was pasted into source code, and the code round its rows."""
    if b"\0" in content:  # a compiled program
        return None
    words = re.finditer(b"x{%d,}" % day.real_sides[0], content.translate(_CELLS))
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
        rows = decode(content).split()
        if {len(row) for row in rows} == {len(rows)} and len(rows) in day.real_sides:
            grid = read(day, content).grid
            return to_rows(grid) == rows and casebook(day).is_like_real(grid)
    return False


def _those_it_reads(command: Command, found: dict[bytes, list[Path]], seconds: float) -> list[Path]:
    """Empty each input in turn, until the program notices."""
    given = next(iter(found))
    if (before := command.run(given, seconds)).was_stopped:
        return []
    for content, paths in islice(found.items(), MOST_TRIED):
        twins = list(map(command.project.twin, paths))
        command.lay(twins, b"")
        after = command.run(given, seconds)
        command.lay(twins, content)
        if after.gist != before.gist:
            return paths
    return []


def _guessed_names(project: Project) -> list[Path]:
    """The usual names, and those like them on the command line or quoted in a file there."""
    quoted = [path for path in project.named if _QUOTED_NAME.match(f"'{path.name}'")]
    for source in set(project.named) & set(project.files):
        for name in _QUOTED_NAME.findall(source.read_bytes().decode("ascii", "replace")):
            quoted += [project.real(name), project.real(source.parent / name)]
    # Beside a likelier name, a file that is there already is probably the example.
    likelier = {p.name for p in quoted if "input" in p.name.lower()}
    likelier |= {p.name for p in quoted} - {p.name for p in quoted if os.path.exists(p)}
    guesses = [path for path in quoted if path.name in likelier or not likelier]
    guesses += map(project.real, USUAL_NAMES)
    return [path for path in guesses if _could_be_a_file(path, guesses)]


def _could_be_a_file(path: Path, others: list[Path]) -> bool:
    is_folder = os.path.isdir(path) or any(path in other.parents for other in others)
    return not is_folder and not any(map(os.path.isfile, path.parents))
