"""From bytes to a checked grid: decoding, then splitting into rows, then checking."""
