"""From a file to a checked grid: finding it, decoding it, splitting it into rows, checking it."""
