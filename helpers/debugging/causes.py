"""Naming the known mistake that a program makes, only after trying to prove that guess wrong."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..core.errors import InputError
from ..core.grids import Grid
from .diagnosis import Suspect, all_suspects, limit_passed
from .trials import Trial, Trials

MOST_TESTS = 3  # further runs


class Causes(NamedTuple):
    suspects: Sequence[Suspect] = ()
    maps: int = 0  # on which each gives the program's number

    def also_on(self, trials: Trials, trial: Trial | None) -> "Causes":
        """Without a number from that run, nothing is confirmed."""
        if trial is None or trial.got is None:
            return Causes()
        count = trials.book.imitator(trial.grid, trials.part, **trials.options)
        kept = [suspect for suspect in self.suspects if count(**suspect.switches) == trial.got]
        return Causes(kept, self.maps + 1)

    def one_of_each(self) -> list[Suspect]:
        """A mistake may fit in several of its forms."""
        return list({suspect.joined("name"): suspect for suspect in self.suspects}.values())


def find_causes(trials: Trials, tried: Sequence[Trial], others: Iterable[Grid]) -> Causes:
    """Those that fit every run, and then the map among `others` where each does the most harm."""
    with suppress(InputError):  # A mistake that is too much work gives no evidence either way.
        causes = _fitting(trials, [trial for trial in tried if trial.answer])
        untried = list(others) if causes.suspects else []
        for suspect in causes.one_of_each()[:MOST_TESTS]:
            if suspect in causes.suspects:
                harms = [_harm(trials, suspect, grid) for grid in untried]
                worst = untried.pop(harms.index(max(harms)))
                causes = causes.also_on(trials, trials.extra(worst))
        return causes
    return Causes()


def _fitting(trials: Trials, answered: Sequence[Trial]) -> Causes:
    if any(limit_passed(trials.day, trial.grid) for trial in answered):
        return Causes()
    solvers = [
        (trials.book.imitator(trial.grid, trials.part, **trials.options), trial.got)
        for trial in sorted(answered, key=lambda trial: not trial.error)
    ]
    found: list[Suspect] = []
    for suspect in all_suspects(trials.day, trials.part, is_found=found.__len__):
        if all(count(**suspect.switches) == got for count, got in solvers):
            found.append(suspect)
    return Causes(found, len(answered))


def _harm(trials: Trials, suspect: Suspect, grid: Grid) -> int:
    count = trials.book.imitator(grid, trials.part, **trials.options)
    return abs(count(**suspect.switches) - count())
