"""Running a notebook away from the reader's maps, and the form in which it is saved."""

import os
import re
import shutil
import tempfile
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from ..core.errors import InputError
from ..days import NUMBERS
from ..generate import generate
from .workspace import shipped_map, shipped_maps, write_whole

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}
_SOURCE_LINE = re.compile(r"^[ \t]*SOURCE\s*(:[^=\n]*)?=.*", re.MULTILINE)
_SHIPPED_SOURCE = re.compile(r'SOURCE = INPUTS / "day\d\d_large\.txt"(\s*#.*)?')


def drop_widget_views(notebook: dict[str, Any]) -> None:
    """Once its kernel is gone, a widget shows an error in place of the still saved beside it."""
    for cell in notebook.get("cells", ()):
        for output in cell.get("outputs", ()):
            if "image/png" in output.get("data", ()):
                output["data"].pop(WIDGET_VIEW, None)


def run_apart(notebook: NotebookNode, *, allow_errors: bool = False) -> None:
    """Replace the outputs, by running the notebook in a folder that has only the shipped maps."""
    with tempfile.TemporaryDirectory() as scratch:
        inputs, notebooks = Path(scratch, "inputs"), Path(scratch, "notebooks")
        inputs.mkdir()
        notebooks.mkdir()
        for shipped in shipped_maps():
            shutil.copy(shipped, inputs)
        for day in NUMBERS:  # in case a reader has saved their own over it
            (inputs / shipped_map(day).name).write_text(generate(day))
        for cell in code_cells(notebook):
            cell.outputs = []
        NotebookClient(
            notebook,
            kernel_name="python3",
            store_widget_state=False,
            record_timing=False,
            allow_errors=allow_errors,
            extra_arguments=["--log-level=ERROR"],
        ).execute(cwd=notebooks, env={**os.environ, "AOCD_DIR": scratch})
    notebook.metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    drop_widget_views(notebook)
    for cell in code_cells(notebook):  # A progress line leaves an empty output behind.
        cell.outputs = [output for output in cell.outputs if output.get("data", True)]


def refresh(path: Path) -> None:
    """Run a notebook, and save it in the form that is committed."""
    notebook = nbformat.read(path, as_version=4)
    for number, cell in enumerate(notebook.cells, 1):
        for line in _SOURCE_LINE.finditer(cell.source) if cell.cell_type == "code" else []:
            if not _SHIPPED_SOURCE.fullmatch(line.group()):
                raise InputError(
                    f"{path}, cell {number}: SOURCE is not the shipped map, so the outputs would "
                    "show your own. Put the line back first."
                )
    run_apart(notebook)
    write_whole(path, f"{nbformat.writes(notebook)}\n".encode())


def code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]
