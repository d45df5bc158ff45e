"""How much the project takes on, so that no accepted input hangs a kernel or fills memory."""

MAX_SIDE = 2048
# Room for the largest map in UTF-16 with ", " between its cells.
MAX_BYTES = 32 * 2**20

# Day 8: pairs of antennas of one frequency, and the cells that their lines visit.
MAX_PAIRS = 10_000_000
MAX_VISITS = 200_000_000

# Day 20: cells times cheat area. Walls count, because the engine compares them too.
MAX_COMPARISONS = 10_000_000_000
# Past length 20, the Cheat length slider stops where a move would cost more than this.
MAX_SLIDER_COMPARISONS = 1_000_000_000

# For plain Python: the notebooks' own code, and the mistaken programs of days 8 and 10.
MAX_PLAIN_SIDE = 256
MAX_PLAIN_PAIRS = 20_000
