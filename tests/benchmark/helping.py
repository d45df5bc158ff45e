"""How long a reader waits to hear why an answer is wrong. Nothing matches, so all is tried."""

from contextlib import suppress
from functools import partial
from statistics import median

from helpers import InputError, diagnose
from helpers.generate import generate

from .measuring import seconds, table, written

ONE_ROW = "a" * 200 + "." * 56 + "\n" + ("." * 256 + "\n") * 255


def ask(*arguments, **options):
    with suppress(InputError):
        diagnose(*arguments, 10**12, **options)


def report(arguments):
    row = table("Why is my answer wrong?", "Day", "Map", "Part 1", "Part 2")
    cases = [(day, "puzzle-sized", path, {}) for day, path in arguments.maps.items()]
    cases += [
        (8, "200 antennas in a row, literal rule", ONE_ROW, {"rule": "literal"}),
        (10, "256 a side", generate(10, 256), {}),
        (20, "2,047 a side", generate(20, 2047), {}),
    ]
    for day, name, source, options in cases:
        calls = [partial(ask, day, source, part, **options) for part in (1, 2)]
        row(day, name, *(written(median(seconds(call) for _ in range(3))) for call in calls))
