"""`aoc2024 site`"""

import argparse

from aoc2024_tools.commands.publishing import export
from aoc2024_tools.shipped_files import shipped_stories


def run(arguments: argparse.Namespace) -> int:
    print("Recording the notebooks' frames, which takes a minute or two.", flush=True)
    return export(shipped_stories(), arguments.folder, are_stories=True)
