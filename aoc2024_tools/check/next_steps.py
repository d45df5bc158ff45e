"""What to tell a reader whose program did not solve our maps, in a cell or in a terminal."""

import shlex
import shutil
import sysconfig
from pathlib import PureWindowsPath

from aoc2024_tools.check.programs import Command
from aoc2024_tools.check.survey import like_real
from aoc2024_tools.check.trials import Job, Run, Trials
from helpers.errors import InputError

MEND_IT = (
    "If that is an assertion about another map, such as the example or your own, take it out. "
    "If not, mend the error."
)


def after_a_crash(trials: Trials, run: Run) -> str:
    """Tell the reader what to do about a program that fails before it answers.

    It returns "" if we have no step that would help.
    """
    if run.remedy:
        return run.remedy
    if run.lacks_a_module:
        return _to_the_terminal(trials.job) if trials.job.is_cell else ""
    steps = _about_its_file(trials, run)
    if not steps and not (trials.access.places and run.missing_file):
        steps.append(MEND_IT)
    if trials.access.other_file and not trials.access.is_other_a_map:
        steps.append(_about_the_other_file(trials))
    return _then_check_again(steps, trials.job, run) if steps else ""


def to_print_the_answer(job: Job) -> str:
    return f'print its answer on standard output, after "Part {job.part}:".'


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


def _to_the_terminal(job: Job) -> str:
    """Send the reader of a cell to their terminal, with the full path of our command."""
    ours = shutil.which("aoc2024", path=sysconfig.get_path("scripts")) or "aoc2024"
    ours = f'"{ours}"' if " " in ours else ours
    return (
        "A cell has only this notebook's packages, and none of your own modules. Check the script "
        "in the terminal where you run it, with any other flags before the `--`: "
        f"`{ours} check {job.day.number} --part {job.part} -- python SCRIPT`"
    )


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
    has_backslashes = "\\" in name
    name = PureWindowsPath(name).as_posix() if has_backslashes else name
    if name and not _would_find_a_map(trials, name, run):
        slashes = "If that path has \\ between its folders, write / instead, which works anywhere."
        return [slashes] if has_backslashes else []
    where = ", beside the notebook" if job.is_cell else ""
    return [
        f"It could not open {name or 'a file'}. If that is an example, save it under that "
        f"name{where}. If it is your input, add `--as {shlex.quote(name or 'NAME')}`."
    ]


def _would_find_a_map(trials: Trials, name: str, failed: Run) -> bool:
    """Run the program with a map saved as `name`, and say whether it then gets past that file."""
    if not isinstance(command := trials.program, Command):
        return False
    content = trials.content(like_real(trials.job, trials.job.day.side))
    filled = command.filling(command.project.real(name))
    try:
        run = trials.runner.run(filled, content, afresh=True, is_extra=True)
    except InputError:  # No file can be saved there.
        return False
    finally:
        command.project.restore()
    return run.missing_file != failed.missing_file and not run.wanted_a_folder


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
