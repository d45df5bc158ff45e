"""What to tell a reader whose program did not solve our maps, in a cell or in a terminal."""

import shlex
from pathlib import PureWindowsPath

from aoc2024_tools.check.trials import Job, Run, Trials

MEND_IT = (
    "If that is an assertion about another map, such as the example or your own, take it out. "
    "If not, mend the error."
)


def after_a_crash(trials: Trials, run: Run) -> str:
    """Tell the reader what to do about a program that fails before it answers."""
    if run.remedy:
        return run.remedy
    steps = _about_its_file(trials, run) or [MEND_IT]
    if trials.access.other_file and not trials.access.is_other_a_map:
        steps.append(_about_the_other_file(trials))
    return _then_check_again(steps, trials.job, run)


def to_reach_the_map(trials: Trials, run: Run) -> str:
    """Tell the reader what to do about a program whose output does not depend on our maps."""
    if not trials.access.places:
        return "Have it solve the map that it is given."
    steps = [_about_the_other_file(trials)] if trials.access.other_file else []
    steps += _about_its_file(trials, run)
    otherwise = f"If it uses a full path, or a map in its source, {_open_the_input(trials.job)}."
    went = f"Our maps went to {' and '.join(trials.access.places)}."
    return _then_check_again([went, *(steps or [otherwise])], trials.job, run)


def to_give_a_reply(job: Job) -> str:
    """Tell the reader what to do about a program that asks a question on standard input."""
    step = "write the reply in place of input()"
    if not job.is_cell:
        step = "write the reply into it, or pipe that in: `-- sh -c 'echo REPLY | COMMAND'`"
    return f"It read standard input, where we put the map. If it was asking a question, {step}."


def _then_check_again(steps: list[str], job: Job, run: Run) -> str:
    reply = [to_give_a_reply(job)] if run.has_read_stdin else []
    return " ".join([*steps, *reply, "Then check again."])


def _about_its_file(trials: Trials, run: Run) -> list[str]:
    """List advice for a program that wants an argument or lacks a file, and else nothing."""
    job, name = trials.job, run.missing_file
    if trials.access.takes_an_argument:
        how = "end the %%check line with `-- input.txt`" if job.is_cell else "put {} in the command"
        return [f"To give it the map's file as an argument, {how}."]
    if name is None or not trials.access.places:  # A function is given no files.
        return []
    if PureWindowsPath(name).anchor:  # That takes a leading / too.
        return [f"No map can go to a full path, so {_open_the_input(job)}."]
    where = ", beside the notebook" if job.is_cell else ""
    return [
        f"It could not open {name or 'a file'}. If that is an example, save it under that "
        f"name{where}. If it is your input, add `--as {shlex.quote(name or 'NAME')}`."
    ]


def _about_the_other_file(trials: Trials) -> str:
    access, job = trials.access, trials.job
    name = access.other_file
    if not access.is_other_a_map:
        return (
            f"It reads {name}, which does not look like a day {job.day.number} map. "
            "If that is meant to be your input, it is the wrong file."
        )
    reads = f"It reads {name}, which we left as it is."
    if access.takes_an_argument:  # It may choose its settings by the name, so --as would mislead.
        return reads
    return (
        f"{reads} If it treats that file just as it would your input, add "
        f"`--as {shlex.quote(name)}`. If not, {_open_the_input(job)}."
    )


def _open_the_input(job: Job) -> str:
    return f"have it open {'input.txt' if job.is_cell else 'your input by a relative path'} instead"
