"""Stepping through a notebook's own algorithm, which reports each step to a `watch` function."""

from collections.abc import Callable
from copy import copy
from functools import partial
from inspect import signature
from typing import Any

from helpers.guard.faults import Fault

MOST_STEPS = 20_000

Watch = Callable[..., None]


class TooManySteps(Fault):
    """Raised when an algorithm has more steps than a diagram can hold. It may be endless."""


def unwatched(*variables: object) -> None:
    """Do nothing. It is the default `watch`, for when no diagram is looking."""


def copies(*variables: object) -> tuple[Any, ...]:
    return tuple(map(copy, variables))


def steps_of(
    algorithm: Callable[..., object], *arguments: object, keep: Callable[..., Any] = copies
) -> list[Any]:
    """Run `algorithm(*arguments, watch=...)`, and list a copy of what it shows at each step.

    To keep less, give `keep`. It takes what `watch` is given, and returns what to keep of it.
    """
    steps: list[Any] = []
    # Not a closure, which would keep the steps alive in a traceback.
    algorithm(*arguments, watch=partial(_record, steps, keep))
    if not steps:
        raise Fault("The function never called `watch`, so there is nothing to step through.")
    return steps


def _record(steps: list[Any], keep: Callable[..., Any], *variables: object) -> None:
    """Add one step to `steps`, or raise if there are too many."""
    if not steps:
        _require_line(keep, variables)
    if len(steps) == MOST_STEPS:
        raise TooManySteps(
            f"The function has not finished after {MOST_STEPS:,} steps, too many to draw."
        )
    steps.append(keep(*variables))


def _require_line(keep: Callable[..., Any], variables: tuple[object, ...]) -> None:
    """Raise `Fault`, and quote the `watch` line that is needed, unless `keep` takes these."""
    try:
        signature(keep).bind(*variables)
    except TypeError:
        line = f"watch({', '.join(signature(keep).parameters)})"
        raise Fault(
            f"This diagram needs the `watch` line to be `{line}`. Change it, and run that cell."
        ) from None
