"""Day 20: a racer may pass through walls once. Count the cheats that save enough time."""

from ..days import Day, Option
from . import damage, engine, hunt, maps, mistaken, mistakes, savings

DAY = Day(
    number=20,
    notebook="day20_race_condition.ipynb",
    alphabet=".#SE",
    alphabet_in_words="'.', '#', 'S' and 'E'",
    marks={"S": "start", "E": "end"},
    resembles=maps.resembles,
    is_unmistakable=lambda cells: True,
    real_sides=range(141, 142),
    advice=damage.advice,
    require_solvable=engine.measure,
    options={
        "threshold": Option(engine.THRESHOLD, "least saving that counts", least=1),
        "cheat_length": Option(engine.LONG_CHEAT, "longest cheat in part 2", parts=(2,)),
    },
    answers=engine.answers,
    opening_options=savings.opening_options,
    assumption=maps.assumption,
    shipped=("dead_end", "large", "small"),
    side=141,
    generate=maps.generate,
    mistakes=mistakes.MISTAKES,
    mistaken=mistaken.solver,
    can_combine=mistaken.can_combine,
    example_options={"threshold": 2, "cheat_length": 3},
    hunt=hunt.HUNT,
    explorer="helpers.day20.explorer:explorer",
)
