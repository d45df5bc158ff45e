"""The diagrams of Dijkstra's algorithm draw the notebook's own variables, however it is edited."""

from collections import Counter
from types import SimpleNamespace

import nbformat
import pytest

from helpers import InputError
from helpers.day20 import diagrams
from helpers.day20.figures import WALL_GREY

from .. import brute_force
from ..maps import notebook_path
from ..pictures import bars, colour_at, diagram, drawn, marks, notebook, rgb, says, texts

LAYERS = "before", "during", "after"
QUEUE = 3
PUSH = "heappush(queue, (time + cost, following))"
EDITS = {
    "none": {},
    "time runs backwards": {"time + cost": "time - cost"},
    "no push": {PUSH: "pass"},
    "a plain queue": {"heappop(queue)": "queue.pop(0)", "heappush(queue, ": "queue.append("},
    "other times": {"times[state] = time": "times[state] = time + 10"},
}


def edited(edits):
    """The notebook's names, with `dijkstra` changed."""
    cells = nbformat.read(notebook_path(20), as_version=4).cells
    [source] = [cell.source for cell in cells if cell.source.startswith("def dijkstra")]
    for old, new in edits.items():
        assert old in source
        source = source.replace(old, new)
    exec(source.partition("diagrams.")[0], names := dict(notebook(20)[0]))
    return SimpleNamespace(**names)


def pops_of(story):
    pops = []
    story.dijkstra(
        story.parse(story.hairpin),
        story.layered_moves,
        lambda time, state, queue, times: pops.append((time, state, [*queue], {**times})),
    )
    return pops


def chip(time, state):
    return f"{time}: {state.cell} {LAYERS[state.layer]}"


@pytest.mark.parametrize("edit", EDITS)
def test_every_step_draws_the_real_queue_and_times(edit):
    story = edited(EDITS[edit])
    live = diagrams.earliest_first(story.hairpin, story.dijkstra, story.layered_moves, story.parse)
    pops = pops_of(story)
    assert live.controls["step"].field.max == len(pops)
    for step, (_, _, queue, times) in [*enumerate(pops, 1)][:: 5 if EDITS[edit] else 1]:
        live.set(step=step)
        listed = [chip(*item) for item in queue] or ["empty"]
        assert [*texts(live, "queue", QUEUE).values()][:18] == listed[:18]
        for layer in range(3):
            fixed = {state.cell: str(times[state]) for state in times if state.layer == layer}
            waiting = {s.cell for _, s in queue if s.layer == layer and s not in times}
            assert (texts(live, "times", layer), marks(live, "waiting", layer)) == (fixed, waiting)


def test_each_pop_takes_the_front_and_either_fixes_it_or_drops_a_repeat():
    live, fixed, outcomes = diagram(20, "earliest_first"), {}, Counter()
    front = "0: (1, 1) before"
    for step, (time, state, queue, _) in enumerate(pops_of(edited({})), 1):
        live.set(step=step)
        box, outcome = "just fixed", f"fixed its time at {time}"
        if state in fixed:
            box, outcome = "dropped", f"dropped it: it is already fixed at {fixed[state]}"
        fixed.setdefault(state, time)
        repeats = sum(each in fixed for _, each in queue)
        assert says(live) == (
            f"Took “{front}”, and {outcome}. That state is boxed. Gold states are waiting, and "
            f"the other times are fixed ({len(fixed)}). The queue has {len(queue)} "
            f"item{'s' * (len(queue) != 1)}, each a time, a cell and a layer."
            + " Grey ones are repeats, to be dropped."
            * bool(repeats)
        )
        assert marks(live, box, state.layer) == {state.cell}
        greyed = bars(live, "greyed", QUEUE) + bars(live, "greyed", QUEUE, raised=True)
        assert len(greyed) == repeats
        front = next(iter(texts(live, "queue", QUEUE).values()))
        outcomes[box] += 1
    assert outcomes == {"just fixed": 34, "dropped": 47}
    honest = brute_force.distances("\n".join(notebook(20)[0]["hairpin"]), "S")
    assert texts(live, "times") == {cell: str(time) for cell, time in honest.items()}


def test_it_opens_on_the_moment_that_the_prose_describes():
    live = diagram(20, "earliest_first")
    assert says(live).startswith("Took “2: (1, 3) after”, and fixed its time at 2.")
    assert [*texts(live, "queue", QUEUE).values()].count("3: (2, 1) after") == 2
    assert min(int(chip.split(":")[0]) for chip in texts(live, "queue", QUEUE).values()) == 2


@pytest.mark.parametrize("name", ["earliest_first", "search"])
def test_only_the_middle_layer_has_no_walls(name):
    live = diagram(20, name)
    corners = [colour_at(live, 0, 0, layer) for layer in range(3)]
    assert corners == [rgb(WALL_GREY), rgb("white"), rgb(WALL_GREY)]


def test_only_the_middle_of_the_stack_has_no_walls():
    ax = diagram(20, "stack").frames.axes[0]
    grounds, walls = (
        [patch.get_path().get_extents() for patch in ax.patches if patch.get_label() == label]
        for label in ("track", "wall")
    )
    assert [any(map(ground.overlaps, walls)) for ground in grounds] == [True, False, True]


@pytest.mark.parametrize("edit", ["none", "no push", "time runs backwards"])
def test_the_filling_layers_count_the_states_that_the_search_fixed(edit):
    story = edited(EDITS[edit])

    def search(course, watch=lambda *_: None):
        return story.dijkstra(course, story.labelled_moves, watch)

    (live := diagrams.search(story.hairpin, search, search, story.parse)).move(time=999)
    assert f": {len(search(story.parse(story.hairpin)))} state" in says(live)


def test_a_watch_line_without_the_queue_is_told_what_to_write():
    story = edited({"watch(time, state, queue, times)": "watch(time, state, len(queue))"})

    def search(course, watch):
        return story.dijkstra(course, story.layered_moves, watch)

    needed = r"needs the `watch` line to be `watch\(time, state, queue, times\)`"
    with pytest.raises(InputError, match=needed):
        diagrams.earliest_first(story.hairpin, story.dijkstra, story.layered_moves, story.parse)
    with pytest.raises(InputError, match=needed):
        diagrams.search(story.hairpin, search, search, story.parse)


def muddy_panels(story):
    cells = nbformat.read(notebook_path(20), as_version=4).cells
    [source] = [cell.source for cell in cells if "muddy_track(" in cell.source]
    panels = []
    exec(source, vars(story) | {"show": lambda *shown, **_: panels.extend(shown)})
    return map(drawn, panels)


def test_the_mud_makes_a_plain_queue_wrong_and_the_heap_right():
    plain, heap = muddy_panels(edited({}))
    beyond = (3, 3), (2, 3), (3, 4)
    assert [texts(plain, "times")[cell] for cell in beyond] == ["10", "11", "11"]
    assert [texts(heap, "times")[cell] for cell in beyond] == ["6", "5", "7"]
    assert (marks(plain, "wrong time"), marks(heap, "wrong time")) == (set(beyond), set())
    assert (plain.get_title(), heap.get_title()) == (
        "A plain queue: 3 wrong",
        "Dijkstra: none wrong",
    )
    assert (marks(heap, "mud"), texts(heap, "times")[3, 2]) == ({(3, 2)}, "9")


def test_dijkstra_with_its_heap_taken_out_is_shown_to_be_wrong():
    _, ours = muddy_panels(edited(EDITS["a plain queue"]))
    assert (ours.get_title(), len(marks(ours, "wrong time"))) == ("Dijkstra: 3 wrong", 3)
