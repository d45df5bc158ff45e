"""Telling the reader's code from a library's, and finding what it refers to."""

import os
import sysconfig
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import CodeType, FunctionType, MethodType
from typing import Any

Binding = tuple[dict[str, Any], str, Any]  # a scope, a name in it, and what that stood for
_PYTHONS_OWN = "<frozen", "<string>", sysconfig.get_path("stdlib")
_OURS = str(Path(__file__).parents[1]) + os.sep


def is_ours(filename: str) -> bool:
    return filename.startswith(_OURS)


def is_readers(filename: str) -> bool:
    is_installed = "site-packages" in filename or "dist-packages" in filename
    return not (is_installed or is_ours(filename) or filename.startswith(_PYTHONS_OWN))


def names_behind(*things: object) -> list[Binding]:
    """The reader's names for these things, and all that their functions refer to."""
    reached = [each for thing in things for each in reached_from(thing)]
    scopes = {id(v.__globals__): v.__globals__ for *_, v in reached if _is_readers_function(v)}
    given = {id(v) for _, name, v in reached if not name and not isinstance(v, int | str | None)}
    return [each for each in reached if each[1]] + [
        (scope, name, value)
        for scope in scopes.values()
        for name, value in scope.items()
        if id(value) in given and not name.startswith("_")
    ]


def changed(bindings: list[Binding]) -> list[str]:
    """Running a cell again as it was changes nothing."""
    return sorted({name for scope, name, old in bindings if not _is_same(old, scope.get(name))})


def _is_same(old: Any, new: Any) -> bool:  # noqa: ANN401
    if isinstance(old, FunctionType) and isinstance(new, FunctionType):
        return old.__code__ == new.__code__ and _is_same(old.__defaults__, new.__defaults__)
    if hasattr(old, "_fields") and isinstance(old, type) and isinstance(new, type):
        return old.__doc__ == new.__doc__  # A named tuple lists its fields there.
    with suppress(ValueError):  # as from two arrays
        return old is new or bool(old == new)
    return False


def _is_readers_function(value: object) -> bool:
    return isinstance(value, FunctionType) and is_readers(value.__code__.co_filename)


def reached_from(start: object) -> Iterator[Binding]:
    """All that a function can use, through any others. A global comes with its scope and name."""
    waiting: deque[Binding] = deque([({}, "", start)])
    seen = set()
    while waiting:
        scope, name, value = waiting.popleft()
        if id(value) in seen:
            continue
        seen.add(id(value))
        yield scope, name, value
        if _is_readers_function(value):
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
    elif isinstance(value, list) and all(map(callable, value)):
        yield from value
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
