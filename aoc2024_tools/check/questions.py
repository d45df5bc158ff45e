"""Asking the reader which printed number is the answer, when no rule can say."""

from collections.abc import Sequence

from aoc2024_tools.check.printed import Place, Printed
from aoc2024_tools.check.trials import Run, Trial

MOST_CHOICES = 8  # that are quoted
MOST_WEIGHED = 100  # numbers, from the end, among which those are chosen


def why_unclear(tried: Sequence[Trial]) -> str | None:
    """Why the number that was judged may not be the answer, to follow the words "Your program"."""
    answers = [trial.answer for trial in tried if trial.answer]
    is_constant = len({answer.number for answer in answers}) == 1
    # A crash explains why a number is missing, but only if other runs show it following the map.
    runs_without = [trial.run for trial in tried if not trial.answer]
    is_missing = any(is_constant or not run.trouble for run in runs_without)
    if is_missing or len({answer.wording for answer in answers}) > 1:
        return "did not print the number that we would judge for every map."
    outputs = {_single_numbers(trial.run) for trial in tried}
    if is_constant and len(outputs) > 1:
        return f"printed {answers[0]} for every map, while another number changed."
    return None


def _single_numbers(run: Run) -> tuple[int, ...]:
    return tuple(printed.number for printed in run.numbers if printed.is_single)


def choices(shown: Trial, tried: Sequence[Trial]) -> str:
    """The numbers of one run that could be meant, each on a line with the --pick that names it."""
    numbers, runs = shown.run.numbers, [trial.run for trial in tried]
    places = [place for place, printed in enumerate(numbers) if printed.is_single]
    picks = {place: _pick_for(place, shown.run, runs) for place in places[-MOST_WEIGHED:]}
    found = {place: _picked(pick, runs) for place, pick in picks.items()}

    def importance(place: int) -> tuple[bool, bool, int]:
        does_change = len({printed.number for printed in found[place]}) > 1
        return numbers[place] is shown.answer, does_change, place

    # A pick that lands in a list on some other map would not work.
    usable = [place for place in picks if all(printed.is_single for printed in found[place])]
    kept = sorted(usable, key=importance)[-MOST_CHOICES:]
    return "\n".join(f"--pick {picks[place]:<4} {numbers[place]}" for place in sorted(kept))


def _pick_for(place: int, shown: Run, runs: Sequence[Run]) -> int:
    """Counted from whichever end finds it on more maps, since lists vary in length."""
    wanted = shown.numbers[place]
    from_the_end = place - len(shown.numbers)
    from_the_start = len(shown.open_to(1)) + from_the_end + 1

    def times_found(pick: int) -> int:
        return sum(
            each.is_single and each.wording == wanted.wording for each in _picked(pick, runs)
        )

    picks = [from_the_end, from_the_start] if from_the_start > 0 else [from_the_end]
    return max(picks, key=lambda pick: (times_found(pick), -abs(pick)))


def _picked(pick: int, runs: Sequence[Run]) -> list[Printed]:
    found = (Place.picked(pick).among(run.open_to(pick)) for run in runs)
    return [printed for printed in found if printed]
