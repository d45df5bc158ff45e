"""`aoc2024 why`"""

import argparse

from aoc2024_tools.commands.common import day_and_options, read_input
from aoc2024_tools.why.advice import about_verdict
from aoc2024_tools.why.diagnosis import parse_answer


def run(arguments: argparse.Namespace) -> None:
    day, options = day_and_options(arguments)
    name, grid, _ = read_input(day, arguments.file)
    part, answer = arguments.part, parse_answer(arguments.answer)
    check = f"run `aoc2024 check {day.number} --part {part} -- YOUR COMMAND`"
    advice = about_verdict(day, grid, answer, part, name, options, check)
    print(advice.up_to(arguments.stop_at).as_text())
