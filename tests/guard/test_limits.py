import subprocess
import sys
import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from helpers.guard import guarded
from helpers.guard.faults import Fault
from helpers.guard.limits import LIMITS, Limits, Stopped, limited
from helpers.live.watching import steps_of


@pytest.fixture(autouse=True)
def small_limits(monkeypatch):
    monkeypatch.setattr(LIMITS, "seconds", 0.2)


def spin():
    for _ in range(10**9):
        with suppress(Exception):
            pass


def test_a_runaway_is_stopped_on_any_thread_and_leaves_none_behind():
    before = threading.active_count()
    with pytest.raises(Fault, match=r"`spin`.* was stopped after 0.2 seconds"):
        guarded(spin)
    with ThreadPoolExecutor(1) as pool, pytest.raises(Fault, match="was stopped"):
        pool.submit(guarded, spin).result()
    assert threading.active_count() == before


def test_a_bare_except_is_stopped_again():
    caught = []

    def stubborn():
        try:
            spin()
        except:  # noqa: E722
            caught.append("once")
        for _ in range(10**8):
            pass

    with pytest.raises(Fault, match="`stubborn`.* was stopped"):  # noqa: RUF043
        guarded(stubborn)
    assert caught == ["once"]


def test_memory_is_limited_too(monkeypatch):
    monkeypatch.setattr(LIMITS, "seconds", 60)
    monkeypatch.setattr(LIMITS, "mebibytes", 20)
    with pytest.raises(Fault, match="after taking 20 MiB"):
        guarded(lambda: [b"x" * 2**12 + bytes(n % 2) for n in range(2**18)])


def test_waiting_counts_only_by_the_wall_clock():
    assert guarded(lambda: time.sleep(0.5)) is None
    with pytest.raises(Stopped):
        limited(lambda: [time.sleep(0.1) for _ in range(100)], Limits(0.1, clock=time.monotonic))


def test_a_stop_that_meets_the_end_of_the_call_never_lands_after_it(monkeypatch):
    monkeypatch.setattr("helpers.guard.limits.BETWEEN_LOOKS", 1e-4)
    stops, before = 0, threading.active_count()
    for size in range(0, 40_000, 200):
        try:
            limited(lambda size=size: [time.sleep(0) for _ in range(size // 2000)], Limits(-1))
        except Stopped:
            stops += 1
        time.sleep(0.001)
    assert (stops > 0, threading.active_count()) == (True, before)


RACE = """
import gc, time
from helpers.guard import guarded

def descend(depth):
    return descend(depth - 1) if depth else 0

gc.set_threshold(10)
gc.callbacks.append(lambda *_: time.sleep(1e-4))
guarded(lambda: [descend(40) for _ in range(100_000)])
"""


def test_no_thread_looks_at_anothers_frames():
    audit = (
        "import os, sys; sys.addaudithook(lambda e, _: e == 'sys._current_frames' and os._exit(9))"
    )
    assert subprocess.run([sys.executable, "-c", audit + RACE]).returncode == 0


def test_a_failure_is_placed_in_the_readers_line():
    def halve(number):
        return int(number) // 2

    with pytest.raises(Fault, match=r"`halve` failed at line \d+, `return int.*ValueError"):
        guarded(lambda: halve("x"))


def test_what_a_runaway_made_is_let_go(monkeypatch):
    trims, made = [], []
    guarded(int)
    monkeypatch.setattr("psutil.heap_trim", lambda: trims.append(made[0]()), raising=False)

    class Large:
        def __copy__(self):
            return self

    def hoard():
        kept = [Large()]
        made.append(weakref.ref(kept[0]))
        steps_of(lambda watch: watch(kept.pop()) or spin())

    with pytest.raises(Fault) as _held:
        guarded(hoard)
    guarded(int)
    assert trims == [None]
