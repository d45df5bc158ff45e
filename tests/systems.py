"""Marks for the tests that need something which a system may lack."""

import os
import shutil

import pytest


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"needs {program}")


def windows_lacks(thing):
    return pytest.mark.skipif(os.name == "nt", reason=f"Windows lacks {thing}")
