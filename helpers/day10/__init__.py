"""Day 10: trails climb from height 0 to height 9, one step at a time."""

from helpers.day10 import engine, maps
from helpers.days import Day

DAY = Day(
    number=10,
    notebook="day10_hoof_it.ipynb",
    alphabet=maps.ALPHABET,
    alphabet_in_words="digits and '.'",
    resembles=maps.resembles,
    real_sides=range(40, 61),
    answers=engine.answers,
    shipped={
        "bowl": "241945802644",
        "large": "2638ccd3010b",
        "rejoin": "9ab74f65599c",
        "small": "63b443d472d2",
        "snowflake": "bf5415144922",
    },
    side=52,
    generate=maps.generate,
)
