"""Running a command in any language on a map, in a copy of the reader's project."""

import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import IO

import psutil

from ..core.errors import InputError
from ..reading.decoding import decode
from .printed import numbers_in
from .project import Project
from .trials import MAX_OUTPUT, Form, Run, too_loud, too_slow

RUN_MARK = "AOC2024_RUN"  # In the environment of a run, and so of all that it starts.
_COLOUR = re.compile(r"\x1b\[[0-9;?]*[a-zA-Z]")
_FRAME = r"(?:[ \t]+(?:at |\d+: |/).*|\S+\(.*\))\n"
_BACKTRACE = re.compile(rf"(?m)^stack backtrace:\n(?:{_FRAME})*|^((?:{_FRAME}){{2}})(?:{_FRAME})+")


class Command:
    """A `Program`. It gets each map on standard input, in place of {}, and in the `targets`."""

    def __init__(self, project: Project) -> None:
        self.project, self.targets = project, set[Path]()
        self.sources: dict[Path, Form] = {}  # Each has a map written in it, which is replaced too.
        self._map_file = project.scratch / "map.txt"
        self.remedies = {
            "input": "If it opens its input under another name, give that with --as. A path "
            "written out in full, or built into a compiled program, cannot be replaced. Its "
            "standard input is the map, so a question that it asks there gets no proper reply.",
            "own": "Give your input with --input, and maps will be made like it.",
            "answer": "Choose the number with --pick: 1 is the first, and -1 the last.",
            "time": "If it is only slow, raise --timeout.",
            "state": "Look for a cache on disk, for randomness, or for a timing that was taken "
            "for the answer, which --pick can correct.",
        }
        if left_out := project.left_out:
            names = ", ".join(map(project.shown, left_out[:3]))
            more = f" and {len(left_out) - 3:,} more" if left_out[3:] else ""
            self.remedies["input"] += (
                f" It ran in a copy of your project that left out {names}{more}, as too large or "
                "not to be copied. Whatever the command itself names is always there."
            )

    def run(self, content: bytes | None, seconds: float, *, afresh: bool = False) -> Run:
        if afresh:
            self.project.restore()
        self.lay([self._map_file, *self.targets], content)
        for path, form in self.sources.items():
            text = form.around(decode(content).split() if content else [])
            self.lay([twin := self.project.twin(path)], text.encode(form.encoding))
            shutil.copymode(path, twin)
        words = [word.replace("{}", str(self._map_file)) for word in self.project.command]
        folder = self.project.twin(self.project.home)
        mark, older = str(self.project.scratch), set(psutil.pids())
        env = {RUN_MARK: mark, "PWD": str(folder), "PYTHONDONTWRITEBYTECODE": "1"}
        env["PYTHONIOENCODING"] = "utf-8"  # Windows would give a redirected `print` a code page.
        with (
            open(os.devnull if content is None else self._map_file, "rb", buffering=0) as given,
            tempfile.TemporaryFile() as out,
            tempfile.TemporaryFile() as err,
        ):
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
            output, errors, took_input = self._text(out), self._text(err), given.tell() > 0

        run = Run(last_words=_tail(errors if errors.strip() else output), took_input=took_input)
        if stopped:
            return run._replace(trouble=stopped, was_stopped=True)
        if status := process.returncode:
            how = "ended with exit status" if status > 0 else "crashed, with signal"
            run = run._replace(trouble=f"{how} {abs(status)}")
        if status < 0 and -status != signal.SIGABRT:  # That one is how C's assertions fail.
            return run
        return run._replace(printed=numbers_in(output), logged=[] if status else numbers_in(errors))

    def lay(self, twins: Iterable[Path], content: bytes | None) -> None:
        """Replace these files in the copy. None takes them away."""
        for path in twins:
            if path.parent.resolve().is_relative_to(self.project.scratch):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.unlink(missing_ok=True)
                if content is not None:
                    path.write_bytes(content)

    def _text(self, file: IO[bytes]) -> str:
        file.seek(0)
        text = _COLOUR.sub("", file.read(MAX_OUTPUT).decode(errors="replace"))
        return text.replace(str(self.project.scratch / "copy"), "")


def _wait(process: subprocess.Popen[bytes], seconds: float, outputs: Iterable[IO[bytes]]) -> str:
    """Gives the reason, if the process has to be stopped."""
    deadline = time.monotonic() + seconds
    while True:
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.02)
        if sum(os.fstat(file.fileno()).st_size for file in outputs) > MAX_OUTPUT:
            return too_loud()
        if process.returncode is not None:
            return ""
        if time.monotonic() > deadline:
            return too_slow(seconds)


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
    with suppress(psutil.Error, OSError):
        if (process := psutil.Process(pid)).environ().get(RUN_MARK) == mark:
            process.kill()
            return True
    return False


def _tail(text: str) -> str:
    """The last few lines, with a backtrace cut short so that the message above it shows."""
    lines = "".join(f"{line[:200]}\n" for line in text.splitlines()[-2000:] if line.strip())
    return "\n".join(_BACKTRACE.sub(r"\1", lines).splitlines()[-10:])
