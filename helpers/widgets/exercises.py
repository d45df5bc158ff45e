"""Your turn: trying a reader's function against the notebook's referee, smallest case first."""

import reprlib
import traceback
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from typing import Any, NamedTuple

from ..core.errors import Fault
from ..core.guard import Stopped, describe, guarded, limited
from ..drawing.panels import Panel, show
from .cells import say


class Exercise(NamedTuple):
    referee: Callable[..., Any]  # takes a case as keywords
    cases: Sequence[Mapping[str, Any]]  # smallest first. A map goes under "rows".
    # From a case to the reader's arguments, if those are not just its values
    arguments: Callable[..., Sequence[object]] = lambda **case: list(case.values())
    picture: Callable[..., Sequence[Panel]] | None = None  # of (theirs, the referee's, **case)

    def check(self, attempt: Callable[..., object]) -> None:
        """The picture is of the first case that differs, or else of the last."""
        for case in self.cases:
            arguments = deepcopy(self.arguments(**case))
            try:
                with limited():
                    got = attempt(*arguments)
            except NotImplementedError as error:
                stub = traceback.extract_tb(error.__traceback__)[-1].name
                invitation = f"Your turn: write `{stub}`, and run the cell again."
                return say(invitation, "info", mark="needs a kernel")
            except (Exception, Stopped) as error:
                return _tell(f"Not yet. {_naming(case)}: {describe(error)}", "warn", case)
            wanted = self.referee(**case)
            if isinstance(got, (list, tuple, set, frozenset)) and isinstance(wanted, (set, tuple)):
                with suppress(TypeError):  # A list of lists is no set.
                    got = type(wanted)(got)
            if got != wanted:
                _tell(f"Not yet. {_naming(case)}, {_difference(got, wanted)}.", "warn", case)
                break
        else:
            _tell(f"Right: it agrees with the referee on all {len(self.cases):,} cases.", "success")
        if self.picture:
            height = min(2.8, 1 + 0.4 * len(case["rows"])) if "rows" in case else 2.8
            try:
                with guarded():
                    show(*self.picture(got, wanted, **case), alt="That case, drawn.", height=height)
            except Fault:
                _tell("What it returned cannot be drawn.", "info")


def _tell(text: str, kind: str, case: Mapping[str, Any] | None = None) -> None:
    say(text, kind, block="\n".join(case.get("rows", ())) if case else "")


def _naming(case: Mapping[str, Any]) -> str:
    parts = ["the map below" if name == "rows" else f"{name} {case[name]}" for name in case]
    return f"The smallest case that it fails is {', '.join(parts)}"


def _difference(got: object, wanted: object) -> str:
    short = reprlib.repr
    if isinstance(got, set) and isinstance(wanted, set):
        faults = {"lacks": wanted - got, "should not have": got - wanted}
        said = (f"{verb} {short(items)}" for verb, items in faults.items() if items)
        return f"where it {' and '.join(said)}"
    if isinstance(got, Mapping) and isinstance(wanted, Mapping):
        for key in (*wanted, *got):
            if got.get(key) != wanted.get(key):
                theirs, right = (
                    short(each[key]) if key in each else "nothing" for each in (got, wanted)
                )
                return f"where it has {theirs} for {short(key)}, and the referee {right}"
    return f"where it gives {short(got)}, and the referee {short(wanted)}"
