"""Every released name, with the arguments that it was released with."""

import inspect
from pkgutil import resolve_name

import pytest

from helpers import Answers, InputError, InputWarning, Mistake

# Later arguments may be added, if they have defaults.
RELEASED = {
    "helpers:solve": "day source",
    "helpers:diagnose": "day source part answer",
    "helpers.cli:main": "argv",
    "helpers.compiling:compiled": "function",
    "helpers.explorers:explore": "day source",
    "helpers.explorers:your_map": "day mine",
    "helpers.figures:antenna_map": "rows title antinodes missed arrows",
    "helpers.figures:pair_matrix": "pairs title",
    "helpers.figures:heatmap": "rows counts title label most",
    "helpers.figures:terrain": "rows title steps numbers",
    "helpers.figures:growth": "sizes curves title x_label y_label",
    "helpers.figures:reach": "offsets title",
    "helpers.figures:savings_histogram": "savings threshold title",
    "helpers.figures:track": "rows title times label longest cheats",
    "helpers.figures:timings": "seconds title log extrapolated",
    "helpers.figures:show": "panels alt height",
    "helpers.generate:generate": "day size seed",
    "helpers.narration:read_rows": "day source",
    "helpers.narration:count_lines": "functions",
    "helpers.narration:show_source": "function",
    "helpers.publishing:main": "",
    "helpers.race:tally_cheats": "counts budget to_end shifts lengths",
    "helpers.timing:median_seconds": "calls rounds",
    "helpers.timing:working": "what",
}


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_function_keeps_its_arguments(name):
    parameters = list(inspect.signature(resolve_name(name)).parameters.values())
    released = RELEASED[name].split()
    assert [parameter.name for parameter in parameters[: len(released)]] == released
    for added in parameters[len(released) :]:
        assert added.default is not added.empty or added.kind == added.VAR_KEYWORD


def test_released_classes():
    assert Answers._fields == ("part1", "part2")
    assert Mistake._fields == ("name", "explanation", "fix", "example", "options", "right", "wrong")
    assert issubclass(InputError, ValueError)
    assert issubclass(InputWarning, UserWarning)
