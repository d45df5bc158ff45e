"""The "Your map" section: three ways in, help with a wrong answer, and the answers on request."""

import os
import threading
from functools import partial
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets as widgets
import numpy as np

from aoc2024_tools.check.trials import Input
from aoc2024_tools.why.advice import settings, unlike_the_puzzle
from aoc2024_tools.your_map.assumptions import ASSUMPTIONS
from aoc2024_tools.your_map.why_box import WhyBox
from helpers.day20.engine import measure
from helpers.day20.savings import Tally
from helpers.days import Day, get_day
from helpers.diagrams import Live
from helpers.drawing.panels import Bundle
from helpers.drawing.style import DENSITY
from helpers.errors import InputError
from helpers.explorers import EXPLORERS
from helpers.kernel import MARK, NEEDS_A_KERNEL
from helpers.live.box import Script, StillBox, errors_shown
from helpers.live.controls import button, choice, row
from helpers.live.frames import encode_png, with_caption
from helpers.live.notices import notice
from helpers.reading import Source, read, shown_path
from helpers.reading.shipped import inputs_folder, shipped_map, shipped_maps

SHOW, HIDE = "Show the answers and the explorer", "Hide the answers"
maps_in_use: dict[int, Input] = {}  # by day, for `%%check` and for when the cell is run again


def open_section(day: int, mine: Path | None, source: Source | None) -> "YourMap":
    puzzle = get_day(day)
    folder = inputs_folder() / "mine" if mine is None else Path(mine)
    if source is None and day in maps_in_use:
        return YourMap(puzzle, folder, maps_in_use[day])
    source = shipped_map(day, "small") if source is None else source
    name = source.name if isinstance(source, Path) else "the given map"
    if not (reading := read(puzzle, source)).damage:
        return YourMap(puzzle, folder, Input.of(name, reading))
    section = open_section(day, mine, shipped_map(day, "small"))
    section.use(name, source)  # It says why, and offers to use it anyway.
    return section


