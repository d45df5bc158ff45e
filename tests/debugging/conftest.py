import pytest

from .reader import OWN, Reader


@pytest.fixture
def reader(tmp_path, monkeypatch, capsys):
    """They stand in aoc/2024/day8, beside their input."""
    (folder := tmp_path / "aoc/2024/day8").mkdir(parents=True)
    monkeypatch.chdir(folder)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    (folder / "input.txt").write_bytes(OWN.encode())
    return Reader(tmp_path / "aoc", capsys)
