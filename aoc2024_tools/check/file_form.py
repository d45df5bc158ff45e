"""Finding out whether a program fails only over a byte order mark, line ends or white space."""

from collections.abc import Iterator

from aoc2024_tools.check.trials import Form, Outcome, Trial, Trials


def cure_for(trials: Trials, failure: Trial) -> str:
    """Say how to save the same map so that the program passes, or return "" if no way does."""
    edits = []
    patient = trials._replace(least_seconds=trials.job.time_limit)  # It may have crashed early.
    for edit, form in _tidied(trials.form or Form()):
        edits.append(edit)
        if failure.run.was_stopped or not (trial := patient.in_form(form).extra(failure.grid)):
            break
        has_appeared = trial.prints_the_answer and not failure.prints_the_answer
        if trial.outcome is Outcome.RIGHT or (has_appeared and not failure.answer):
            return " and ".join(edits)
    return ""


def _tidied(form: Form) -> Iterator[tuple[str, Form]]:
    """Tidy a file's format step by step. Yield each edit in words, and the format after it."""
    end = "\r\n" if "\r\n" in form.between else "\n"
    has_mark = form.encoding == "utf-8-sig"
    edits = {
        "take out the byte order mark" if has_mark else "save it as UTF-8": {"encoding": "utf-8"},
        "take out the line break or spaces before the first row": {"before": ""},
        "take out the blank lines or spaces between the rows": {"between": end},
        "have just one line break after the last row": {"after": end},
        r"change the line ends from \r\n to \n": {"between": "\n", "after": "\n"},
    }
    for edit, fields in edits.items():
        if (tidier := form._replace(**fields)) != form:
            yield edit, (form := tidier)
