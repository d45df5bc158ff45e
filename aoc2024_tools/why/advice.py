"""Help in stages, so that a reader can stop as soon as they have had enough."""

from collections.abc import Sequence
from html import escape
from textwrap import indent
from typing import NamedTuple

from aoc2024_tools.why.diagnosis import Suspect, illustrate, judge
from helpers.days import Day, Options
from helpers.grids import Grid
from helpers.solving import check_options

STAGES = {"map": "A small map", "hint": "A hint", "cause": "The cause", "fix": "The fix"}
STOPS = ["verdict", *STAGES]


class Stage(NamedTuple):
    name: str  # one of STAGES
    text: str
    map: str = ""


class Advice(NamedTuple):
    headline: str
    stages: Sequence[Stage] = ()
    last_word: str = ""
    quoted: str = ""  # the reader's program's words, under the headline

    def up_to(self, stop_at: str) -> "Advice":
        wanted = STOPS[: STOPS.index(stop_at) + 1]
        return self._replace(stages=[stage for stage in self.stages if stage.name in wanted])

    def as_text(self) -> str:
        blocks = [self.headline, indent(self.quoted, "    ")]
        for name, text, rows in sorted(self.stages, key=lambda stage: STOPS.index(stage.name)):
            blocks += [f"{STAGES[name]}: {text}", indent(rows.rstrip(), "    ")]
        text = "\n\n".join(filter(None, [*blocks, self.last_word]))
        return "".join(c if c.isprintable() or c in "\n\t" else "?" for c in text)

    def as_html(self) -> str:
        """Each stage is folded inside the one before."""
        folded = ""
        for wanted, title in reversed(STAGES.items()):
            body = "".join(_block(text, rows) for name, text, rows in self.stages if name == wanted)
            if body:
                folded = f"<details><summary>{title}</summary>{body}{folded}</details>"
        return _block(self.headline, self.quoted) + folded + _block(self.last_word)


def _block(text: str, verbatim: str = "") -> str:
    words = f"<div>{escape(text)}</div>"
    return f"{words}<pre>{escape(verbatim)}</pre>" if verbatim else words


def settings(day: Day, part: int, options: Options) -> str:
    """Such as ", with threshold 100 and cheat length 20"."""
    named = [
        f"{name.replace('_', ' ')} {value}"
        for name, value in options.items()
        if part in day.options[name].parts
        and (isinstance(value, int) or value != day.options[name].default)
    ]
    return f", with {' and '.join(named)}" if named else ""


def unlike_the_puzzle(day: Day, part: int, options: Options) -> str:
    """A warning for a full-sized map, where a number may be left over from an example."""
    changed = {
        name: option.default
        for name, option in day.options.items()
        if not option.choices and options[name] != option.default
    }
    own = settings(day, part, changed)
    return own and f"Those are not the puzzle's settings: it is to be solved{own[1:]}."


def about_mistakes(suspects: Sequence[Suspect], evidence: str = "") -> list[Stage]:
    stages: list[Stage] = []
    for suspect in suspects:
        cause = f"{suspect.joined('name', ', and ')}. {suspect.joined('explanation')}{evidence}"
        stages += [
            Stage("hint", suspect.joined("hint")),
            Stage("cause", f"Or else: {cause}" if stages else cause),
            Stage("fix", suspect.joined("fix")),
        ]
    return stages


def about_verdict(
    day: Day, grid: Grid, answer: int, part: int, name: str, options: Options, check: str
) -> Advice:
    """`name` is the map's, and `check` says how to run the reader's program."""
    verdict = judge(day, grid, part, answer, options)
    judged = f"{answer:,} is {verdict.direction} for part {part} of {name}"
    judged += f"{settings(day, part, options)}."
    if len(grid) in day.real_sides and (warning := unlike_the_puzzle(day, part, options)):
        judged += f" {warning}"
        if answer == day.answers(grid, **check_options(day, {}))[part - 1]:
            return Advice(f"{judged} With those, {answer:,} is right.")
    if verdict.direction == "right":
        return Advice(judged, last_word=f"To try your program on other maps, {check}.")

    matches = verdict.matches
    if not matches:
        found = "The cause is unknown: no known mistake gives that number."
    elif len(matches[0].known) > 1:
        found = "Two known mistakes, made together, give that number."
    else:
        found = f"{len(matches)} known mistakes give" if matches[1:] else "One known mistake gives"
        found += " that number."
    if matches and verdict.could_be_chance:
        found += " That could well be chance, since many numbers near yours would match too."
    if not verdict.is_complete:
        found += " The map is too large to try every mistake on."

    tests = []
    for suspect in matches:
        tiny = illustrate(day, suspect, part)
        text = f"On the map below{settings(day, part, tiny.options)}, part {part} is {tiny.right}."
        tests.append(Stage("map", f"{text} Does your program give {tiny.wrong}?", tiny.example))
    purpose = "To be sure" if matches else "To find it"
    return Advice(f"{judged} {found}", tests + about_mistakes(matches), f"{purpose}, {check}.")
