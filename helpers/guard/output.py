"""Capping, keeping or hiding what a reader's code prints and displays."""

import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from io import StringIO
from typing import Any

from helpers.kernel import kernel_shell

MOST_LINES, LINE_WIDTH = 100, 100
LINES_FOR_A_PICTURE = 10
DROPPED = "\n(Your code showed more than this, and the rest was dropped.)\n"

Method = Callable[..., Any]
_REPLACING = threading.Lock()


class _Interceptor:
    """A stand-in for a method, which sends one thread's calls to a handler instead."""

    def __init__(self, method: Method, handler: Method) -> None:
        self.method, self.handler = method, handler
        self.thread: int | None = threading.get_ident()

    def __call__(self, *args: Any, **kwargs: Any) -> object:
        if threading.get_ident() == self.thread:
            return self.handler(self.method, *args, **kwargs)
        return self.method(*args, **kwargs)


@contextmanager
def intercepted(owner: object, name: str, handler: Method) -> Iterator[None]:
    """Within the block, send this thread's calls of `owner.name` to `handler(method, ...)`.

    Other threads are not affected, and may intercept the same method meanwhile.
    """
    with _REPLACING:
        interceptor = _Interceptor(getattr(owner, name), handler)
        setattr(owner, name, interceptor)
    try:
        yield
    finally:
        interceptor.thread = None
        with _REPLACING:
            while isinstance(last := getattr(owner, name), _Interceptor) and last.thread is None:
                setattr(owner, name, last.method)


@contextmanager
def printing_intercepted(handler: Callable[[Method, str], int]) -> Iterator[None]:
    with ExitStack() as stack:
        for stream in {sys.stdout, sys.stderr} - {None}:
            stack.enter_context(intercepted(stream, "write", handler))
        yield


class _Cap:
    def __init__(self) -> None:
        self._lines_left: float = MOST_LINES
        self._write = sys.stdout.write if sys.stdout else len

    def write(self, write: Method, text: str) -> int:
        if self._lines_left >= 0:
            room = int(self._lines_left)
            lines = text[: (room + 1) * LINE_WIDTH].splitlines(keepends=True)
            write("".join(lines[: room + 1]))
            self._spend(max(text.count("\n"), len(text) / LINE_WIDTH))
        return len(text)

    def publish(self, publish: Method, data: Mapping[str, Any], *args: Any, **kwargs: Any) -> None:
        if kwargs.get("update"):  # It takes the place of an earlier output.
            publish(data, *args, **kwargs)
        elif self._lines_left >= 0:
            publish(data, *args, **kwargs)
            is_picture = any(kind.startswith("image/") for kind in data)
            self._spend(LINES_FOR_A_PICTURE if is_picture else 1 + len(str(data)) / LINE_WIDTH)

    def _spend(self, lines: float) -> None:
        self._lines_left -= lines
        if self._lines_left < 0:
            self._write(DROPPED)


@contextmanager
def capped_output() -> Iterator[None]:
    """Drop what this thread prints and displays in the block, after about 100 lines."""
    cap = _Cap()
    with ExitStack() as stack:
        stack.enter_context(printing_intercepted(cap.write))
        if shell := kernel_shell():
            stack.enter_context(intercepted(shell.display_pub, "publish", cap.publish))
        yield


@contextmanager
def printing_kept(text: StringIO) -> Iterator[None]:
    """Write what this thread prints in the block to `text` instead, up to the cap."""
    with printing_intercepted(lambda _write, part: text.write(part)), capped_output():
        yield


@contextmanager
def no_output() -> Iterator[None]:
    with ExitStack() as stack:
        stack.enter_context(printing_intercepted(lambda _write, text: len(text)))
        if shell := kernel_shell():
            stack.enter_context(intercepted(shell.display_pub, "publish", lambda *_, **__: None))
        yield
