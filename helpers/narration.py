"""What a story's plain Python calls, to read a map and to be watched and checked."""

from helpers.changed_rules import HOW_TO_SAY_SO, differ_on_purpose, my_rules_differ_on_purpose
from helpers.days import get_day
from helpers.errors import BriefError, InputError, excerpt
from helpers.exercises import Exercise
from helpers.grids import to_rows
from helpers.guard.limits import set_limits
from helpers.live.notices import say
from helpers.live.watching import Watch, unwatched
from helpers.reading import Source, read_intact
from helpers.reading.notices import tell_of_privacy
from helpers.reading.shipped import inputs_folder
from helpers.solving import plain_python_limit

__all__ = [
    "Exercise",
    "Watch",
    "inputs_folder",
    "must_agree",
    "my_rules_differ_on_purpose",
    "read_rows",
    "set_limits",
    "unwatched",
]


class DisagreementError(BriefError, AssertionError):
    """Raised when the notebook's code does not give the same answer as its referee."""


def must_agree(name: str, got: object, referee: str, wanted: object) -> None:
    """Say that `got` equals `wanted`, or else fail the cell. `name` and `referee` label them."""
    if got == wanted:
        return say(f"`{name}` agrees with {referee}.", "success")
    theirs, right = (excerpt(str(value), sharing=2) for value in (got, wanted))
    difference = f"`{name}` gives {theirs}, and {referee} gives {right}."
    follows = "The small diagrams follow your code. The text and the explorer keep to ours."
    if differ_on_purpose.is_set():
        return say(f"{difference} You said that your rules differ on purpose. {follows}", "warn")
    raise DisagreementError(
        f"{difference} So some code above now differs from the puzzle's rule. {follows}\n\n"
        f"If you meant that, {HOW_TO_SAY_SO}"
    )


def read_rows(day: int, source: Source, *, as_is: bool = False) -> list[str]:
    """Read and check a map, and return its rows as strings.

    A map that is too large for plain Python is refused. So is one that looks damaged, unless
    `as_is`.
    """
    puzzle = get_day(day)
    grid = read_intact(puzzle, source, as_is).grid
    if limit := plain_python_limit(puzzle, grid):
        raise InputError(
            f"The map is over the limit of {limit} for the notebook's plain Python. "
            "Put the SOURCE line back, and open the map in the help notebook, under Your map."
        )
    puzzle.require_solvable(grid)
    tell_of_privacy(grid)
    return to_rows(grid)
