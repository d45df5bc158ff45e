"""The source archive that goes beside the site's pages, with nothing of a reader's in it."""

import io
import zipfile

import nbformat

from aoc2024_tools.site.pages import SIGNATURE
from aoc2024_tools.site.running import code_cells, put_source_back, shipped_inputs
from aoc2024_tools.workspace.conflicts import from_git
from helpers.reading.shipped import SHIPPED, shipped_notebooks

ARCHIVE = "aoc2024-notebooks.zip"
_SETTING_UP = "README.md", "Makefile", "pyproject.toml", "environment.yml", "docs/*.md"
_PACKAGE = (
    "helpers/**/*.py",
    "helpers/**/*.js",
    "helpers/**/*.css",
    "*/py.typed",
    "aoc2024_tools/**/*.py",
    "aoc2024_tools/**/*.js",
    "aoc2024_tools/**/*.css",
)


def source_archive() -> bytes:
    """Its notebooks have no outputs, and are as last committed, if git can say."""
    paths = [path for pattern in (*_SETTING_UP, *_PACKAGE) for path in SHIPPED.glob(pattern)]
    files = {path.relative_to(SHIPPED).as_posix(): path.read_bytes() for path in paths}
    files |= {f"inputs/{name}": content for name, content in shipped_inputs().items()}
    for path in shipped_notebooks():
        notebook = nbformat.reads(from_git(path) or path.read_bytes(), as_version=4)
        put_source_back(notebook)
        notebook.metadata.pop("widgets", None)
        for cell in code_cells(notebook):
            cell.update(outputs=[], execution_count=None)
        files[f"notebooks/{path.name}"] = nbformat.writes(notebook).encode()
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.comment = SIGNATURE.encode()  # so that a later build may replace it
        for name, content in files.items():
            archive.writestr(f"{ARCHIVE.removesuffix('.zip')}/{name}", content)
    return packed.getvalue()
