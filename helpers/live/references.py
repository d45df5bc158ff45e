"""What a reader's function refers to, so that a diagram can tell when that has changed."""

import dis
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache, partial
from types import CodeType, FunctionType, MappingProxyType, MethodType
from typing import Any, NamedTuple

from helpers.guard.faults import is_readers

_GLOBAL_LOADS = "LOAD_GLOBAL", "LOAD_NAME"


class Binding(NamedTuple):
    """A value, and the global name by which it was reached, if any."""

    value: Any
    name: str = ""
    scope: Mapping[str, Any] = MappingProxyType({})


def names_behind(*things: object) -> list[Binding]:
    """List the notebook's variables that hold these things, or that their functions use."""
    reached = [binding for thing in things for binding in reached_from(thing)]
    bindings = [binding for binding in reached if binding.name]
    nameless = (binding.value for binding in reached if not binding.name)
    # Python shares small numbers and strings, so another name for one is only a coincidence.
    wanted = {id(value) for value in nameless if not isinstance(value, int | str | None)}
    functions = filter(_is_readers_function, (binding.value for binding in reached))
    for scope in {id(each.__globals__): each.__globals__ for each in functions}.values():
        for name, value in scope.items():
            if id(value) in wanted and not name.startswith("_"):
                bindings.append(Binding(value, name, scope))
    return bindings


def names_used_by(function: object) -> list[Binding]:
    """List the notebook's variables that a function uses, other than its own name.

    A copy of its cell takes that name over, which should not fade this diagram.
    """
    return [binding for binding in names_behind(function) if binding.value is not function]


def changed(bindings: list[Binding]) -> list[str]:
    """Name the variables whose values now differ. A function redefined as it was is the same."""
    return sorted({name for old, name, scope in bindings if not _is_same(old, scope.get(name))})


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
    """Yield every value that `start` refers to, directly or through other functions."""
    waiting, seen = deque([Binding(start)]), set()
    while waiting:
        yield (binding := waiting.popleft())
        value = binding.value
        if id(value) in seen:
            continue
        seen.add(id(value))
        if _is_readers_function(value):
            scope = value.__globals__
            names = _globals_in(value.__code__) & scope.keys()
            waiting += [Binding(scope[name], name, scope) for name in names]
        waiting += map(Binding, _parts_of(value))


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
    elif _is_from_a_notebook(value):
        yield from (type(value), *getattr(value, "__dict__", {}).values())


def _is_from_a_notebook(value: object) -> bool:
    """Whether this is a class that a cell defined, or an instance of one."""
    its_class = value if isinstance(value, type) else type(value)
    return its_class.__module__ == "__main__"


@lru_cache(maxsize=1024)
def _globals_in(code: CodeType) -> set[str]:
    """Return the global names that the code loads. `co_names` has attributes' names too."""
    loads = (step for step in dis.get_instructions(code) if step.opname in _GLOBAL_LOADS)
    inner = (_globals_in(each) for each in code.co_consts if isinstance(each, CodeType))
    return {step.argval for step in loads}.union(*inner)
