"""Asking git, which may not be there."""

import subprocess
from pathlib import Path


def git(folder: Path, *words: str) -> bytes:
    """Run git in a folder, and return what it prints, or nothing if it fails."""
    try:
        return subprocess.check_output(["git", *words], cwd=folder, stderr=subprocess.DEVNULL)
    except (OSError, subprocess.CalledProcessError):
        return b""
