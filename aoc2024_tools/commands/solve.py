"""`aoc2024 solve`"""

import argparse
import json

from aoc2024_tools.commands.common import day_and_options, source_of
from helpers.solving import solve


def run(arguments: argparse.Namespace) -> None:
    day, options = day_and_options(arguments)
    answers = solve(day.number, source_of(arguments.file), as_is=arguments.as_is, **options)
    if arguments.json:
        print(json.dumps(answers._asdict()))
    else:
        print(f"Part 1: {answers.part1}\nPart 2: {answers.part2}")
