"""Finding the answer in what a program prints: one place, the same on every map."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import dropwhile
from typing import NamedTuple

ENOUGH_MAPS = 3  # for a place that is right on all of them to be no accident
FEWEST_LISTED = 7  # numbers or commas along a line, or lines of one form down the page
LONGEST_QUOTED = 100  # characters, from the end of a line
_TIMING = r"\d+(?:\.\d+)?\s*(?:[mµμnu]?s|(?:milli|micro|nano)\w*|sec(?:ond)?s?)\b"
_NOT_ANSWERS = re.compile(
    r"\b(?:part|day|puzzle|star|task|problem|question|answer|solution|p)[ _#-]?(?:[12]|0?8|10|20)"
    r"\b(?=\s*[:=)(,a-z>-]|\s+\d)|\b(?:part|day)[ _#-]?\d\d?\b"  # labels
    rf"|{_TIMING}"
    r"|\d+(?:\.\d*)?e-\d+"  # fractions such as 2.5e-07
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
    has_own_label: bool = False  # Its part is named in its own line, and not by a heading.
    span: tuple[int, int] = (0, 0)  # in its line

    @property
    def is_single(self) -> bool:
        return not (self.is_listed or self.is_in_column)

    def __str__(self) -> str:
        if self.line in ("", str(self.number)):
            return f"{self.number:,}"
        return f"{self.number} in the line {self.line[-LONGEST_QUOTED:]!r}"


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

    def after(self, place: Place) -> list[Printed]:
        """List the numbers that come after the one at that place."""
        found = place.among(self.numbers)
        return list(dropwhile(lambda each: each is not found, self.numbers))[1:]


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
        labels = {match.end(): _part_named_by(match) for match in _PART.finditer(line)}
        bare = _bare(line)
        matches = _whole_numbers(bare)
        if labels:  # Alone on its line, a label is a heading for the lines below.
            named_parts = set(labels.values())
            is_alone = len(named_parts) == 1 and not (matches or re.search(_TIMING, line))
            heading = named_parts.pop() if is_alone else 0
        starts = [match.start() for match in matches]
        parts = _parts_labelled(line, labels, starts) if labels else [heading] * len(matches)
        previous, is_listed = 0, max(len(matches), line.count(", ")) >= FEWEST_LISTED
        numbers = []
        for match, part in zip(matches, parts, strict=True):
            wording = re.sub(r"[\d\s.]+", " ", bare[previous : match.start()]).strip()
            number, previous = int(float(match[0].replace(",", ""))), match.end()
            printed = Printed(number, line, wording, part, day, is_listed, span=match.span())
            numbers.append(printed._replace(has_own_label=bool(labels and part)))
        if numbers:
            words = re.findall(r"[^\W\d]{2,}|[:=]", bare)
            yield (day, numbers[0].part, len(numbers), *words), numbers


def _parts_labelled(line: str, labels: dict[int, int], starts: Sequence[int]) -> list[int]:
    """Give the part that each number in a line is labelled for, or 0 if that is unclear.

    `labels` has the part that each label names, by where it ends. The numbers begin at `starts`.
    """
    first, last = min(labels), max(labels)
    do_labels_lead = all(start >= first for start in starts) or re.match(r"\s*[:=]", line[last:])
    if do_labels_lead or len(set(labels.values())) == 1:
        return [labels[max((e for e in labels if e <= start), default=first)] for start in starts]
    if starts[-1] < last:  # as in "318 (part 1), 926 (part 2)"
        return [labels[min(end for end in labels if end > start)] for start in starts]
    return [0] * len(starts)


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


def candidates(
    numbers: Sequence[Printed], day: int, part: int, heeds_labels: bool = True
) -> list[Printed]:
    """Choose the printed numbers that could be this part's answer.

    Those labelled for it win, or else those with no label. A long list of numbers never does.
    Without `heeds_labels`, a number loses only if its own line names the other part.
    """
    todays = [each for each in numbers if each.day in (None, day)] or numbers
    single = [each for each in todays if not each.is_listed]
    if not heeds_labels:
        return [each for each in single if each.part == part or not each.has_own_label]
    labelled = [each for each in single if each.part == part]
    return labelled or [each for each in single if not each.part]


def clear_place(outputs: Sequence[Output], part: int) -> Place | None:
    """Find where the answer is in these outputs, or return None if several numbers could be it.

    It is the only candidate, or else the last and the only one that changes with the map. An
    earlier number that is right for the other part is no candidate.
    """
    if not outputs:
        return Place()
    places, lasts, the_rest = set(), set(), set()
    before_the_last = [Output(numbers[:-1], answers) for numbers, answers in outputs]
    other_parts = next(_always_right(before_the_last, 3 - part), None)
    for numbers, _ in outputs:
        singles = [each for each in numbers if not each.is_in_column]
        if not singles or (numbers[-1].is_in_column and not singles[-1].part):
            return None  # A number before a list is no total of it.
        *earlier, last = singles
        other = other_parts and other_parts.among(numbers[:-1])
        places.add(Place(-1, last.wording))
        lasts.add(last.number)
        the_rest.add(tuple(each.number for each in earlier if each is not other))
    has_enough = len(outputs) >= ENOUGH_MAPS
    # Among words, a number that no map changes may be the map's size, or a count of tests.
    is_remark = has_enough and last.number and not last.part and any(map(str.isalpha, last.line))
    is_meant = (has_enough and len(lasts) > 1) or (len(singles) == 1 and not is_remark)
    return places.pop() if is_meant and len(places) == len(the_rest) == 1 else None


def right_place(outputs: Sequence[Output], part: int) -> Place | None:
    """Find a place that is right on every map, and after which no number changes with the map.

    A right number may be only a step on the way to a wrong answer. All that may follow it and
    change is part 2's right answer, after part 1's.
    """
    for place in _always_right(outputs, part):
        endings = []
        for output in outputs:
            allowed = output.answers[1] if part == 1 else None
            if later := [each.number for each in output.after(place) if each.number != allowed]:
                endings.append(later)
        # An ending that only one map has cannot be seen to stay the same.
        if len(endings) != 1 and all(ending == endings[0] for ending in endings):
            return place
    return None


def may_be_mislabelled(labelled: Sequence[Output], unheeding: Sequence[Output], part: int) -> bool:
    """Whether the answer may be a number that labels rule out, so that none can be called wrong.

    A label may be on a remark, such as a setting or a count of tests. `labelled` has the
    candidates that labels leave, and `unheeding` those found without `heeds_labels`.
    """
    if place := next(_always_right(unheeding, part), None):
        return not (_does_change(labelled) and _does_a_label_follow(place, unheeding))
    has_a_label = any(numbers[-1].part for numbers, _ in labelled)
    ends_with_none = any(not numbers[-1].part for numbers, _ in unheeding)
    return has_a_label and ends_with_none and not _does_change(labelled)


def unlabelled_right_place(
    labelled: Sequence[Output], unheeding: Sequence[Output], part: int
) -> Place | None:
    """Find a right answer with no label, where the numbers that have one can only be remarks."""
    place = right_place(unheeding, part)
    if not place or _does_change(labelled) or _does_a_label_follow(place, unheeding):
        return None
    found = place.among(unheeding[0].numbers)
    return place._replace(heeds_labels=False) if found and not found.part else None


def _does_change(outputs: Sequence[Output]) -> bool:
    return len({tuple(each.number for each in numbers) for numbers, _ in outputs}) > 1


def _does_a_label_follow(place: Place, outputs: Sequence[Output]) -> bool:
    return any(each.has_own_label for output in outputs for each in output.after(place))


def _always_right(outputs: Sequence[Output], part: int) -> Iterator[Place]:
    """Yield each place in the outputs that has the right answer on every map, later ones first."""
    if len(outputs) < ENOUGH_MAPS:
        return
    numbers, answers = outputs[0]
    wordings = [each.wording for each in reversed(numbers) if each.number == answers[part - 1]]
    for wording in [*dict.fromkeys(wordings), None]:
        alike = [each.number for each in numbers if wording in (None, each.wording)]
        for nth in reversed(range(-len(alike), len(alike))):
            place = Place(nth, wording, may_be_in_column=True)
            if alike[nth] == answers[part - 1] and all(o.is_right(place, part) for o in outputs):
                yield place
