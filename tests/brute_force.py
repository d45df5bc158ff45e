"""The rules, followed as slowly and literally as possible. Nothing here comes from helpers."""

from fractions import Fraction
from itertools import combinations


def cells_of(text):
    return {(r, c): x for r, row in enumerate(text.split()) for c, x in enumerate(row)}


def around(cell):
    return [(cell[0] + r, cell[1] + c) for r, c in ((0, 1), (1, 0), (0, -1), (-1, 0))]


def antinode_pairs(text, part, rule, harmonics=10**9):
    """For each antinode, the pairs that make it one. A cell on the line is a + t(b - a)."""
    cells, found = cells_of(text), {}
    for a, b in combinations([cell for cell in cells if cells[cell].isalnum()], 2):
        for cell in cells if cells[a] == cells[b] else ():
            if (cell[0] - a[0]) * (b[1] - a[1]) != (cell[1] - a[1]) * (b[0] - a[0]):
                continue
            axis = 0 if a[0] != b[0] else 1
            t = Fraction(cell[axis] - a[axis], b[axis] - a[axis])
            is_twice = abs(t) == 2 * abs(t - 1) or 2 * abs(t) == abs(t - 1)
            counts = is_twice if part == 1 else -harmonics <= t <= 1 + harmonics
            if counts and (rule == "literal" or t.denominator == 1):
                found.setdefault(cell, set()).add((a, b))
    return found


def trails(text):
    cells = cells_of(text)
    found = [(cell,) for cell in cells if cells[cell] == "0"]
    for height in "123456789":
        found = [(*t, near) for t in found for near in around(t[-1]) if cells.get(near) == height]
    return found


def distances(text, letter):
    cells = cells_of(text)
    found, front, steps = {}, {cell for cell in cells if cells[cell] == letter}, 0
    while front:
        found |= dict.fromkeys(front, steps)
        near = {n for cell in front for n in around(cell)}
        front = {n for n in near if cells.get(n, "#") != "#" and n not in found}
        steps += 1
    return found


def cheats(text, length):
    """The saving of every cheat that saves time."""
    from_start, to_end = distances(text, "S"), distances(text, "E")
    best = min(from_start[cell] + to_end[cell] for cell in from_start)
    found = {}
    for a in from_start:
        for b in to_end:
            steps = abs(a[0] - b[0]) + abs(a[1] - b[1])
            if steps <= length and (saving := best - from_start[a] - steps - to_end[b]) > 0:
                found[a, b] = saving
    return found
