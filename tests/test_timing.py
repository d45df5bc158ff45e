import sys

from helpers.timing import lines_run


def total(count):
    return sum([2 * number for number in range(count)])


def test_a_debuggers_own_settrace_is_not_counted(monkeypatch):
    plain, settrace = lines_run(total, 100), sys.settrace

    def as_a_debugger_wraps_it(tracer):
        total(50)
        settrace(tracer)
        total(50)

    monkeypatch.setattr(sys, "settrace", as_a_debugger_wraps_it)
    assert lines_run(total, 100) == plain > 100