class YourMap(StillBox):
    def __init__(self, day: Day, mine: Path, first: Input) -> None:
        self._day, self._mine = day, mine
        self._lock = threading.RLock()
        self.explorer: Live | None = None  # only while the answers are on show

        self.paste = widgets.Textarea(description="Paste", placeholder="your puzzle input", rows=2)
        self.pick = choice("Or pick", [], None).field
        self.look_again = button("Look again", self._list_files)
        self.upload = widgets.FileUpload(description="Upload", layout={"width": "auto"})
        self.anyway = button("Use it anyway", lambda: self.use(*self._refused, is_sure=True))
        self.reveal = button(SHOW, lambda: self._show_answers(self.explorer is None))
        self.message, self.summary, self.answers = (widgets.HTML() for _ in range(3))
        self.why = WhyBox(day)
        self._holder = widgets.VBox()
        self._is_typed = False  # The text in the box was begun key by key, and not pasted.
        ways_in = [
            row(self.paste, button("Use this text", self._use_typed)),
            row(self.pick, self.look_again, self.upload),
        ]
        news = [self.message, row(self.anyway), self.summary]
        spoilers = [row(self.reveal), self.answers, self._holder]
        super().__init__([*ways_in, *news, self.why, *spoilers], Script())

        self._list_files()
        self._adopt(first)
        self.paste.observe(self._use_pasted, "value")
        self.pick.observe(self._use_picked, "value")
        self.upload.observe(self._use_uploaded, "value")
        for field in self.why.fields.values():
            field.observe(lambda _: self._follow_options(), "value")

    def use(self, name: str, source: Source, *, is_sure: bool = False) -> bool:
        """Switch to a map. If it is bad, say why and keep the last good one."""
        with self._lock, errors_shown(self.message, lambda: f"Still using {self._name}."):
            self._clear_message()
            reading = read(self._day, source)
            if (warning := reading.damage) and not is_sure:
                self._refused, self.anyway.layout.display = (name, source), None
                raise InputError(warning)
            self._adopt(Input.of(name, reading))
            self.message.value = notice(warning, "warn") if warning else ""
            return True
        return False

    def still(self) -> tuple[bytes, str]:
        """A card with nothing of any map on it."""
        headline = f"Your day {self._day.number} map"
        detail = (
            "Once the notebook is running, this takes your puzzle input and your answer, and says "
            "what may be wrong. It keeps the right answers behind a button."
        )
        rule = np.full((4 * DENSITY, 600 * DENSITY, 4), (0, 114, 178, 255), np.uint8)
        return encode_png(with_caption(rule, headline, detail)), f"{headline}. {detail}"

    def _repr_mimebundle_(self, **kwargs: object) -> Bundle:
        data, metadata = super()._repr_mimebundle_(**kwargs)
        return data, metadata | {MARK: NEEDS_A_KERNEL}

    def _adopt(self, given: Input) -> None:
        name, grid, _ = given
        self._day.answers(grid, **self.why.options)  # It refuses a map that cannot be solved.
        self._show_answers(False)
        self._name, self._grid = name, grid
        self._sum_up()
        maps_in_use[self._day.number] = given
        self.why.use(
            name,
            grid,
            {"threshold": Tally(measure(grid)).opening_threshold()}
            if "threshold" in self._day.options
            else {},
        )

    def _sum_up(self, remark: str = "") -> None:
        size = f"{self._grid.shape[0]} by {self._grid.shape[1]}"
        in_use = f"<b>{escape(self._name)}</b>, {size}, as day {self._day.number}"
        self.summary.value = f"In use: {in_use}. {remark}"

    def _show_answers(self, is_shown: bool) -> None:
        with self._lock, errors_shown(self.message):
            old, self.explorer = self.explorer, None
            self._holder.children, self.answers.value, self.reveal.description = [], "", SHOW
            if old:
                old.close()
            if is_shown:
                self.answers.value = "Working ..."
                self.explorer = explorer = EXPLORERS[self._day.number](self._grid)
                self._follow_options()
                for name, field in self.why.fields.items():
                    follow = partial(_follow_explorer, field)
                    explorer.controls[name].field.observe(follow, "value")
                self._holder.children, self.reveal.description = [explorer], HIDE

    def _follow_options(self) -> None:
        """The why box, the answers and the explorer all use one set of options."""
        if self.explorer is None:
            return
        with self._lock, errors_shown(self.answers):
            self.explorer.set(**{name: field.value for name, field in self.why.fields.items()})
            options = self.why.options
            part1, part2 = self._day.answers(self._grid, **options)
            assumption = ASSUMPTIONS[self._day.number](self._grid)
            if len(self._grid) in self._day.real_sides:
                assumption = f"{unlike_the_puzzle(self._day, 2, options)} {assumption}"
            self.answers.value = (
                f"<b>Part 1: {part1}. Part 2: {part2}.</b> For {escape(self._name)}"
                f"{settings(self._day, 2, options)}.<br>{escape(assumption)}"
            )

    def _clear_message(self) -> None:
        self.message.value, self.anyway.layout.display = "", "none"

    def _list_files(self) -> None:
        self._clear_message()
        self._files = maps_on_offer(self._day.number, self._mine)
        self.pick.value = None
        self.pick.options = [("a file ...", None), *((label, label) for label in self._files)]
        self.pick.index = 0

    # Each way in is emptied after use, so that the same map can be given again.

    def _use_pasted(self, change: dict[str, Any]) -> None:
        """Typing waits for the button. A paste does not, and nor does a correction to one."""
        old, new = change["old"], change["new"]
        self._is_typed = abs(len(new) - len(old)) == 1 and (self._is_typed or not old)
        if self._is_typed:
            self._clear_message()
            self._sum_up("What you are typing waits for the button." if new else "")
        elif new and self.use("the pasted text", new):
            self.paste.value = ""

    def _use_typed(self) -> None:
        if self.paste.value:
            self.use("the typed text" if self._is_typed else "the pasted text", self.paste.value)

    def _use_picked(self, change: dict[str, Any]) -> None:
        if label := change["new"]:
            self.use(label, self._files[label])
            self.pick.index = 0

    def _use_uploaded(self, change: dict[str, Any]) -> None:
        for file in change["new"]:
            self.use(file["name"], bytes(file["content"]))
            self.upload.value = ()


def _follow_explorer(field: widgets.ValueWidget, change: dict[str, Any]) -> None:
    """Unless the explorer has only stopped at its own limit, short of what the reader set."""
    if change["new"] != getattr(change["owner"], "max", None) or field.value < change["new"]:
        field.value = change["new"]


def maps_on_offer(day: int, mine: Path) -> dict[str, Path]:
    """Labels and paths: the reader's folder, advent-of-code-data's cache, then the shipped maps."""
    own = [path for path in sorted(mine.glob("[!.]*")) if path.is_file()]
    cache = Path(os.environ.get("AOCD_DIR") or "~/.config/aocd").expanduser()
    cached = sorted(cache.glob(f"*/2024_{day:02}_input.txt"))
    return (
        {f"mine/{shown_path(Path(path.name))}": path for path in own}
        | {f"aocd: {_account(path.parent, number)}": path for number, path in enumerate(cached, 1)}
        | {path.name: path for path in shipped_maps(day)}
    )


def _account(folder: Path, number: int) -> str:
    """The folder's name, unless it could be a session token."""
    return folder.name if shown_path(Path(folder.name)) == folder.name else f"account {number}"
