"""Every released name, with the arguments that it was released with."""

import inspect
import re
from collections.abc import Callable
from pkgutil import resolve_name

import pytest

from aoc2024_tools.cli import main
from helpers import Answers, InputError, InputWarning, Mistake, Report, check, figures
from helpers.narration import Watch

from .maps import ROOT

# Later arguments may be added, if they have defaults.
RELEASED = {
    "helpers:solve": "day source",
    "helpers:diagnose": "day source part answer",
    "helpers:check": "day part solver source timeout stop_at",
    "helpers:Report.save": "self path",
    "helpers.day08.diagrams:pair": "mirror",
    "helpers.day08.diagrams:collisions": "rows placements",
    "helpers.day08.diagrams:harmonics": "antinodes",
    "helpers.day08.diagrams:scan": "rows pairs",
    "helpers.day08.diagrams:skipped": "stepped literal",
    "helpers.day10.diagrams:landscape": "rows",
    "helpers.day10.diagrams:fill": "rows heights trailhead flood with_visited",
    "helpers.day10.diagrams:sweep": "rows heights ways_up",
    "helpers.day20.diagrams:race": "rows",
    "helpers.day20.diagrams:stack": "rows moves parse state",
    "helpers.day20.diagrams:earliest_first": "rows dijkstra moves parse",
    "helpers.day20.diagrams:frontier": "rows search parse",
    "helpers.day20.diagrams:search": "rows bare labelled parse",
    "helpers.day20.diagrams:subtraction": "rows search saving parse",
    "helpers.day20.diagrams:offsets": "rows cross diamond cheats parse",
    "helpers.day20.diagrams:histogram": "count cheats course",
    "helpers.day20.diagrams:walls": "corridor one two parse",
    "helpers.diagrams:Live": "scene layout hint controls pointer",
    "helpers.diagrams:Scene": "panels headline detail",
    "helpers.diagrams:Pointer": "shape drag click",
    "helpers.diagrams:Mark": "label colour marker size",
    "helpers.diagrams:Stroke": "label colour width head",
    "helpers.diagrams:around_map": "shape cell",
    "helpers.diagrams:board": "ax shape title key",
    "helpers.diagrams:number": "description value stops",
    "helpers.diagrams:choice": "description options value",
    "helpers.diagrams:switch": "description value",
    "helpers.diagrams:plot": "draw hint",
    "helpers.figures:bars": "counts title label",
    "helpers.figures:time_bars": "seconds title",
    "helpers.figures:offset_map": "found wanted title",
    "helpers.narration:Exercise": "referee cases arguments picture",
    "helpers.narration:Exercise.check": "self attempt",
    "helpers.narration:Exercise.passes": "self attempt",
    "helpers.diagrams:Live.save": "self path over values",
    "helpers.narration:must_agree": "name got referee wanted",
    "helpers.narration:set_limits": "seconds mebibytes",
    "helpers.timing:best_seconds": "calls rounds",
    "helpers.timing:lines_run": "function arguments",
    "helpers.explorers:explore": "day source",
    "helpers.explorers:your_map": "day mine source",
    "helpers.figures:antenna_map": "rows title antinodes missed arrows lines key",
    "helpers.figures:heatmap": "rows counts title label most",
    "helpers.figures:terrain": "rows title steps numbers",
    "helpers.figures:growth": "sizes curves title x_label y_label",
    "helpers.figures:savings_histogram": "savings threshold title",
    "helpers.figures:track": "rows title times label longest cheats",
    "helpers.figures:show": "panels alt height",
    "helpers.generate:generate": "day size seed",
    "helpers.narration:read_rows": "day source",
    "helpers.narration:inputs_folder": "",
    "helpers.narration:unwatched": "variables",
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
    assert Watch == Callable[..., None]


def test_a_report_keeps_its_attributes():
    report = check(8, 1, lambda text: text.count("a"))
    assert isinstance(report, Report)
    kinds = {"passed": bool, "status": str, "map": str, "got": int, "expected": int, "runs": int}
    assert {name: type(getattr(report, name)) for name in kinds} == kinds


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        ("solve", "json rule threshold cheat-length"),
        ("why", "part answer stop-at rule threshold cheat-length"),
        ("check", "part stop-at input as pick timeout save json rule threshold cheat-length"),
        ("copy", "newer"),
        ("site", "help"),
        ("lab", "newer no-browser port"),
    ],
)
def test_a_released_command_keeps_its_flags(command, flags, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    assert set(flags.split()) <= set(re.findall(r"--([\w-]+)", capsys.readouterr().out))


def test_the_docs_give_each_figures_own_arguments():
    page = (ROOT / "docs/teaching.md").read_text("utf-8")
    for name in figures.__all__:
        [documented] = re.findall(rf"`{name}\((.*?)\)`", page)
        names = re.findall(r"(?:^|, )\**(\w+)", documented)
        assert names == list(inspect.signature(getattr(figures, name)).parameters)
