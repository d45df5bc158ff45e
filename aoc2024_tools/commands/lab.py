"""`aoc2024 lab`"""

import argparse
import os
import signal
import subprocess
import sys
from pathlib import Path

from aoc2024_tools.commands import copy
from aoc2024_tools.commands.common import warn
from aoc2024_tools.workspace import copies

# These turn off the question about Jupyter's news, and enable our extension under any install.
SETTINGS = Path(copies.__file__).with_name("jupyter")


def run(arguments: argparse.Namespace) -> None:
    copy.run(arguments)
    if copies.is_clone(folder := arguments.folder):
        copy.report_copy(folder / copies.WORKING_COPY, copies.make_working_copy(folder))
        print("Work in that folder, which git ignores.")
        for path, kept, side in copies.rescue_edits(folder):
            warn(
                f"Git could not merge your edits to {path}. Your version is safe in {kept}. "
                f"To take ours, run `git checkout --{side} {path}` and `git add {path}`, and then "
                "finish as `git status` says."
            )
        copy.offer_newer(folder / copies.WORKING_COPY, folder, arguments.newer)
    command = lab_command(folder)
    if arguments.no_browser:
        command.append("--no-browser")
    if arguments.port is not None:
        command.append(f"--port={arguments.port}")
    _hand_over(command)


def lab_command(folder: Path) -> list[str]:
    """Return the command that starts JupyterLab in the folder, with no use of the network."""
    start = copies.WORKING_COPY if copies.is_clone(folder) else "notebooks"
    command = [
        *(sys.executable, "-P", "-m", "jupyterlab"),  # -P: this folder may hold a helpers.py.
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--LabApp.default_url=/lab/tree/{start}",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.news_url=None",
        "--LabApp.extension_manager=readonly",
    ]
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return [*command, "--allow-root"] if is_root else command


def _hand_over(command: list[str]) -> None:
    sys.stdout.flush()
    searched = filter(None, [os.environ.get("JUPYTER_CONFIG_PATH"), str(SETTINGS)])
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(searched)
    if os.name == "nt":  # There, exec would hand the console back while the server still runs.
        server = subprocess.Popen(command)
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # It gets Ctrl-C too, and stops its kernels.
        sys.exit(server.wait())
    os.execv(command[0], command)  # JupyterLab takes over, and gets Ctrl-C itself.
