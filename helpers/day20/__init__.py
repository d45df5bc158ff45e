"""Day 20: a racer may pass through walls once. Count the cheats that save enough time."""

from ..days import Day, Option
from . import engine, maps, mistakes, savings

DAY = Day(
    number=20,
    alphabet=".#SE",
    alphabet_in_words="'.', '#', 'S' and 'E'",
    marks={"S": "start", "E": "end"},
    resembles=maps.resembles,
    is_unmistakable=lambda cells: True,
    require_solvable=engine.measure,
    options={
        "threshold": Option(engine.THRESHOLD, "least saving that counts", least=1),
        "cheat_length": Option(engine.LONG_CHEAT, "longest cheat in part 2", parts=(2,)),
    },
    answers=engine.answers,
    opening_options=savings.opening_options,
    assumption=maps.assumption,
    side=141,
    generate=maps.generate,
    mistakes=mistakes.MISTAKES,
    mistaken=mistakes.mistaken,
    mistaken_is_plain=False,
    example_options={"threshold": 2, "cheat_length": 3},
    explorer="helpers.day20.explorer:RaceExplorer",
)
