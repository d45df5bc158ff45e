from dataclasses import replace
from pathlib import Path

import pytest

from aoc2024_tools.check import programs
from aoc2024_tools.check.days import day08
from aoc2024_tools.check.trials import too_slow

from .reader import OWN, Cell, Reader, Terminal


@pytest.fixture
def reader(tmp_path, monkeypatch, capsys):
    """They stand in aoc/2024/day8, beside their input. Fewer maps than usual are tried."""
    (folder := tmp_path / "aoc/2024/day8").mkdir(parents=True)
    monkeypatch.chdir(folder)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(day08, "TRIAL_MAPS", replace(day08.TRIAL_MAPS, trials=3))
    (folder / "input.txt").write_bytes(OWN.encode())
    return Reader(tmp_path / "aoc", capsys)


@pytest.fixture
def cell(reader):
    """A notebook in the reader's folder, with no map in use and no input beside it."""
    Path("input.txt").unlink()
    return Cell()


@pytest.fixture(params=["cell", "terminal"])
def anywhere(request, reader):
    """Either way of checking a script, with no input.txt."""
    cell = request.getfixturevalue("cell")
    return cell if request.param == "cell" else Terminal(reader)


@pytest.fixture
def waits(monkeypatch):
    """Exit status 7 stands for running out of time. These are the seconds that it was allowed."""
    allowed = []

    def wait(process, seconds, _outputs):
        if process.wait() != 7:
            return None
        allowed.append(seconds)
        return too_slow(seconds, "--timeout")

    monkeypatch.setattr(programs, "_wait", wait)
    return allowed


@pytest.fixture
def few_runs(monkeypatch):
    """For a failure that no smaller map shares, on which shrinking would use its whole budget."""
    monkeypatch.setattr("aoc2024_tools.check.trials.MAX_RUNS", 30)
