"""From text to the rows of a map, each remembering where it stood in the reader's editor."""

import re
from collections import Counter
from itertools import islice, pairwise
from typing import NamedTuple

from helpers.errors import MAX_SIDE, InputError

_FENCE = re.compile(r"(`{3,}|~{3,})\s*[\w-]*")
_SEPARATED = re.compile(r"[^\s,;](?:(?:\s*+[,;]\s*+|\s++)[^\s,;])++\s*[,;]?")
_CELL = re.compile(r"[^\s,;]")
_SIDE_LIMIT = f"over the limit of {MAX_SIDE:,} cells a side. Use a smaller map."


class Row(NamedTuple):
    line: int  # from 1
    indent: int
    text: str  # the line without the white space around it
    cells: str  # the text without its separators, if the map has them

    def place(self, index: int) -> str:
        """Where a cell stands, or would stand if the row were long enough."""
        if index >= len(self.cells):
            offset = len(self.text)
        elif self.cells == self.text:
            offset = index
        else:
            offset = next(islice(_CELL.finditer(self.text), index, None)).start()
        return f"Line {self.line}, column {self.indent + offset + 1}"


def split_rows(text: str) -> list[Row]:
    """The rows of the one map in the text. Their widths and characters are not yet checked."""
    rows = _without_fence(_filled_lines(text))
    if not rows:
        raise InputError("The map is empty. Paste or download the puzzle input again.")
    rows = _without_separators(rows)
    for row in rows:
        if len(row.cells) > MAX_SIDE:
            raise InputError(f"{row.place(MAX_SIDE)}: the row is {_SIDE_LIMIT}")
    if len(rows) > MAX_SIDE:
        raise InputError(f"Line {rows[MAX_SIDE].line}: the map is {_SIDE_LIMIT}")
    _refuse_title(rows)
    _refuse_gaps(rows)
    return rows


def check_widths(rows: list[Row]) -> None:
    width = _usual_width(rows)
    for row in rows:
        if len(row.cells) != width:
            cut_off = len(row.cells) < width and row in (rows[0], rows[-1])
            raise InputError(
                f"{row.place(width)}: this row has {len(row.cells)} cells where the map is "
                f"{width} wide{', so it looks cut off' if cut_off else ''}. "
                "Copy the whole map again."
            )


def _usual_width(rows: list[Row]) -> int:
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0]


def _filled_lines(text: str) -> list[Row]:
    """The lines that are not blank, stopping once there are too many for a fenced map."""
    filled = ((number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip())
    return [
        Row(number, len(line) - len(line.lstrip()), line.strip(), line.strip())
        for number, line in islice(filled, MAX_SIDE + 3)
    ]


def _without_fence(rows: list[Row]) -> list[Row]:
    fences = [row for row in rows if _FENCE.fullmatch(row.text)]
    if len(fences) > 2:
        raise InputError(f"Line {fences[2].line}: a second code block begins. Keep one map only.")
    if len(fences) == 2:
        for row in rows:
            if not fences[0].line <= row.line <= fences[1].line:
                raise InputError(
                    f"{row.place(0)}: this is a title or note outside the code block. "
                    "Delete the line."
                )
    return [row for row in rows if row not in fences or row not in (rows[0], rows[-1])]


def _without_separators(rows: list[Row]) -> list[Row]:
    """Separators go only if half the rows or more have them between all their cells."""
    separated = [_SEPARATED.fullmatch(row.text) is not None for row in rows]
    if 2 * sum(separated) < len(rows):
        return rows
    for row in rows:
        if gap := re.search(r"^[,;]|[,;]\s*+[,;]|\t\t", row.text):
            raise InputError(
                f"Line {row.line}, column {row.indent + gap.end()}: a cell is missing before "
                "this separator. Fill it in, or delete the separator."
            )
    return [
        row._replace(cells="".join(row.text.replace(",", " ").replace(";", " ").split()))
        if is_separated or not re.search(r"[^\s,;]{2}", row.text)
        else row
        for row, is_separated in zip(rows, separated, strict=True)
    ]


def _refuse_title(rows: list[Row]) -> None:
    """A first or last line with a word in it, which does not fit the rows between."""
    if len(rows) < 2:
        return
    for row, others, what in ((rows[0], rows[1:], "title"), (rows[-1], rows[:-1], "note")):
        is_misfit = len(row.cells) != _usual_width(others) or " " in row.cells
        if is_misfit and re.search("[a-zA-Z]{3}", row.cells) and ".." not in row.cells:
            raise InputError(
                f"{row.place(0)}: this looks like a {what}, not a row of the map. Delete the line."
            )


def _refuse_gaps(rows: list[Row]) -> None:
    steps = {below.line - above.line for above, below in pairwise(rows)}
    if steps == {2} and len(rows) > 2:  # Doubled line ends, after a trip through the clipboard.
        return
    for above, below in pairwise(rows):
        if below.line > above.line + 1:
            raise InputError(
                f"Line {above.line + 1}: a blank line splits the input, as if it held two maps. "
                "Keep one map, with no blank line inside it."
            )
