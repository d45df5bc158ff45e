"""What a reader waits for in one checkout, as JSON. Arguments: DAY, a map, and the notebook.

It uses only documented names, so that another release's Python can run it too.
"""

import json
import sys
import time
from datetime import UTC, datetime
from pathlib import Path
from statistics import median

import nbformat
from nbclient import NotebookClient

from helpers import diagnose
from helpers.explorers import explore

# Each slider's steps, from the value that it starts at.
STEPS = {
    8: {"Harmonics": range(12), "Scan": range(100, 130)},
    10: {"Height": range(10), "Trailhead": range(1, 31)},
    20: {"Cheat length": range(9, 20), "Threshold": range(40, 101, 2)},
}


def seconds(call, *arguments):
    began = time.perf_counter()
    call(*arguments)
    return time.perf_counter() - began


def run_all(path):
    notebook = nbformat.read(path, as_version=4)
    client = NotebookClient(notebook, extra_arguments=["--log-level=ERROR"])
    began = datetime.now(UTC)
    total = seconds(lambda: client.execute(cwd=path.parent))
    first = next(cell for cell in notebook.cells if "widget-view" in str(cell.get("outputs")))
    shown = datetime.fromisoformat(first.metadata.execution["iopub.status.idle"])
    return {"First live diagram": (shown - began).total_seconds(), "Run All": total}


def control(box, description):
    for child in getattr(box, "children", ()):
        if getattr(child, "description", "") == description:
            return child
        if found := control(child, description):
            return found
    return None


def slider_steps(day, path):
    taken = {}
    for description, (first, *values) in STEPS[day].items():
        field = control(explore(day, path), description)
        field.value = first
        taken[f"A step of {description}"] = median(
            seconds(setattr, field, "value", value) for value in values
        )
    return taken


def why(day, path):
    diagnose(day, path, 1, 10**12)
    return {"`why`, part 2": seconds(diagnose, day, path, 2, 10**12)}


if __name__ == "__main__":
    day, path, notebook = int(sys.argv[1]), Path(sys.argv[2]), Path(sys.argv[3])
    print(json.dumps(run_all(notebook) | slider_steps(day, path) | why(day, path)))
