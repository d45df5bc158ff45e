"""Running a program in any language as a solver, and finding its answer in what it prints."""

import os
import re
import signal
import subprocess
import tempfile
import time
from contextlib import suppress
from typing import IO, NamedTuple

from ..core.errors import InputError
from .scratch import Scratch
from .trials import MAX_OUTPUT, Trouble, too_loud, too_slow

LAST_FEW = 12  # Only so many numbers from the end can be taken for the answer unasked.
FULL_SIZE = 1600  # characters. On a smaller map, a number may well be right by chance.
_NOISE = re.compile(
    r"\b(?:part|day|puzzle|star|task|problem|question|answer|solution|p)[ _#-]?(?:[12]|0?8|10|20)"
    r"\b(?=\s*[:=)(,a-z>-]|\s+\d)"  # labels
    r"|\b(?:part|day)[ _#-]?\d\d?\b"
    r"|\d+(?:\.\d+)?\s*(?:[mµμnu]?s|sec\w*|milli\w*)\b",  # timings
    re.IGNORECASE,
)
_NUMBER = re.compile(r"(?<![\w.])-?(?:\d{1,3}(?:,\d{3})+|\d{1,30})(?:\.0)?(?!\w|\.\d)")


class Printed(NamedTuple):
    number: int
    line: str


class Command:
    """A `Runner`. `pick` chooses a printed number: 1 is the first, and -1 the last."""

    def __init__(self, scratch: Scratch, part: int, pick: int | None) -> None:
        self._scratch, self._part, self._pick = scratch, part, pick
        self.taken = ""  # which number was taken, in words

    def __call__(self, text: str, expected: int, seconds: float) -> int:
        output = self._run(text, seconds)
        printed = numbers_in(output)
        if not printed or abs(self._pick or 1) > len(printed):
            wanted = (
                f"only {len(printed)} of the numbers that --pick needs" if printed else "no number"
            )
            raise Trouble(f"printed {wanted}. Its output ended: {{}}", _tail(output))
        pick = self._pick or self._choose(printed, expected if len(text) > FULL_SIZE else None)
        taken = printed[pick - (pick > 0)]
        is_proof = self._pick is None and taken.number == expected and len(text) > FULL_SIZE
        if is_proof or not self.taken:
            self.taken = _described(printed, pick)
        if is_proof:  # Until then, each run is a new guess.
            self._pick = pick
        return taken.number

    def _choose(self, printed: list[Printed], expected: int | None) -> int:
        """A number that is right, or else labelled for the part, or else in the part's place."""
        last = list(enumerate(printed[-LAST_FEW:], -min(len(printed), LAST_FEW)))[::-1]
        label = re.compile(
            rf"(?i)\b(part|p|star|puzzle)[ _#-]?({self._part}|{('one', 'two')[self._part - 1]})\b"
        )
        right = [pick for pick, each in last if each.number == expected]
        labelled = [pick for pick, each in last if label.search(each.line)]
        if (
            self._part == 1
            and len(labelled) > 1
            and printed[labelled[0]].line == printed[labelled[1]].line
        ):
            del labelled[0]  # Both parts are on one line.
        return [*right, *labelled, -2 if self._part == 1 and len(printed) > 1 else -1][0]

    def _run(self, text: str, seconds: float) -> str:
        scratch = self._scratch
        scratch.lay(text)
        command = [word.replace("{}", str(scratch.map_file)) for word in scratch.command]
        with (
            scratch.map_file.open("rb") as given,
            tempfile.TemporaryFile() as out,
            tempfile.TemporaryFile() as err,
        ):
            try:
                process = subprocess.Popen(
                    command,
                    cwd=scratch.folder,
                    env=os.environ | {"PWD": str(scratch.folder)},
                    stdin=given,
                    stdout=out,
                    stderr=err,
                    start_new_session=True,
                )
            except OSError as error:
                raise InputError(f"Cannot run {command[0]} ({error.strerror}).") from None
            try:
                _wait(process, seconds, (out, err))
            finally:
                _kill_all(process)
            output, errors = _read(out), _read(err)
        if process.returncode:
            ending = _tail(errors or output).replace(f"{scratch.folder}{os.sep}", "")
            hint = _MISSING_FILE if re.search("(?i)no such file|file ?not ?found", ending) else ""
            raise Trouble(f"crashed, with exit status {process.returncode}: {{}}{hint}", ending)
        return output if _NUMBER.search(output) or not errors else errors


_MISSING_FILE = " If it wants the map under that name, give the name with --as."


def numbers_in(output: str) -> list[Printed]:
    """The whole numbers, without those in labels such as "Part 1:" and in timings."""
    lines = re.sub(r"\x1b\[[0-9;]*[a-zA-Z]", "", output).splitlines()  # without colours
    lines = lines if len(lines) <= 2000 else lines[:1000] + lines[-1000:]
    return [
        Printed(int(match.removesuffix(".0").replace(",", "")), line)
        for line in lines
        for match in _NUMBER.findall(_NOISE.sub(" ", line[-1000:]))
    ]


def _described(printed: list[Printed], pick: int) -> str:
    """With the digits hidden, since on the reader's own map they may be its answer."""
    place = pick if pick > 0 else len(printed) + 1 + pick
    line = re.sub(r"\d[\d,]{2,}|(?<![a-zA-Z] )\b\d+\b", "N", printed[place - 1].line.strip())
    if len(printed) == 1:
        return "The answer was taken to be the only number that it prints."
    return (
        f"The answer was taken to be number {place} of the {len(printed)} that it prints, in the "
        f"line {line[-60:]!r}. Choose another with --pick: 1 is the first, and -1 the last."
    )


def _wait(process: subprocess.Popen[bytes], seconds: float, outputs: tuple[IO[bytes], ...]) -> None:
    deadline = time.monotonic() + seconds
    while True:
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.02)
        if sum(os.fstat(file.fileno()).st_size for file in outputs) > MAX_OUTPUT:
            raise too_loud()
        if process.returncode is not None:
            return
        if time.monotonic() > deadline:
            raise too_slow(seconds)


def _kill_all(process: subprocess.Popen[bytes]) -> None:
    """The program and whatever it started, even if the program itself has ended."""
    with suppress(OSError):
        if hasattr(os, "killpg"):
            os.killpg(process.pid, signal.SIGKILL)
        process.kill()
    process.wait()


def _read(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read(MAX_OUTPUT).decode(errors="replace")


def _tail(output: str) -> str:
    lines = [line.strip() for line in output.splitlines() if line.strip()]
    causes = [line for line in lines if re.search(r"(?i)error|panic|exception|no such file", line)]
    last = (causes or lines or ["(nothing)"])[-1][:200]
    return "".join(character if character.isprintable() else "?" for character in last)
