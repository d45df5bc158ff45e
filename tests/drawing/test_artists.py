"""The other tests read artists' data. These check that the data becomes the right pixels."""

import numpy as np

from helpers.drawing.artists import Labels, Mark, Stroke, fill_shapes
from helpers.drawing.axes import Scale, board
from helpers.drawing.style import glow

from ..pictures import colour_at, drawn, pixels_of, rgb


def inked(draw):
    """Which cells of a 3 by 5 board have red in them, and how many pixels of it there are."""
    ax = drawn(lambda ax: (board(ax, (3, 5), "t"), draw(ax)))
    pixels = pixels_of(ax)
    ys, xs = np.nonzero((pixels[..., :3] == rgb("red")).all(axis=2))
    points = ax.transData.inverted().transform(np.column_stack([xs, len(pixels) - ys]))
    return {(round(row), round(column)) for column, row in points.tolist()}, len(xs)


def test_labels_land_in_their_cells():
    assert inked(lambda ax: Labels(ax, {(0, 2): 8, (2, 4): 1234}, colour="red"))[0] == {
        (0, 2),
        (2, 4),
    }


def test_marks_are_sized_in_cells_and_can_be_hollow():
    full, half, ring = (
        inked(lambda ax, style=style: Mark("m", "red", **style).at(ax, [(1, 3)]))
        for style in ({"size": 0.8}, {"size": 0.4}, {"size": 0.8, "is_hollow": True})
    )
    assert full[0] == half[0] == ring[0] == {(1, 3)}
    assert 3.5 < full[1] / half[1] < 4.5
    assert ring[1] < half[1]


def test_an_arrows_head_is_at_its_end():
    move = [((1, 0), (1, 4))]
    line = {(1, column) for column in range(5)}
    assert inked(lambda ax: Stroke("s", "red", 3).join(ax, move))[0] == line
    assert inked(lambda ax: Stroke("s", "red", 3, head=1).join(ax, move))[0] == line | {
        (0, 3),
        (2, 3),
    }


def test_shapes_are_filled():
    square = [(0.6, -0.4), (1.4, -0.4), (1.4, 0.4), (0.6, 0.4)]
    ax = drawn(lambda ax: (board(ax, (3, 5), "t"), fill_shapes(ax, [square], "red", "")))
    assert (colour_at(ax, 0, 1), colour_at(ax, 1, 0)) == (rgb("red"), rgb("white"))


def test_a_board_has_its_key_and_colour_bar():
    key = [Mark("dot", "red"), Stroke("line", "blue")]
    ax = drawn(
        lambda ax: board(ax, (3, 5), "t", key, scale=Scale("trails", 1, 500, glow, is_log=True))
    )
    assert [text.get_text() for text in ax.get_legend().texts] == ["dot", "line"]
    [bar] = ax.child_axes
    assert (bar.get_ylabel(), bar.get_yscale()) == ("trails", "log")
    np.testing.assert_allclose(bar.get_ylim(), (1, 500))
