"""What a newcomer waits for, with an empty Numba cache and then with a full one."""

import os
import subprocess
import sys
import tempfile
from datetime import UTC, datetime
from statistics import median

import nbformat
from nbclient import NotebookClient

from ..maps import DAYS, notebook_path, shipped
from .measuring import seconds, table, written

FIRST_SOLVE = """
import pathlib, sys, time
began = time.perf_counter()
import helpers
imported = time.perf_counter()
helpers.solve(int(sys.argv[1]), pathlib.Path(sys.argv[2]))
print(imported - began, time.perf_counter() - imported)
"""


def with_cache(folder):
    return os.environ | dict.fromkeys(("NUMBA_CACHE_DIR", "IPYTHONDIR", "XDG_CACHE_HOME"), folder)


def run_all(path, cache):
    """The time in all, to the first widget, and of the slowest cell with no progress line."""
    notebook = nbformat.read(path, as_version=4)
    client = NotebookClient(notebook, extra_arguments=["--log-level=ERROR"])
    began = datetime.now(UTC)
    total = seconds(lambda: client.execute(cwd=path.parent, env=with_cache(cache)))
    waits, shown = [], []
    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        times = cell.metadata.execution
        busy, idle = (datetime.fromisoformat(times[f"iopub.status.{s}"]) for s in ("busy", "idle"))
        if "working(" not in cell.source:
            waits.append(idle - busy)
        if "widget-view" in str(cell.outputs):
            shown.append(idle - began)
    return total, shown[0].total_seconds(), max(waits).total_seconds()


def report(arguments):
    columns = "Run All", "First live diagram", "Longest silent cell", "Import", "First solve"
    row = table("First run", "Day", "Cache", *columns)
    for day in DAYS:
        with tempfile.TemporaryDirectory() as script, tempfile.TemporaryDirectory() as kernel:
            for state, rounds in ("cold", 1), ("warm", 3):
                command = [sys.executable, "-c", FIRST_SOLVE, str(day), shipped(day, "large")]
                times = subprocess.check_output(command, env=with_cache(script)).split()
                runs = [run_all(notebook_path(day), kernel) for _ in range(rounds)]
                medians = map(median, zip(*runs, strict=True))
                row(day, state, *map(written, [*medians, *map(float, times)]))
