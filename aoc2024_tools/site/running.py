"""Running a notebook away from the reader's maps."""

import ast
import hashlib
import os
import shutil
import signal
import tempfile
from contextlib import suppress
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import DeadKernelError
from nbformat import NotebookNode

from aoc2024_tools.signals import gets_signals
from aoc2024_tools.workspace.saving import drop_widget_views, write_whole
from helpers.days import NUMBERS
from helpers.errors import InputError
from helpers.generate import generate
from helpers.kernel import MARK
from helpers.reading.shipped import shipped_map, shipped_maps

PICTURES = ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp"
KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}


def read_notebook(path: Path) -> NotebookNode:
    try:
        notebook: NotebookNode = nbformat.reads(path.read_text("utf-8-sig"), as_version=4)
    except (AttributeError, OSError, TypeError, ValueError, nbformat.ValidationError) as error:
        raise InputError(f"{path} cannot be read as a notebook: {error}") from None
    if not notebook.cells:
        raise InputError(f"{path} has no cells.")
    return notebook


def run(notebook: NotebookNode, folder: Path, **variables: str) -> None:
    """Replace the outputs. A cell that fails stops nothing: see `faults_in`."""
    for cell in code_cells(notebook):
        cell.outputs = []
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        record_timing=False,
        allow_errors=True,
        coalesce_streams=True,  # On a busy machine, one `print` can arrive in pieces.
        extra_arguments=["--log-level=ERROR"],
        shutdown_kernel="immediate",
        on_notebook_start=_take_ctrl_c_back,
    )
    try:
        client.execute(cwd=folder, env=os.environ | variables)
    except DeadKernelError:
        raise InputError("The notebook's kernel died. Run it in JupyterLab to see where.") from None
    notebook.metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    drop_widget_views(notebook)
    for cell in code_cells(notebook):  # A progress line leaves an empty output behind.
        cell.outputs = [output for output in cell.outputs if output.get("data", True)]


def _take_ctrl_c_back(**_: object) -> None:
    """nbclient would report it as the kernel's death."""
    if gets_signals():  # Beside a running event loop, as in a notebook, it uses another thread.
        signal.signal(signal.SIGINT, signal.default_int_handler)


def run_apart(notebook: NotebookNode, home: Path) -> None:
    """Run it in a folder that has only the shipped maps, and the pictures from its `home`."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        inputs, notebooks = Path(scratch, "inputs"), Path(scratch, "notebooks")
        inputs.mkdir()
        notebooks.mkdir()
        for name, content in shipped_inputs().items():
            (inputs / name).write_bytes(content)
        for path in (*home.glob("*"), *home.glob("*/*")):
            if path.suffix.lower() in PICTURES and path.is_file():
                (copy := notebooks / path.relative_to(home)).parent.mkdir(exist_ok=True)
                shutil.copyfile(path, copy)
        run(notebook, notebooks, AOCD_DIR=scratch)


def shipped_inputs() -> dict[str, bytes]:
    """By name. The large ones are made afresh, in case a reader has saved their own over one."""
    maps = {path.name: path.read_bytes() for path in shipped_maps()}
    return maps | {shipped_map(day).name: generate(day).encode() for day in NUMBERS}


def refresh(path: Path) -> None:
    """Run a notebook, and save it in the form that is committed."""
    notebook = read_notebook(path)
    if changed := put_source_back(notebook):
        raise InputError(
            f"{path}, cell {changed[0]}: SOURCE is not the shipped map, so the outputs would "
            "show your own. Put the line back first."
        )
    run_apart(notebook, path.parent)
    if faults := faults_in(notebook):
        raise InputError(f"{path} was not written. {faults[0]}")
    notebook.metadata[MARK] = {"edition": edition_of(notebook)}
    write_whole(path, f"{nbformat.writes(notebook)}\n".encode())


def edition_of(notebook: NotebookNode) -> str:
    """A copy keeps this through its reader's edits, and so shows whether ours has changed since."""
    sources = "".join(cell.source for cell in notebook.cells)
    return hashlib.sha256(sources.encode()).hexdigest()[:8]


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
    return [
        f"Cell {number} failed, with {output.ename}: {output.evalue}"
        for number, cell in enumerate(notebook.cells, 1)
        for output in cell.get("outputs", ())
        if output.output_type == "error"
    ]
