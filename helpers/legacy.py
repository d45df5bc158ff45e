"""What only earlier versions' notebooks use. Readers keep those, but nothing else needs it."""

import inspect
import statistics
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import ExitStack
from typing import Any

import numpy as np
from IPython.display import display
from matplotlib.axes import Axes
from matplotlib.colors import Normalize
from matplotlib.patches import Patch
from matplotlib.ticker import FixedLocator, NullLocator

from .core.grids import Cell
from .core.guard import LIMITS, SLOW_BY_RIGHT, limited, set_limits
from .core.runtime import kernel_shell
from .day20.histogram import draw_savings
from .drawing.artists import CellImage, Labels, Mark, rule_cells
from .drawing.axes import board
from .drawing.charts import time_bars
from .drawing.panels import panel
from .drawing.style import BLUE, INK, PALE, SKY, soft
from .widgets.cells import DisagreementError, must_agree, say

_cell_limit = ExitStack()


def guard_cells(seconds: float = LIMITS.seconds, mebibytes: float = LIMITS.mebibytes) -> None:
    """From now on, limit the reader's code in each cell too, and not only in diagrams."""
    set_limits(seconds, mebibytes)
    if shell := kernel_shell():
        shell.events.register("pre_run_cell", _start_limit)
        shell.events.register("post_run_cell", _end_limit)


def _start_limit(_cell: object) -> None:
    """What a cell hands to us has limits of its own, and a timing is long on purpose."""
    exempt = *SLOW_BY_RIGHT, "helpers", "timeit", "IPython.core.magics"
    _cell_limit.close()
    _cell_limit.enter_context(limited(exempt=exempt))


def _end_limit(_result: object) -> None:
    _cell_limit.close()


def agree(name: str, got: object, referee: str, wanted: object) -> None:
    """As `must_agree`, but the cell goes on."""
    try:
        must_agree(name, got, referee, wanted)
    except DisagreementError as error:
        say(str(error), "warn", mark="fault")


@panel
def pair_matrix(ax: Axes, pairs: Sequence[tuple[Cell, Cell]], title: str) -> None:
    """A square for each pair, numbered in the order that it was met."""
    number = {cell: i for i, cell in enumerate(sorted({cell for pair in pairs for cell in pair}))}
    turns = {(number[a], number[b]): turn for turn, (a, b) in enumerate(pairs, 1)}
    values = np.full((len(number), len(number)), np.nan)
    for square, turn in turns.items():
        values[square] = turn
    board(ax, values.shape, title, ruler="{:.0f}")
    ax.set(xlabel="partner antenna", ylabel="antenna in hand")
    CellImage(ax, values, soft(), Normalize(0, len(number) ** 2))
    rule_cells(ax, values.shape, PALE)
    Labels(ax, turns, 0.36)


@panel
def reach(ax: Axes, offsets: Collection[Cell], title: str) -> None:
    """The cells that a cheat from the centre can end on, each with its length."""
    lengths = {(down, right): abs(down) + abs(right) for down, right in offsets}
    radius = max(lengths.values())
    values = np.full((2 * radius + 1, 2 * radius + 1), np.nan)
    for (down, right), length in lengths.items():
        values[radius + down, radius + right] = length
    board(ax, values.shape, title, corner=(-radius, -radius), ruler="{:.0f}")
    CellImage(ax, values, soft(), Normalize(0, radius))
    rule_cells(ax, values.shape, "white", (-radius, -radius))
    Labels(ax, lengths, 0.45)
    Mark("start", INK, size=0.3).at(ax, [(0, 0)])


@panel
def savings_histogram(ax: Axes, savings: Mapping[int, int], threshold: int, title: str) -> None:
    """`savings` maps each saving to its number of cheats."""
    draw_savings(ax, savings, threshold, title)


@panel
def timings(
    ax: Axes,
    seconds: Mapping[str, float],
    title: str,
    *,
    log: bool = False,
    extrapolated: Collection[str] = (),
) -> None:
    """One bar for each timing. Those named in `extrapolated` are hatched, and say so."""
    time_bars(seconds, title)(ax)
    if log:
        fastest, slowest = min(seconds.values()), max(seconds.values())
        as_durations = ax.xaxis.get_major_formatter()
        ax.set(xscale="log", xlabel="time on this machine (log scale)")
        ax.set_xlim(fastest / 4, slowest * (4 * slowest / fastest) ** 0.22)
        wide, decades = [1e-6, 1e-3, 1, 60, 3600, 86_400], [10.0**n for n in range(-6, 2)]
        ax.xaxis.set_major_locator(FixedLocator(wide if slowest > 10 else decades))
        ax.xaxis.set_minor_locator(NullLocator())
        ax.xaxis.set_major_formatter(as_durations)
    hatched: dict[str, Any] = {"facecolor": "white", "edgecolor": SKY, "hatch": "////"}
    for name, bar, label in zip(seconds, ax.patches, ax.texts, strict=True):
        if name in extrapolated:
            bar.set(**hatched)
            label.set_text(f"about {label.get_text()}")
    if extrapolated:
        key = [Patch(color=BLUE, label="measured"), Patch(label="extrapolated", **hatched)]
        ax.legend(handles=key, loc="lower right", frameon=False, fontsize=9)


def count_lines(*functions: Callable[..., object]) -> int:
    """Lines of source, without docstrings."""
    lines = sum(len(inspect.getsource(function).splitlines()) for function in functions)
    return lines - sum(len((function.__doc__ or "").splitlines()) for function in functions)


def show_source(function: Callable[..., object]) -> None:
    source = inspect.getsource(getattr(function, "py_func", function))
    display({"text/markdown": f"```python\n{source}```", "text/plain": source}, raw=True)


def median_seconds(calls: Mapping[str, Callable[[], object]], rounds: int = 51) -> dict[str, float]:
    """Time the calls in turns, so that noise falls on all alike. Slow calls get fewer rounds."""
    times: dict[str, list[float]] = {name: [] for name in calls}
    deadline = time.perf_counter() + 1
    for _ in range(rounds):
        for name, call in calls.items():
            began = time.perf_counter()
            call()
            times[name].append(time.perf_counter() - began)
        if time.perf_counter() > deadline:
            break
    return {name: statistics.median(taken) for name, taken in times.items()}
