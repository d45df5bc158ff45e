"""From rows to a grid, checking that each cell is one that the day allows."""

import re
import unicodedata

from helpers.days import Day
from helpers.errors import InputError
from helpers.grids import Grid, from_rows
from helpers.reading.damage import not_square, other_day
from helpers.reading.decoding import decode
from helpers.reading.rows import Row, check_widths, split_rows


def checked_grid(day: Day, content: str | bytes) -> Grid:
    capitals = {ord(mark.lower()): mark for mark in day.marks}
    rows = [
        row._replace(text=row.text.translate(capitals), cells=row.cells.translate(capitals))
        for row in split_rows(decode(content))
    ]
    stray = re.compile(f"[^{re.escape(day.alphabet)}]")
    for row in rows:
        if match := stray.search(row.cells):
            raise InputError(
                f"{row.place(match.start())}: {_describe(match.group())} is not allowed. "
                f"Day {day.number} takes {day.alphabet_in_words}. "
                + (_likely_cause(day, rows) or "Correct it, or copy the map again.")
            )
    check_widths(rows)
    _check_marks(day, rows)
    return from_rows([row.cells for row in rows])


def _check_marks(day: Day, rows: list[Row]) -> None:
    for letter, role in day.marks.items():
        found = ((row, match.start()) for row in rows for match in re.finditer(letter, row.cells))
        first, second = next(found, None), next(found, None)
        if first is None:
            raise InputError(
                f"There is no {role} {letter} in lines {rows[0].line} to {rows[-1].line}. "
                + (_likely_cause(day, rows) or "Mark one, or copy the whole map again.")
            )
        if second is not None:
            raise InputError(
                f"{Row.place(*second)}: a second {role} {letter}, after the one at "
                f"{Row.place(*first).lower()}. Keep one map, with one {letter}."
            )


def _describe(character: str) -> str:
    if character == "\ufffd":
        return "a byte that is not ASCII or valid Unicode"
    if character.isascii():
        return repr(character)
    name = unicodedata.name(character, "unnamed")
    return f"the non-ASCII character U+{ord(character):04X} ({name})"


def _likely_cause(day: Day, rows: list[Row]) -> str | None:
    """What a refused map seems to be."""
    cells = [row.cells for row in rows]
    if len({len(row) for row in cells}) > 1 or not all(row.isascii() for row in cells):
        return None
    grid = from_rows(cells)
    if other := other_day(day, grid):
        return f"This looks like a day {other} map: open it as day {other}."
    return day.damage(grid) or not_square(day, grid)
