"""A throwaway copy of the reader's folder, so that their program can open a map by any name."""

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ..core.errors import InputError

USUAL_NAMES = "input.txt", "input"
MOST_FILES, MOST_BYTES, LARGEST_FILE = 2000, 128 * 2**20, 16 * 2**20
_NOT_COPIED = re.compile(r"\..*|__pycache__|node_modules|target|venv")
# A quoted name that may well be the puzzle input's, and is not the example's.
_INPUT_NAME = re.compile(
    r"""["'](?![^"'\s]*(?:test|example|sample|demo))"""
    r"""((?:[\w.-]+/)*(?:[\w-]*input[\w-]*|[\w-]+\.(?:txt|in|input|dat)))["']""",
    re.IGNORECASE,
)


class Scratch:
    """`folder` stands for the current one, as deep in `root`, so that names with .. stay inside."""

    def __init__(self, root: Path, command: Sequence[str], names: Sequence[str]) -> None:
        self._root, self._home = root.resolve(), Path.cwd()
        self.folder = self._twin(self._home)
        self.folder.mkdir(parents=True)
        named = [Path(os.path.abspath(word)) for word in command if os.path.isfile(word)]
        for path in self._nearby(named):
            with suppress(OSError):  # The program may not need a file that cannot be read.
                self._twin(path).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(path, self._twin(path))
        self.command = [self._word(word, is_program=not n) for n, word in enumerate(command)]

        self._maps = {self.folder / name for name in USUAL_NAMES}
        for name in names:
            if os.path.isabs(name) or not self._inside(self.folder / name):
                raise InputError(f"{name} is not a name relative to this folder. Give one that is.")
            self._maps.add(self.folder / name)
        for source in filter(Path.is_file, map(self._twin, named)):
            for name in _INPUT_NAME.findall(source.read_bytes().decode("ascii", "replace")):
                self._maps |= {self.folder / name, source.parent / name}
        self._maps |= {self._twin(path) for path in named if _INPUT_NAME.match(f"'{path.name}'")}
        self.map_file = self._root / "map.txt"

    def stand_in_for(self, path: Path) -> None:
        """The reader's own input is very likely the file that their program opens."""
        self._maps.add(self._twin(Path(os.path.abspath(path))))

    def lay(self, text: str) -> None:
        for path in [self.map_file, *filter(self._inside, self._maps)]:
            with suppress(OSError):  # A guessed name may be a folder's.
                path = Path(os.path.normpath(path))
                path.parent.mkdir(parents=True, exist_ok=True)
                path.unlink(missing_ok=True)
                path.write_text(text, encoding="ascii", newline="\n")

    def _twin(self, path: Path) -> Path:
        return self._root.joinpath("copy", *path.parts[1:])

    def _inside(self, path: Path) -> bool:
        return path.resolve().is_relative_to(self._root)

    def _word(self, word: str, is_program: bool) -> str:
        """A path's twin if it has one, and else its full name."""
        is_path = os.path.exists(word) and (os.sep in word or not is_program)
        if not is_path:
            return word
        path = Path(os.path.abspath(word))
        if not self._twin(path).exists():
            return str(path)
        return str(self._twin(path)) if os.path.isabs(word) else word

    def _nearby(self, named: list[Path]) -> Iterator[Path]:
        """The command's own files, then their neighbours and this folder's, nearest first."""
        own = [path for path in named if not _is_interpreter(path)]
        yield from own
        folders = list(dict.fromkeys([*(path.parent for path in own), self._home]))
        files = size = 0
        for folder in folders:
            with suppress(OSError), os.scandir(folder) as entries:
                for entry in entries:
                    files += 1
                    if files > MOST_FILES or size > MOST_BYTES:
                        return
                    if _NOT_COPIED.fullmatch(entry.name) or self._inside(Path(entry)):
                        continue
                    if entry.is_dir(follow_symlinks=False):
                        is_environment = os.path.exists(Path(entry, "pyvenv.cfg"))
                        if not is_environment and Path(entry) not in folders:
                            folders.append(Path(entry))
                    elif entry.is_file() and entry.stat().st_size <= LARGEST_FILE:
                        size += entry.stat().st_size
                        yield Path(entry)


def _is_interpreter(path: Path) -> bool:
    """An installed program finds its libraries from where it is, so it has to stay there."""
    return path.parent.name in ("bin", "Scripts") and os.access(path, os.X_OK)
