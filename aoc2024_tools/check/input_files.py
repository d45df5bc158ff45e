"""Checking a command where the reader runs it: finding the file that it reads, for our maps."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from aoc2024_tools.check.candidate_files import (
    Candidate,
    in_order,
    is_for_an_example,
    likely_names,
    maps_in,
)
from aoc2024_tools.check.checking import examine, new_runner
from aoc2024_tools.check.days import trial_maps
from aoc2024_tools.check.programs import Command, Targets
from aoc2024_tools.check.project import Project, scratch_folder
from aoc2024_tools.check.report import Report
from aoc2024_tools.check.survey import like_real
from aoc2024_tools.check.trials import Form, Input, Job, Run, Runner, Trials
from helpers.errors import InputError
from helpers.grids import to_rows


def check_command(
    job: Job,
    words: Sequence[str],
    home: Path,
    names: Sequence[str],
    own: Input | None,
    as_is: bool = False,
) -> Report:
    """`names` are files that the reader has said to replace, and `own` an input that they gave."""
    with scratch_folder() as scratch, new_runner(job) as runner:
        project = Project(scratch, home, words)
        named: Targets = dict.fromkeys(map(project.real, names))
        held, guesses = maps_in(project, job.day, named), likely_names(project, named)
        inputs = [c for c in held if c.is_whole and any(map(project.is_inside, c.targets))]
        # A name with no suffix may be meant for a folder.
        absent = [path for path in guesses if path.suffix and not os.path.exists(path)]
        search = _Search(job, runner, project, named, absent)
        if reads := search.what_it_reads(in_order(held, guesses, absent)):
            targets = reads.targets
            inputs = [reads] if reads.is_whole or (reads.damage and reads.holds) else inputs
        else:
            targets = {path: None for path in absent if not is_for_an_example(path)}
            targets |= inputs[0].targets if inputs else {}
        for each in [reads] if reads else [c for c in held if c.targets.keys() & named.keys()]:
            _refuse_damage(project, each, as_is)
        own = own or (inputs[0].holds if inputs else None)
        model = own or (reads.holds if reads else None)
        command = search.command(targets)
        if own and reads and reads.holds is own and search.first_run.was_stopped:
            # It need not be waited for again.
            runner.remember(command, own.content, search.first_run)
        report = examine(Trials(job, runner, command, own, model and Form.of(model)))

    note = "No whole puzzle input was found, so yours was not tried."
    if own and own.is_paste:
        note = "Your input was taken to be the pasted text, which does not show how your file ends."
    elif own:
        note = f"Your input was taken to be {own.name}."
    if reads and reads.holds and reads.holds is not own:
        alike = " or ".join(map(project.shown, reads.targets))
        note += f" In a copy of your project, maps went in place of {alike}, which it reads."
    if examples := " and ".join(
        sorted(map(project.shown, search.examples.keys() - targets.keys()))
    ):
        note += (
            f" A small map of ours was offered as {examples}, in case it needs a missing example."
        )
    report.notes.append(note)
    return report


def _refuse_damage(project: Project, read: Candidate, as_is: bool) -> None:
    if read.damage and not (as_is and read.holds):
        names = " or ".join(map(project.shown, read.targets))
        way_on = " If it is the map that you mean, add --as-is." if read.holds else ""
        raise InputError(
            f"Your program reads {names}, which is not a whole puzzle input. {read.damage} "
            f"Mend that file first, since no program can get your answer from it.{way_on}"
        )


class _Search:
    """Runs that change one file at a time, to see which the program's output depends on."""

    def __init__(
        self, job: Job, runner: Runner, project: Project, named: Targets, absent: Sequence[Path]
    ) -> None:
        self._job, self._runner, self._project, self._named = job, runner, project, named
        self._one, self._another = (self._map(job.day.side, number) for number in (0, 1))
        self.examples: Mapping[Path, bytes] = {}
        self.first_run = self._run({}, self._one, is_extra=False)
        if self.first_run.trouble and not self.first_run.was_stopped:
            # It may need several files that are not there, and would stop at the first.
            small = self._map(trial_maps(job.day).small_sides[0])
            self.examples = dict.fromkeys(filter(is_for_an_example, absent), small)
        if self.examples:
            self.first_run = self._run({}, self._one, is_extra=False)

    def command(self, targets: Targets) -> Command:
        return Command(self._project, self._named | targets, self.examples)

    def what_it_reads(self, candidates: Sequence[Candidate]) -> Candidate | None:
        """The first that changes the output when it gets another map, or else when taken away.

        None if there is no such file, or if maps reach the program anyway, as on standard input.
        """
        if self._changes({}, self._another):
            return None
        for each in candidates:
            if self._changes(each.targets, self._one):
                return each
        if self._changes({}, None):
            return None
        there = (each for each in candidates if each.holds or each.damage)
        return next((each for each in there if self._changes(each.targets, None)), None)

    def _map(self, side: int, number: int = 0) -> bytes:
        return Form().around(to_rows(like_real(self._job, side, number)))

    def _run(self, targets: Targets, content: bytes | None, is_extra: bool = True) -> Run:
        run = self._runner.run(self.command(targets), content, is_extra=is_extra)
        self._project.restore()
        return run

    def _changes(self, targets: Targets, content: bytes | None) -> bool:
        return self._summary(self._run(targets, content)) != self._summary(self.first_run)

    def _summary(self, run: Run) -> object:
        numbers = sorted(each.number for each in run.offered(self._job))
        return run.was_stopped or (run.trouble, numbers)
