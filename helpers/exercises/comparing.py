"""How a reader's answer, in any ordinary shape, differs from a referee's."""

import reprlib
from collections import Counter
from collections.abc import Collection, Mapping, Set
from numbers import Number
from typing import Any, NamedTuple

import numpy as np

from helpers.errors import excerpt

_SHAPES = {Set: "a set", Mapping: "a dictionary", tuple: "a tuple", Number: "a number"}


class Comparison(NamedTuple):
    difference: str  # a sentence, or nothing if they agree
    both: tuple[Any, Any] | None = None  # in one shape, if a picture of them could show it


def compare(got: Any, wanted: Any, allows_repeats: bool) -> Comparison:  # noqa: ANN401
    try:
        if isinstance(wanted, Set):
            return _compare_sets(got, wanted, allows_repeats)
        if isinstance(wanted, Mapping):
            return _compare_mappings(got, wanted)
        if _kind(got) != _kind(wanted):
            raise TypeError
    except (TypeError, ValueError):
        shape = next(
            (words for kind, words in _SHAPES.items() if isinstance(wanted, kind)), "another kind"
        )
        is_empty = isinstance(wanted, Collection) and not len(wanted)
        example = "which for this case is empty" if is_empty else f"such as {_short(wanted)}"
        return Comparison(f"It gives {_short(got)}, but {shape} is wanted, {example}.")
    if _plain(got) == _plain(wanted):
        return Comparison("", (got, wanted))
    return Comparison(f"It gives {_short(got)}, and the referee {_short(wanted)}.", (got, wanted))


def _compare_sets(got: Collection[Any], wanted: Set[Any], allows_repeats: bool) -> Comparison:
    times = Counter(map(_plain, got))
    if isinstance(got, str) or (wanted and set(map(_kind, times)) - set(map(_kind, wanted))):
        raise TypeError
    theirs = set(times)
    faults = {"lacks": wanted - theirs, "should not have": theirs - wanted}
    if said := [f"{verb} {_short(items)}" for verb, items in faults.items() if items]:
        return Comparison(f"It {' and '.join(said)}.", (theirs, wanted))
    if not allows_repeats and (repeats := {item for item in times if times[item] > 1}):
        return Comparison(f"It repeats {_short(repeats)}. Each should be there just once.")
    return Comparison("", (theirs, wanted))


def _compare_mappings(got: Any, wanted: Mapping[Any, Any]) -> Comparison:  # noqa: ANN401
    theirs = {key: _plain(value) for key, value in dict(got).items()}
    if hasattr(got, "__missing__"):  # In a Counter or a defaultdict, 0 is the same as nothing.
        theirs = {key: value for key, value in theirs.items() if value != 0}
        theirs = dict.fromkeys(wanted, 0) | theirs
    if theirs and wanted and set(map(_kind, theirs)).isdisjoint(map(_kind, wanted)):
        raise TypeError
    for key in (*wanted, *theirs):
        if theirs.get(key) != _plain(wanted.get(key)):
            has = _short(theirs[key]) if key in theirs else "nothing"
            right = _short(wanted[key]) if key in wanted else "nothing"
            text = f"It has {has} for {_short(key)}, and the referee {right}."
            return Comparison(text, (theirs, wanted))
    return Comparison("", (theirs, wanted))


def _short(value: object) -> str:
    """Write one of a verdict's two values, with its sets in order, and cut short."""
    return excerpt(reprlib.repr(value), sharing=2)


def _plain(value: object) -> object:
    """Turn lists and NumPy's arrays into tuples, and NumPy's numbers into Python's."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    return tuple(map(_plain, value)) if isinstance(value, list | tuple) else value


def _kind(value: object) -> type:
    value = _plain(value)
    return Number if isinstance(value, Number) else type(value)
