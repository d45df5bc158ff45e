"""Day 10: trails climb from height 0 to height 9, one step at a time."""

from ..days import Day
from . import engine, maps, mistakes

DAY = Day(
    number=10,
    alphabet=maps.ALPHABET,
    alphabet_in_words="digits and '.'",
    resembles=maps.resembles,
    is_unmistakable=maps.is_unmistakable,
    answers=engine.answers,
    assumption=maps.assumption,
    side=52,
    generate=maps.generate,
    mistakes=mistakes.MISTAKES,
    mistaken=mistakes.mistaken,
    explorer="helpers.day10.explorer:TrailExplorer",
)
