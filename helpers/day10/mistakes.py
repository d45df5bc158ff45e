"""Day 10's known mistakes. Each form is a set of switches for the solver in `mistaken`."""

from ..days import KnownMistake, other_part

# fmt: off
MISTAKES = [
    KnownMistake("Trails counted for summits", (1,),
        "What if two trails from one trailhead end in the same place?",
        "A summit is counted once for each trail to it, which is part 2's question.",
        "Collect each trailhead's summits in a set.",
        "012345678 123456789", [{"count_trails": True}]),
    KnownMistake("A visited set in part 2", (2,),
        "What happens to the second trail that reaches a cell?",
        "The second trail to reach a cell is turned away, so the rating is only the score.",
        "Drop the visited set: a trail that only climbs cannot loop.",
        "012345678 123456789", [{"visited": "per trailhead"}]),
    KnownMistake("One visited set for all trailheads", (1, 2),
        "Does a trailhead's result depend on the ones before it?",
        "Cells that one trailhead has reached are closed to all the later ones.",
        "Start afresh at each trailhead.",
        "012345 009876", [{"visited": "shared"}]),
    KnownMistake("Diagonal steps", (1, 2),
        "Which cells are a cell's neighbours?",
        "Trails move to eight neighbours instead of four.",
        "Step up, down, left and right only.",
        "012345 009876", [{"diagonals": True}]),
    KnownMistake("Negative indices wrap round", (1, 2),
        "What does your program read just above the top row?",
        "Index -1 reads the far side of the map, so trails cross the top and left edges.",
        "Check index >= 0 too. Catching IndexError is not enough.",
        "0987654321", [{"wrap": True}]),
    KnownMistake("One queue for all trailheads", (1,),
        "Can two trailheads use the same stretch of trail?",
        "All trailheads share a queue and a visited set, so each cell serves only one.",
        "Search from each trailhead on its own.",
        "012345 009876", [{"one_queue": True}]),
    KnownMistake("Steps down allowed", (1,),
        "Print the heights along one of your trails.",
        "A step may go down by one as well as up.",
        "Require next == here + 1, without abs().",
        "012345678989", [{"downhill": True}]),
    other_part("012345678 123456789"),
]
# fmt: on
