"""Running a command in any language on a map, in a copy of the reader's project."""

import os
import re
import signal
import subprocess
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import psutil

from aoc2024_tools.check.printed import numbers_in
from aoc2024_tools.check.project import Project
from aoc2024_tools.check.trials import MAX_OUTPUT, TOO_LOUD, Form, Run, too_slow
from helpers.errors import InputError
from helpers.reading import decode

RUN_MARK = "AOC2024_RUN"  # In the environment of a run, and so of all that it starts.
MOST_KEPT = 200_000  # characters of a run's output
_COLOUR = re.compile(r"\x1b\[[0-9;?]*[a-zA-Z]")
_FRAME = r"(?:[ \t]+(?:at |\d+: |/).*|\S+\(.*\))\n"
_BACKTRACE = re.compile(rf"(?m)^stack backtrace:\n(?:{_FRAME})*|^((?:{_FRAME}){{2}})(?:{_FRAME})+")


@dataclass(frozen=True, eq=False)
class Command:
    """A `Program` run as a process. It gets each map on standard input, as {} and in `targets`."""

    project: Project
    targets: dict[Path, Form | None]  # files to replace, each with the code round its map, if any
    replies: int  # blank lines for a run with no map: no fewer than a map has lines
    more_words: Sequence[str] = ()  # after the reader's own
    has_stdin: bool = True

    def __call__(self, content: bytes | None, seconds: float, afresh: bool) -> Run:
        if afresh:
            self.project.restore()
        map_file, typed = self.project.scratch / "map.txt", self.project.scratch / "typed.txt"
        self.project.write(map_file, content)
        # With no map, standard input has blank lines, so that "Press Enter" still gets a reply.
        self.project.write(typed, (content or b"\n" * self.replies) if self.has_stdin else b"")
        for path, code in self.targets.items():
            whole = _in_code(code, content) if code else content
            self.project.write(self.project.copy_of(path), whole)
        words = [w.replace("{}", str(map_file)) for w in (*self.project.command, *self.more_words)]
        folder = self.project.copy_of(self.project.home)
        mark, older = str(self.project.scratch), set(psutil.pids())
        env = {RUN_MARK: mark, "PWD": str(folder), "PYTHONDONTWRITEBYTECODE": "1"}
        env["PYTHONIOENCODING"] = "utf-8"  # Windows would give a redirected `print` a code page.
        with typed.open("rb") as given, TemporaryFile() as out, TemporaryFile() as err:
            try:
                process = subprocess.Popen(
                    words,
                    cwd=folder,
                    env=os.environ | env,
                    stdin=given,
                    stdout=out,
                    stderr=err,
                    start_new_session=True,
                )
            except OSError as error:
                raise InputError(f"Cannot run {words[0]} ({error.strerror}).") from None
            try:
                stopped = _wait(process, seconds, (out, err))
            finally:
                _kill_all(process, mark, older)
            output, errors, has_read_stdin = _text(out), _text(err), given.tell() > 0
        run = stopped or _ended(process.returncode, output, errors)
        said = self._with_relative_paths((errors if errors.strip() else output)[-MOST_KEPT:])
        run = run._replace(last_words=_tail(said), has_read_stdin=has_read_stdin)
        parts = re.split(r"[\\/'\"`:]\s*", run.last_words)  # of any path in them
        left_out = [path for path in self.project.left_out if path.name in parts]
        if left_out and run.missing_file is not None:
            name = self.project.shown(left_out[0])
            return run._replace(
                remedy=f"Our copy left out {name}, as too large or not to be copied."
            )
        return run

    def filling(self, path: Path, code: Form | None = None) -> "Command":
        """A copy of the command that also puts each map in the file at `path`."""
        return replace(self, targets=self.targets | {path: code})

    def _with_relative_paths(self, text: str) -> str:
        """Replace the paths of our temporary copy with the reader's own, in some output."""
        in_copy = re.escape(str(self.project.scratch / "copy")) + r"""[^\s'":]*"""
        folder = self.project.copy_of(self.project.home)
        return re.sub(in_copy, lambda path: os.path.relpath(path[0], folder), text)


def _in_code(code: Form, content: bytes | None) -> bytes:
    """Source code with this map written into it, as one string or row by row."""
    text = decode(content).text if content else ""
    return code.around([text] if code.between.isspace() else text.split())


def _text(file: IO[bytes]) -> str:
    file.seek(0)
    return _COLOUR.sub("", file.read(MAX_OUTPUT).decode(errors="replace"))


def _ended(status: int, output: str, errors: str) -> Run:
    if status == 0:
        return Run(numbers_in(output) or numbers_in(errors))
    how = "ended with exit status" if status > 0 else "crashed, with signal"
    is_orderly = status > 0 or -status == signal.SIGABRT  # C's assert raises SIGABRT.
    return Run(numbers_in(output) if is_orderly else [], trouble=f"{how} {abs(status)}")


def _wait(
    process: subprocess.Popen[bytes], seconds: float, outputs: Iterable[IO[bytes]]
) -> Run | None:
    """Wait for the process to end. Return None, or a `Run` that says which limit it went over."""
    deadline = time.monotonic() + seconds
    while True:
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.02)
        if sum(os.fstat(file.fileno()).st_size for file in outputs) > MAX_OUTPUT:
            return TOO_LOUD
        if process.returncode is not None:
            return None
        if time.monotonic() > deadline:
            return too_slow(seconds, "--timeout")


def _kill_all(process: subprocess.Popen[bytes], mark: str, older: set[int]) -> None:
    """Kill the process and all that it started, even if the process itself has ended."""
    with suppress(OSError):
        if hasattr(os, "killpg"):  # This also kills children that cleared their environment.
            os.killpg(process.pid, signal.SIGKILL)
        process.kill()
    process.wait()
    while any([_kill_if_marked(pid, mark) for pid in set(psutil.pids()) - older]):  # noqa: C419
        time.sleep(0.01)  # Wait until they are gone, and hold no file open.


def _kill_if_marked(pid: int, mark: str) -> bool:
    with suppress(psutil.Error, OSError, SystemError):  # macOS raises SystemError.
        if (process := psutil.Process(pid)).environ().get(RUN_MARK) == mark:
            process.kill()
            return True
    return False


def _tail(text: str) -> str:
    """The text's last few lines, with a backtrace cut short so that the message above it shows."""
    lines = "".join(f"{line[:200]}\n" for line in text.splitlines()[-2000:] if line.strip())
    return "\n".join(_BACKTRACE.sub(r"\1", lines).splitlines()[-10:])
