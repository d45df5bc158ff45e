"""Running notebooks afresh, and writing them as pages that need no kernel."""
