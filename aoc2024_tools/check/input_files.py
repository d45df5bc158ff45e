"""Checking a command where the reader runs it: finding the one file that our maps go in."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from aoc2024_tools.check.candidate_files import Candidate, candidates, maps_in, other_files
from aoc2024_tools.check.checking import examine, new_runner
from aoc2024_tools.check.programs import Command
from aoc2024_tools.check.project import Project, scratch_folder
from aoc2024_tools.check.report import Report
from aoc2024_tools.check.survey import like_real
from aoc2024_tools.check.trials import Access, Form, Input, Job, Run, Runner, Trials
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
    """Check the command `words`, in a copy of the project round `home`.

    `names` are the files that the reader gave with --as, and `own` is an input that they gave.
    """
    with scratch_folder() as scratch, new_runner(job) as runner:
        project = Project(scratch, home, words)
        named = [*map(project.real, names), *([project.real(own.file)] if own and own.file else [])]
        held = maps_in(project, job.day, named)
        is_told = bool(names) or any("{}" in word for word in words)
        command = Command(project, dict.fromkeys(named), replies=job.day.side)
        search = _Search(job, runner, command, is_told)
        reads, access = search.outcome(candidates(project, held, is_told), held)
        for each in [reads] if reads else [each for each in held if each.path in named]:
            _refuse_damage(project, each, as_is)

        inputs = [each for each in held if each.is_whole and project.is_inside(each.path)]
        if reads and (reads.is_whole or reads.damage):
            inputs = [reads]
        own = own or (inputs[0].holds if inputs else None)
        model = reads.holds if reads and (reads.code or not own) else own
        replies = max(*job.day.real_sides, len(own.content.splitlines()) if own else 0)
        command = replace(search.filling(reads) if reads else command, replies=replies)
        trials = Trials(job, runner, command, own, model and Form.of(model), access)
        if own and reads and reads.holds is own and search.first_run.was_stopped:
            runner.remember(command, own.content, search.first_run)  # not to wait for it again
        if reads and reads.code and trials.form:  # Source code keeps its own layout.
            trials = trials.in_form(trials.form)
        report = examine(trials)

    report.notes.append(_about_the_input(own))
    if reads and not (own and reads.holds is own):
        report.notes.append(f"Our maps went in {project.shown(reads.path)}, in a throwaway copy.")
    return report


def _about_the_input(own: Input | None) -> str:
    if not own:
        return "No whole puzzle input was found, so yours was not tried."
    if own.is_paste:
        return "Your input was taken to be the pasted text, which does not show how your file ends."
    return f"Your input was taken to be {own.name}."


def _refuse_damage(project: Project, read: Candidate, as_is: bool) -> None:
    if read.damage and not (as_is and read.holds):
        way_on = " If it is the map that you mean, add --as-is." if read.holds else ""
        raise InputError(
            f"Your program reads {project.shown(read.path)}, which is not a whole puzzle input. "
            f"{read.damage} Mend that file first, since no program can get your answer from it."
            f"{way_on}"
        )


class _Search:
    """A search for how a program gets its map, by runs that change one thing at a time."""

    def __init__(self, job: Job, runner: Runner, command: Command, is_told: bool) -> None:
        self._job, self._runner, self.command, self._is_told = job, runner, command, is_told
        grids = (like_real(job, job.day.side, number) for number in (0, 1))
        self._one, self._another = (Form().around(to_rows(grid)) for grid in grids)
        self.first_run = runner.run(command, self._one)
        command.project.restore()

    def filling(self, file: Candidate) -> Command:
        """A copy of the command that also puts each map in `file`."""
        return self.command.filling(file.path, file.code)

    def outcome(
        self, files: Sequence[Candidate], held: Sequence[Candidate]
    ) -> tuple[Candidate | None, Access]:
        """Find out which file the program reads its map from, by putting test maps in `files`.

        It returns that file, or None, and what else was learnt, such as that it wants an argument.
        `held` are the project's files that already hold maps.
        """
        command, project = self.command, self.command.project
        access = Access(["standard input", *map(project.shown, command.targets)])
        is_offered = self._is_told or command.targets or self.first_run.has_read_stdin
        varies = is_offered and self._changes(command, self._another)
        if varies and not self._changes(command, self._one):  # with the map, and not by chance
            needs_a_reply = self._needs_a_reply(command)
            return None, access._replace(is_map_read=True, needs_a_reply=needs_a_reply)
        reads = self._first_to_change(files, self._one)
        if not reads and self._changes(command, None):
            return None, access._replace(is_map_read=True)
        # An output that is the same for every map may still change when the file is taken away.
        there = [each for each in files if each.path in project.files]
        if reads := reads or self._first_to_change(there, None):
            places = [*access.places, project.shown(reads.path)]
            needs_a_reply = not varies and self._needs_a_reply(self.filling(reads))
            return reads, Access(places, is_map_read=True, needs_a_reply=needs_a_reply)
        if other := self._first_to_change(other_files(project, held), None):
            name = project.shown(other.path)
            access = access._replace(other_file=name, is_other_a_map=other.holds is not None)
        return None, access._replace(takes_an_argument=self._takes_an_argument())

    def _needs_a_reply(self, command: Command) -> bool:
        """Whether the program gets its map from a file, but also needs standard input to answer."""
        if not any(run.has_read_stdin for run in self._runner.made):
            return False
        answered = self._run(command, self._one).values
        with_no_file = replace(command, targets={})
        if not self._is_told and self._run(with_no_file, self._one).values == answered:
            return False  # Standard input is where it gets its map.
        return self._run(replace(command, has_stdin=False), self._one).values != answered

    def _takes_an_argument(self) -> bool:
        """Whether the program asks for arguments, or reads a file added to its command."""
        if re.search(r"(?i)\b(usage|argv)\b", self.first_run.last_words):
            return True
        command = replace(self.command, more_words=["{}"])
        with_map, without = (self._run(command, content) for content in (self._one, None))
        return self._summary(with_map) != self._summary(without)

    def _first_to_change(
        self, files: Sequence[Candidate], content: bytes | None
    ) -> Candidate | None:
        return next((each for each in files if self._changes(self.filling(each), content)), None)

    def _changes(self, command: Command, content: bytes | None) -> bool:
        run = self._run(command, content)
        return self._summary(run) != self._summary(self.first_run) and not run.wanted_a_folder

    def _run(self, command: Command, content: bytes | None) -> Run:
        # Run a copy, or the runner would recall this short-limit run when the command is judged.
        run = self._runner.run(replace(command), content, is_extra=True)
        self.command.project.restore()
        return run

    def _summary(self, run: Run) -> object:
        """Reduce a run to what is compared with other runs: its numbers, and any error."""
        numbers = sorted(each.number for each in run.offered(self._job))
        return run.was_stopped or (numbers, (run.trouble or not numbers) and run.ending)
