"""Two ways to find a small part of a list that still fails a test."""

from bisect import bisect_left
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
Fails = Callable[[list[T]], bool]


def narrow(items: list[T], fails: Fails[T]) -> list[T]:
    """Binary search for a short run of the items: first from the back, then from the front."""
    sizes = range(1, len(items))
    head = items[: 1 + bisect_left(sizes, True, key=lambda size: fails(items[:size]))]
    sizes = range(1, len(head))
    return head[-1 - bisect_left(sizes, True, key=lambda size: fails(head[-size:])) :]


def prune(items: list[T], fails: Fails[T]) -> list[T]:
    """Delta debugging: try dropping halves, then quarters, and at last single items."""
    size = len(items)
    while size > 1:
        size, first = (min(size, len(items)) + 1) // 2, 0
        while first < len(items):
            rest = items[:first] + items[first + size :]
            if rest and fails(rest):
                items = rest
            else:
                first += size
    return items
