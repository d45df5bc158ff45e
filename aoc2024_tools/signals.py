"""Using signals, where the thread and the system allow it."""

import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


def gets_signals() -> bool:
    """Whether this thread receives signals and may set their handlers. Only the main one does."""
    return threading.current_thread() is threading.main_thread()


@contextmanager
def woken_after(seconds: float) -> Iterator[None]:
    """After `seconds`, keep interrupting any `sleep` or wait in the block, so that it can stop."""
    with ExitStack() as stack:
        if gets_signals() and hasattr(signal, "setitimer"):
            handler = signal.signal(signal.SIGALRM, lambda *_: None)
            stack.callback(signal.signal, signal.SIGALRM, handler)
            timer = signal.setitimer(signal.ITIMER_REAL, min(seconds, 1e8), 0.05)
            stack.callback(signal.setitimer, signal.ITIMER_REAL, *timer)
        yield
