"""Text to both answers, warm."""

import subprocess
from functools import partial
from pathlib import Path
from statistics import median

from helpers import solve
from helpers.narration import read_rows

from ..pictures import notebook
from .measuring import seconds, table, written

ROUNDS = 15
_BOTH_PARTS = {
    8: "len(antinodes(rows, 1)), len(antinodes(rows, 2))",
    10: "answers(parse(rows))",
    20: "tuple(count_cheats(parse(rows), length) for length in (2, 20))",
}


def plain_python(day):
    """The notebook's own functions, as a function of the map's text."""
    both_parts = eval(f"lambda rows: ({_BOTH_PARTS[day]})", notebook(day)[0])
    return lambda text: both_parts(text.split())


def inside(solver, text):
    """The answers, and the median of a fifth of a second's calls."""
    answers, times, spent = solver(text), [], 0
    while spent < 0.2:
        times.append(seconds(solver, text))
        spent += times[-1]
    return tuple(answers), median(times)


def outside(command, day, path):
    part1, part2, taken = subprocess.check_output([*command, str(day), path], text=True).split()
    return (int(part1), int(part2)), float(taken)


def report(arguments):
    row = table("Engines", "Day", "Solver", "Median", "Against the engine", "Range over rounds")
    for day, path in arguments.maps.items():
        text = "\n".join(read_rows(day, path)) + "\n"
        solvers = {"engine": partial(solve, day), "plain Python": plain_python(day)}
        contestants = {name: partial(inside, solver, text) for name, solver in solvers.items()}
        for command in arguments.outside:
            contestants[Path(command[0]).name] = partial(outside, command, day, path)

        times = {name: [] for name in contestants}
        for _ in range(ROUNDS):  # In turns, so that noise falls on all alike.
            for name, contestant in contestants.items():
                answers, taken = contestant()
                if answers != (right := tuple(solve(day, text))):
                    raise SystemExit(f"Day {day}: {name} gives {answers}, the engine {right}.")
                times[name].append(taken)
        for name, taken in times.items():
            ratios = [theirs / ours for theirs, ours in zip(taken, times["engine"], strict=True)]
            spread = f"{min(ratios):,.2f} to {max(ratios):,.2f}"
            row(day, name, written(median(taken)), f"{median(ratios):,.2f}x", spread)
    print("\nAll solvers gave the same answers.")
