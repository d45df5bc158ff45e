"""Checking a command where the reader runs it: finding the file that it reads, for our maps."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from aoc2024_tools.check.candidate_files import (
    USUAL_NAMES,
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
from aoc2024_tools.check.trials import Examples, Form, Input, Job, Run, Runner, Trials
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
        absent_examples = [path for path in absent if is_for_an_example(project.shown(path))]
        absent_inputs: Targets = {path: None for path in absent if path not in absent_examples}
        search = _Search(job, runner, project, named)
        search.stand_in_for(absent_examples, absent_inputs)
        if reads := search.what_it_reads(in_order(held, guesses, absent, project)):
            targets = reads.targets
            inputs = [reads] if reads.is_whole or (reads.damage and reads.holds) else inputs
        else:
            targets = absent_inputs | (inputs[0].targets if inputs else {})
        for each in [reads] if reads else [c for c in held if c.targets.keys() & named.keys()]:
            _refuse_damage(project, each, as_is)
        own = own or (inputs[0].holds if inputs else None)
        model = own or (reads.holds if reads else None)
        command = search.command(targets)
        if own and reads and reads.holds is own and search.first_run.was_stopped:
            # It need not be waited for again.
            runner.remember(command, own.content, search.first_run)
        examples = _examples(command, reads, absent, named)
        report = examine(Trials(job, runner, command, own, model and Form.of(model), examples))

    report.notes.append(_about_the_input(own))
    if examples.replaced:
        report.headline = f"{_about_reading_an_example(examples.replaced)} {report.headline}"
    elif reads and reads.holds and reads.holds is not own:
        alike = " or ".join(map(project.shown, reads.targets))
        report.notes.append(
            f"In a copy of your project, maps went in place of {alike}, which it reads."
        )
    if examples.lacked and not examples.replaced and report.status != "could not tell":
        missing = " and ".join(examples.lacked)
        report.notes.append(f"We lack your {missing}, so a small map of ours stood in.")
    return report


def _examples(
    command: Command, reads: Candidate | None, absent: Sequence[Path], named: Targets
) -> Examples:
    project = command.project
    replaced = list(reads.targets) if reads and reads.is_an_example(project) else []
    lacked = [path for path in absent if path in command.examples or path in replaced]
    made_up = [path for path in absent if path in command.targets and path not in named]
    return Examples(
        lacked=[project.shown(path) for path in lacked],
        replaced=[project.shown(path) for path in replaced],
        possible=[project.shown(path) for path in made_up if path.name not in USUAL_NAMES],
    )


def _about_the_input(own: Input | None) -> str:
    if not own:
        return "No whole puzzle input was found, so yours was not tried."
    if own.is_paste:
        return "Your input was taken to be the pasted text, which does not show how your file ends."
    return f"Your input was taken to be {own.name}."


def _about_reading_an_example(names: Sequence[str]) -> str:
    return (
        f"Your program reads {' or '.join(names)}, which is named like an example, and we saw it "
        "read no other map. If it is meant to solve your input, have it open that instead. "
        "For this check, every map went in the example's place."
    )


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

    def __init__(self, job: Job, runner: Runner, project: Project, named: Targets) -> None:
        self._job, self._runner, self._project, self._named = job, runner, project, named
        self._one, self._another = (self._map(job.day.side, number) for number in (0, 1))
        self._stand_ins: Mapping[Path, bytes] = {}  # for the missing examples that it needs
        self.first_run = self._run(self.command({}), self._one, is_extra=False)

    def command(self, targets: Targets) -> Command:
        return Command(self._project, self._named | targets, self._stand_ins)

    def stand_in_for(self, examples: Sequence[Path], inputs: Targets) -> None:
        """Put a small map in each missing example that it cannot do without.

        It is given the missing `inputs` meanwhile, since it would stop at the first missing file.
        """
        small = self._map(trial_maps(self._job.day).small_sides[0])
        offered = {path for path in examples if path not in self._named}

        def run_with(paths: set[Path]) -> Run:
            command = Command(self._project, self._named | inputs, dict.fromkeys(paths, small))
            return self._run(command, self._one)

        if not (offered and self.first_run.has_crashed and run_with(set()).has_crashed):
            return
        ending = run_with(offered).ending
        without = {path: run_with(offered - {path}) for path in offered}
        needed = [path for path, run in without.items() if run.has_crashed and run.ending != ending]
        if needed:
            self._stand_ins = dict.fromkeys(needed, small)
            self.first_run = self._run(self.command({}), self._one, is_extra=False)

    def what_it_reads(self, candidates: Sequence[Candidate]) -> Candidate | None:
        """The first that changes the output when it gets another map, or else when taken away.

        None if there is no such file, or if maps reach the program anyway, as on standard input.
        """
        examples = [each for each in candidates if each.is_an_example(self._project)]
        others = [each for each in candidates if not each.is_an_example(self._project)]
        if self._changes({}, self._another):
            return None
        if found := self._first_to_change(others, self._one):
            return found
        if self._changes({}, None):
            return None
        there = [each for each in others if each.holds or each.damage]
        if found := self._first_to_change(there, None):
            return found
        if self.first_run.trouble:  # It might have gone on from the example to another file.
            return None
        return self._first_to_change(examples, self._one) or self._first_to_change(examples, None)

    def _first_to_change(
        self, candidates: Sequence[Candidate], content: bytes | None
    ) -> Candidate | None:
        return next((each for each in candidates if self._changes(each.targets, content)), None)

    def _map(self, side: int, number: int = 0) -> bytes:
        return Form().around(to_rows(like_real(self._job, side, number)))

    def _run(self, command: Command, content: bytes | None, is_extra: bool = True) -> Run:
        run = self._runner.run(command, content, is_extra=is_extra)
        self._project.restore()
        return run

    def _changes(self, targets: Targets, content: bytes | None) -> bool:
        run = self._run(self.command(targets), content)
        return self._summary(run) != self._summary(self.first_run)

    def _summary(self, run: Run) -> object:
        numbers = sorted(each.number for each in run.offered(self._job))
        return run.was_stopped or (run.trouble, numbers)
