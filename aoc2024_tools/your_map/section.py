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
from aoc2024_tools.shipped_files import shipped_maps
from aoc2024_tools.why.advice import settings, unlike_the_puzzle
from aoc2024_tools.your_map.assumptions import ASSUMPTIONS
from aoc2024_tools.your_map.why_box import WhyBox, numbers_of
from helpers.days import Day, Options, get_day
from helpers.diagrams import Live
from helpers.drawing.style import DENSITY
from helpers.drawing.unsaved import Bundle
from helpers.errors import InputError
from helpers.explorers import EXPLORERS
from helpers.kernel import METADATA_KEY, NEEDS_A_KERNEL
from helpers.live.box import Script, StillBox, errors_shown
from helpers.live.captions import with_caption
from helpers.live.controls import button, choice, row
from helpers.live.frames import encode_png
from helpers.live.notices import notice
from helpers.reading import Source, read, shown_path
from helpers.reading.notices import git_warning
from helpers.reading.shipped import inputs_folder

SHOW, HIDE = "Show the answers and the explorer", "Hide the answers"
A_NUMBER = "That looks like a number, and not a map. An answer goes under My answer."
# By day, for `%%check` and for when the cell is run again
maps_in_use: dict[int, Input] = {}
settings_in_use: dict[int, Options] = {}


def open_section(day: int, mine: Path | None, source: Source | None) -> "YourMap":
    puzzle = get_day(day)
    folder = inputs_folder() / "mine" if mine is None else Path(mine)
    section = YourMap(puzzle, folder)
    if source is None:
        if day in maps_in_use:
            section.adopt(maps_in_use[day], settings_in_use[day])
        return section
    read(puzzle, source)  # A map that is no map is the cell's own error.
    section.use(source.name if isinstance(source, Path) else "the given map", source)
    return section


