"""`%%check`: checking the script in a notebook's cell."""

import os
import shlex
import shutil
import sys
import tempfile
from contextlib import suppress
from dataclasses import replace
from html import escape
from pathlib import Path
from typing import Any

from aoc2024_tools.check.candidate_files import (
    EXAMPLE_NAME,
    LARGEST_MAP_FILE,
    USUAL_NAME,
    is_an_input,
    quoted_names,
)
from aoc2024_tools.cli import command_parser
from aoc2024_tools.commands.check import as_json, report_on
from aoc2024_tools.written_maps import holds_a_map
from helpers.days import Day, get_day
from helpers.errors import InputError
from helpers.reading import read

LARGEST_EXAMPLE = 1_000  # bytes, which is less than any real input
HOLDS_A_MAP = (
    "This script seems to have a puzzle input written into it. Inputs are private, and a cell's "
    "text is saved with the notebook. Paste the input into Your map, and have the script open "
    "input.txt."
)


def load_ipython_extension(shell: Any) -> None:  # noqa: ANN401  IPython's shell has few types.
    """Add `%%check` to an IPython shell. `%load_ext helpers` calls this."""
    shell.register_magic_function(_check_cell, "cell", "check")


def _check_cell(line: str, script: str) -> object:
    """Check the Python script in this cell. The first line is as for `aoc2024 check`.

    What follows `--` there is given to the script as its arguments.
    """
    from aoc2024_tools.your_map.section import maps_in_use
    from helpers.drawing.unsaved import UnsavedHTML
    from helpers.live.notices import say

    try:
        words = ["check", *(word.strip("'\"") for word in shlex.split(line, posix=False))]
        end = words.index("--") if "--" in words else len(words)
        arguments = command_parser().parse_args(words[:end])
    except (SystemExit, ValueError):
        raise InputError("The first line should be like this: %%check 8 --part 1") from None
    if holds_a_map(script):
        say(HOLDS_A_MAP, "warn")
    day, own = get_day(arguments.day), maps_in_use.get(arguments.day)
    if own and not is_an_input(day, own.content):
        own = None
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder, "script").resolve()  # one down, so that ../example.txt has a place
        home.mkdir()
        for path in _files_for(script, has_an_input=bool(own or arguments.file)):
            _bring(day, path, home)
        # A blank line replaces the %%check line, so that a traceback's numbers match the cell's.
        (home / "your_script.py").write_text(f"\n{script}", encoding="utf-8")
        arguments.command = [sys.executable, "your_script.py", *words[end + 1 :]]
        report = report_on(arguments, home, own, is_cell=True)
    if not arguments.json:
        return report
    if report.trials.has_private_map and report.map:  # It may be made from theirs.
        unsaved = as_json(report)
    else:
        print(as_json(replace(report, quoted="")))
        unsaved = report.quoted
    return UnsavedHTML(f"<pre>{escape(unsaved)}</pre>") if unsaved else None


def _files_for(script: str, has_an_input: bool) -> list[Path]:
    """The files near the notebook that the script may need: examples, and those that it names.

    input.txt is one of them, unless the reader has given their input in another way.
    """
    paths = set(map(Path, quoted_names(script)))
    for path in filter(os.path.isfile, (*Path().glob("[!.]*"), *Path().glob("[!.]*/[!.]*"))):
        is_small = path.stat().st_size <= LARGEST_EXAMPLE and path.suffix != ".py"
        if is_small or EXAMPLE_NAME.search(str(path)):
            paths.add(path)
    paths = paths - {Path(USUAL_NAME)} if has_an_input else paths | {Path(USUAL_NAME)}
    files = filter(os.path.isfile, sorted(paths))
    return [path for path in files if path.stat().st_size <= LARGEST_MAP_FILE]


def _bring(day: Day, path: Path, home: Path) -> None:
    """Copy a file into the script's folder, and warn if it is a private map that git would take."""
    from helpers.reading.notices import tell_of_git

    copy = (home / path).resolve()
    if copy.is_relative_to(home.parent):
        with suppress(OSError, InputError):  # The report says if a file is missing, or is no map.
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
            tell_of_git(read(day, path).grid, path, str(path))
