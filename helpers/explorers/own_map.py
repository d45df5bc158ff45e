"""The "Your map" section: three ways in, both answers, the explorer and the why box."""

import threading
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from ..assumptions import describe_assumption
from ..grids import Grid
from ..race import THRESHOLD
from ..reading import check_day, read
from ..shelf import maps_on_offer
from ..solving import Options, solve_grid
from ..sources import Source
from ..workspace import shipped_map
from .base import Explorer
from .day20 import RaceExplorer
from .days import EXPLORERS
from .frames import WIDTH
from .parts import LABEL_STYLE, StillBox, button, menu, notice_html, problem_html, slider_row
from .why import WhyBox

_ASSUMPTIONS = {8: "coprime offsets", 10: "trails never rejoin", 20: "no dead ends or detours"}


def your_map(day: int, mine: Path = Path("../inputs/mine")) -> "YourMap":
    """Let the reader paste, upload or pick a map. `mine` is the folder of their own files."""
    check_day(day)
    return YourMap(day, Path(mine))


class YourMap(StillBox):
    explorer: Explorer

    def __init__(self, day: int, mine: Path) -> None:
        self._day, self._mine = day, mine
        self._lock = threading.RLock()
        self.paste = widgets.Textarea(
            description="Paste",
            placeholder="your puzzle input",
            rows=3,
            style=LABEL_STYLE,
            layout={"width": "auto", "flex": "1 1 auto"},
        )
        self.pick = menu("Or pick", [], None)
        self.look_again = button("Look again", self._list_files)
        self.upload = widgets.FileUpload(description="Upload", layout={"width": "auto"})
        self.message, self.summary = widgets.HTML(), widgets.HTML()
        self.why = WhyBox(day)
        self._holder = widgets.VBox()
        ways_in = [
            slider_row(self.paste, button("Use this text", self._use_pasted)),
            slider_row(self.pick, self.look_again, self.upload),
        ]
        super().__init__(
            [*ways_in, self.message, self.summary, self._holder, self.why],
            layout={"max_width": f"{WIDTH}px"},
        )
        self._list_files()
        self.paste.observe(self._use_typed, "value")
        self.pick.observe(self._use_picked, "value")
        self.upload.observe(self._use_uploaded, "value")
        # It always opens on a shipped map, so that a saved picture is never the reader's.
        first = shipped_map(day, "small")
        self._adopt(first.name, read(day, first).grid)

    def use(self, name: str, source: Source) -> None:
        """Switch to a map. If it is bad, say why and keep the last good one."""
        with self._lock:
            self.message.value = f"Working on {escape(name)} ..."
            try:
                grid, warning = read(self._day, source)
                self._adopt(name, grid)
            except Exception as error:  # JupyterLab shows nothing of a callback's exception.
                self.message.value = problem_html(error, f"Still using {self._name}.")
            else:
                self.message.value = notice_html(warning, "warn") if warning else ""

    def still(self) -> tuple[bytes, str]:
        png, text = self.explorer.still()
        return png, f"Your map. {' '.join(self._lines)} {text}"

    def _adopt(self, name: str, grid: Grid) -> None:
        answers = solve_grid(self._day, grid)
        lines = [
            f"In use: {name}, {grid.shape[0]} by {grid.shape[1]}.",
            f"Part 1: {answers.part1}. Part 2: {answers.part2}.",
            f"Assumption: {_ASSUMPTIONS[self._day]}. {describe_assumption(self._day, grid)}",
        ]
        explorer = EXPLORERS[self._day](grid)
        threshold = explorer.opening_threshold if isinstance(explorer, RaceExplorer) else THRESHOLD
        if threshold != THRESHOLD:
            lines.insert(2, _lowered_threshold(grid, threshold))

        previous, self._holder.children = self._holder.children, [explorer]
        for old in previous:
            old.close()
        self.explorer, self._name, self._lines = explorer, name, lines
        html = [escape(line) for line in lines]
        html[1] = f'<b style="font-size:1.25em">{html[1]}</b>'
        self.summary.value = f'<div style="line-height:1.6;margin:6px 0">{"<br>".join(html)}</div>'
        self.why.use(grid, threshold)

    def _list_files(self) -> None:
        self._files = maps_on_offer(self._day, self._mine)
        self.pick.value = None
        self.pick.options = [("a file ...", None), *((label, label) for label in self._files)]
        self.pick.index = 0

    def _use_pasted(self) -> None:
        self.pick.index = 0
        self.use("the pasted text", self.paste.value)

    def _use_typed(self, change: dict[str, Any]) -> None:
        if change["new"]:
            self._use_pasted()

    def _use_picked(self, change: dict[str, Any]) -> None:
        if label := change["new"]:
            self.use(label, self._files[label])

    def _use_uploaded(self, change: dict[str, Any]) -> None:
        for file in change["new"]:
            self.pick.index = 0
            self.use(file["name"], bytes(file["content"]))


def _lowered_threshold(grid: Grid, threshold: int) -> str:
    part1, part2 = solve_grid(20, grid, Options(threshold=threshold))
    if not part2:
        return "No cheat of up to 20 steps saves any time on this map."
    return (
        f"No cheat saves {THRESHOLD} here, so the explorer opens at threshold {threshold}, "
        f"where part 1 is {part1} and part 2 is {part2}."
    )
