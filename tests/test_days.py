import ast
import re

import pytest

from aoc2024_tools.site.running import faults_in
from helpers import solve
from helpers.days import NUMBERS

from .kernels import run_cells
from .maps import DAYS, ROOT


def test_shared_code_never_asks_which_day_it_is():
    assert NUMBERS == DAYS
    shared = [p for p in ROOT.glob("helpers/*/*.py") if not re.fullmatch(r"day\d\d", p.parent.name)]
    assert len(shared) > 15
    for path in shared:
        code = ast.unparse(ast.parse(path.read_text(encoding="utf-8")))
        assert not re.search(r"from \S*day\d\d|(day|number) (==|!=|in) \(?\d|\{8: ", code), path


@pytest.mark.parametrize(("day", "text"), [(8, "."), (8, "aA\n"), (10, "5"), (10, "."), (20, "SE")])
def test_nothing_to_count_gives_plain_zeros(day, text):
    answers = solve(day, text)
    assert answers == (0, 0)
    assert type(answers.part1) is type(answers.part2) is int


def test_importing_helpers_in_a_kernel_changes_no_setting_and_hides_no_name():
    notebook = run_cells(
        "import gc, sys\n"
        "def settings():\n"
        "    hooks = {name: [*each] for name, each in get_ipython().events.callbacks.items()}\n"
        "    return gc.get_threshold(), gc.get_freeze_count(), sys.getrecursionlimit(), hooks\n"
        "before = settings()",
        "import helpers, helpers.explorers, helpers.figures, helpers.narration",
        "assert settings() == before",
        "for module in helpers, helpers.explorers, helpers.figures, helpers.narration:\n"
        "    assert set(module.__all__) <= set(dir(module)), module",
    )
    assert faults_in(notebook) == []
