"""Saving the notebooks for readers who have no kernel: `refresh` in place, or export as `html`."""

import argparse
import re
from html import escape
from pathlib import Path

import nbformat
from nbconvert import HTMLExporter

from ..core.errors import InputError
from .saving import SOURCE_LINE, refresh, run_apart


def to_html(path: Path) -> str:
    """A page with the saved pictures, their alt text, and none of the folded drawing code."""
    notebook = nbformat.read(path, as_version=4)
    for cell in notebook.cells:
        cell.source = SOURCE_LINE.sub(f'SOURCE = INPUTS / "{path.name[:5]}_large.txt"', cell.source)
    run_apart(notebook)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = re.sub(r"(\]\(day\w+)\.ipynb", r"\1.html", cell.source)
            continue
        if cell.metadata.get("jupyter", {}).get("source_hidden"):
            cell.metadata["transient"] = {"remove_source": True}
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
