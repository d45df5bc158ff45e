"""Help in stages, so that a reader can stop as soon as they have had enough."""

from collections.abc import Sequence
from html import escape
from textwrap import indent
from typing import NamedTuple

STAGES = {"map": "A small map", "hint": "A hint", "cause": "The cause", "fix": "The fix"}
STOPS = ["verdict", *STAGES]


class Stage(NamedTuple):
    """One step of help, such as a hint, with the map that it refers to if any."""

    name: str  # one of STAGES
    text: str
    map: str = ""
    title: str = ""  # in plain text, if the usual one would not be true


class Advice(NamedTuple):
    """A verdict and its stages of help, which can be given as text or as HTML."""

    headline: str
    stages: Sequence[Stage] = ()
    last_word: str = ""
    quoted: str = ""  # the reader's program's words, under the headline

    def up_to(self, stop_at: str) -> "Advice":
        """A copy without the stages that come after `stop_at`."""
        wanted = STOPS[: STOPS.index(stop_at) + 1]
        return self._replace(stages=[stage for stage in self.stages if stage.name in wanted])

    def as_text(self) -> str:
        blocks = [self.headline, indent(self.quoted, "    ")]
        for name, text, rows, title in sorted(
            self.stages, key=lambda stage: STOPS.index(stage.name)
        ):
            blocks += [f"{title or STAGES[name]}: {text}", indent(rows.rstrip(), "    ")]
        text = "\n\n".join(filter(None, [*blocks, self.last_word]))
        return "".join(c if c.isprintable() or c in "\n\t" else "?" for c in text)

    def as_html(self) -> str:
        """The advice as HTML, with each stage folded inside the one before."""
        folded = ""
        for wanted, title in reversed(STAGES.items()):
            body = "".join(
                _block(each.text, each.map) for each in self.stages if each.name == wanted
            )
            if body:
                folded = f"<details><summary>{title}</summary>{body}{folded}</details>"
        whole = _block(self.headline, self.quoted) + folded + _block(self.last_word)
        return f'<div class="mathjax_ignore">{whole}</div>'  # Or two $ would make mathematics.


def _block(text: str, verbatim: str = "") -> str:
    words = f"<div>{escape(text)}</div>"
    return f"{words}<pre>{escape(verbatim)}</pre>" if verbatim else words
