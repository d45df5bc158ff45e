"""What everything else stands on: grids, errors, limits and compiling."""
