"""Day 20: a racer may pass through walls once. Count the cheats that save enough time."""

from helpers.day20 import engine, maps
from helpers.days import Day, Option

DAY = Day(
    number=20,
    notebook="day20_race_condition.ipynb",
    alphabet=".#SE",
    alphabet_in_words="'.', '#', 'S' and 'E'",
    marks={"S": "start", "E": "end"},
    resembles=maps.resembles,
    real_sides=range(141, 142),
    damage=maps.damage,
    require_solvable=engine.measure,
    options={
        "threshold": Option(engine.THRESHOLD, "least saving that counts", least=1),
        "cheat_length": Option(engine.LONG_CHEAT, "longest cheat in part 2", parts=(2,)),
    },
    answers=engine.answers,
    shipped={
        "dead_end": "65ad5a637a0a",
        "large": "85a6ecf3ac60",
        "small": "91aa62a334f4",
    },
    side=141,
    generate=maps.generate,
)
