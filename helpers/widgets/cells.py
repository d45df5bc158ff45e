"""What a story's cell says of the reader's code."""

from IPython.display import display

from ..core.errors import OneLine
from ..core.runtime import MARK
from .box import notice


class DisagreementError(OneLine, AssertionError):
    """The notebook's code, as it now stands, does not give what a referee does."""


def must_agree(name: str, got: object, referee: str, wanted: object) -> None:
    """Say that the notebook's code gives what a referee does, or else fail the cell."""
    if got != wanted:
        raise DisagreementError(
            f"`{name}` gives {got}, and {referee} gives {wanted}. So some code above now differs "
            "from the puzzle's rule. The diagrams follow your code, and the text describes ours."
        )
    say(f"`{name}` agrees with {referee}.", "success")


def say(text: str, kind: str, mark: str = "", block: str = "") -> None:
    words = {"text/html": notice(text, kind, block), "text/plain": f"{text}\n{block}".strip()}
    display(words, raw=True, metadata={MARK: mark} if mark else {})
