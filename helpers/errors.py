"""What is refused in a reader's map or options. A day's engine has limits of its own too."""

MAX_SIDE = 2048
MAX_BYTES = 32 * 2**20  # room for the largest map in UTF-16, with ", " between its cells
MAX_PLAIN_SIDE = 256  # for the notebooks' own code, which is plain Python


class BriefError(BaseException):
    """A notebook shows its message, and no traceback."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


class Interrupted(BriefError, KeyboardInterrupt):
    def __str__(self) -> str:
        return "Interrupted."


class InputError(BriefError, ValueError):
    """A bad map, day or option. The message names the cause, the place and what to do."""


class InputWarning(UserWarning):
    """A doubt about a map that was solved: it looks damaged, or has two right answers."""
