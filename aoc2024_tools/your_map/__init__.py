"""The help notebook's section that takes a reader's map and their refused answer."""
