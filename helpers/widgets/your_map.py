"""The "Your map" section: three ways in, both answers, the explorer and the why box."""

import threading
from html import escape
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import ipywidgets as widgets

from ..core.grids import Grid
from ..days import Day, get_day
from ..drawing.frames import WIDTH
from ..reading.checking import read, read_and_warn
from ..reading.decoding import Source
from ..solving import check_options
from ..tools.workspace import shipped_map
from .controls import LABEL_STYLE, StillBox, button, menu, notice_html, problem_html, slider_row
from .live import Explorer
from .map_files import maps_on_offer
from .why import WhyBox


def explore(day: int, source: Source | None = None) -> Explorer:
    """A day's live explorer, on the given map or else on the shipped puzzle-sized one."""
    puzzle = get_day(day)
    grid = read_and_warn(puzzle, shipped_map(day) if source is None else source)
    explorer: Explorer = resolve_name(puzzle.explorer)(grid)
    return explorer


def your_map(day: int, mine: Path = Path("../inputs/mine")) -> "YourMap":
    """Let the reader paste, upload or pick a map. `mine` is the folder of their own files."""
    return YourMap(get_day(day), Path(mine))


class YourMap(StillBox):
    explorer: Explorer

    def __init__(self, day: Day, mine: Path) -> None:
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
        first = shipped_map(day.number, "small")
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
        day = self._day
        options = check_options(day, day.opening_options(grid))
        part1, part2 = day.answers(grid, **options)
        lines = [
            f"In use: {name}, {grid.shape[0]} by {grid.shape[1]}.",
            f"Part 1: {part1}. Part 2: {part2}.",
            day.assumption(grid),
        ]
        explorer = resolve_name(day.explorer)(grid)

        previous, self._holder.children = self._holder.children, [explorer]
        for old in previous:
            old.close()
        self.explorer, self._name, self._lines = explorer, name, lines
        html = [escape(line) for line in lines]
        html[1] = f'<b style="font-size:1.25em">{html[1]}</b>'
        self.summary.value = f'<div style="line-height:1.6;margin:6px 0">{"<br>".join(html)}</div>'
        self.why.use(grid, options)

    def _list_files(self) -> None:
        self._files = maps_on_offer(self._day.number, self._mine)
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
