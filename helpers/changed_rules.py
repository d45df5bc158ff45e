"""A reader may say that their rules are meant to differ from the puzzle's."""

from threading import Event

differ_on_purpose = Event()
HOW_TO_SAY_SO = (
    "put this line at the top of this cell, and the story will run on:\n\n"
    "    helpers.narration.my_rules_differ_on_purpose()"
)


def my_rules_differ_on_purpose() -> None:
    """Until the kernel restarts, a different answer, or too much to draw, does not stop a story."""
    differ_on_purpose.set()
