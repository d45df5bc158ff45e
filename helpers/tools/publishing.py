"""Run notebooks on the shipped maps: `refresh` their saved outputs, or export them as `html`."""

import argparse
from pathlib import Path

from ..core.errors import InputError
from . import site
from .saving import refresh


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m helpers.publishing", description=__doc__)
    parser.add_argument("action", choices=["refresh", "html"])
    parser.add_argument("notebooks", type=Path, nargs="+")
    parser.add_argument("--pages", type=Path, default="build/html", help="where html goes")
    arguments = parser.parse_args()
    try:
        if arguments.action == "html":  # A reader's own cell may need a file that is not shipped.
            for page in site.build(arguments.notebooks, arguments.pages, allow_errors=True):
                print(f"Wrote {page}")
        else:
            for path in arguments.notebooks:
                refresh(path)
                print(f"Wrote {path}")
    except InputError as error:
        parser.exit(2, f"{error}\n")
