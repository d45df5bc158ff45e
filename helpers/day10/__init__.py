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
    shipped=("bowl", "large", "rejoin", "small", "snowflake"),
    side=52,
    generate=maps.generate,
)
