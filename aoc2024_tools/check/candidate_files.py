"""The files of a project that a program might get its map from."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from aoc2024_tools.check.days import trial_maps
from aoc2024_tools.check.project import Project
from aoc2024_tools.check.trials import Form, Input
from helpers.days import Day
from helpers.errors import InputError
from helpers.grids import to_rows
from helpers.reading import decode, read

USUAL_NAME = "input.txt"
MOST_FILES_TRIED = 12
LARGEST_MAP_FILE = 100_000  # bytes: a real input in UTF-16, or with a program round it
EXAMPLE_NAME = re.compile(r"(?i)ample|test|demo|small|(?<![a-z])ex(?![a-z])")
_CELLS = bytes(ord("x" if re.match("[0-9A-Za-z.#]", chr(code)) else " ") for code in range(256))
_LIKELY_NAME = re.compile(r"(?i)(?:[\w.-]+/)*(?:[\w-]*input[\w-]*|[\w-]+\.(?:txt|in|input|dat))")


class Candidate(NamedTuple):
    """A file that a program might get its map from. It need not be there."""

    path: Path
    holds: Input | None = None
    is_whole: bool = False  # It holds a whole puzzle input, and not an example.
    damage: str | None = None  # what is wrong with it, if it was meant for one
    code: Form | None = None  # what is round the map, if the file is source code


def candidates(project: Project, held: Sequence[Candidate], is_told: bool) -> list[Candidate]:
    """The files that our maps may go in: whole inputs, input.txt, and the only missing file.

    `held` are the files that hold maps. `is_told` says that the reader has used --as or {}.
    """

    def is_allowed(path: Path) -> bool:
        is_in_a_file = any(map(os.path.isfile, path.parents))
        return not (is_in_a_file or EXAMPLE_NAME.search(project.shown(path)))

    files = {c.path: c for c in held if c.is_whole or (c.damage and is_allowed(c.path))}
    maps = {each.path: each for each in held}
    named = {name: paths for name, paths in _named_files(project).items() if is_allowed(paths[0])}
    named_paths = [path for paths in named.values() for path in paths]
    named_paths += [*project.named, *map(project.real, project.command)]
    for path in project.real(USUAL_NAME), *named_paths:
        if path.name == USUAL_NAME and is_allowed(path) and (path in maps or _is_missing(path)):
            files.setdefault(path, maps.get(path, Candidate(path)))
    missing = [
        paths
        for name, paths in named.items()
        if _LIKELY_NAME.fullmatch(name) and all(map(_is_missing, paths))
    ]
    # If its input has another place, a missing file may be an example under any name.
    has_a_place = is_told or any("stdin" in text for text in _sources(project).values())
    if len(missing) == 1 and not has_a_place and files.keys().isdisjoint(named_paths):
        files |= {path: Candidate(path) for path in missing[0] if is_allowed(path)}
    return list(files.values())[:MOST_FILES_TRIED]


def other_files(project: Project, held: Sequence[Candidate]) -> list[Candidate]:
    """The files that a program may read in place of its input: those that it names, and maps."""
    maps = {each.path: each for each in held if not each.is_whole}
    named = [path for paths in _named_files(project).values() for path in paths]
    paths = dict.fromkeys([*named, project.real(USUAL_NAME), *maps])
    sources = set(project.named) - maps.keys()
    there = [path for path in paths if path in project.files and path not in sources]
    return [maps.get(path, Candidate(path)) for path in there[:MOST_FILES_TRIED]]


def _is_missing(path: Path) -> bool:
    """Whether there is nothing at the path, or only an empty file."""
    return not os.path.exists(path) or (path.is_file() and path.stat().st_size <= len("\r\n"))


def _named_files(project: Project) -> dict[str, list[Path]]:
    """Find the file names quoted in the reader's script, each with the paths it may mean."""
    return {
        name: list(dict.fromkeys([project.real(name), project.real(source.parent / name)]))
        for source, text in _sources(project).items()
        for name in quoted_names(text)
        if _LIKELY_NAME.fullmatch(name) or os.path.isfile(project.home / name)
    }


def _sources(project: Project) -> dict[Path, str]:
    """Read the project's files that the command names, such as the script itself."""
    paths = filter(project.files.__contains__, project.named)
    return {path: path.read_text("utf-8", "replace") for path in paths}


def quoted_names(source: str) -> list[str]:
    return re.findall(r"""(?<=["'])[\w.][\w. /-]{0,200}(?=["'])""", source)


def maps_in(project: Project, day: Day, named: Sequence[Path]) -> list[Candidate]:
    """List the project's map files: whole inputs, then damaged ones, then examples."""
    found = []
    for path in sorted(project.files, key=lambda path: path not in named):
        with suppress(OSError, InputError):
            content = path.read_bytes() if path.stat().st_size <= LARGEST_MAP_FILE else b""
            name, code = project.shown(path), None
            if project.is_inside(path) and (inner := _input_inside(day, content)):
                name = f"the map in {name}"
                content, code = inner
            if _is_only_cells(content) and (new := _as_candidate(day, path, name, content)):
                found.append(new._replace(code=code))
    return sorted(found, key=lambda each: (not each.is_whole, not each.damage))


def _as_candidate(day: Day, path: Path, name: str, content: bytes) -> Candidate | None:
    rows = decode(content).text.split()
    try:
        grid, damage, _ = read(day, content)
        day.require_solvable(grid)
    except InputError as error:
        begins_as_one = rows and len(rows[0]) in day.real_sides and set(rows[0]) <= {*day.alphabet}
        return Candidate(path, damage=str(error)) if begins_as_one else None
    if not day.resembles(grid) or len(rows) != len(grid):  # Columns of numbers are no map.
        return None
    return Candidate(path, Input(name, grid, content), is_an_input(day, content), damage)


def _is_only_cells(content: bytes) -> bool:
    """Whether the bytes are all map cells, white space, byte order marks or UTF-16's zeros."""
    return re.fullmatch(rb"[\w.#\s\0\xbb\xbf\xef\xfe\xff]+", content) is not None


def _input_inside(day: Day, content: bytes) -> tuple[bytes, Form] | None:
    """Find a puzzle input written in source code. Return it, and the code round its rows."""
    cells = content.translate(_CELLS)
    if b"\0" in content or _is_only_cells(content) or b"x" * day.real_sides[0] not in cells:
        return None
    words = re.finditer(b"x{%d,}" % day.real_sides[0], cells)
    for _, alike in groupby(words, key=lambda word: len(word[0])):
        spans = [word.span() for word in alike]
        rows = b"".join(content[start:end] + b"\n" for start, end in spans)
        gaps = {content[end:start] for (_, end), (start, _) in pairwise(spans)}
        if len(gaps) == 1 and is_an_input(day, rows):
            head, gap, tail = content[: spans[0][0]], gaps.pop(), content[spans[-1][1] :]
            if gap.isspace():  # It is one string, so the white space at its ends is part of it.
                head, tail = head.rstrip(), tail.lstrip()
                rows = content[len(head) : len(content) - len(tail)]
            before, between, after = (piece.decode("latin-1") for piece in (head, gap, tail))
            return rows, Form(before, between, after, "latin-1")
    return None


def is_an_input(day: Day, content: bytes) -> bool:
    with suppress(InputError):
        rows = decode(content).text.split()
        if {len(row) for row in rows} == {len(rows)} and len(rows) in day.real_sides:
            grid = read(day, content).grid
            return to_rows(grid) == rows and trial_maps(day).is_like_real(grid)
    return False
