"""Stepping through a notebook's own algorithm, which reports each step to a `watch` function."""

from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Any

from helpers.guard.faults import Fault

MOST_STEPS = 20_000

Watch = Callable[..., None]


class TooManySteps(Fault):
    """Raised when an algorithm has more steps than a diagram can hold. It may be endless."""


def unwatched(*variables: object) -> None:
    """Do nothing. It is the default `watch`, for when no diagram is looking."""


def steps_of(algorithm: Callable[..., object], *arguments: object) -> list[tuple[Any, ...]]:
    """Run `algorithm(*arguments, watch=...)`, and keep a copy of all that it shows to `watch`."""
    steps: list[tuple[Any, ...]] = []
    # Not a closure, which would keep the steps alive in a traceback.
    algorithm(*arguments, watch=partial(_keep, steps))
    if not steps:
        raise Fault("The function never called `watch`, so there is nothing to step through.")
    return steps


def _keep(steps: list[tuple[Any, ...]], *variables: object) -> None:
    """Record one step: add a copy of the variables to `steps`, or raise if there are too many."""
    if len(steps) == MOST_STEPS:
        raise TooManySteps(
            f"The function has not finished after {MOST_STEPS:,} steps, too many to draw."
        )
    steps.append(tuple(map(copy, variables)))
