"""nbval never compares pictures, so these tests check what is plotted."""

import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from helpers import figures
from helpers.drawing.artists import Labels
from helpers.drawing.charts import duration
from helpers.drawing.style import heat


def drawn(panel):
    figure = Figure()
    panel(ax := figure.subplots())
    FigureCanvasAgg(figure).draw()
    assert all([ax.get_title(), ax.get_xlabel()])
    return ax


def cells_of(line):
    return {(row, column) for column, row in line.get_xydata() if not np.isnan(row)}


def labels_of(ax):
    return {
        k: v for patch in ax.patches if isinstance(patch, Labels) for k, v in patch.texts.items()
    }


def colour_at(ax, row, column):
    x, y = ax.transData.transform((column + 0.35, row + 0.35))
    return tuple(np.asarray(ax.figure.canvas.buffer_rgba())[-int(y) - 1, int(x)])


def test_antenna_map_tells_its_marks_apart_by_shape():
    ax = drawn(figures.antenna_map(["a...", "...B"], "t", {(1, 0)}, missed={(0, 2)}))
    marks = {(m.get_marker(), m.get_fillstyle()): cells_of(m) for m in ax.lines if cells_of(m)}
    assert marks == {
        ("s", "full"): {(0, 0), (1, 3)},
        ("o", "full"): {(1, 0)},
        ("o", "none"): {(0, 2)},
    }
    assert labels_of(ax) == {(0, 0): "a", (1, 3): "B"}


def test_pair_matrix():
    a, b, c = (0, 0), (0, 5), (2, 1)
    ax = drawn(figures.pair_matrix([(b, a), (c, a), (c, b)], "t"))
    assert labels_of(ax) == {(1, 0): "1", (2, 0): "2", (2, 1): "3"}


def test_terrain():
    ax = drawn(figures.terrain(["01", ".2"], "t", steps=[(1 + 0j, 1 - 1j)]))
    np.testing.assert_array_equal(ax.images[0].get_array().filled(-1), [[0, 1], [-1, 2]])
    assert labels_of(ax) == {(0, 0): "0", (0, 1): "1", (1, 1): "2"}
    tail, tip = ax.lines[0].get_xydata()[:2]
    assert (tail[0], tip[0], tail[1] < tip[1]) == (1, 1, True)


def test_heatmap_pixels():
    ax = drawn(figures.heatmap(["012", ".32"], {0j: 1, 2 - 1j: 50}, "t", "trails"))
    colours = heat()(np.array([0.0, 1.0, -1.0, np.nan]), bytes=True)
    cells = (0, 0), (1, 2), (0, 1), (1, 0)  # the least, the most, none, impassable
    assert [colour_at(ax, *cell) for cell in cells] == [tuple(colour) for colour in colours]


def test_one_hot_cell_shows_on_a_map_with_more_cells_than_pixels():
    ax = drawn(figures.heatmap(["0" * 900] * 900, {451 - 451j: 9}, "t", "trails"))
    pixels = ax.images[0].make_image(None)[0]
    assert (pixels == heat()(1.0, bytes=True)).all(axis=2).sum() == 1


def test_track_and_reach():
    ax = drawn(figures.track(["S#E", "..."], "t", {(0, 0): 4, (0, 2): 0}))
    assert labels_of(ax) == {(0, 0): "4", (0, 2): "0"}
    assert ax.images[0].get_array().mask.tolist() == [[False, True, False], [False] * 3]
    assert labels_of(drawn(figures.reach({(0, 1), (-1, -1)}, "t"))) == {(0, 1): "1", (-1, -1): "2"}


@pytest.mark.parametrize("threshold", [3, 4])
def test_histogram_counts_a_saving_equal_to_the_threshold(threshold):
    ax = drawn(figures.savings_histogram({2: 5, 4: 7, 8: 2}, threshold, "t"))
    grey, blue = (patch.get_path() for patch in ax.patches)
    assert [grey.contains_point(p) for p in ((2, 4.9), (2, 5.1), (4, 1))] == [True, False, False]
    assert [blue.contains_point(p) for p in ((4, 6.9), (4, 7.1), (2, 1))] == [True, False, False]
    assert [blue.contains_point(p) for p in ((6, 1), (8, 1.9))] == [False, True]


def test_extrapolated_bars_are_marked():
    ax = drawn(figures.timings({"slow": 7200, "fast": 0.002}, "t", log=True, extrapolated=["slow"]))
    assert [(bar.get_width(), bool(bar.get_hatch())) for bar in ax.patches] == [
        (7200, 1),
        (0.002, 0),
    ]
    assert [text.get_text() for text in ax.texts] == ["about 2 h", "2 ms"]
    assert [duration(s) for s in (86_400, 90, 2.5e-5)] == ["1 day", "1.5 min", "25 µs"]


def test_growth():
    ax = drawn(figures.growth([1, 10], {"square": [1, 100]}, "t", "cells", "tests"))
    assert ax.lines[0].get_xydata().tolist() == [[1, 1], [10, 100]]
