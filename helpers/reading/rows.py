"""From text to the rows of a map, each knowing the line that it stood on in the reader's editor."""

import re
from itertools import islice, pairwise
from typing import NamedTuple

from helpers.errors import MAX_SIDE, InputError
from helpers.grids import usual_width, wrong_width
from helpers.reading.damage import lost_line_ends

_FENCE = re.compile(r"(`{3,}+|~{3,}+)\s*+[\w-]*")
_SEPARATED = re.compile(r"[^\s,;](?:(?:\s*+[,;]\s*+|\s++)[^\s,;])++\s*+[,;]?")
_MISSING_CELL = re.compile(r"^\s*+[,;]|[,;]\s*+[,;]|\S\t\t(?=\s*+\S)")
_CELL = re.compile(r"[^\s,;]")
QUOTED_BEFORE, QUOTED_AFTER = 30, 50  # characters of a long line, round the place


class Row(NamedTuple):
    number: int  # of its line, from 1
    line: str
    cells: str  # the line, less the white space round it and any separators

    def refusal(self, cell: int, problem: str) -> InputError:
        """Make an error about one cell of this row, or about its end if it has no such cell."""
        if cell >= len(self.cells):
            column = len(self.line.rstrip())
        elif self.cells == self.line.strip():
            column = self.line.index(self.cells) + cell
        else:
            column = next(islice(_CELL.finditer(self.line), cell, None)).start()
        return self.refusal_at(column, problem)

    def refusal_at(self, column: int, problem: str) -> InputError:
        """Make an error that gives the problem, its line and column, and the text around it."""
        first, last = max(0, column - QUOTED_BEFORE), column + QUOTED_AFTER
        before = "..." if first > 0 else ""
        after = "..." if last < len(self.line) else ""
        quoted = f"{before}{self.line[first:last]!r}{after}"
        place = f"Line {self.number}, column {column + 1}"
        return InputError(f"{place}: {problem} The line is {quoted}")


def split_rows(text: str) -> list[Row]:
    """Split text into rows, without blank lines, separators or a Markdown fence."""
    lines = enumerate(text.lstrip("\ufeff").replace("\r\r\n", "\n").splitlines(), 1)
    filled = (Row(number, line, cells) for number, line in lines if (cells := line.strip()))
    rows = list(islice(filled, MAX_SIDE + 3))  # enough to be too many, even with a fence
    for end in 0, -1:
        if rows and _FENCE.fullmatch(rows[end].cells):
            del rows[end]
    if not rows:
        raise InputError("The map is empty. Paste or download the puzzle input again.")
    return _without_separators(rows)


def check_shape(rows: list[Row]) -> None:
    """Raise `InputError` unless the rows make one rectangle, of a size that is allowed."""
    too_large = f"the map is over the limit of {MAX_SIDE:,} cells a side. Use a smaller one."
    if len(rows) > MAX_SIDE:
        raise rows[MAX_SIDE].refusal(0, too_large)
    if len(rows[0].cells) > MAX_SIDE and (cause := lost_line_ends(len(rows), len(rows[0].cells))):
        raise rows[0].refusal(MAX_SIDE, f"this row is too long. {cause} Download it again.")
    _check_gaps(rows)
    width = usual_width([row.cells for row in rows])
    for row in rows:
        if len(row.cells) > MAX_SIDE:
            raise row.refusal(MAX_SIDE, too_large)
        if len(row.cells) != width:
            problem = wrong_width(row.cells, width)
            if row in (rows[0], rows[-1]):
                problem += ", so it may be cut off, or be no part of the map"
            raise row.refusal(width, f"{problem}. Copy the whole map again, and nothing else.")


def _check_gaps(rows: list[Row]) -> None:
    steps = [below.number - above.number for above, below in pairwise(rows)]
    if len(steps) > 1 and set(steps) == {2}:  # Line ends double on a trip through some clipboards.
        return
    for above, step in zip(rows, steps, strict=False):
        if step > 1:
            raise InputError(
                f"Line {above.number + 1}: a blank line splits the input, as if it held two maps. "
                "Keep one map, with no blank line inside it."
            )


def _without_separators(rows: list[Row]) -> list[Row]:
    """Remove the spaces or commas between cells, if at least half of the rows have them."""
    if 2 * sum(_SEPARATED.fullmatch(row.cells) is not None for row in rows) < len(rows):
        return rows
    return list(map(_joined, rows))


def _joined(row: Row) -> Row:
    if re.search(r"[^\s,;]{2}", row.cells):  # This row is not like the rest.
        return row
    if gap := _MISSING_CELL.search(row.line):
        raise row.refusal_at(gap.end() - 1, "a cell is missing before this separator. Fill it in.")
    return row._replace(cells="".join(row.cells.replace(",", " ").replace(";", " ").split()))
