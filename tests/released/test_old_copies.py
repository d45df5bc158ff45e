"""Readers keep what `aoc2024 copy` gave them. `copy_v1` is version 1.0's: never edit it."""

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

from ..maps import DAYS, notebook_path

FROZEN = Path(__file__).parent / "copy_v1"
# Numbers that the old prose quotes, so its outputs must still give them.
QUOTED = {
    8: ["(304, 1081)", "stepped: 0 2  literal: 2 4"],
    10: ["(825, 1249)", "(36, 2044)", "(68, 110)"],
    20: ["(1471, 972781)", "[15, 31, 67, 123]", "11.23 times", "def tally_cheats", "BLOCK"],
}


@pytest.mark.parametrize("day", DAYS)
def test_a_released_notebook_runs_and_draws(day, tmp_path):
    shutil.copytree(FROZEN, tmp_path, dirs_exist_ok=True)
    notebook = nbformat.read(notebook_path(day, tmp_path), as_version=4)
    NotebookClient(notebook).execute(cwd=tmp_path / "notebooks")

    outputs = [output for cell in notebook.cells for output in cell.outputs]
    text = "".join(o.get("text") or o.data.get("text/plain", "") for o in outputs)
    assert [quoted for quoted in QUOTED[day] if quoted not in text] == []
    assert [o.text for o in outputs if o.get("name") == "stderr"] == []
    drawing = r"^\s*(show|explore|your_map)\("
    pictures = [c.outputs[-1] for c in notebook.cells if re.search(drawing, c.source, re.M)]
    assert len(pictures) > 8
    for picture in pictures:
        image = Image.open(io.BytesIO(base64.b64decode(picture.data["image/png"])))
        assert (np.asarray(image.convert("L")) < 240).mean() > 0.025  # more than empty axes
