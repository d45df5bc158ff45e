import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from IPython.core.formatters import DisplayFormatter

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def aocd_dir(tmp_path, monkeypatch):
    """No test sees the real advent-of-code-data cache."""
    monkeypatch.setenv("AOCD_DIR", str(tmp_path / "aocd"))
    return tmp_path / "aocd"


@pytest.fixture
def shown(monkeypatch):
    """Each output that a notebook would get, by MIME type."""
    outputs = []

    def display(thing, raw=False, **_):
        outputs.append(thing if raw else DisplayFormatter().format(thing)[0])

    for module in "helpers.drawing.panels", "helpers.live.notices", "IPython.display":
        monkeypatch.setattr(f"{module}.display", display)
    return outputs


@pytest.fixture
def clone(tmp_path):
    """A git repository that holds what a reader's clone does."""
    if not shutil.which("git"):
        pytest.skip("needs git")
    root, copy = Path(__file__).parents[1], tmp_path / "work"
    skipped = shutil.ignore_patterns("mine", ".ipynb_checkpoints", "__pycache__")
    for name in "aoc2024_tools", "helpers", "inputs", "notebooks":
        shutil.copytree(root / name, copy / name, ignore=skipped)
    shutil.copy(root / ".gitignore", copy)
    identity = "-c", "user.name=test", "-c", "user.email=test@example.invalid"
    for command in ("init",), ("add", "."), (*identity, "commit", "--message=Test"):
        subprocess.run(["git", *command], cwd=copy, check=True, capture_output=True)
    return copy


@pytest.fixture(autouse=True)
def no_map_in_use(monkeypatch):
    """As in a new kernel."""
    monkeypatch.setattr("aoc2024_tools.your_map.section.maps_in_use", {})
    monkeypatch.setattr("aoc2024_tools.your_map.section.settings_in_use", {})
