"""For the tests that need something which a system may lack."""

import os
import shutil
import subprocess

import pytest


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"needs {program}")


def windows_lacks(thing):
    return pytest.mark.skipif(os.name == "nt", reason=f"Windows lacks {thing}")


def run_on_a_full_disk(command, kibibytes, cwd=None):
    """No file that it writes can grow past that size."""
    limited = ["bash", "-c", f'ulimit -f {kibibytes}; "$@"', "-", *command]
    return subprocess.run(limited, cwd=cwd, capture_output=True, text=True)
