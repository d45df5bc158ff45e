"""A throwaway copy of the reader's project, in which their program can be run and given maps."""

import os
import shutil
import signal
import stat
import sys
import tempfile
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from aoc2024_tools.signals import gets_signals
from helpers.errors import InputError, Interrupted

MOST_ENTRIES, MOST_BYTES, LARGEST_COPIED = 20_000, 256 * 2**20, 64 * 2**20
MOST_NEARBY = 2_000  # entries from the folders above, when nothing marks the project's top
TOP_MARKS = ".git", ".hg", "go.mod", "Cargo.toml", "package.json", "pyproject.toml", "pom.xml"
# A folder with one of these is an environment or a build's cache, and is tied to where it is.
UNMOVABLE_MARKS = "pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"


class Project:
    """A copy, under `scratch`, of the files round `home` and of those that `command` names."""

    def __init__(self, scratch: Path, home: Path, command: Sequence[str]) -> None:
        self.scratch, self.home = scratch.resolve(), home.resolve()
        self.files: dict[Path, str] = {}  # from each original to its copy, nearest first
        self.left_out: list[Path] = []
        self._seen = {self.scratch}
        self._size = 0

        # Windows itself looks only for an .exe, and not for the .cmd that `npm` is.
        command = [shutil.which(command[0]) or command[0], *command[1:]]
        named = (self.real(word) for word in command if os.path.exists(self.home / word))
        self.named = [path for path in named if not _is_installed(path)]
        scripts = filter(Path.is_file, self.named)
        beside = [path.parent for path in scripts if not any(map(_is_unmovable, path.parents))]
        self._starts = list(dict.fromkeys([*beside, self.home]))
        self._tops = [_marked_top(start) or start for start in self._starts]
        self._bring_all()
        self.command = [self._word(word, is_program=not n) for n, word in enumerate(command)]
        self._stamps = self._copies_now()

    def copy_of(self, path: Path) -> Path:
        return self.scratch.joinpath("copy", *path.parts[1:])

    def real(self, name: str | Path) -> Path:
        """The full path of the reader's file that has this name, as seen from `home`."""
        path = Path(os.path.abspath(self.home / name))
        return path.parent.resolve() / path.name

    def shown(self, path: Path) -> str:
        return os.path.relpath(path, self.home) if path.drive == self.home.drive else str(path)

    def is_inside(self, path: Path) -> bool:
        """Whether the path is in this project, and not in a neighbouring one."""
        return any(map(path.is_relative_to, self._tops))

    def write(self, copy: Path, content: bytes | None) -> None:
        """Write `content` to a file in the copy, keeping its mode. None deletes the file."""
        mode = copy.stat().st_mode if os.path.isfile(copy) else 0o644
        try:
            if self._clear(copy) and content is not None:
                copy.write_bytes(content)
                copy.chmod(mode)
        except OSError as error:
            raise InputError(f"No map can be saved as {copy.name} ({error.strerror}).") from None

    def _clear(self, copy: Path) -> bool:
        """Make room for a file in the copy. Return False if a link would lead it outside."""
        if is_safe := copy.parent.resolve().is_relative_to(self.scratch):
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.unlink(missing_ok=True)
        return is_safe

    def restore(self) -> None:
        """Undo what runs have written in the copy, except in a build's cache."""
        now = self._copies_now()
        for copy in now.keys() - self._stamps.keys():
            os.unlink(copy)
        for path, copy in self.files.items():
            if now.get(copy) != self._stamps.get(copy) and self._clear(Path(copy)):
                shutil.copy2(path, copy)

    def _copies_now(self) -> dict[str, int]:
        stamps = {}
        for folder, inner, names in os.walk(self.scratch / "copy"):
            if any(mark in names or mark in inner for mark in UNMOVABLE_MARKS):
                inner.clear()
                continue
            for path in (os.path.join(folder, name) for name in names):
                stamps[path] = os.lstat(path).st_mtime_ns
        return stamps

    def _bring_all(self) -> None:
        """Copy the project, nearest files first and dependencies last, in case room runs out."""
        self.copy_of(self.home).mkdir(parents=True)
        wanted = [path for path in self.named if path.is_file()]
        for start, top in zip(self._starts, self._tops, strict=True):
            wanted += [up for up in (start, *start.parents) if up.is_relative_to(top)]
        self._bring([*wanted, *self.named], MOST_ENTRIES)
        nearby = [up for s in self._starts if not _marked_top(s) for up in _folders_above(s)[:2]]
        self._bring(nearby, len(self._seen) + MOST_NEARBY)

    def _bring(self, starts: list[Path], most: int) -> None:
        """Copy each tree in turn, level by level."""
        trees = deque(starts)
        while trees:
            waiting = deque([start := trees.popleft()])
            while waiting:
                path = waiting.popleft()
                if path in self._seen or path.name == "__pycache__":
                    continue
                if path.name == "node_modules" and "node_modules" not in start.parts:
                    trees.append(path)
                elif len(self._seen) > most:
                    self.left_out.append(path)
                else:
                    self._seen.add(path)
                    try:
                        waiting += self._bring_one(path)
                    except OSError:
                        self.left_out.append(path)

    def _bring_one(self, path: Path) -> list[Path]:
        """Copy one entry, and return what to copy next: a folder's entries, or a link's target."""
        copy, status = self.copy_of(path), path.lstat()
        if stat.S_ISLNK(status.st_mode):
            target = Path(os.path.realpath(path, strict=True))
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.symlink_to(self.copy_of(target), target.is_dir())
            return [target]
        if stat.S_ISDIR(status.st_mode):
            if _is_unmovable(path) and not self.home.is_relative_to(path):
                self.left_out.append(path)
                return []
            copy.mkdir(parents=True, exist_ok=True)
            return [] if path.match(".git/objects") else sorted(path.iterdir())
        room = min(LARGEST_COPIED, MOST_BYTES - self._size)
        if not stat.S_ISREG(status.st_mode) or status.st_size > room:
            self.left_out.append(path)
            return []
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(path, copy)  # Keep its times, which build tools compare.
        self._size += status.st_size
        self.files[path] = str(copy)
        return []

    def _word(self, word: str, is_program: bool) -> str:
        """Return one word of the reader's command, with any path changed to point into the copy."""
        is_path = os.path.dirname(word) if is_program else word
        if not is_path or not os.path.exists(self.home / word):
            return word
        copy = self.copy_of(path := self.real(word))
        if not copy.exists() and (is_program or _is_installed(path)):
            return os.path.abspath(self.home / word)
        return str(copy) if is_program or os.path.isabs(word) else word


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Yield a temporary folder, which is removed even after Ctrl-C, SIGTERM or SIGHUP."""
    numbers = [getattr(signal, n) for n in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, n)]
    is_stoppable = True

    def stop(*_: object) -> None:
        nonlocal is_stoppable
        if is_stoppable:
            is_stoppable = False
            raise Interrupted

    with ExitStack() as stack:
        for number in numbers if gets_signals() else ():
            stack.callback(signal.signal, number, signal.signal(number, stop))
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="aoc2024-"))
        try:
            yield Path(folder)
        finally:
            is_stoppable = False


def _is_unmovable(folder: Path) -> bool:
    return any(os.path.lexists(folder / mark) for mark in UNMOVABLE_MARKS)


def _folders_above(folder: Path) -> list[Path]:
    """List a folder's parents, nearest first, stopping before the home or temporary folder."""
    commons = Path.home().resolve(), Path(tempfile.gettempdir()).resolve()
    return [up for up in folder.parents[:-1] if not any(c.is_relative_to(up) for c in commons)]


def _marked_top(folder: Path) -> Path | None:
    for up in reversed([folder, *_folders_above(folder)]):
        if any(os.path.lexists(up / mark) for mark in TOP_MARKS):
            return up
    return None


def _is_installed(path: Path) -> bool:
    """Whether the path is an installed program, which needs to stay beside its libraries."""
    searched = {Path(f).resolve() for f in os.get_exec_path() if os.path.isabs(f)}
    searched.add(Path(sys.executable).parent.resolve())
    is_among_programs = path.parent.name in ("bin", "Scripts") or path.parent in searched
    return is_among_programs and path.is_file() and os.access(path, os.X_OK)
