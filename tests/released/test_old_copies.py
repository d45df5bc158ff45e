"""Readers keep what `aoc2024 copy` gave them. Never edit a `copy_v` folder: it is a release."""

import base64
import io
import re
import shutil
from pathlib import Path

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient
from PIL import Image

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
}
DRAWS = re.compile(r"^\s*(show|explore|your_map|diagrams\.\w+)\(", re.MULTILINE)


@pytest.mark.parametrize(("version", "day"), QUOTED)
def test_a_released_notebook_runs_and_draws(version, day, tmp_path):
    shutil.copytree(Path(__file__).parent / f"copy_v{version}", tmp_path, dirs_exist_ok=True)
    notebook = nbformat.read(notebook_path(day, tmp_path), as_version=4)
    folder = tmp_path / "notebooks"
    if (version, day) == (2, 10):  # as in a clone
        folder = folder.rename(tmp_path / "my-notebooks")
    NotebookClient(notebook).execute(cwd=folder)

    outputs = [output for cell in notebook.cells for output in cell.outputs]
    text = "".join(o.get("text") or o.data.get("text/plain", "") for o in outputs)
    assert [quoted for quoted in QUOTED[version, day] if quoted not in text] == []
    assert [o.text for o in outputs if o.get("name") == "stderr"] == []
    pictures = [cell.outputs[-1] for cell in notebook.cells if DRAWS.search(cell.source)]
    assert len(pictures) > 6
    for picture in pictures:
        image = Image.open(io.BytesIO(base64.b64decode(picture.data["image/png"])))
        assert (np.asarray(image.convert("L")) < 240).mean() > 0.025  # more than empty axes
