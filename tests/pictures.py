"""Reading back what a figure or a live diagram really draws."""

import ast
import html
import io
import re
from contextlib import chdir, redirect_stdout
from functools import cache
from hashlib import sha256
from types import SimpleNamespace

import nbformat
import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from helpers.day08 import diagrams as day08
from helpers.day10 import diagrams as day10
from helpers.day20 import diagrams as day20
from helpers.diagrams import Live
from helpers.drawing.artists import Labels
from helpers.live.frames import decode_png

from .maps import ROOT, notebook_path


@cache
def notebook(day):
    """The names that a notebook defines, and its diagrams by name, from running it here."""
    names, diagrams = {}, {}
    cells = nbformat.read(notebook_path(day), as_version=4).cells
    with chdir(ROOT / "notebooks"), redirect_stdout(io.StringIO()):
        for cell in cells:
            if cell.cell_type == "code":
                *body, last = ast.parse(cell.source).body
                is_shown = isinstance(last, ast.Expr)
                exec(compile(ast.Module(body + [last] * (not is_shown), []), "cell", "exec"), names)
                if is_shown and isinstance(shown := eval(ast.unparse(last), names), Live):
                    name = ast.unparse(last.value.func).removeprefix("diagrams.")
                    diagrams[f"{name}_again" if name in diagrams else name] = shown
    return names, diagrams


def diagram(day, name):
    live = notebook(day)[1][name]
    press(live, "Reset")
    return live


def diagrams_of_maze(rows):
    """Each of day 20's diagrams that takes a map, with the notebook's own functions."""
    ours = SimpleNamespace(**notebook(20)[0])
    return [
        day20.race(rows),
        day20.stack(rows, ours.layered_moves, ours.parse, ours.State),
        day20.earliest_first(rows, ours.dijkstra, ours.layered_moves, ours.parse),
        day20.search(rows, ours.bare_search, ours.labelled_search, ours.parse),
        day20.frontier(rows, ours.times_from, ours.parse),
        day20.subtraction(rows, ours.times_from, ours.saving, ours.parse),
        day20.offsets(rows, ours.cross, ours.diamond, ours.cheats, ours.parse),
        day20.walls(rows, ours.cheats_within, ours.two_searches, ours.parse),
    ]


def every_diagram_of(antennas, heights, maze):
    a, b = (SimpleNamespace(**notebook(day)[0]) for day in (8, 10))
    places = b.parse([row for row in heights if row])
    return [
        day08.collisions(antennas, a.placements),
        day08.scan(antennas, a.single_pass),
        day10.landscape(heights),
        day10.fill(heights, places, b.trailheads(places)[0], b.flood),
        day10.sweep(heights, places, b.ways_up),
        *diagrams_of_maze(maze),
    ]


def drawn(panel):
    figure = Figure()
    panel(ax := figure.subplots())
    FigureCanvasAgg(figure).draw()
    assert ax.get_title()
    return ax


def _axes(picture, panel):
    return picture.frames.axes[panel] if isinstance(picture, Live) else picture


def _lines(picture, label, panel):
    lines = [a for a in _axes(picture, panel).get_children() if isinstance(a, Line2D)]
    return [line.get_xydata()[:, ::-1] for line in lines if line.get_label() == label]


def marks(picture, label, panel=0):
    return {tuple(point) for line in _lines(picture, label, panel) for point in line.tolist()}


def strokes(picture, label, panel=0, digits=None):
    """From cell to cell. An arrow's head is a run of three points, and is left out."""
    found = set()
    for line in _lines(picture, label, panel):
        for run in np.split(line, np.flatnonzero(np.isnan(line[:, 0])) + 1):
            if len(run) == 3:
                found.add(tuple((round(r, digits), round(c, digits)) for r, c in run[:2].tolist()))
    return found


def texts(picture, label, panel=0):
    artists = [a for a in _axes(picture, panel).get_children() if isinstance(a, Labels)]
    return {
        (round(r), round(c)): text
        for artist in artists
        if artist.get_label() == label
        for (r, c), text in artist.texts.items()
    }


def bars(picture, label, panel=0, raised=False):
    """(left, right, top) of each that stands on the axis, or of each that is `raised` off it."""
    patches = [p for p in _axes(picture, panel).patches if p.get_label() == label]
    corners = [box for patch in patches for box in patch.get_path().vertices.reshape(-1, 5, 2)]
    return [(box[0, 0], box[2, 0], box[1, 1]) for box in corners if (box[0, 1] > 0) == raised]


def pixels_of(picture):
    if isinstance(picture, Live):
        return decode_png(picture.picture.value)
    return np.asarray(picture.figure.canvas.buffer_rgba())


def look_of(picture):
    """A digest of a PNG's pixels, or a diagram's. Equal pictures need not have equal bytes."""
    pixels = pixels_of(picture) if isinstance(picture, Live) else decode_png(picture)
    return pixels.shape, sha256(pixels.tobytes()).hexdigest()


def colour_at(picture, row, column, panel=0):
    x, y = _axes(picture, panel).transData.transform((column, row))
    return tuple(pixels_of(picture)[-int(y) - 1, int(x), :3].tolist())


def rgb(colour):
    return tuple(round(255 * part) for part in to_rgb(colour))


def point(live, kind, cell):
    x, y = live.frames.place_of(cell)
    live.point({"kind": kind, "x": x, "y": y})


def drag(live, start, end):
    point(live, "press", start)
    point(live, "move", end)


def press(box, description):
    [button] = [w for w in box.descendants() if getattr(w, "description", "") == description]
    button.click()


def says(live):
    """The words that its widget shows, having checked that they are not an error."""
    assert 'role="status"' in live.status.value, live.status.value
    return html.unescape(re.sub("<.*?>", "", live.status.value.replace("<br>", " ")))


def pixels_in(picture, colour, panel=0):
    """Which of the pixels inside a panel's axes have exactly that colour."""
    left, bottom, right, top = map(round, _axes(picture, panel).bbox.extents)
    pixels = pixels_of(picture)[::-1][bottom:top, left:right][::-1]
    return (pixels[..., :3] == rgb(colour)).all(axis=2)


def lightness(colour):
    return float(np.dot(colour, (0.3, 0.59, 0.11)))
