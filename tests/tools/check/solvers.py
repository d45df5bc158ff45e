"""Programs as people write them: right, right only on real inputs, and wrong."""

from itertools import permutations

from ...brute_force import around, cells_of


def day8(text, part=1, *, size=None, spare=0, on_antennas=True, fold=str, all_antennas=False):
    cells = cells_of(text)
    side = (size or len(text.split())) + spare  # taken to be square
    antennas = [cell for cell in cells if cells[cell] != "."]
    found = set(antennas if all_antennas else ())
    for a, b in permutations(antennas, 2):
        for n in ([1] if part == 1 else range(side)) if fold(cells[a]) == fold(cells[b]) else ():
            cell = b[0] + n * (b[0] - a[0]), b[1] + n * (b[1] - a[1])
            if not 0 <= min(cell) <= max(cell) < side:
                break
            found.add(cell)
    return len(found if on_antennas else found - set(antennas))


def day10(text, part=1, *, size=None, lowest=0, distinct=None, top=9):
    rows = [list(map(int, row)) for row in text.split()]
    side = size or len(rows)
    total = 0
    for front in ([(r, c)] for r in range(side) for c in range(side) if rows[r][c] == 0):
        for height in range(1, top + 1):
            near = [n for cell in front for n in around(cell) if lowest <= min(n) <= max(n) < side]
            front = [(r, c) for r, c in near if rows[r][c] == height]
        total += len(set(front) if distinct or part == 1 else front)
    return total


def day20(text, part=1, *, size=None, least=100, longer=0, allows=lambda cells, a, b: True):
    cells = cells_of(text)
    if size:
        assert len(cells) == size * size
    path = [next(cell for cell in cells if cells[cell] == "S")]
    while cells[path[-1]] != "E":
        [onward] = [n for n in around(path[-1]) if cells[n] != "#" and n not in path[-2:]]
        path.append(onward)
    times, length = {cell: time for time, cell in enumerate(path)}, (2, 20)[part - 1] + longer
    span = range(-length, length + 1)
    offsets = [(r, c, abs(r) + abs(c)) for r in span for c in span if abs(r) + abs(c) <= length]
    return sum(
        times.get(end := (a[0] + r, a[1] + c), 0) - time - steps >= least and allows(cells, a, end)
        for a, time in times.items()
        for r, c, steps in offsets
    )
