"""Finding the known mistake that gives a reader's wrong number."""
