"""The files of a project that a program might get its map from."""

import math
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from aoc2024_tools.check.days import trial_maps
from aoc2024_tools.check.programs import Targets
from aoc2024_tools.check.project import Project
from aoc2024_tools.check.trials import Form, Input
from helpers.days import Day
from helpers.errors import InputError
from helpers.grids import to_rows
from helpers.reading import decode, read

USUAL_NAMES = "input.txt", "input"
MOST_FILES_TRIED = 12  # of the files that hold maps, and again of the names
LARGEST_EXAMPLE = 1_000  # bytes, which is less than any real input
LARGEST_MAP_FILE = 100_000  # bytes: a real input in UTF-16, or with a program round it
_EXAMPLE_NAME = re.compile(r"(?i)ample|test|demo|small|(?<![a-z])ex(?![a-z])")
_CELLS = bytes(ord("x" if re.match("[0-9A-Za-z.#]", chr(code)) else " ") for code in range(256))
_LIKELY_NAME = r"(?i:(?:[\w.-]+/)*(?:[\w-]*input[\w-]*|[\w-]+\.(?:txt|in|input|dat)))"


class Candidate(NamedTuple):
    """Somewhere that a program might get its map from."""

    targets: Targets  # more than one, if they hold the same
    holds: Input | None = None
    is_whole: bool = False  # It holds a whole puzzle input, and not an example.
    damage: str | None = None  # what is wrong with it, if it was meant for one

    def is_an_example(self, project: Project) -> bool:
        names = map(project.shown, self.targets)
        return not self.is_whole and all(map(is_for_an_example, names))


def is_for_an_example(name: str) -> bool:
    """By its name, or that of a folder on the way to it from where the program is run."""
    return bool(_EXAMPLE_NAME.search(name))


def in_order(
    held: Sequence[Candidate], guesses: Sequence[Path], absent: Sequence[Path], project: Project
) -> list[Candidate]:
    """Inputs come first. Of each kind, files that are there come before those that are not."""
    held = held[:MOST_FILES_TRIED]
    for_inputs = [path for path in absent if not is_for_an_example(project.shown(path))]
    candidates = [
        *(each for each in held if each.is_whole or each.damage),
        Candidate(dict.fromkeys(for_inputs)),
        *(each for each in held if not (each.is_whole or each.damage)),
        *(Candidate({path: None}) for path in guesses if path not in for_inputs),
    ]
    return [each for each in candidates if each.targets]


def maps_in(project: Project, day: Day, named: Targets) -> list[Candidate]:
    """Whole inputs, damaged ones, then other maps. In each, the named and the nearest first."""
    found: dict[tuple[bytes, bool], Candidate] = {}
    for path in sorted(project.files, key=lambda path: path not in named):
        with suppress(OSError, InputError):
            content = path.read_bytes() if path.stat().st_size <= LARGEST_MAP_FILE else b""
            name, code = project.shown(path), None
            if project.is_inside(path) and (inner := _input_inside(day, content)):
                name = f"the map in {name}"
                content, code = inner
            if _is_only_cells(content) and (new := _as_candidate(day, name, content)):
                # An example stays as it is, even if input.txt holds a copy of it.
                is_example = not new.is_whole and is_for_an_example(project.shown(path))
                found.setdefault((content, is_example), new).targets[path] = code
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


def _quoted_names(source: str) -> list[str]:
    return re.findall(f"[\"']({_LIKELY_NAME})[\"']", source)


def examples_in(folder: Path, script: str) -> list[str]:
    """Files there that are named like examples, or that the script names and are as small."""
    quoted = set(_quoted_names(script)) - set(USUAL_NAMES)
    names = []
    for name in sorted(quoted | {path.name for path in folder.glob("*")}):
        size = os.path.getsize(folder / name) if os.path.isfile(folder / name) else math.inf
        is_named_so = is_for_an_example(name) and size <= LARGEST_MAP_FILE
        if is_named_so or (name in quoted and size <= LARGEST_EXAMPLE):
            names.append(name)
    return names


def likely_names(project: Project, named: Targets) -> list[Path]:
    """The usual names, and those like them on the command line or quoted in a file there."""
    paths = [project.real(name) for name in USUAL_NAMES]
    for source in filter(project.files.__contains__, project.named):
        text = f"'{source.name}' {source.read_bytes().decode('ascii', 'replace')}"
        for name in _quoted_names(text):
            paths += [project.real(name), project.real(source.parent / name)]
    folders = {folder for path in (*paths, *named) for folder in path.parents}
    files = [path for path in dict.fromkeys(paths) if not (path in folders or os.path.isdir(path))]
    return [path for path in files if not any(map(os.path.isfile, path.parents))][:MOST_FILES_TRIED]
