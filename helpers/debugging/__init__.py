"""Finding the mistake behind a reader's wrong answer. No story loads any of this."""
