"""Where signals can be handled."""

import threading


def gets_signals() -> bool:
    """Only the main thread does, and no other may set a handler."""
    return threading.current_thread() is threading.main_thread()
