"""Running a notebook away from the reader's maps."""

import ast
import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from ..core.errors import InputError
from ..core.runtime import MARK
from ..days import NUMBERS
from ..generate import generate
from ..reading.shipped import shipped_map, shipped_maps
from .saving import drop_widget_views, write_whole

KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}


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
    if changed := put_source_back(notebook):
        raise InputError(
            f"{path}, cell {changed[0]}: SOURCE is not the shipped map, so the outputs would "
            "show your own. Put the line back first."
        )
    run_apart(notebook)
    if faults := faults_in(notebook):
        raise InputError(f"{path} was not written. {faults[0]}")
    write_whole(path, f"{nbformat.writes(notebook)}\n".encode())


def put_source_back(notebook: NotebookNode) -> list[int]:
    """Point SOURCE at its day's shipped map. Gives the numbers of the cells that this changed."""
    day, assignments = 0, []
    for number, cell in enumerate(notebook.cells, 1):
        with suppress(SyntaxError):
            for node in ast.walk(ast.parse(cell.source if cell.cell_type == "code" else "")):
                match node:
                    case ast.Call(args=[ast.Constant(int() as first), ast.Name("SOURCE"), *_]):
                        day = first
                    case ast.Assign([ast.Name("SOURCE")]) | ast.AnnAssign(ast.Name("SOURCE")):
                        assignments.append((number, node))
    if day not in NUMBERS:
        return []
    ours, changed = f'SOURCE = INPUTS / "{shipped_map(day).name}"', []
    for number, node in sorted(assignments, key=lambda found: -found[1].lineno):
        if ast.unparse(node) != ast.unparse(ast.parse(ours)):
            lines = notebook.cells[number - 1].source.split("\n")
            lines[node.lineno - 1 : node.end_lineno] = [" " * node.col_offset + ours]
            notebook.cells[number - 1].source = "\n".join(lines)
            changed.append(number)
    return changed


def code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def faults_in(notebook: NotebookNode) -> list[str]:
    """A story goes on past a cell that fails, so its outputs have to be searched."""
    faults = []
    for number, cell in enumerate(notebook.cells, 1):
        for output in cell.get("outputs", ()):
            if output.output_type == "error":
                faults.append(f"Cell {number} failed, with {output.ename}: {output.evalue}")
            elif output.get("metadata", {}).get(MARK) == "fault":
                faults.append(f"Cell {number}: {output.data['text/plain']}")
    return faults
