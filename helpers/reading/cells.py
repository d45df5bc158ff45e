"""From rows to a grid, checking that each cell is one that the day allows."""

import re

from helpers.days import Day
from helpers.errors import InputError
from helpers.grids import Grid, from_rows
from helpers.reading.damage import not_square, other_day
from helpers.reading.rows import Row, check_shape


def checked_grid(day: Day, rows: list[Row]) -> Grid:
    _check_characters(day, rows)
    check_shape(rows)
    grid = from_rows([row.cells for row in rows])
    for letter, role in day.marks.items():
        grid[grid == ord(letter.lower())] = ord(letter)
        found = (grid == ord(letter)).ravel().nonzero()[0]
        if len(found) == 0:
            raise InputError(
                f"There is no {role} {letter} in lines {rows[0].number} to {rows[-1].number}. "
                + (_likely_cause(day, rows) or "Mark one, or copy the whole map again.")
            )
        if len(found) > 1:
            first = found[0] // grid.shape[1]
            second, cell = divmod(int(found[1]), grid.shape[1])
            problem = f"a second {role} {letter}, after the one in line {rows[first].number}."
            cause = not_square(day, grid) or f"Keep one map, with one {letter}."
            raise rows[second].refusal(cell, f"{problem} {cause}")
    return grid


def _check_characters(day: Day, rows: list[Row]) -> None:
    allowed = day.alphabet + "".join(day.marks).lower()
    cells = re.compile(f"[{re.escape(allowed)}]*")
    if cells.fullmatch("".join(row.cells for row in rows)):
        return
    for row in rows:
        if rest := row.cells.lstrip(allowed):
            problem = f"{rest[0]!a} is not allowed. Day {day.number} takes {day.alphabet_in_words}."
            cause = _likely_cause(day, rows) or "Copy the map again, and nothing else."
            raise row.refusal(len(row.cells) - len(rest), f"{problem} {cause}")


def _likely_cause(day: Day, rows: list[Row]) -> str | None:
    """Guess, in a sentence, why a map was refused. None means no guess."""
    cells = [row.cells for row in rows]
    if len(cells) < 2 or len(set(map(len, cells))) > 1 or not all(map(str.isascii, cells)):
        return None
    grid = from_rows(cells)
    return other_day(day, grid) or day.damage(grid) or not_square(day, grid)
