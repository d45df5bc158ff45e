"""Finding a small map on which a reader's program is wrong. Start at `checking.examine`."""
