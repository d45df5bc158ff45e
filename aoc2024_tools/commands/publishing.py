"""`python -m helpers.publishing`"""

import argparse
from pathlib import Path

from aoc2024_tools.commands.common import warn
from aoc2024_tools.site.building import build
from aoc2024_tools.site.running import refresh


def run(arguments: argparse.Namespace) -> int:
    if arguments.action == "html":
        return export(arguments.notebooks, arguments.pages, own_maps=arguments.own_maps)
    for path in arguments.notebooks:
        refresh(path)
        print(f"Wrote {path}")
    return 0


def export(
    notebooks: list[Path], folder: Path, are_stories: bool = False, own_maps: bool = False
) -> int:
    status = 0
    for page, faults in build(notebooks, folder, are_stories=are_stories, own_maps=own_maps):
        print(f"Wrote {page}", flush=True)
        for fault in faults:
            warn(f"{page} shows a failure. {fault}")
            status = 1
    if status and not (own_maps or are_stories):
        warn("Your own files were out of reach. If they may be published, add --own-maps.")
    return status
