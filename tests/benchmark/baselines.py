"""The engines' rivals: the notebooks' own plain Python, and NumPy slices for day 20."""

import numpy as np

from helpers.day20 import engine as race
from helpers.days import get_day
from helpers.reading import read

from ..pictures import notebook

_BOTH_PARTS = {
    8: "len(antinodes(rows, 1)), len(antinodes(rows, 2))",
    10: "answers(parse(rows))",
    20: "tuple(count_cheats(parse(rows), length) for length in (2, 20))",
}


def plain_python(day):
    """The notebook's own functions, as a function of the map's text."""
    both_parts = eval(f"lambda rows: ({_BOTH_PARTS[day]})", notebook(day)[0])
    return lambda text: both_parts(text.split())


def numpy_slices(text):
    """After the engine's compiled searches, one comparison of shifted grids for each offset."""
    course = race.measure(read(get_day(20), text).grid)
    (height, width), on_track = course.to_end.shape, course.to_end >= 0
    kind = np.int16 if on_track.sum() < 30_000 else np.int32
    never = np.iinfo(kind).max
    budget = np.where(on_track, course.best - course.from_start - 100, -1).astype(kind)
    to_end = np.pad(
        np.where(on_track, course.to_end, never).astype(kind), 20, constant_values=never
    )
    allowed, counts = [budget - length for length in range(21)], [0] * 21
    for down in range(-20, 21):
        for right in range(abs(down) - 20, 21 - abs(down)):
            landing = to_end[20 + down : 20 + down + height, 20 + right : 20 + right + width]
            length = abs(down) + abs(right)
            counts[length] += int(np.count_nonzero(landing <= allowed[length]))
    return sum(counts[:3]), sum(counts)
