"""Saving the notebooks for readers who have no kernel: `refresh` in place, or export as `html`."""

import argparse
import os
import re
import shutil
import tempfile
from html import escape
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbconvert import HTMLExporter
from nbformat import NotebookNode

from ..core.errors import InputError
from .workspace import shipped_maps

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}
_SHIPPED_SOURCE = re.compile(r'SOURCE = INPUTS / "day\d\d_large\.txt"(\s*#.*)?')


def refresh(path: Path) -> None:
    """Run a notebook where none of the reader's maps can be seen, and save its outputs."""
    notebook = nbformat.read(path, as_version=4)
    _refuse_own_source(path, notebook)
    with tempfile.TemporaryDirectory() as scratch:
        inputs, notebooks = Path(scratch, "inputs"), Path(scratch, "notebooks")
        inputs.mkdir()
        notebooks.mkdir()
        for shipped in shipped_maps():
            shutil.copy(shipped, inputs)
        client = NotebookClient(
            notebook, kernel_name="python3", store_widget_state=False, record_timing=False
        )
        client.execute(cwd=notebooks, env={**os.environ, "AOCD_DIR": scratch})

    notebook.metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = _saved_form(cell.outputs)
    unfinished = path.with_suffix(".tmp")
    unfinished.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
    unfinished.replace(path)


def to_html(path: Path) -> str:
    """A page with the saved pictures, their alt text, and none of the folded drawing code."""
    notebook = nbformat.read(path, as_version=4)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = re.sub(r"(\]\(day\w+)\.ipynb", r"\1.html", cell.source)
            continue
        if cell.metadata.get("jupyter", {}).get("source_hidden"):
            cell.metadata["transient"] = {"remove_source": True}
        cell.outputs = _saved_form(cell.outputs)
        for data in (
            output.data for output in cell.outputs if "image/png" in output.get("data", ())
        ):
            data["text/html"] = (
                f'<img alt="{escape(data["text/plain"])}" style="max-width:100%" '
                f'src="data:image/png;base64,{data.pop("image/png").strip()}">'
            )
    exporter = HTMLExporter(exclude_input_prompt=True, exclude_output_prompt=True)
    title = notebook.cells[0].source.splitlines()[0].lstrip("# ")
    page, _ = exporter.from_notebook_node(notebook, {"metadata": {"name": title}})
    # The template's scripts come from the network, for mathematics and diagrams that we do not use.
    page = re.sub(r"<script\b.*?</script>", "", page, flags=re.DOTALL)
    return page.replace("</head>", "<style>main{max-width:62rem;margin:auto}</style></head>", 1)


def _saved_form(outputs: list[NotebookNode]) -> list[NotebookNode]:
    """Without widget views, which show an error until a kernel runs, or spent progress lines."""
    for output in outputs:
        output.get("data", {}).pop(WIDGET_VIEW, None)
    return [output for output in outputs if output.get("data", True)]


def _refuse_own_source(path: Path, notebook: NotebookNode) -> None:
    for number, cell in enumerate(notebook.cells, 1):
        for line in cell.source.splitlines() if cell.cell_type == "code" else []:
            if re.match(r"\s*SOURCE\s*(:[^=]*)?=", line) and not _SHIPPED_SOURCE.fullmatch(line):
                raise InputError(
                    f"{path}, cell {number}: SOURCE is not the shipped map, so the outputs would "
                    "show your own. Put the line back first."
                )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m helpers.publishing", description=__doc__)
    parser.add_argument("action", choices=["refresh", "html"])
    parser.add_argument("notebooks", type=Path, nargs="+")
    parser.add_argument("--pages", type=Path, default="build/html", help="where html goes")
    arguments = parser.parse_args()
    for path in arguments.notebooks:
        written = path
        if arguments.action == "html":
            arguments.pages.mkdir(parents=True, exist_ok=True)
            written = arguments.pages / f"{path.stem}.html"
            written.write_text(to_html(path), encoding="utf-8")
        else:
            try:
                refresh(path)
            except InputError as error:
                parser.exit(2, f"{error}\n")
        print(f"Wrote {written}")
