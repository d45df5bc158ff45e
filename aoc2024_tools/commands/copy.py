"""`aoc2024 copy`"""

import argparse
from pathlib import Path

from aoc2024_tools.commands.common import warn
from aoc2024_tools.workspace import copies
from aoc2024_tools.workspace.conflicts import conflict_in
from helpers.reading.shipped import SHIPPED


def run(arguments: argparse.Namespace) -> None:
    folder = arguments.folder
    report_copy(folder, copies.copy_missing(folder))
    if about_git := copies.keep_maps_from_git(folder):
        print(about_git)
    if not copies.is_clone(folder):
        offer_newer(folder / "notebooks", SHIPPED, arguments.newer)


def report_copy(folder: Path, copied: copies.Copied) -> None:
    written, kept = map(len, copied)
    print(f"{folder}: {written} files written, {kept} already there and left alone.")
    for path in filter(copies.is_damaged, copied.kept):
        if not conflict_in(path):
            warn(f"{path} is not a whole notebook. Move it away, and run this again.")


def offer_newer(folder: Path, source: Path, is_wanted: bool) -> None:
    newer = copies.newer_notebooks(folder, source)
    if is_wanted:
        for path in copies.write_missing(newer).written:
            print(f"Wrote {path}")
    elif newer:
        print(
            f"There are newer editions of {len(newer)} of your notebooks. To get them beside "
            "yours, run this again with --newer (or: make lab ARGS=--newer)."
        )
