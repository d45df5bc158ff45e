"""Putting a verdict on a number into words."""

from collections.abc import Sequence

from aoc2024_tools.why.diagnosis import Suspect, illustrate, judge
from aoc2024_tools.why.stages import Advice, Stage
from helpers.days import Day, Options
from helpers.grids import Grid
from helpers.solving import check_options


def settings(day: Day, part: int, options: Options) -> str:
    """The options that affect this part, in words such as ", with threshold 100"."""
    named = [
        f"{name.replace('_', ' ')} {value}"
        for name, value in options.items()
        if part in day.options[name].parts
        and (isinstance(value, int) or value != day.options[name].default)
    ]
    return f", with {' and '.join(named)}" if named else ""


def unlike_the_puzzle(day: Day, part: int, options: Options) -> str:
    """A warning if a numeric option is not the puzzle's own, or else ""."""
    changed = {
        name: option.default
        for name, option in day.options.items()
        if not option.choices and options[name] != option.default
    }
    own = settings(day, part, changed)
    return own and f"Those are not the puzzle's settings: it is to be solved{own[1:]}."


def about_mistakes(suspects: Sequence[Suspect], evidence: str = "") -> list[Stage]:
    """The hint, cause and fix for each suspect. `evidence` is added to each cause."""
    stages: list[Stage] = []
    for suspect in suspects:
        cause = f"{suspect.joined('name', ', and ')}. {suspect.joined('explanation')}{evidence}"
        stages += [
            Stage("hint", suspect.joined("hint")),
            Stage("cause", f"Or else: {cause}" if stages else cause),
            Stage("fix", suspect.joined("fix")),
        ]
    return stages


def about_verdict(
    day: Day, grid: Grid, answer: int, part: int, name: str, chosen: Options, check: str
) -> Advice:
    """Judge an answer to a map, and return the verdict and any hints in words.

    `name` is what to call the map, and `check` tells the reader how to run `check` next.
    """
    verdict, options = judge(day, grid, part, answer, chosen), check_options(day, chosen)
    judged = f"{answer:,} is {verdict.direction} for part {part} of {name}"
    judged += f"{settings(day, part, options)}. {verdict.aside}".rstrip()
    if len(grid) in day.real_sides and (warning := unlike_the_puzzle(day, part, options)):
        judged += f" {warning}"
        if answer == day.answers(grid, **check_options(day, {}))[part - 1]:
            return Advice(f"{judged} With those, {answer:,} is right.")
    if verdict.direction == "right":
        return Advice(judged, last_word=f"To try your program on other maps, {check}.")

    matches = verdict.matches
    if not matches:
        found = "The cause is unknown: no known mistake gives that number."
    elif len(matches[0].known) > 1:
        found = "Two known mistakes, made together, give that number."
    else:
        found = f"{len(matches)} known mistakes give" if matches[1:] else "One known mistake gives"
        found += " that number."
    if matches and verdict.could_be_chance:
        found += " That could well be chance, since many numbers near yours would match too."
    if not verdict.is_complete:
        found += " The map is too large to try every mistake on."

    tests = []
    for suspect in matches:
        tiny = illustrate(day, suspect, part)
        text = f"On the map below{settings(day, part, tiny.options)}, part {part} is {tiny.right}."
        tests.append(Stage("map", f"{text} Does your program give {tiny.wrong}?", tiny.example))
    purpose = "To be sure" if matches else "To find it"
    return Advice(f"{judged} {found}", tests + about_mistakes(matches), f"{purpose}, {check}.")
