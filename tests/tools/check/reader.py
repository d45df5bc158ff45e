"""A reader's project, with a day 8 program in it."""

import shlex
import sys
from pathlib import Path

from aoc2024_tools import magic
from aoc2024_tools.cli import main
from helpers.generate import generate

OWN, EXAMPLE = generate(8, seed=5), generate(8, 12)
RIGHT, WRONG, UNSURE = range(3)
LIBRARY = """
def count(text, spare=0, steps=(1,)):
    rows = text.split()
    found = [(r, c, x) for r, row in enumerate(rows) for c, x in enumerate(row) if x != "."]
    groups = {}
    for each in found:
        groups.setdefault(each[2], []).append(each)
    pairs = [(a, b) for a in found for b in groups[a[2]] if a != b]
    cells = {(a[0] + n * (a[0] - b[0]), a[1] + n * (a[1] - b[1])) for a, b in pairs for n in steps}
    return sum(0 <= min(cell) <= max(cell) < len(rows) + spare for cell in cells)
"""
# In the lines that a test adds, `a` and `b` are the right answers, and `high` is too high for `a`.
START = """
import os, sys, time
{library}
text = {read}
a, b, high = count(text), count(text, steps=range(50)), count(text, spare=1)
"""


class Reader:
    def __init__(self, top, capsys):
        self.top, self._capsys = top, capsys

    def has(self, files):
        for name, text in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(text.encode() if isinstance(text, str) else text)

    def check(self, ending="print(a)", *flags, read="open('input.txt').read()", after=(), part=1):
        """The status and the report, having seen that no file of theirs changed."""
        script = START.format(library=LIBRARY, read=read) + ending
        slow_imports = "from pathlib import Path" if "Path" in script else ""
        Path("day8.py").write_text(slow_imports + script, "utf-8")
        before = self._files()
        command = ["--", sys.executable, "-S", "day8.py", *after]
        status = main(["check", "8", "--part", str(part), *map(str, flags), *command])
        assert self._files() == before
        out, self.errors = self._capsys.readouterr()
        return status, out

    def _files(self):
        return {path: path.read_bytes() for path in self.top.rglob("*") if path.is_file()}


class Terminal:
    """It checks a script with the flags and arguments in `more`, as a `Cell` does."""

    def __init__(self, reader):
        self._reader = reader

    def check(self, script, more="", part=1):
        flags, _, after = f" {more}".partition(" -- ")
        flags, after = shlex.split(flags), shlex.split(after)
        return self._reader.check(script, *flags, read="''", after=after, part=part)


class Cell:
    def report(self, script, more="", part=1):
        return magic._check_cell(f"8 --part {part} {more}", f"import os, sys\n{LIBRARY}\n{script}")

    def check(self, script, more="", part=1):
        report = self.report(script, more, part)
        return ["right", "wrong", "could not tell"].index(report.status), str(report)
