"""Running a notebook away from the reader's maps."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import nbformat
from jupyter_core.utils import ensure_async
from nbclient import NotebookClient
from nbclient.exceptions import DeadKernelError
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from aoc2024_tools.site.own_maps import own_map_in, watch_reading
from aoc2024_tools.site.pages import PICTURE_TYPES
from aoc2024_tools.site.stopping import run_to_end
from aoc2024_tools.workspace.copies import original_maps
from aoc2024_tools.workspace.outputs import drop_widget_views, mark_of
from helpers.errors import InputError
from helpers.files import write_whole
from helpers.kernel import METADATA_KEY
from helpers.privacy import generated_digests

KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}


def read_notebook(path: Path) -> NotebookNode:
    try:
        notebook: NotebookNode = nbformat.reads(path.read_text("utf-8-sig"), as_version=4)
    except (AttributeError, OSError, TypeError, ValueError, nbformat.ValidationError) as error:
        raise InputError(f"{path} cannot be read as a notebook: {error}") from None
    if not notebook.cells:
        raise InputError(f"{path} has no cells.")
    return notebook


async def run(
    notebook: NotebookNode,
    folder: Path,
    *set_up: str,
    after_a_cell: Callable[[], object] = lambda: None,
    **variables: str,
) -> None:
    """Run `set_up` and then the notebook, replacing its outputs. A cell's failure stops nothing."""
    for cell in code_cells(notebook):
        cell.outputs = []
    notebook.cells.insert(0, new_code_cell("\n".join(set_up)))
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        record_timing=False,
        allow_errors=True,
        coalesce_streams=True,  # On a busy machine, one `print` can arrive in pieces.
        extra_arguments=["--log-level=ERROR"],
        shutdown_kernel="immediate",
        on_cell_executed=lambda **_: after_a_cell(),
    )
    try:
        await client.async_execute(cwd=folder, env=os.environ | variables)
    except DeadKernelError:
        raise InputError("The notebook's kernel died. Run it in JupyterLab to see where.") from None
    finally:
        if client.km and client.km.has_kernel:  # It was cancelled while the kernel was starting.
            await ensure_async(client.km.shutdown_kernel(now=True))
    for output in notebook.cells.pop(0).outputs:
        if output.output_type == "error":
            raise InputError(f"The notebook's kernel cannot load this package: {output.evalue}")
    language = notebook.metadata.language_info  # nbconvert needs it to write a script.
    del language["version"]  # It would change with the machine.
    notebook.metadata = {"kernelspec": KERNEL, "language_info": language}
    drop_widget_views(notebook)
    for cell in code_cells(notebook):  # A progress line leaves an empty output behind.
        cell.outputs = [each for each in cell.outputs if each.get("data", True) or mark_of(each)]


async def run_apart(
    notebook: NotebookNode,
    path: Path,
    *set_up: str,
    after_a_cell: Callable[[], object] = lambda: None,
) -> str | None:
    """Run a notebook in a temporary folder that has only our maps and its own pictures.

    If it uses a private map even so, return words that say where.
    """
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        notebooks, home = Path(scratch, "notebooks"), path.parent
        notebooks.mkdir()
        for name, content in original_maps().items():
            write_whole(Path(scratch, "inputs", name), content)
        for beside in (*home.glob("*"), *home.glob("*/*")):
            if beside.suffix.lower() in PICTURE_TYPES and beside.is_file():
                write_whole(notebooks / beside.relative_to(home), beside.read_bytes())
        (generated := Path(scratch, "generated")).touch()
        set_up += (call_of(watch_reading, str(generated)),)
        await run(notebook, notebooks, *set_up, after_a_cell=after_a_cell, AOCD_DIR=scratch)
        generated_digests.update(generated.read_text("ascii").split())
    return own_map_in(notebook)


def call_of(function: Callable[..., None], *arguments: str) -> str:
    """Return code that calls this function in a kernel, and defines no name there."""
    module = f"__import__('importlib').import_module({function.__module__!r})"
    return f"{module}.{function.__name__}(*{arguments!r})"


def refresh(path: Path) -> None:
    """Run a notebook, and save it in the form that is committed."""
    notebook = read_notebook(path)
    if where := run_to_end(run_apart(notebook, path)):
        raise InputError(f"{path} was not written: {where}.")
    if faults := faults_in(notebook):
        raise InputError(f"{path} was not written. {faults[0]}")
    for number, cell in enumerate(code_cells(notebook), 1):  # The set-up took the first number.
        for counted in cell, *(each for each in cell.outputs if "execution_count" in each):
            counted.execution_count = number
    notebook.metadata[METADATA_KEY] = {"edition": edition_of(notebook)}
    write_whole(path, f"{nbformat.writes(notebook)}\n".encode())


def edition_of(notebook: NotebookNode) -> str:
    """Return a hash of the cells' sources, by which a reader's copy is known to be older."""
    sources = "".join(cell.source for cell in notebook.cells)
    return hashlib.sha256(sources.encode()).hexdigest()[:8]


def code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def faults_in(notebook: NotebookNode) -> list[str]:
    return [
        f"Cell {number} failed, with {output.ename}: {output.evalue}"
        for number, cell in enumerate(notebook.cells, 1)
        for output in cell.get("outputs", ())
        if output.output_type == "error"
    ]
