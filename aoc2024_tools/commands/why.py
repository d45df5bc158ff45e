"""`aoc2024 why`: explain a wrong answer from its number alone."""

import argparse

from aoc2024_tools.commands.common import day_and_options, name_of, source_of
from aoc2024_tools.why.advice import about_verdict
from aoc2024_tools.why.diagnosis import parse_answer
from helpers.reading import read_intact


def run(arguments: argparse.Namespace) -> None:
    """Print whether the answer is right, and which known mistakes give it."""
    day, options = day_and_options(arguments)
    grid = read_intact(day, source_of(arguments.file), arguments.as_is).grid
    part, answer = arguments.part, parse_answer(arguments.answer)
    check = f"run `aoc2024 check {day.number} --part {part} -- YOUR COMMAND`"
    advice = about_verdict(day, grid, answer, part, name_of(arguments.file), options, check)
    print(advice.up_to(arguments.stop_at).as_text())
