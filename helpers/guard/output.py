"""Letting the reader's code show a little while we run it, and never a flood."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO

from helpers.kernel import kernel_shell

MOST_LINES, LINE_WIDTH = 100, 100
DROPPED = "\n(Your code showed more than this, and the rest was dropped.)\n"


class _Capped:
    def __init__(self, stream: TextIO, admits: Callable[[str], bool]) -> None:
        self._stream, self._admits = stream, admits

    def write(self, text: str) -> int:
        return self._stream.write(text) if self._admits(text) else len(text)

    def __getattr__(self, name: str) -> Any:  # noqa: ANN401
        return getattr(self._stream, name)


@contextmanager
def capped_output() -> Iterator[None]:
    """It applies to this thread's `print` and `display`. A cell may be running on another."""
    thread: int | None = threading.get_ident()
    room, stdout = MOST_LINES * LINE_WIDTH, sys.stdout

    def admits(text: str) -> bool:
        nonlocal room
        if threading.get_ident() != thread:
            return True
        had_room = room >= 0
        room -= len(text) + LINE_WIDTH * text.count("\n")
        if had_room and room < 0:
            stdout.write(DROPPED)
        return room >= 0

    def sift(message: dict[str, Any]) -> dict[str, Any] | None:
        return message if admits(f"{message['content']}\n") else None

    with ExitStack() as stack:
        stack.enter_context(redirect_stdout(_Capped(sys.stdout, admits)))
        stack.enter_context(redirect_stderr(_Capped(sys.stderr, admits)))
        if shell := kernel_shell():
            shell.display_pub.register_hook(sift)
            stack.callback(shell.display_pub.unregister_hook, sift)
        try:
            yield
        finally:
            thread = None  # Whatever has kept hold of these streams may now write freely.
