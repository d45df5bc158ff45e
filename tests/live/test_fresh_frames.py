"""After any moves, a diagram has the pixels of a new one at those values."""

import random

import pytest
from matplotlib.figure import Figure

from helpers.diagrams import Live, Mark, Pointer, Scene, around_map, board, number, plot
from helpers.figures import heatmap, savings_histogram, terrain
from helpers.live.controls import sample_of
from helpers.live.frames import encode_png

from ..maps import DAYS, DIAGRAMS
from ..pictures import diagram, drag, look_of, marks, point, says

ROWS = ["0123", "7654"]
MOVES = 5


def retitled(ax, n):
    terrain(ROWS, "t")(ax)
    ax.set_title(f"Height {n}")


def with_a_colour_bar(ax, n):
    board(ax, (1, 2), "t")
    ax.figure.colorbar(ax.imshow([[0, n]]), ax=ax)


def restyled(ax, n):
    savings_histogram({2: 5, 4: n}, 3, "t")(ax)
    if n % 2:
        ax.set(xlabel="odd", xlim=(0, 30))
        ax.figure.set_facecolor("pink")


def with_figure_text(ax, n):
    heatmap(ROWS, {0j: 1}, "t", "n")(ax)
    ax.figure.text(n / 10, 0.5, "here")


def dragged():
    def scene(centre, n):
        def draw(ax):
            board(ax, (5, 5), "t")
            ax.set_title(f"{centre} and {1 / (centre != (0, 0)) * n}")
            Mark("near", "orange").at(ax, [centre])

        return Scene([draw], "Drawn.")

    controls, pointer = {"n": number("n", 1, range(9))}, Pointer((5, 5), drag={"centre": (2, 2)})
    return Live(scene, around_map((5, 5), 30), "", controls=controls, pointer=pointer)


def random_moves(live, rng):
    for _ in range(MOVES):
        if live.pointer:
            point(live, "press", tuple(rng.randrange(1, side) for side in live.pointer.shape))
        for name, control in rng.sample([*live.controls.items()], min(2, len(live.controls))):
            live.set(**{name: rng.choice(sample_of(control, 50))})
        yield


@pytest.mark.parametrize(("day", "name"), [(day, name) for day in DAYS for name in DIAGRAMS[day]])
def test_a_storys_diagram(day, name):
    live = diagram(day, name)
    for _ in random_moves(live, random.Random(name)):
        moved, kept = look_of(live), live.frames
        live.frames = live.kind_of_frames(kept.layout)
        rings = [live.values[ring] for ring in live.pointer.drag] if live.pointer else []
        new = look_of(encode_png(live.render(live.scene_after({}).panels, rings)))
        live.frames = kept
        assert moved == new, live.values


@pytest.mark.parametrize("draw", [retitled, with_a_colour_bar, restyled, with_figure_text])
def test_a_readers_plot(draw):
    live = plot(draw, n=(1, 8))
    for _ in random_moves(live, random.Random(draw.__name__)):
        new = plot(draw, n=number("n", live.values["n"], range(9)))
        assert (look_of(live), says(live)) == (look_of(new), says(new))


def test_a_readers_live_map_and_its_ring_after_an_error():
    live = dragged()
    drag(live, (2, 2), (0, 0))
    assert ("ZeroDivisionError" in live.status.value, marks(live, "near")) == (True, set())
    drag(live, (0, 0), (4, 3))
    (new := dragged()).set(centre=(4, 3))
    assert look_of(live) == look_of(new)
    assert live.frames.axes[0].get_title() == "(4, 3) and 1.0"


def test_our_figure_is_drawn_whole_on_axes_that_a_reader_has_cleared():
    ax = Figure().subplots()
    for _ in range(2):
        ax.clear()
        terrain(ROWS, "A slope")(ax)
    assert (ax.get_title(), ax.get_xlim()) == ("A slope", (-0.5, 3.5))
