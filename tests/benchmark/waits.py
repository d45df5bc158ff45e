"""What a newcomer waits for, in new processes, and beside another checkout if one is named."""

import json
import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from ..maps import ROOT, notebook_path
from .measuring import seconds, table, written

PROBE = Path(__file__).with_name("probe.py")
ROUNDS, STARTS = 5, 21


def python_of(root):
    return sys.executable if root == ROOT else root / ".venv/bin/python"


def probe(root, day, path):
    command = [python_of(root), "-P", PROBE, str(day), path, notebook_path(day, root)]
    return json.loads(subprocess.check_output(command, cwd=root))


def report(arguments):
    roots = [ROOT, *([arguments.against.resolve()] if arguments.against else [])]
    others = ["The other checkout", "Ratio"] if arguments.against else []
    row = table("Waits", "Day", "For", "Time", *others)
    for day, path in arguments.maps.items():
        # In turns, so that noise falls on all alike. The first round only fills caches.
        _, *rounds = ([probe(root, day, path) for root in roots] for _ in range(1 + ROUNDS))
        for name in rounds[0][0]:
            times = [median(each[name] for each in runs) for runs in zip(*rounds, strict=True)]
            row(day, name, *map(written, times), *(f"{times[0] / t:.2f}" for t in times[1:]))


def starts(arguments):
    row = table("A new process", "Day", "`aoc2024 solve`", "`import numpy`", "Ratio")
    run = partial(seconds, subprocess.check_output)
    for day, path in arguments.maps.items():
        solve = [Path(sys.executable).with_name("aoc2024"), "solve", str(day), path]
        pairs = [(run(solve), run([sys.executable, "-c", "import numpy"])) for _ in range(STARTS)]
        ours, floor = map(median, zip(*pairs, strict=True))
        row(day, written(ours), written(floor), f"{ours / floor:.2f}")


def site(arguments):
    """One build from each checkout."""
    row = table("The site", "Checkout", "Build", "Size")
    for root in [ROOT, *([arguments.against.resolve()] if arguments.against else [])]:
        with TemporaryDirectory() as folder:
            command = [python_of(root), "-Pm", "helpers", "site", folder]
            taken = seconds(subprocess.check_output, command)
            size = sum(path.stat().st_size for path in Path(folder).rglob("*"))
        row(root.name, written(taken), f"{size / 1e6:.1f} MB")
