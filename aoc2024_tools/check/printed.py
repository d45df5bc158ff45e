"""Finding the answer in what a program prints: one place, the same on every map."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

ENOUGH_MAPS = 3  # for a place that is right on all of them to be no accident
LONGEST_LINE = 6  # numbers, or commas. More on one line are a list.
_NOT_ANSWERS = re.compile(
    r"\b(?:part|day|puzzle|star|task|problem|question|answer|solution|p)[ _#-]?(?:[12]|0?8|10|20)"
    r"\b(?=\s*[:=)(,a-z>-]|\s+\d)|\b(?:part|day)[ _#-]?\d\d?\b"  # labels
    r"|\d+(?:\.\d+)?\s*(?:[mµμnu]?s|(?:milli|micro|nano)\w*|sec(?:ond)?s?)\b"  # timings
    r"|\d+(?:[-/:]\d+){2}(?:[.,]\d+)?",  # dates and times
    re.IGNORECASE,
)
_NUMBER = re.compile(
    r"(?<!\w)(?<!\d\.)-?(?:(?<![(\[])\d{1,3}(?:,\d{3})+|\d{1,15})(?:\.\d+)?(?:[eE]\+?\d\d?)?"
    r"(?=n?(?!\w|\.\d))",  # JavaScript writes a large integer with an n.
    re.ASCII,
)
_DRAWN_MAP = re.compile(r"(?m)^(?:[\w.#]{8,}\r?\n){4,}")
_DAY = re.compile(r"(?i)\bday[ _#-]?(\d\d?)\b")
_PART = re.compile(  # Its groups alternate between the two parts.
    r"(?<![a-z])(?:(?:part|star|task|puzzle|problem|p|pt)[ _#.-]?(?:(1|one)|(2|two))"
    r"|part[ _-]?(?:(a|i)|(b|ii))|(?:answer|solution|result)[ _#-]?(?:(1)|(2))(?=\s*[:=])"
    r"|(?:(first)|(second)) (?:part|star)|(silver)|(gold))(?![a-z\d])",
    re.IGNORECASE,
)


class Printed(NamedTuple):
    number: int
    line: str = ""
    wording: str = ""  # the text that leads up to it
    part: int = 0  # that it is labelled for, if any
    day: int | None = None  # likewise
    is_listed: bool = False

    def __str__(self) -> str:
        is_alone = self.line in ("", str(self.number))
        return f"{self.number:,}" if is_alone else f"{self.number} in the line {self.line[-100:]!r}"


class Place(NamedTuple):
    """The nth number, counted as in a list, of those with this wording or else of all."""

    nth: int = -1
    wording: str | None = None

    def among(self, numbers: Sequence[Printed]) -> Printed | None:
        alike = [each for each in numbers if self.wording in (None, each.wording)]
        return alike[self.nth] if -len(alike) <= self.nth < len(alike) else None


class Output(NamedTuple):
    """One map's candidates for the answer, and its right answers."""

    numbers: Sequence[Printed]
    answers: tuple[int, int]

    def is_right(self, place: Place, part: int) -> bool:
        found = place.among(self.numbers)
        return found is not None and found.number == self.answers[part - 1]


def numbers_in(text: str) -> Iterator[Printed]:
    """The whole numbers, without those in labels such as "Part 1:", timings and drawn maps."""
    lines = _DRAWN_MAP.sub(_without_its_rows, text).splitlines()
    day, heading = None, 0
    for line in lines if len(lines) <= 2000 else lines[:1000] + lines[-1000:]:
        line = line[-1000:]
        day = int(named[1]) if (named := _DAY.search(line)) else day
        labels = {match.start(): 2 - (match.lastindex or 0) % 2 for match in _PART.finditer(line)}
        bare = _NOT_ANSWERS.sub(lambda match: " " * len(match[0]), line)
        matches = [m for m in _NUMBER.finditer(bare) if float(m[0].replace(",", "")).is_integer()]
        if labels:  # Alone on its line, a label is a heading for the lines below.
            parts = set(labels.values())
            heading = parts.pop() if len(parts) == 1 and not matches else 0
        previous, is_listed = 0, max(len(matches), line.count(", ")) > LONGEST_LINE
        for match in matches:
            before = [part for start, part in labels.items() if start < match.start()]
            part = before[-1] if before else next(iter(labels.values()), heading)
            wording = re.sub(r"[\d\s.]+", " ", bare[previous : match.start()]).strip()
            number, previous = int(float(match[0].replace(",", ""))), match.end()
            yield Printed(number, line.strip(), wording, part, day, is_listed)


def _without_its_rows(block: re.Match[str]) -> str:
    rows = block[0].split()
    return "".join(f"{row}\n" for row in rows if len(row) != len(rows[0]))


def candidates(numbers: Sequence[Printed], day: int, part: int) -> list[Printed]:
    """Those labelled for this part, or else those with no label. None from a list."""
    todays = [each for each in numbers if each.day in (None, day)] or numbers
    single = [each for each in todays if not each.is_listed]
    labelled = [each for each in single if each.part == part]
    return labelled or [each for each in single if not each.part]


def usual_place(outputs: Sequence[Output], part: int) -> Place:
    """The last candidate, or for part 1 the first of a final two. Only this is ever blamed."""
    if part == 1 and outputs and all(map(_ends_with_both_parts, outputs)):
        return Place(-2)
    wordings = {output.numbers[-1].wording for output in outputs}
    return Place(-1, wordings.pop() if len(wordings) == 1 else None)


def _ends_with_both_parts(output: Output) -> bool:
    """Just two numbers with no words before them, or only two, of which the last is part 2's."""
    if len(output.numbers) < 2 or output.numbers[-1].part:
        return False
    *earlier, first, last = (not re.search(r"\w", each.wording) for each in output.numbers[-3:])
    if first and last:
        return not any(earlier)
    return not earlier and output.is_right(Place(-1), part=2)


def right_place(outputs: Sequence[Output], part: int) -> Place | None:
    """The last place that is right on every map, if there are enough maps to rule out chance."""
    if len(outputs) < ENOUGH_MAPS:
        return None
    numbers, answers = outputs[0]
    wordings = [each.wording for each in reversed(numbers) if each.number == answers[part - 1]]
    for wording in [*dict.fromkeys(wordings), None]:
        alike = [each.number for each in numbers if wording in (None, each.wording)]
        for nth in reversed(range(-len(alike), len(alike))):
            is_right = (output.is_right(Place(nth, wording), part) for output in outputs)
            if alike[nth] == answers[part - 1] and all(is_right):
                return Place(nth, wording)
    return None
