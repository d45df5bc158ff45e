"""Asking the reader which printed number is the answer, when no rule can say."""

from collections.abc import Sequence

from aoc2024_tools.check.printed import Place, Printed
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
