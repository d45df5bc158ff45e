"""Asking the reader which printed number is the answer, or telling them which was judged."""

from collections.abc import Sequence

from aoc2024_tools.check.printed import LONGEST_QUOTED, Place, Printed
from aoc2024_tools.check.trials import Run, Trial

MOST_CHOICES = 8  # that are quoted
MOST_WEIGHED = 100  # numbers, from the end, among which those are chosen


def choices(shown: Trial, tried: Sequence[Trial]) -> str:
    """List the printed numbers that could be the answer, each beside the --pick that chooses it."""
    numbers, runs = shown.run.numbers, [trial.run for trial in tried]
    places = [place for place, printed in enumerate(numbers) if printed.is_single]
    picks = {place: _pick_for(place, shown.run, runs) for place in places[-MOST_WEIGHED:]}
    found = {place: _picked(pick, runs) for place, pick in picks.items()}

    def importance(place: int) -> tuple[bool, int]:
        does_change = len({printed.number for printed in found[place]}) > 1
        return does_change, place

    # A pick that lands in a list on some other map would not work.
    usable = [place for place in picks if all(printed.is_single for printed in found[place])]
    kept = sorted(usable, key=importance)[-MOST_CHOICES:]
    return "\n".join(f"--pick {picks[place]:<4} {numbers[place]}" for place in sorted(kept))


def whereabouts(answer: Printed, shown: Run, tried: Sequence[Trial]) -> str:
    """Say where the answer is among a run's numbers, without giving any of them away."""
    place = next(place for place, printed in enumerate(shown.numbers) if printed is answer)
    pick = _pick_for(place, shown, [trial.run for trial in tried])
    counted = f"number {abs(pick)} from the {'start' if pick > 0 else 'end'}"
    position = {1: "the first", -1: "the last"}.get(pick, counted)
    line = answer.line
    spans = {printed.span for printed in shown.numbers if printed.line == line}
    for start, end in sorted(spans, reverse=True):
        line = line[:start] + ("N" if (start, end) == answer.span else "...") + line[end:]
    if line == "N":
        return f"{position}, on a line of its own"
    return f"{position}: the N in the line {line[-LONGEST_QUOTED:]!r}"


def _pick_for(place: int, shown: Run, runs: Sequence[Run]) -> int:
    """Return the --pick value for a number: its position from the start, or from the end."""
    wanted = shown.numbers[place]

    def times_found(pick: int) -> int:
        return sum(
            each.is_single and each.wording == wanted.wording for each in _picked(pick, runs)
        )

    picks = place - len(shown.numbers), place + 1
    return max(picks, key=lambda pick: (times_found(pick), -abs(pick)))


def _picked(pick: int, runs: Sequence[Run]) -> list[Printed]:
    found = (Place.picked(pick).among(run.numbers) for run in runs)
    return [printed for printed in found if printed]
