"""Telling the reader's code from a library's, and finding what it refers to."""

import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import CodeType, FunctionType, MethodType
from typing import Any

_LIBRARIES = (
    "<frozen",
    str(Path(__file__).parents[1]),
    *map(sysconfig.get_path, ("stdlib", "purelib", "platlib")),
)


def is_readers(filename: str) -> bool:
    return not filename.startswith(_LIBRARIES)


def reached_from(start: object) -> Iterator[tuple[dict[str, Any], str, Any]]:
    """All that a function can use, through any others. A global comes with its scope and name."""
    waiting: list[tuple[dict[str, Any], str, Any]] = [({}, "", start)]
    seen = set()
    for scope, name, value in waiting:
        if id(value) in seen:
            continue
        seen.add(id(value))
        yield scope, name, value
        if isinstance(value, FunctionType) and is_readers(value.__code__.co_filename):
            names = _names_in(value.__code__) & value.__globals__.keys()
            waiting += [(value.__globals__, name, value.__globals__[name]) for name in names]
        waiting += [({}, "", part) for part in _parts_of(value)]


def _parts_of(value: object) -> Iterator[object]:
    if isinstance(value, FunctionType):
        yield from [*(value.__defaults__ or ()), *(value.__kwdefaults__ or {}).values()]
        yield from vars(value).values()
        for cell in value.__closure__ or ():
            with suppress(ValueError):  # It has no value yet.
                yield cell.cell_contents
    elif isinstance(value, partial):
        yield from (value.func, *value.args, *value.keywords.values())
    elif isinstance(value, MethodType):
        yield from (value.__func__, value.__self__)
    elif hasattr(type(value), "cache_info"):
        yield vars(value)["__wrapped__"]
    elif "__main__" in (type(value).__module__, isinstance(value, type) and value.__module__):
        yield from (type(value), *getattr(value, "__dict__", {}).values())


def _names_in(code: CodeType) -> set[str]:
    inner = (_names_in(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*inner)
