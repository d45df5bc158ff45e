"""Finding the mistake behind a reader's wrong answer."""
