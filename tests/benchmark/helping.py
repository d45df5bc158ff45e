"""How long a reader waits to hear why an answer is wrong. Nothing matches, so all is tried."""

import re
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median

from helpers import InputError, diagnose
from helpers.generate import generate

from .measuring import seconds, table, written

# It reports its own peak, since the one that a parent is given includes the parent's.
CHECK_AND_MEASURE = (
    "from aoc2024_tools.cli import main; main(); print(open('/proc/self/status').read())"
)
ONE_ROW = "a" * 200 + "." * 56 + "\n" + ("." * 256 + "\n") * 255


def ask(*arguments, **options):
    with suppress(InputError):
        diagnose(*arguments, 10**12, **options)


def report(arguments):
    row = table("Why is my answer wrong?", "Day", "Map", "Part 1", "Part 2")
    cases = [(day, "puzzle-sized", path, {}) for day, path in arguments.maps.items()]
    cases += [
        (8, "200 antennas in a row, literal rule", ONE_ROW, {"rule": "literal"}),
        (10, "256 a side", generate(10, 256), {}),
        (20, "2,047 a side", generate(20, 2047), {}),
    ]
    for day, name, source, options in cases:
        calls = [partial(ask, day, source, part, **options) for part in (1, 2)]
        row(day, name, *(written(median(seconds(call) for _ in range(3))) for call in calls))


def own_share(arguments):
    """The program only counts antennas, so it takes no time, is wrong, and has its map shrunk."""
    row = table("Check's own share", "Files in the project", "Time", "Peak memory")
    for files in 10, 5000:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, ".git").mkdir()
            Path(folder, "input.txt").write_text(generate(8))
            for number in range(files):
                (inner := Path(folder, f"folder{number // 50}")).mkdir(exist_ok=True)
                (inner / f"file{number}.py").write_text(f"number = {number}\n" * 400)
            runs = [_time_and_memory(folder) for _ in range(3)]
        taken, memory = map(median, zip(*runs, strict=True))
        row(f"{files:,}", written(taken), f"{memory / 2**20:.0f} MiB")


def _time_and_memory(folder):
    command = [sys.executable, "-c", CHECK_AND_MEASURE, "check", "8", "--part", "1", "--"]
    command += ["sh", "-c", "tr -cd a-z < input.txt | wc -c"]
    began = time.perf_counter()
    output = subprocess.check_output(command, cwd=folder, stderr=subprocess.DEVNULL, text=True)
    return time.perf_counter() - began, int(re.search(r"VmHWM:\s*(\d+)", output)[1]) * 1024
