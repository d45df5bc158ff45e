"""`aoc2024 solve`"""

import argparse
import json

from aoc2024_tools.commands.common import day_and_options, read_input
from helpers.solving import Answers


def run(arguments: argparse.Namespace) -> None:
    day, options = day_and_options(arguments)
    answers = Answers(*day.answers(read_input(day, arguments.file).grid, **options))
    if arguments.json:
        print(json.dumps(answers._asdict()))
    else:
        print(f"Part 1: {answers.part1}\nPart 2: {answers.part2}")
