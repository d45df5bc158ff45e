"""How much the project takes on, whatever the day. A day's engine has limits of its own."""

MAX_SIDE = 2048
# Room for the largest map in UTF-16 with ", " between its cells.
MAX_BYTES = 32 * 2**20
# For the notebooks' own code, which is plain Python.
MAX_PLAIN_SIDE = 256
