"""Medians and ratios, measured side by side. docs/performance.md explains each table."""

import argparse
import os
import platform
import shlex
from pathlib import Path

import numpy

from ..maps import DAYS, shipped
from . import engines, helping, pixels, scaling, sliders, waits

SECTIONS = {
    "waits": waits.report,
    "starts": waits.starts,
    "site": waits.site,
    "pixels": pixels.report,
    "sliders": sliders.report,
    "help": helping.report,
    "check": helping.own_share,
    "engines": engines.report,
    "scaling": scaling.report,
}

parser = argparse.ArgumentParser(prog="python -m tests.benchmark", description=__doc__)
parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS))
for day in DAYS:
    parser.add_argument(f"--day{day}", type=Path, metavar="FILE", default=shipped(day, "large"))
parser.add_argument(
    "--outside",
    type=shlex.split,
    action="append",
    default=[],
    metavar="COMMAND",
    help="a solver that, given DAY FILE, prints both answers and its own median time in seconds",
)
parser.add_argument("--against", type=Path, metavar="DIR", help="a checkout with its own .venv")
arguments = parser.parse_args()
arguments.maps = {day: getattr(arguments, f"day{day}").resolve() for day in DAYS}

print(f"{platform.machine()}, {os.cpu_count()} cores,", end=" ")
print(f"Python {platform.python_version()}, NumPy {numpy.__version__}")
for name in arguments.only:
    SECTIONS[name](arguments)
