"""A story's cells once the reader has changed them: each fault is a sentence, and no stop."""

import sys
from contextlib import ExitStack
from typing import Any

from IPython.display import display

from ..core.errors import Fault, InputError
from ..core.guard import LIMITS, Stopped, describe, limited
from ..core.runtime import MARK, kernel_shell
from .box import notice

_running = ExitStack()


def guard_cells(seconds: float = LIMITS.seconds, mebibytes: float = LIMITS.mebibytes) -> None:
    """From now on, limit the reader's code in each cell and diagram to this time and memory."""
    LIMITS.seconds, LIMITS.mebibytes = seconds, mebibytes
    if shell := kernel_shell():
        shell.events.register("pre_run_cell", _before)
        shell.events.register("post_run_cell", _after)
        shell.set_custom_exc((Exception, Stopped), _explain)


def agree(name: str, got: object, referee: str, wanted: object) -> None:
    """Say whether the notebook's code, as it now stands, gives what a referee does."""
    if got == wanted:
        say(f"`{name}` agrees with {referee}.", "success")
    else:
        say(
            f"`{name}` gives {got}, and {referee} gives {wanted}. So some code above now differs "
            "from the puzzle's rule. The diagrams follow your code, and the text describes ours.",
            "warn",
            mark="fault",
        )


def say(text: str, kind: str, mark: str = "", block: str = "") -> None:
    words = {"text/html": notice(text, kind, block), "text/plain": f"{text}\n{block}".strip()}
    display(words, raw=True, metadata={MARK: mark} if mark else {})


def _before(_cell: object) -> None:
    _running.close()
    _running.enter_context(limited())


def _after(result: Any) -> None:  # noqa: ANN401  IPython has few types.
    _running.close()
    if result and _is_passed_over(result.error_before_exec or result.error_in_exec):
        result.error_before_exec = result.error_in_exec = None  # so that Run All goes on


def _is_passed_over(error: object) -> bool:
    """A bad map still stops the notebook, since nothing below it could be about that map."""
    is_bad_input = isinstance(error, InputError) and not isinstance(error, Fault)
    return isinstance(error, (Exception, Stopped)) and not is_bad_input


def _explain(shell: Any, _kind: type, error: BaseException, *_: object, **__: object) -> None:  # noqa: ANN401
    _running.close()
    if _is_passed_over(error):
        say(describe(error), "error", mark="fault")  # `%tb` has the rest.
        vars(sys).update(last_type=_kind, last_value=error, last_traceback=error.__traceback__)
    else:
        shell.showtraceback()
