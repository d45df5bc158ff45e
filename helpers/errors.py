"""The errors that a reader sees, what those may quote, and the limits on a map's size."""

MAX_SIDE = 2048
MAX_BYTES = 32 * 2**20  # room for the largest map in UTF-16, with ", " between its cells
MAX_PLAIN_SIDE = 256  # for the notebooks' own code, which is plain Python
QUOTED_LINE = 100  # characters, which are too few to give a map away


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


def excerpt(text: str, sharing: int = 1) -> str:
    """Cut a reader's text short, to quote it. `sharing` is how many such texts share one line.

    A message is saved with its notebook, and any value may hold a private map.
    """
    most = QUOTED_LINE // sharing
    return text if len(text) <= most else f"{text[: most - 3]}..."
