"""Readers keep what `aoc2024 copy` gave them. Never edit a `copy_v` folder: it is a release."""

import base64
import io
import re
import shutil
from pathlib import Path

import nbformat
import numpy as np
import pytest
from PIL import Image

from helpers.tools.running import faults_in

from ..kernels import run_notebook
from ..maps import notebook_path

# Numbers that the old prose quotes, so its outputs must still give them.
QUOTED = {
    (1, 8): ["(304, 1081)", "stepped: 0 2  literal: 2 4"],
    (1, 10): ["(825, 1249)", "(36, 2044)", "(68, 110)"],
    (1, 20): ["(1471, 972781)", "[15, 31, 67, 123]", "11.23 times", "def tally_cheats", "BLOCK"],
    (2, 8): ["22 placements on 10 cells", "304 in part 1, 1,081 in", "Antenna cells left out"],
    (2, 10): ["5 trails", "(825, 1249)", "(181, (36, 2044))", "A visited set in part 2"],
    (2, 20): [
        "[28, 16]",
        "812",
        "59 found of 260",
        "part2=972781",
        "One search counts",
        "Axes only",
    ],
    (3, 8): ["22 placements on 10 cells", "304 in part 1, 1,081 in", "write `literal_part2`"],
    (3, 10): ["5 trails", "Part 1: 825. Part 2: 1,249.", "(181, (36, 2044))", "write `scores`"],
    (3, 20): ["(28, 16)", "59 found of 260", "Part 2: 972,781", "`count_cheats` agrees with"],
    (3, "help"): ["Your day 8 map", "Your program is too low"],
}
DRAWS = re.compile(r"^\s*(show|explore|your_map|diagrams\.\w+)\(", re.MULTILINE)


def run_copy(version, day, tmp_path, *edits):
    """Each edit is a piece of the notebook's code, and what the reader has put in its place."""
    shutil.copytree(Path(__file__).parent / f"copy_v{version}", tmp_path, dirs_exist_ok=True)
    notebook = nbformat.read(notebook_path(day, tmp_path), as_version=4)
    for old, new in edits:
        [cell] = [cell for cell in notebook.cells if old in cell.source]
        cell.source = cell.source.replace(old, new)
    folder = tmp_path / "notebooks"
    if version > 1 and day == 10:  # as in a clone
        folder = folder.rename(tmp_path / "my-notebooks")
    return run_notebook(notebook, folder)


def outputs_of(notebook):
    return [output for cell in notebook.cells for output in cell.outputs]


def text_of(notebook):
    outputs = outputs_of(notebook)
    return "".join(o.get("text") or o.get("data", {}).get("text/plain", "") for o in outputs)


@pytest.mark.parametrize(("version", "day"), QUOTED)
def test_a_released_notebook_runs_and_draws(version, day, tmp_path):
    notebook = run_copy(version, day, tmp_path)
    assert faults_in(notebook) == []
    assert [quoted for quoted in QUOTED[version, day] if quoted not in text_of(notebook)] == []
    assert [o.text for o in outputs_of(notebook) if o.get("name") == "stderr"] == []
    drawing = [cell for cell in notebook.cells if DRAWS.search(cell.source)]
    assert len(drawing) >= (1 if day == "help" else 6)
    for cell in drawing:
        [*_, png] = [o.data["image/png"] for o in cell.outputs if "image/png" in o.get("data", ())]
        image = Image.open(io.BytesIO(base64.b64decode(png)))
        assert (np.asarray(image.convert("L")) < 240).mean() > 0.025  # more than empty axes


def test_a_crash_or_a_disagreement_in_an_old_copy_is_seen(tmp_path):
    crash = "uphill(small, 4 - 1j)", "uphill(small, 99)"
    wrong = "up[place] * on[place]", "up[place] + on[place]"
    crashed, differs = faults_in(run_copy(3, 10, tmp_path, crash, wrong))
    assert ("KeyError" in crashed, "`traffic` gives" in differs) == (True, True)


def test_an_old_copys_exercise_still_gives_its_verdict_and_picture(tmp_path):
    stub = "-> set[Position]:\n    raise NotImplementedError"
    right = "-> Offset:\n    return [part // gcd(*offset) for part in offset]"
    wrong = "-> set[Position]:\n    return antinodes(rows, 2)"
    notebook = run_copy(
        3, 8, tmp_path, ("-> Offset:\n    raise NotImplementedError", right), (stub, wrong)
    )
    assert re.search(r"(?s)Right: it.*Not yet.*lacks \{\(0, 1\)\}.*drawn", text_of(notebook))
