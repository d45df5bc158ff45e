"""Your turn: trying a reader's function against a referee, smallest case first."""

import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from typing import Any, NamedTuple

from helpers.changed_rules import differ_on_purpose
from helpers.drawing.panels import Panel, show
from helpers.drawing.style import plural
from helpers.errors import excerpt
from helpers.exercises.comparing import Comparison, compare
from helpers.guard.faults import describe, named, readers_frames
from helpers.guard.limits import Stopped, limited
from helpers.guard.output import capped_output, no_output
from helpers.live.notices import say
from helpers.privacy import PUZZLE_SIDE, is_ours

Case = Mapping[str, Any]


class Exercise(NamedTuple):
    """A function for a reader to write: a `referee` that is right, and `cases` to compare on."""

    referee: Callable[..., Any]  # takes a case as keywords
    cases: Sequence[Case]  # smallest first. A map goes under "rows".
    # From a case to the reader's arguments, if those are not just its values
    arguments: Callable[..., Sequence[object]] = lambda **case: list(case.values())
    # From (theirs, the referee's, **case) to panels, or to none if it cannot show how they differ
    picture: Callable[..., Sequence[Panel]] | None = None
    allows_repeats: bool = True  # in a list or a generator that stands for a set

    def check(self, attempt: Callable[..., object]) -> None:
        """Try `attempt` on the cases, and display a verdict with the first case that it fails."""
        try:
            with capped_output():
                case, result = self._judge(attempt)
        except NotImplementedError as error:
            stub = traceback.extract_tb(error.__traceback__)[-1].name
            invitation = f"Your turn: write `{stub}`, and run the cell again."
            return say(invitation, "info", mark="exercise")
        if result.difference:
            text = f"Not yet. The smallest case that it fails is {_in_words(case)}. "
            block = _unless_private("\n".join(case.get("rows", ())))
            say(text + result.difference + self._on_changed_rules(), "warn", block=block)
        else:
            text = f"Right: it agrees with the referee on all {len(self.cases):,} cases."
            say(text + self._on_changed_rules(), "success")
        if result.both:
            self._draw(case, *result.both)

    def passes(self, attempt: Callable[..., object]) -> bool:
        """Whether `attempt` is right on every case. Nothing is displayed, even what it prints."""
        try:
            with no_output():
                _, result = self._judge(attempt)
        except NotImplementedError:
            return False
        return not result.difference

    def __repr__(self) -> str:
        return f"<An exercise with {plural(len(self.cases), 'case')}>"

    def _judge(self, attempt: Callable[..., object]) -> tuple[Case, Comparison]:
        for case in self.cases:
            if (result := self._try(attempt, case)).difference:
                break
        return case, result

    def _on_changed_rules(self) -> str:
        is_ours = str(getattr(self.referee, "__module__", "")).startswith("helpers.")
        if is_ours and differ_on_purpose.is_set():
            return " Your rules differ on purpose, but this referee keeps to the puzzle's."
        return ""

    def _try(self, attempt: Callable[..., object], case: Case) -> Comparison:
        arguments = deepcopy(self.arguments(**case))

        def run() -> object:
            got = attempt(*arguments)
            return list(got) if isinstance(got, Iterator) else got  # A generator runs only now.

        try:
            got = limited(run)
        except NotImplementedError:
            raise
        except (Exception, Stopped) as error:
            if isinstance(error, TypeError) and not readers_frames(error):
                return Comparison(_not_called(error, arguments))
            return Comparison(describe(error))
        return compare(got, self.referee(**case), self.allows_repeats)

    def _draw(self, case: Case, got: object, wanted: object) -> None:
        height = min(4.4, 1.2 + 0.36 * len(case["rows"])) if "rows" in case else 3.4
        try:
            if self.picture and (panels := self.picture(got, wanted, **case)):
                show(*panels, alt="That case, drawn.", height=height)
        except Exception as error:
            say(describe(error), "info")


def _not_called(error: TypeError, arguments: Sequence[object]) -> str:
    kinds = ", ".join(f"`{type(each).__name__}`" for each in arguments)
    return (
        f"The call failed before your function's first line ({named(error)}). It is given "
        f"{plural(len(arguments), 'argument')}: {kinds}. Check its parameters, and any decorator."
    )


def _in_words(case: Case) -> str:
    """Describe a case, as in "the map below, length 2"."""
    return ", ".join(
        "the map below"
        if name == "rows"
        else f"{name} {excerpt(str(value), sharing=len(case) + 1)}"
        for name, value in case.items()
    )


def _unless_private(text: str) -> str:
    """Return a case's map, unless it is large enough to be a private one."""
    is_safe = len(text) < PUZZLE_SIDE**2 or is_ours(text)
    return text if is_safe else "(not shown, since it could be a puzzle input)"
