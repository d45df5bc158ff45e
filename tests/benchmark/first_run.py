"""What a newcomer waits for, with an empty Numba cache and then with a full one."""

import os
import subprocess
import sys
import tempfile
from datetime import datetime
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from ..maps import DAYS, ROOT, notebook_path, shipped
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


def compiled_files(folder):
    return {path: path.stat().st_mtime_ns for path in Path(folder).rglob("*.nbc")}


def run_all(day, cache):
    """The time in all, that of the slowest cell with no progress line, and what was compiled."""
    notebook, before = nbformat.read(notebook_path(day), as_version=4), compiled_files(cache)
    client = NotebookClient(notebook, extra_arguments=["--log-level=ERROR"])
    total = seconds(lambda: client.execute(cwd=ROOT / "notebooks", env=with_cache(cache)))
    waits = []
    for cell in notebook.cells:
        if cell.cell_type == "code" and "working(" not in cell.source:
            began, ended = (cell.metadata.execution[f"iopub.status.{s}"] for s in ("busy", "idle"))
            waits.append(datetime.fromisoformat(ended) - datetime.fromisoformat(began))
    new = compiled_files(cache).items() - before.items()
    modules = {p.name.split(".")[0] for p, _ in new}
    names = {"the notebook" if name.isdigit() else name for name in modules}
    return (
        written(total),
        written(max(waits).total_seconds()),
        ", ".join(sorted(names)) or "nothing",
    )


def report(arguments):
    columns = "Import", "First solve", "Run All", "Longest silent cell", "Run All compiled"
    row = table("First run", "Day", "Cache", *columns)
    for day in DAYS:
        with tempfile.TemporaryDirectory() as script, tempfile.TemporaryDirectory() as kernel:
            for state in "cold", "warm":
                command = [sys.executable, "-c", FIRST_SOLVE, str(day), shipped(day, "large")]
                times = subprocess.check_output(command, env=with_cache(script)).split()
                row(day, state, *(written(float(t)) for t in times), *run_all(day, kernel))
