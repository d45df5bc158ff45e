"""What `check` found, in words and in a picture. It never states the reader's own answer."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from pkgutil import resolve_name

import numpy as np

from ..core.errors import InputError
from ..core.grids import Grid, to_text, window
from ..days import Clue
from .advice import Advice, Stage, about_mistakes, settings
from .diagnosis import Suspect
from .trials import Trial, Trials

LONGEST_PRINTED = 62  # rows


@dataclass(repr=False)
class Report:
    status: str  # "right", "wrong" or "could not tell"
    headline: str
    trials: Trials
    trial: Trial | None = None  # the map to show, with both numbers
    is_own: bool = False  # That map is the reader's, so it and its answer are not shown.
    clue: Clue = field(default_factory=Clue)
    suspects: Sequence[Suspect] = ()
    notes: list[str] = field(default_factory=list)

    @property
    def passed(self) -> bool:
        return self.status == "right"

    @property
    def map(self) -> str | None:
        return to_text(self.trial.grid) if self.trial else None

    @property
    def got(self) -> int | None:
        return self.trial.got if self.trial else None

    @property
    def expected(self) -> int | None:
        return self.trial.expected if self.trial else None

    @property
    def runs(self) -> int:
        return self.trials.runs

    @property
    def was_right_at_first(self) -> bool:
        return next(iter(self.trials.done.values())).error == 0

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the map to a new file, to keep as a test."""
        if self.map is None:
            raise InputError("The program passed, so there is no map to save.")
        try:
            with Path(path).open("x", encoding="ascii", newline="\n") as file:
                file.write(self.map)
        except OSError as error:
            raise InputError(
                f"Cannot write {path} ({error.strerror}). Choose another name."
            ) from None

    def as_dict(self) -> dict[str, object]:
        shown = {"map": self.map, "got": self.got, "expected": self.expected}
        hidden = {"map": None, "expected": None} if self.is_own else {}
        return {"passed": self.passed, "status": self.status, "runs": self.runs} | shown | hidden

    def advice(self, is_whole: bool = False) -> Advice:
        """Unless `is_whole`, a large map is cut down to what is not blank, or else left out."""
        stages = []
        if self.trial and not self.is_own:
            grid, blank = self.trial.grid, self.trials.day.hunt.blank
            shown, (top, left) = (grid, (0, 0)) if is_whole else window(grid, blank)
            text, rows = self._about_map(self.trial), to_text(shown)
            if len(shown) > LONGEST_PRINTED and not is_whole:
                rows = ""
            elif shown.shape != grid.shape:
                text += f" It is all '{blank}' but for this part, which starts at {top, left}."
            stages = [Stage("map", text, rows)]
        return Advice(self.headline, stages + about_mistakes(self.suspects), " ".join(self.notes))

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.advice().as_text()

    def _ipython_display_(self) -> None:
        from IPython.display import display  # Only a notebook needs these, and they are slow.

        from ..drawing.page import show

        def say(advice: Advice) -> None:
            display({"text/html": advice.as_html(), "text/plain": advice.as_text()}, raw=True)

        headline, stages, notes = self.advice(is_whole=True)
        if self.status == "wrong" and self.trial and not self.is_own:
            trials, (_, text, rows) = self.trials, stages[0]
            say(Advice(f"{headline} {text}"))
            figure = resolve_name(trials.day.hunt.figure)
            show(
                figure(self.trial.grid, trials.part, trials.options, self.clue.links),
                alt=text,
                height=3.6,
            )
            copy = f"<details><summary>The map as text</summary><pre>{rows}</pre></details>"
            display({"text/html": copy, "text/plain": rows}, raw=True)
            headline, stages = "", stages[1:]
        say(Advice(headline, stages, notes))

    def _about_map(self, trial: Trial) -> str:
        size = f"{trial.grid.shape[0]} by {trial.grid.shape[1]}"
        if self.status != "wrong":
            return f"That was on a map of {size}, whose answer is {trial.expected:,}."
        numbers = (
            f"On this map of {size} it gives {trial.got:,}, and should give {trial.expected:,}."
        )
        where = " Cells are (row, column), from 0." * ("(" in self.clue.text)
        return f"{numbers} {self.clue.text}{where}".strip()


def right(trials: Trials, own: Grid | None, side: int, unusual: list[str]) -> Report:
    maps = f"{trials.day.hunt.trials} puzzle-like maps" + " and on your own" * (own is not None)
    notes = []
    if own is None and side != trials.day.side:
        notes += [
            f"It is right at {side} cells a side but not at {trials.day.side}, "
            "as if it had a size written in."
        ]
    if not trials.ending:
        notes += ["The maps were given with no line end after the last row."]
    if unusual:
        notes += [
            "Real inputs never have these, "
            f"but it gives another answer, or none, on {', and on '.join(unusual)}."
        ]
    return Report("right", f"Your program is right on {maps}, {_job(trials)}.", trials, notes=notes)


def unsure(trials: Trials, own: Grid | None, trial: Trial, what: str) -> Report:
    if is_own := _is_own(trial, own):  # What it printed there may be the answer.
        what = re.sub(
            r"(?<!line )(?<!status )(?<!after )(?<!printing )(?<![\w.,])\d[\d,]*\d\b", "N", what
        )
    headline = f"Could not tell. {'On your own map, your' if is_own else 'Your'} program {what}"
    return Report("could not tell", headline, trials, trial, is_own)


def wrong(
    trials: Trials,
    own: Grid | None,
    failure: Trial,
    small: Trial,
    clue: Clue,
    suspects: list[Suspect],
) -> Report:
    where = "your own map" if _is_own(failure, own) else "a puzzle-like map"
    direction = "high" if trials.direction > 0 else "low"
    headline = f"Your program is too {direction} on {where}, {_job(trials)}."
    notes = ["It is right on your own map."] * (own is not None and not _is_own(failure, own))
    if all(trial.got == 0 for trial in trials.done.values()):
        notes += ["It gave 0 for every map, so it may also be ignoring the one that it is given."]
    if is_own := _is_own(small, own):
        notes += ["No smaller map was found that shows it."]
    return Report("wrong", headline, trials, small, is_own, clue, suspects, notes)


def _job(trials: Trials) -> str:
    return f"in part {trials.part}{settings(trials.day, trials.part, trials.options)}"


def _is_own(trial: Trial, own: Grid | None) -> bool:
    return own is not None and np.array_equal(trial.grid, own)
