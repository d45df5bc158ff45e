import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from helpers.errors import Fault
from helpers.guard.limits import LIMITS, Limits, Stopped, guarded, limited
from helpers.live.watching import steps_of


@pytest.fixture(autouse=True)
def small_limits(monkeypatch):
    monkeypatch.setattr(LIMITS, "seconds", 0.2)


def spin():
    for _ in range(10**9):
        with suppress(Exception):
            pass


def under_guard(function):
    with guarded():
        return function()


def test_a_runaway_is_stopped_on_any_thread_and_leaves_none_behind():
    before = threading.active_count()
    with pytest.raises(Fault, match=r"`spin`.* was stopped after 0.2 seconds"):
        under_guard(spin)
    with ThreadPoolExecutor(1) as pool, pytest.raises(Fault, match="was stopped"):
        pool.submit(under_guard, spin).result()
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
        under_guard(stubborn)
    assert caught == ["once"]


def test_another_threads_output_is_not_capped(capsys):
    with guarded(), ThreadPoolExecutor(1) as pool:
        print("mine\n" * 999)
        pool.submit(print, "theirs\n" * 999).result()
    printed = capsys.readouterr().out
    assert (printed.count("mine"), printed.count("theirs")) == (0, 999)


def test_memory_is_limited_too(monkeypatch):
    monkeypatch.setattr(LIMITS, "seconds", 60)
    monkeypatch.setattr(LIMITS, "mebibytes", 20)
    with pytest.raises(Fault, match="after taking 20 MiB"):
        under_guard(lambda: [b"x" * 2**12 + bytes(n % 2) for n in range(2**18)])


def test_waiting_counts_only_by_the_wall_clock():
    assert under_guard(lambda: time.sleep(0.5)) is None
    with pytest.raises(Stopped), limited(Limits(0.1, is_wall_time=True)):  # noqa: PT012
        for _ in range(100):
            time.sleep(0.1)


def test_an_inner_limit_takes_over():
    def work():
        with limited(Limits(60)):
            return busy_until(time.process_time() + 0.6)

    def busy_until(end):
        while time.process_time() < end:
            pass
        return "done"

    assert under_guard(work) == "done"


def test_a_failure_is_placed_in_the_readers_line():
    def halve(number):
        return int(number) // 2

    with pytest.raises(Fault, match=r"`halve` failed at line \d+, `return int.*ValueError"):
        under_guard(lambda: halve("x"))


def test_what_a_runaway_made_is_let_go(monkeypatch):
    trims, made = [], []
    under_guard(int)
    monkeypatch.setattr("psutil.heap_trim", lambda: trims.append(made[0]()), raising=False)

    class Large:
        def __copy__(self):
            return self

    def hoard():
        kept = [Large()]
        made.append(weakref.ref(kept[0]))
        steps_of(lambda watch: watch(kept.pop()) or spin())

    with pytest.raises(Fault) as _held:
        under_guard(hoard)
    under_guard(int)
    assert trims == [None]
