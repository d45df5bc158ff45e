"""Running an export's kernels so that Ctrl-C or SIGTERM stops them all, at any moment."""

import asyncio
import signal
from collections.abc import Coroutine
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from typing import Any, TypeVar

from aoc2024_tools.signals import gets_signals

T = TypeVar("T")
LONGEST_WAIT = 0.1  # seconds. On Windows, Ctrl-C does not interrupt a wait.


def run_to_end(work: Coroutine[Any, Any, T]) -> T:
    """Run a coroutine, and return its result. A signal cancels it, and raises `KeyboardInterrupt`.

    It runs on another thread, where nbclient cannot take the signals over to stop just one kernel.
    """
    started: Future[asyncio.Task[Any]] = Future()

    async def start() -> T:
        started.set_result(task := asyncio.create_task(work))
        return await task

    def cancel() -> None:
        task = started.result()
        with suppress(RuntimeError):  # It has ended, and its loop is closed.
            task.get_loop().call_soon_threadsafe(task.cancel)

    with ExitStack() as stack:
        if gets_signals():
            theirs = signal.signal(signal.SIGTERM, signal.default_int_handler)
            stack.callback(signal.signal, signal.SIGTERM, theirs)
        outcome = stack.enter_context(ThreadPoolExecutor(1)).submit(asyncio.run, start())
        stack.callback(cancel)  # before the executor waits for its thread
        while not outcome.done():
            wait([outcome], LONGEST_WAIT)
        return outcome.result()