class YourMap(StillBox):
    def __init__(self, day: Day, mine: Path) -> None:
        self._day, self._mine = day, mine
        self._in_use: Input | None = None
        self._lock = threading.RLock()
        self.explorer: Live | None = None  # only while the answers are on show

        self.paste = widgets.Textarea(description="Paste", placeholder="your puzzle input", rows=2)
        self.pick = choice("Or pick", [], None).field
        self.look_again = button("Look again", self._list_files)
        self.upload = widgets.FileUpload(description="Upload", layout={"width": "auto"})
        self.anyway = button("Use it anyway", lambda: self._use_anyway())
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
        self._sum_up()
        self.paste.observe(self._use_pasted, "value")
        self.pick.observe(self._use_picked, "value")
        self.upload.observe(self._use_uploaded, "value")
        for field in self.why.fields.values():
            field.observe(lambda _: self._follow_options(), "value")

    def use(self, name: str, source: Source, is_paste: bool = False, is_sure: bool = False) -> bool:
        """Switch to a map. If it is bad, say why and keep the last good one."""
        still_using = f"Still using {self._in_use.name}." if self._in_use else ""
        with self._lock, errors_shown(self.message, lambda: still_using):
            self._clear_message()
            reading = read(self._day, source)
            warning = reading.damage or ""
            if is_paste and str(source).strip().isdigit() and not is_sure:
                warning = warning or A_NUMBER
            if warning and not is_sure:
                self._use_anyway = partial(self.use, name, source, is_paste, is_sure=True)
                self.anyway.layout.display = None
                raise InputError(warning)
            before, chosen = self.why.options, dict(self.why.chosen)
            if len(reading.grid) in self._day.real_sides:  # An example's numbers do not carry over.
                chosen = {k: v for k, v in chosen.items() if k not in numbers_of(self._day)}
            self.adopt(Input.of(name, reading)._replace(is_paste=is_paste), chosen)
            if self.why.options != before:
                usual = settings(self._day, 1, self.why.options)
                self._sum_up(f"It is full-sized, so it is judged as the puzzle says{usual}.")
            if isinstance(source, os.PathLike):
                warning = f"{warning} {git_warning(reading.grid, Path(source), name)}".strip()
            self.message.value = notice(warning, "warn") if warning else ""
            return True
        return False

    def still(self) -> tuple[bytes, str]:
        """Return the picture to save in this widget's place: a card with no map on it."""
        headline = f"Your day {self._day.number} map"
        detail = (
            "Once the notebook is running, this takes your puzzle input and your answer, and says "
            "what may be wrong. It keeps the right answers behind a button."
        )
        rule = np.full((4 * DENSITY, 600 * DENSITY, 4), (0, 114, 178, 255), np.uint8)
        return encode_png(with_caption(rule, headline, detail)), f"{headline}. {detail}"

    def _repr_mimebundle_(self, **kwargs: object) -> Bundle:
        data, metadata = super()._repr_mimebundle_(**kwargs)
        return data, metadata | {METADATA_KEY: NEEDS_A_KERNEL}

    def adopt(self, given: Input, chosen: Options) -> None:
        self._day.answers(given.grid, **self.why.options)  # It refuses a map that cannot be solved.
        self._show_answers(False)
        self._in_use = maps_in_use[self._day.number] = given
        self._sum_up()
        self.why.use(given.name, given.grid, chosen)
        settings_in_use[self._day.number] = self.why.chosen

    def _sum_up(self, remark: str = "") -> None:
        self.reveal.disabled = self._in_use is None
        words = f"No map yet. Paste, pick or upload your day {self._day.number} input."
        if given := self._in_use:
            size = f"{given.grid.shape[0]} by {given.grid.shape[1]}"
            words = f"In use: <b>{escape(given.name)}</b>, {size}, as day {self._day.number}."
        self.summary.value = f"{words} {remark}"

    def _show_answers(self, is_shown: bool) -> None:
        with self._lock, errors_shown(self.message):
            old, self.explorer = self.explorer, None
            self._holder.children, self.answers.value, self.reveal.description = [], "", SHOW
            if old:
                old.close()
            if is_shown and self._in_use:
                self.answers.value = "Working ..."
                shared = {name: field.value for name, field in self.why.fields.items()}
                explorer = EXPLORERS[self._day.number](self._in_use.grid, **shared)
                self.explorer = explorer
                self._follow_options()
                for name, field in self.why.fields.items():
                    follow = partial(_follow_explorer, field)
                    explorer.controls[name].field.observe(follow, "value")
                self._holder.children, self.reveal.description = [explorer], HIDE

    def _follow_options(self) -> None:
        """Update the answers and the explorer to match the options in the why box."""
        if self.explorer is None or self._in_use is None:
            return
        grid = self._in_use.grid
        with self._lock, errors_shown(self.answers):
            self.explorer.move(**{name: field.value for name, field in self.why.fields.items()})
            options = self.why.options
            part1, part2 = self._day.answers(grid, **options)
            assumption = ASSUMPTIONS[self._day.number](grid)
            if len(grid) in self._day.real_sides:
                assumption = f"{unlike_the_puzzle(self._day, 2, options)} {assumption}"
            self.answers.value = (
                f"<b>Part 1: {part1}. Part 2: {part2}.</b> For {escape(self._in_use.name)}"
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
        """Use the text box's content at once if it was pasted. If it was typed, wait."""
        old, new = change["old"], change["new"]
        self._is_typed = abs(len(new) - len(old)) == 1 and (self._is_typed or not old)
        if self._is_typed:
            self._clear_message()
            self._sum_up("What you are typing waits for the button." if new else "")
        elif new and self.use("the pasted text", new, is_paste=True):
            self.paste.value = ""

    def _use_typed(self) -> None:
        if self.paste.value:
            name = "the typed text" if self._is_typed else "the pasted text"
            self.use(name, self.paste.value, is_paste=True)

    def _use_picked(self, change: dict[str, Any]) -> None:
        if label := change["new"]:
            self.use(label, self._files[label])
            self.pick.index = 0

    def _use_uploaded(self, change: dict[str, Any]) -> None:
        for file in change["new"]:
            self.use(file["name"], bytes(file["content"]))
            self.upload.value = ()


def _follow_explorer(field: widgets.ValueWidget, change: dict[str, Any]) -> None:
    """Copy a change in the explorer to the why box, unless its slider only hit its limit."""
    if change["new"] != getattr(change["owner"], "max", None) or field.value < change["new"]:
        field.value = change["new"]


def maps_on_offer(day: int, mine: Path) -> dict[str, Path]:
    """List maps by label: the reader's own, advent-of-code-data's, and then the shipped ones."""
    own = [path for path in sorted(mine.glob("[!.]*")) if path.is_file()]
    cache = Path(os.environ.get("AOCD_DIR") or "~/.config/aocd").expanduser()
    cached = sorted(cache.glob(f"*/2024_{day:02}_input.txt"))
    return (
        {f"mine/{shown_path(Path(path.name))}": path for path in own}
        | {f"aocd: {_account(path.parent, number)}": path for number, path in enumerate(cached, 1)}
        | {path.name: path for path in shipped_maps(day)}
    )


def _account(folder: Path, number: int) -> str:
    """Return a name for an advent-of-code-data folder that does not give away a session token."""
    return folder.name if shown_path(Path(folder.name)) == folder.name else f"account {number}"
