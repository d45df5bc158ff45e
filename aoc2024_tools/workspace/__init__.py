"""A reader's own copies of the notebooks, and the JupyterLab that they open them in."""
