"""The errors that a reader sees, and the limits on a map's size."""

MAX_SIDE = 2048
MAX_BYTES = 32 * 2**20  # room for the largest map in UTF-16, with ", " between its cells
MAX_PLAIN_SIDE = 256  # for the notebooks' own code, which is plain Python


class BriefError(BaseException):
    """An error that a notebook shows as its message alone, with no traceback."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


class Interrupted(BriefError, KeyboardInterrupt):
    def __str__(self) -> str:
        return "Interrupted."


class InputError(BriefError, ValueError):
    """A bad map, day or option. The message names the cause, the place and what to do."""


class InputWarning(UserWarning):
    """A warning that a solved map looks damaged, or has two right answers."""
