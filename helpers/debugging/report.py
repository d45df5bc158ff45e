"""What `check` found, in words and in a picture. It never states the reader's own answer."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from pkgutil import resolve_name

from ..core.errors import InputError
from ..core.grids import to_text
from ..core.runtime import MARK
from .advice import Advice, Stage, about_mistakes
from .days.shrinking import Clue, window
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
            grid, blank = self.trial.grid, self.trials.book.blank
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

        from ..drawing.panels import show

        def say(advice: Advice) -> None:
            display(
                {"text/html": advice.as_html(), "text/plain": advice.as_text()},
                raw=True,
                metadata={MARK: "needs a kernel"},
            )

        headline, stages, notes = self.advice(is_whole=True)
        if self.status == "wrong" and self.trial and not self.is_own:
            trials, (_, text, rows) = self.trials, stages[0]
            say(Advice(f"{headline} {text}"))
            figure = resolve_name(trials.book.picture)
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
        if self.clue.text and self.clue.links:
            return f"{numbers} {self.clue.text} Cells are (row, column), from 0."
        return f"{numbers} {self.clue.text}".strip()
