"""Running notebooks in a real kernel. A cell that fails stops nothing: see `faults_in`."""

from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

from .maps import ROOT


def run_notebook(notebook, folder=ROOT / "notebooks"):
    NotebookClient(notebook, allow_errors=True, coalesce_streams=True).execute(cwd=folder)
    return notebook


def run_cells(*sources, folder=ROOT / "notebooks"):
    return run_notebook(new_notebook(cells=list(map(new_code_cell, sources))), folder)
