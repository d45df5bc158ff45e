"""What `check` found, in words and in a picture. It never states the reader's own answer."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from aoc2024_tools.check.days import trial_maps
from aoc2024_tools.check.shrinking import Clue, window
from aoc2024_tools.check.trials import Trial, Trials
from aoc2024_tools.why.advice import about_mistakes
from aoc2024_tools.why.diagnosis import Suspect
from aoc2024_tools.why.stages import Advice, Stage
from helpers.errors import InputError, excerpt
from helpers.files import write_whole
from helpers.grids import to_text
from helpers.reading import decode

LONGEST_PRINTED = 41  # rows


@dataclass(repr=False)
class Report:
    """What `check` found. Print or display it to read it. It is true if the program passed."""

    status: str  # "right", "wrong" or "could not tell"
    headline: str
    trials: Trials
    trial: Trial | None = None  # the failing map, with the program's number and the right one
    clue: Clue = field(default_factory=Clue)
    notes: list[str] = field(default_factory=list)
    suspects: Sequence[Suspect] = ()
    quoted: str = ""  # the program's own words, which may hold anything, and so are never saved
    judged: str = ""  # the number that was taken for its answer, in its line
    stop_at: str = "fix"
    maps_matched: int = 0  # how many maps each suspect gives the program's number on
    shows_map: bool = False

    @property
    def passed(self) -> bool:
        return self.status == "right"

    @property
    def map(self) -> str | None:
        content = self.trials.content(self._shown.grid) if self._shown else None
        return decode(content).text if content else None

    @property
    def got(self) -> int | None:
        return self.trial.got if self.trial else None

    @property
    def expected(self) -> int | None:
        return self._shown.expected if self._shown else None

    @property
    def is_own(self) -> bool:
        """Whether the failing map has the same answer as the reader's, and so must stay hidden."""
        own, part = self.trials.own, self.trials.job.part
        if not (own and self.trial):
            return False
        return self.trial.expected == self.trials.answers(own.grid)[part - 1]

    @property
    def _shown(self) -> Trial | None:
        """The failing trial, if its map and its right answer may be given to the reader."""
        return None if self.is_own else self.trial

    @property
    def is_small(self) -> bool:
        """Whether the failing map is small enough to print, once its blank margins are cut."""
        blank = trial_maps(self.trials.job.day).blank
        return bool(self.trial and len(window(self.trial.grid, blank)[0]) <= LONGEST_PRINTED)

    @property
    def runs(self) -> int:
        return len(self.trials.runner.made)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the failing map to a new file, to keep as a test."""
        if self.trial is None:
            raise InputError("The program passed, so there is no map to save.")
        if self._shown is None:
            raise InputError("The failing map is your own, or would give your answer away.")
        if os.path.lexists(path):
            raise InputError(f"{path} is there already. Choose another name.")
        write_whole(Path(path), self.trials.content(self._shown.grid))

    def as_dict(self) -> dict[str, object]:
        names = "passed", "status", "runs", "map", "got", "expected"
        return {name: getattr(self, name) for name in names}

    def advice(self, is_whole: bool = False) -> Advice:
        """The report's words, in stages. Unless `is_whole`, a large map is cropped or left out."""
        stages = []
        if self.shows_map and self._shown:
            grid, blank = self._shown.grid, trial_maps(self.trials.job.day).blank
            shown, (top, left) = (grid, (0, 0)) if is_whole else window(grid, blank)
            text, rows = self._about_map(self._shown), to_text(shown)
            if not (self.is_small or is_whole):
                rows = ""
            elif shown.shape != grid.shape:
                text += f" It is all '{blank}' but for this part, which starts at {top, left}."
            stages = [Stage("map", text, rows, title="" if self.is_small else "A failing map")]
        evidence = (
            f" It gives the same number as your program on each of {self.maps_matched} maps. "
            "Your code was not read, so the bug may be another with that effect."
        )
        stages += about_mistakes(self.suspects, evidence)
        notes = " ".join(filter(None, self.notes))
        return Advice(self.headline, stages, notes, self.quoted or self.judged).up_to(self.stop_at)

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        return self.advice().as_text()

    def __repr__(self) -> str:
        """Return the text that is safe to save, as when a list of reports is displayed."""
        advice = self.advice()._replace(quoted=excerpt(self.quoted) or self.judged)
        if self.trials.has_private_map:  # The failing map may be made from it.
            advice = advice._replace(stages=[each for each in advice.stages if each.name != "map"])
        return advice.as_text()

    def _ipython_display_(self) -> None:
        from IPython.display import display  # Only a notebook needs these, and they are slow.

        from aoc2024_tools.check.days.pictures import PANEL_FOR_DAY
        from helpers.drawing.panels import still_of
        from helpers.drawing.unsaved import UnsavedHTML

        def say(advice: Advice) -> None:
            if text := advice.as_text():
                display({"text/html": advice.as_html(), "text/plain": text}, raw=True)

        advice, job = self.advice(is_whole=True), self.trials.job
        if self.quoted:
            say(Advice(advice.headline))
            display(UnsavedHTML(Advice("", quoted=self.quoted).as_html()))
            advice = advice._replace(headline="", quoted="")
        if self.trial and advice.stages and advice.stages[0].name == "map":
            (_, text, rows, _), *hints = advice.stages
            picture = PANEL_FOR_DAY[job.day.number]
            panel = picture(self.trial.grid, job.part, job.options, self.clue.links)
            still = still_of([panel], text, 3.6)
            copy = f"<details><summary>The map as text</summary><pre>{rows}</pre></details>"
            verdict = Advice(advice.headline, quoted=advice.quoted)
            if self.trials.has_private_map:
                say(verdict)
                display(UnsavedHTML(Advice(text).as_html() + still.as_html() + copy))
            else:
                say(verdict._replace(last_word=text))
                display(still)
                display({"text/html": copy, "text/plain": rows}, raw=True)
            advice = Advice("", hints, advice.last_word)
        say(advice)

    def _about_map(self, trial: Trial) -> str:
        what = f"gives {trial.got:,}" if trial.answer else trial.run.trouble
        size = f"{trial.grid.shape[0]} by {trial.grid.shape[1]}"
        text = f"On this test map of {size} it {what}, and should give {trial.expected:,}."
        if self.clue.names_cells:
            return f"{text} {self.clue.text} Cells are (row, column), from 0."
        return f"{text} {self.clue.text}".strip()
