"""Seeded maps that resemble real puzzle inputs. Run this module to rewrite the shipped ones."""

import random

from helpers.days import NUMBERS, get_day
from helpers.errors import MAX_SIDE, InputError
from helpers.privacy import note_generated
from helpers.reading.shipped import shipped_map


def generate(day: int, size: int | None = None, seed: int = 2024) -> str:
    """Return the text of a random square map, `size` cells a side or as large as a real input."""
    puzzle = get_day(day)
    size = puzzle.side if size is None else size
    if not 5 <= size <= MAX_SIDE:
        raise InputError(f"The size must be from 5 to {MAX_SIDE:,}, not {size}.")
    text = "".join("".join(row) + "\n" for row in puzzle.generate(size, random.Random(seed)))
    note_generated(text)
    return text


if __name__ == "__main__":
    for number in NUMBERS:
        shipped_map(number).write_text(generate(number), newline="\n")
