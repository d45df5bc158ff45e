"""A reader may say that their rules are meant to differ from the puzzle's."""

from threading import Event

differ_on_purpose = Event()
HOW_TO_SAY_SO = (
    "put this line at the top of this cell, and the story will run on:\n\n"
    "    helpers.narration.my_rules_differ_on_purpose()"
)


def my_rules_differ_on_purpose() -> None:
    """Let a story run on when your changed code disagrees with the puzzle, until a restart.

    A failed `must_agree`, or a diagram with too many steps, is then only a warning.
    """
    differ_on_purpose.set()
