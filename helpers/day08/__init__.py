"""Day 8: pairs of antennas of one frequency make antinodes in line with them."""

from helpers.day08 import engine, maps
from helpers.days import Day, Option

DAY = Day(
    number=8,
    notebook="day08_resonant_collinearity.ipynb",
    alphabet=maps.ALPHABET,
    alphabet_in_words="letters, digits, '.' and '#'",
    resembles=maps.resembles,
    real_sides=range(50, 51),
    options={"rule": Option("stepped", "stepped or literal", choices=engine.RULES)},
    answers=engine.answers,
    too_much_for_python=engine.too_much_for_python,
    shipped={
        "common_factor": "195811093de1",
        "large": "dae24bf22142",
        "pair": "93cd4bea0f07",
        "small": "7843650201bb",
    },
    formerly_shipped=("572827f7e5de",),
    side=50,
    generate=maps.generate,
)
