"""Stepping through a notebook's own algorithm, which reports each step to a `watch` function."""

from collections.abc import Callable
from copy import copy
from typing import Any

from ..core.errors import InputError

MOST_STEPS = 20_000

Watch = Callable[..., None]


def unwatched(*variables: object) -> None:
    """The `watch` to use when no diagram is looking."""


def steps_of(algorithm: Callable[..., object], *arguments: object) -> list[tuple[Any, ...]]:
    """Run `algorithm(*arguments, watch=...)`, and keep a copy of all that it shows to `watch`."""
    steps: list[tuple[Any, ...]] = []

    def watch(*variables: object) -> None:
        if len(steps) == MOST_STEPS:
            raise InputError(f"The function has not finished after {MOST_STEPS:,} steps.")
        steps.append(tuple(map(copy, variables)))

    algorithm(*arguments, watch=watch)
    if not steps:
        raise InputError("The function never called `watch`, so there is nothing to step through.")
    return steps
