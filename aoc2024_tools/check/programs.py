"""Running a command in any language on a map, in a copy of the reader's project."""

import os
import re
import signal
import subprocess
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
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
_COLOUR = re.compile(r"\x1b\[[0-9;?]*[a-zA-Z]")
_FRAME = r"(?:[ \t]+(?:at |\d+: |/).*|\S+\(.*\))\n"
_BACKTRACE = re.compile(rf"(?m)^stack backtrace:\n(?:{_FRAME})*|^((?:{_FRAME}){{2}})(?:{_FRAME})+")
_NO_FILE = re.compile(
    r"(?i)no ?such ?file|file ?not ?found|cannot find the|(not|n't|unable to|failed to|error) open"
)

Targets = dict[Path, Form | None]  # files to replace, each with the code round its map, if any


class Command:
    """A `Program`. It gets each map on standard input, in place of {}, and in the `targets`."""

    def __init__(self, project: Project, targets: Targets, examples: Mapping[Path, bytes]) -> None:
        """`examples` are other files that it needs, which hold the same in every run."""
        self.project, self.targets, self.examples = project, targets, examples

    def __call__(self, content: bytes | None, seconds: float, afresh: bool) -> Run:
        if afresh:
            self.project.restore()
        map_file, typed = self.project.scratch / "map.txt", self.project.scratch / "typed.txt"
        self.project.write(map_file, content)
        self.project.write(typed, content or b"\n" * 9)  # "Press Enter" must not miss the map.
        for path, example in self.examples.items():
            self.project.write(self.project.copy_of(path), example)
        for path, code in self.targets.items():
            text = code.around(decode(content).text.split() if content else []) if code else content
            self.project.write(self.project.copy_of(path), text)
        words = [word.replace("{}", str(map_file)) for word in self.project.command]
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
            output, errors = self._text(out), self._text(err)
        run = stopped or _ended(process.returncode, output, errors)
        run = run._replace(last_words=_tail(errors if errors.strip() else output))
        return run._replace(remedy=run.remedy or self._remedy(run, content))

    def _remedy(self, run: Run, content: bytes | None) -> str:
        if _NO_FILE.search(run.last_words):
            if content and content.split()[0].decode(errors="replace") in run.last_words:
                return "It took the map for a reply. Supply one: -- sh -c 'echo REPLY | COMMAND'"
            named = re.split(r"[\\/'\"`:]\s*", run.last_words)  # the parts of any path in them
            for path in self.project.left_out:
                if path.name in named:
                    name = self.project.shown(path)
                    return f"Our copy left out {name}, as too large or not to be copied."
            return "If that file is its input, name it with --as. If it is an example, supply it."
        return ""

    def _text(self, file: IO[bytes]) -> str:
        file.seek(0)
        text = _COLOUR.sub("", file.read(MAX_OUTPUT).decode(errors="replace"))
        return text.replace(str(self.project.scratch / "copy"), "")


def _ended(status: int, output: str, errors: str) -> Run:
    if status == 0:
        return Run(numbers_in(output), numbers_in(errors))
    how = "ended with exit status" if status > 0 else "crashed, with signal"
    is_orderly = status > 0 or -status == signal.SIGABRT  # That is how C's assertions fail.
    return Run(numbers_in(output) if is_orderly else [], trouble=f"{how} {abs(status)}")


def _wait(
    process: subprocess.Popen[bytes], seconds: float, outputs: Iterable[IO[bytes]]
) -> Run | None:
    """Gives a run only if the process has to be stopped."""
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
    """The program and whatever it started, even if the program itself has ended."""
    with suppress(OSError):
        if hasattr(os, "killpg"):  # This reaches those that have cleared their environment.
            os.killpg(process.pid, signal.SIGKILL)
        process.kill()
    process.wait()
    while any([_kill_if_marked(pid, mark) for pid in set(psutil.pids()) - older]):  # noqa: C419
        time.sleep(0.01)  # until they have let go of the map


def _kill_if_marked(pid: int, mark: str) -> bool:
    with suppress(psutil.Error, OSError, SystemError):  # macOS gives the last.
        if (process := psutil.Process(pid)).environ().get(RUN_MARK) == mark:
            process.kill()
            return True
    return False


def _tail(text: str) -> str:
    """The last few lines, with a backtrace cut short so that the message above it shows."""
    lines = "".join(f"{line[:200]}\n" for line in text.splitlines()[-2000:] if line.strip())
    return "\n".join(_BACKTRACE.sub(r"\1", lines).splitlines()[-10:])
