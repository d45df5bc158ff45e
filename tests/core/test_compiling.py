import os
import shutil
import subprocess
import sys

import pytest

from ..maps import ROOT, shipped
from ..systems import windows_lacks


@pytest.fixture
def solve_in_a_copy(tmp_path):
    """Solve day 10 in a new process, from a copy of the package with no compiled code."""
    shutil.copytree(ROOT / "helpers", tmp_path / "helpers", ignore=shutil.ignore_patterns("*__"))

    def solve(limit=None, **variables):
        env = {k: v for k, v in os.environ.items() if k != "NUMBA_CACHE_DIR"} | variables
        command = [sys.executable, "-m", "helpers", "solve", "10", shipped(10)]
        return subprocess.check_output(command, cwd=tmp_path, env=env, text=True, preexec_fn=limit)

    return solve


def test_one_day_is_compiled_and_only_once(solve_in_a_copy, tmp_path):
    assert "data saved" in solve_in_a_copy(NUMBA_DEBUG_CACHE="1")
    assert {path.parts[-3] for path in tmp_path.rglob("*.nbi")} == {"day10"}
    second = solve_in_a_copy(NUMBA_DEBUG_CACHE="1")
    assert ("data loaded" in second, "data saved" in second) == (True, False)


def test_with_nowhere_to_write(solve_in_a_copy, tmp_path):
    # A file in each folder's place stops even root, which permissions would not.
    (blocked := tmp_path / "helpers/day10/__pycache__").touch()
    output = solve_in_a_copy(HOME=str(blocked), XDG_CACHE_HOME=str(blocked))
    assert output == "Part 1: 3\nPart 2: 5\n"
    assert list(tmp_path.rglob("*.nbi")) == []


@pytest.mark.parametrize("damaged", ["*.nbi", "*.nbc"])
def test_an_emptied_cache_is_made_again(solve_in_a_copy, tmp_path, damaged):
    solve_in_a_copy()
    for path in tmp_path.rglob(damaged):
        path.write_bytes(b"")
    assert solve_in_a_copy() == "Part 1: 3\nPart 2: 5\n"
    assert "data saved" not in solve_in_a_copy(NUMBA_DEBUG_CACHE="1")


@windows_lacks("a limit on the size of a file")
def test_with_a_full_disk(solve_in_a_copy):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    assert solve_in_a_copy(limit, PYTHONDONTWRITEBYTECODE="1") == "Part 1: 3\nPart 2: 5\n"


@pytest.mark.parametrize(
    "change",
    [
        "del caching.FunctionCache",
        "del caching.Cache.load_overload, caching._Cache.load_overload",
        "caching.Cache.__init__ = None",
    ],
)
def test_a_change_in_numbas_private_cache_costs_only_the_cache(change):
    code = f"from numba.core import caching, ccallback; {change}\n"  # Numba itself keeps working.
    code += "import helpers; print(*helpers.solve(10, '0123456789'))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "1 1\n"


def test_a_readers_function_sees_a_changed_global_after_a_restart(tmp_path):
    (tmp_path / "mine.py").write_text(
        "import sys\nfrom helpers.compiling import compiled\n"
        "LIMIT = int(sys.argv[1])\nprint(compiled(lambda x: x + LIMIT)(0))"
    )
    for limit in "100", "7":
        command = [sys.executable, tmp_path / "mine.py", limit]
        assert subprocess.check_output(command, text=True).strip() == limit
