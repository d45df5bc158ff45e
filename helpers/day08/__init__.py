"""Day 8: pairs of antennas of one frequency make antinodes in line with them."""

from ..days import Day, Option
from . import engine, maps, mistakes

DAY = Day(
    number=8,
    alphabet=maps.ALPHABET,
    alphabet_in_words="letters, digits, '.' and '#'",
    resembles=maps.resembles,
    is_unmistakable=maps.is_unmistakable,
    options={"rule": Option("stepped", "stepped or literal", choices=engine.RULES)},
    answers=engine.answers,
    assumption=maps.assumption,
    too_much_for_python=engine.too_much_for_python,
    side=50,
    generate=maps.generate,
    mistakes=mistakes.MISTAKES,
    mistaken=mistakes.mistaken,
    explorer="helpers.day08.explorer:AntennaExplorer",
)
