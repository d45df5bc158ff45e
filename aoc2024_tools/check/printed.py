"""Finding the answer in what a program prints: one place, the same on every map."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

ENOUGH_MAPS = 3  # for a place that is right on all of them to be no accident
FEWEST_LISTED = 7  # numbers or commas along a line, or lines of one form down the page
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
    day: int | None = None  # that it is labelled for, if any
    is_listed: bool = False  # in a list along its line
    is_in_column: bool = False  # in a list down the page
    is_label_unsure: bool = False  # In its line, a label may be for the number before or after it.

    @property
    def is_single(self) -> bool:
        return not (self.is_listed or self.is_in_column)

    def __str__(self) -> str:
        is_alone = self.line in ("", str(self.number))
        return f"{self.number:,}" if is_alone else f"{self.number} in the line {self.line[-100:]!r}"


class Place(NamedTuple):
    """Where a number is in an output: the nth of those after `wording`, or else of them all."""

    nth: int = -1
    wording: str | None = None
    may_be_in_column: bool = False  # True only for --pick, or a place that is always right
    heeds_labels: bool = True  # False only for a place that is always right

    @classmethod
    def picked(cls, pick: int) -> "Place":
        return cls(pick - 1 if pick > 0 else pick, may_be_in_column=True)

    def among(self, numbers: Sequence[Printed]) -> Printed | None:
        numbers = [each for each in numbers if self.may_be_in_column or not each.is_in_column]
        alike = [each for each in numbers if self.wording in (None, each.wording)]
        return alike[self.nth] if -len(alike) <= self.nth < len(alike) else None


class Output(NamedTuple):
    """The numbers that could be one run's answer, and the right answers for its map."""

    numbers: Sequence[Printed]
    answers: tuple[int, int]

    def is_right(self, place: Place, part: int) -> bool:
        found = place.among(self.numbers)
        return found is not None and found.number == self.answers[part - 1]


def numbers_in(text: str) -> list[Printed]:
    """Find the whole numbers in the text. Skip timings, maps, and labels such as "Part 1:"."""
    lines = list(_lines_of_numbers(text))
    times = Counter(form for form, _ in lines)
    return [
        printed._replace(is_in_column=times[form] >= FEWEST_LISTED)
        for form, numbers in lines
        for printed in numbers
    ]


def _lines_of_numbers(text: str) -> Iterator[tuple[object, list[Printed]]]:
    """Yield the numbers on each line, with a key that is equal for lines that look alike."""
    lines = _DRAWN_MAP.sub(_without_its_rows, text).splitlines()
    day, heading = None, 0
    for line in lines if len(lines) <= 2000 else lines[:1000] + lines[-1000:]:
        line = line[-1000:].strip()
        day = int(named[1]) if (named := _DAY.search(line)) else day
        labels = {match.start(): _part_named_by(match) for match in _PART.finditer(line)}
        bare = _bare(line)
        matches = _whole_numbers(bare)
        if labels:  # Alone on its line, a label is a heading for the lines below.
            parts = set(labels.values())
            heading = parts.pop() if len(parts) == 1 and not matches else 0
        previous, is_listed = 0, max(len(matches), line.count(", ")) >= FEWEST_LISTED
        starts = [match.start() for match in matches]
        is_unsure = bool(labels and starts) and starts[0] < min(labels) < starts[-1]
        numbers = []
        for match in matches:
            before = [part for start, part in labels.items() if start < match.start()]
            part = before[-1] if before else next(iter(labels.values()), heading)
            wording = re.sub(r"[\d\s.]+", " ", bare[previous : match.start()]).strip()
            number, previous = int(float(match[0].replace(",", ""))), match.end()
            printed = Printed(number, line, wording, part, day, is_listed)
            numbers.append(printed._replace(is_label_unsure=is_unsure))
        if numbers:
            words = re.findall(r"[^\W\d]{2,}|[:=]", bare)
            yield (day, numbers[0].part, len(numbers), *words), numbers


def _bare(line: str) -> str:
    """The line with spaces in place of its labels, timings and dates."""
    return _NOT_ANSWERS.sub(lambda match: " " * len(match[0]), line)


def _whole_numbers(bare: str) -> list[re.Match[str]]:
    matches = _NUMBER.finditer(bare)
    return [match for match in matches if float(match[0].replace(",", "")).is_integer()]


def _part_named_by(label: re.Match[str]) -> int:
    is_for_part_1 = any(label.groups()[::2])
    return 1 if is_for_part_1 else 2


def _without_its_rows(block: re.Match[str]) -> str:
    rows = block[0].split()
    return "".join(f"{row}\n" for row in rows if len(row) != len(rows[0]))


def candidates(numbers: Sequence[Printed], day: int, part: int) -> list[Printed]:
    """Choose the printed numbers that could be this part's answer.

    Those labelled for it win, or else those with no label. A long list of numbers never does.
    """
    todays = [each for each in numbers if each.day in (None, day)] or numbers
    single = [each for each in todays if not each.is_listed]
    labelled = [each for each in single if each.part == part]
    return labelled or [each for each in single if not each.part]


def clear_place(outputs: Sequence[Output], part: int) -> Place | None:
    """Find where the answer is in these outputs, or return None if several numbers could be it.

    It is the only candidate, or else the last and the only one that changes with the map.
    """
    if not outputs:
        return Place()
    places, lasts, the_rest = set(), set(), set()
    for (numbers, _), other in zip(outputs, _other_parts_answers(outputs, part), strict=True):
        singles = [each for each in numbers if not each.is_in_column]
        kept = [each for each in singles if each is not other] or singles
        if not kept or (numbers[-1].is_in_column and not kept[-1].part):
            return None  # A number before a list is no total of it.
        *earlier, last = kept
        alike = [each for each in singles if each.wording == last.wording]
        places.add(Place(-1 if alike[-1] is last else -2, last.wording))
        lasts.add(last.number)
        the_rest.add(tuple(each.number for each in earlier))
    has_enough = len(outputs) >= ENOUGH_MAPS
    # Among words, a number that no map changes may be the map's size, or a count of tests.
    is_remark = has_enough and last.number and not last.part and any(map(str.isalpha, last.line))
    is_meant = (has_enough and len(lasts) > 1) or (len(singles) == 1 and not is_remark)
    return places.pop() if is_meant and len(places) == len(the_rest) == 1 else None


def _other_parts_answers(outputs: Sequence[Output], part: int) -> list[Printed | None]:
    """Find, in each output, the number that answers the puzzle's other part, or None."""
    if part == 2:  # Part 2 comes last, so a last number that answers part 1 may be the bug.
        outputs = [Output(numbers[:-1], answers) for numbers, answers in outputs]
    place = right_place(outputs, 3 - part)
    return [place and place.among(output.numbers) for output in outputs]


def right_place(outputs: Sequence[Output], part: int) -> Place | None:
    """Find a position in the outputs that has the right answer on every map, or return None."""
    if len(outputs) < ENOUGH_MAPS:
        return None
    numbers, answers = outputs[0]
    wordings = [each.wording for each in reversed(numbers) if each.number == answers[part - 1]]
    for wording in [*dict.fromkeys(wordings), None]:
        alike = [each.number for each in numbers if wording in (None, each.wording)]
        for nth in reversed(range(-len(alike), len(alike))):
            place = Place(nth, wording, may_be_in_column=True)
            if alike[nth] == answers[part - 1] and all(o.is_right(place, part) for o in outputs):
                return place
    return None
