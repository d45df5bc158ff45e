"""`%%check`: checking the script in a notebook's cell."""

import shlex
import sys
import tempfile
from html import escape
from pathlib import Path
from typing import Any

from aoc2024_tools.check.candidate_files import is_an_input
from aoc2024_tools.cli import command_parser
from aoc2024_tools.commands.check import as_json, report_on
from helpers.days import get_day
from helpers.errors import InputError


def load_ipython_extension(shell: Any) -> None:  # noqa: ANN401  IPython's shell has few types.
    shell.register_magic_function(_check_cell, "cell", "check")


def _check_cell(line: str, script: str) -> object:
    """Check the Python script in this cell. The first line is as for `aoc2024 check`."""
    from aoc2024_tools.your_map.section import maps_in_use
    from helpers.drawing.unsaved import UnsavedHTML

    try:
        words = ["check", *(word.strip("'\"") for word in shlex.split(line, posix=False))]
        arguments = command_parser().parse_args(words)
    except (SystemExit, ValueError):
        raise InputError("The first line should be like this: %%check 8 --part 1") from None
    own = maps_in_use.get(arguments.day)
    if own and not is_an_input(get_day(arguments.day), own.content):
        own = None
    with tempfile.TemporaryDirectory() as folder:
        # The blank line stands for the cell's first, so that line numbers agree.
        Path(folder, "your_script.py").write_text(f"\n{script}", encoding="utf-8")
        arguments.command = [sys.executable, "your_script.py"]
        report = report_on(arguments, Path(folder), own)
    if not arguments.json:
        return report
    if report.trials.has_private_map and report.as_dict()["map"]:
        return UnsavedHTML(f"<pre>{escape(as_json(report))}</pre>")
    print(as_json(report))
    return None
