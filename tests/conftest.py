from pathlib import Path

import matplotlib.font_manager  # noqa: F401  Builds the font cache before a notebook can mention it.
import numba
import pytest
from hypothesis import HealthCheck, settings

# For this process only, so the notebooks' kernels run the engines as readers do. Numba's cache
# does not record the setting, so checked code is kept apart.
numba.config.BOUNDSCHECK = 1
numba.config.CACHE_DIR = str(Path(__file__).parents[1] / "build" / "bounds-checked")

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
