"""Finding the answer in what a program prints: one place, the same on every map."""

import re
from collections.abc import Callable, Sequence
from math import log1p
from typing import NamedTuple

LONGEST_LINE = 6  # numbers. More on one line are a list.
_NOT_ANSWERS = re.compile(
    r"\b(?:part|day|puzzle|star|task|problem|question|answer|solution|p)[ _#-]?(?:[12]|0?8|10|20)"
    r"\b(?=\s*[:=)(,a-z>-]|\s+\d)|\b(?:part|day)[ _#-]?\d\d?\b"  # labels
    r"|\d+(?:\.\d+)?\s*(?:[mµμnu]?s|(?:milli|micro|nano|sec)\w*)\b",  # timings
    re.IGNORECASE,
)
_NUMBER = re.compile(
    r"(?<!\w)(?<!\d\.)-?(?:(?<![(\[])\d{1,3}(?:,\d{3})+|\d{1,15})(?:\.\d+)?(?:[eE]\+?\d\d?)?"
    r"(?=n?(?!\w|\.\d))",  # JavaScript writes a large integer with an n.
    re.ASCII,
)
_DRAWN_MAP = re.compile(r"(?m)^(?=.*[.#])(?:[\w.#]{8,}\r?\n){4,}")
_LABEL = re.compile(
    r"(?<![a-z])(?:(?:part|star|task|puzzle|problem|p|pt)[ _#.-]?(?:(1|one)|(2|two))"
    r"|part[ _-]?(?:(a|i)|(b|ii))|(?:answer|solution|result)[ _#-]?(?:(1)|(2))(?=\s*[:=])"
    r"|(?:(first)|(second)) (?:part|star)|(silver)|(gold))(?![a-z\d])",
    re.IGNORECASE,
)


class Printed(NamedTuple):
    number: int
    line: str
    part: int  # that it is labelled for, or 0
    setting: str  # the text that leads up to it, and the character after it
    is_listed: bool


class Place(NamedTuple):
    """The nth number of those with this label and setting, or of all."""

    nth: int
    kind: tuple[int, str] | None = None

    def among(self, printed: Sequence[Printed]) -> Printed | None:
        alike = [each for each in printed if self.kind in (None, (each.part, each.setting))]
        return alike[self.nth] if -len(alike) <= self.nth < len(alike) else None

    def number_in(self, printed: Sequence[Printed]) -> int | None:
        return found.number if (found := self.among(printed)) else None


def numbers_in(output: str) -> list[Printed]:
    """The whole numbers, without those in labels such as "Part 1:" and in timings."""
    lines = _DRAWN_MAP.sub(_without_its_rows, output).splitlines()
    found, heading = [], 0
    for line in lines if len(lines) <= 2000 else lines[:1000] + lines[-1000:]:
        line = line[-1000:]
        # The groups of _LABEL alternate between the parts.
        labels = {m.start(): 2 - (m.lastindex or 0) % 2 for m in _LABEL.finditer(line)}
        bare = _NOT_ANSWERS.sub(lambda match: " " * len(match[0]), line)
        matches = [m for m in _NUMBER.finditer(bare) if float(m[0].replace(",", "")).is_integer()]
        if labels:
            parts = set(labels.values())
            heading = parts.pop() if len(parts) == 1 and not matches else 0
        previous, is_listed = 0, len(matches) > LONGEST_LINE
        for match in matches:
            before = [part for start, part in labels.items() if start < match.start()]
            part = before[-1] if before else next(iter(labels.values()), heading)
            lead = re.sub(r"[\d\s.]+", " ", bare[previous : match.start()]).strip()
            setting = f"{lead} {bare[match.end() :].strip()[:1].strip('-0123456789')}"
            number, previous = int(float(match[0].replace(",", ""))), match.end()
            found.append(Printed(number, line.strip(), part, setting, is_listed))
    return found


def _without_its_rows(block: re.Match[str]) -> str:
    """Digits in a map that the program has drawn are not numbers."""
    rows = block[0].split()
    return "".join(f"{row}\n" for row in rows if len(row) != len(rows[0]))


class _Candidate(NamedTuple):
    place: Place
    first: Printed  # what stands there in the first output
    numbers: tuple[int | None, ...]  # and in each

    def distance(self, answers: Sequence[int]) -> float:
        pairs = zip(self.numbers, answers, strict=True)
        return sum(99 if got is None else abs(log1p(abs(got)) - log1p(a)) for got, a in pairs)

    def verdicts(self, answers: Sequence[int]) -> set[tuple[int, int]]:
        """For each output that has it, whether it is too low (-1), right (0) or too high (1)."""
        pairs = enumerate(zip(self.numbers, answers, strict=True))
        return {(n, (got > a) - (got < a)) for n, (got, a) in pairs if got is not None}

    def is_right(self, answers: Sequence[int]) -> bool:
        return not any(verdict for _, verdict in self.verdicts(answers))


def likeliest_places(
    outputs: Sequence[Sequence[Printed]], part: int, ours: Sequence[int], others: Sequence[int]
) -> list[Place]:
    """The answer's place, and after it any rival that would change the verdict.

    `ours` are this part's right answers for the outputs, and `others` the other part's.
    """
    left = [each for each in _candidates(outputs) if each.first.part != 3 - part]
    is_any_right = any(each.is_right(ours) for each in left)

    def prefer(test: Callable[[_Candidate], object]) -> None:
        left[:] = list(filter(test, left)) or left

    def could_be_an_answer(each: _Candidate) -> bool:
        """It changes with the map, or is the 0 that many bugs give."""
        numbers = set(each.numbers) - {None}
        if numbers == {0}:
            return each.first.part == part or not is_any_right
        return len(numbers) > 1 or each.is_right(ours)

    prefer(could_be_an_answer)
    prefer(lambda each: each.first.part == part)
    prefer(lambda each: not each.first.is_listed)
    if not left:
        return []
    are_bare = not any(re.search(r"\w", each.first.setting) for each in left)
    is_bare_pair = are_bare and len({id(each.first) for each in left}) == 2
    usual_end = left[0] if part == 1 else left[-1]  # Part 1 is printed before part 2.
    prefer(lambda each: each is usual_end or each.distance(ours) <= each.distance(others))
    prefer(lambda each: re.search("(?i)answer|solution|result", each.first.setting))

    nearest = min(reversed(left), key=lambda each: each.distance(ours))
    usual = usual_end if is_bare_pair else left[-1]
    rivals = [each for each in left if each is usual or each.distance(others) == 0]
    doubts = [each for each in rivals if each.verdicts(ours) - nearest.verdicts(ours)]
    return [each.place for each in (nearest, *doubts)]


def _candidates(outputs: Sequence[Sequence[Printed]]) -> list[_Candidate]:
    """The first and last two of each kind of number, in order. Repeats count once."""
    kinds = dict.fromkeys((each.part, each.setting) for each in outputs[0])
    places = [Place(nth, kind) for kind in list(kinds)[-50:] for nth in (-1, -2, 0, 1)]
    if not any(all(map(place.among, outputs)) for place in places):  # Its words vary too.
        places += [Place(-1), Place(-2)]
    order = {id(each): index for index, each in enumerate(outputs[0])}
    found: dict[tuple[object, ...], _Candidate] = {}
    for place in places:
        if first := place.among(outputs[0]):
            numbers = tuple(map(place.number_in, outputs))
            found.setdefault((first.part, numbers), _Candidate(place, first, numbers))
    return sorted(found.values(), key=lambda each: order[id(each.first)])
