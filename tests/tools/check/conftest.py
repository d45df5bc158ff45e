from dataclasses import replace

import pytest

from aoc2024_tools.check.days import day08

from .reader import OWN, Reader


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
def few_runs(monkeypatch):
    """For a failure that no smaller map shares, on which shrinking would use its whole budget."""
    monkeypatch.setattr("aoc2024_tools.check.trials.MAX_RUNS", 30)
