"""`python -m helpers.publishing`: refresh or export notebooks."""

if __name__ == "__main__":
    from aoc2024_tools.cli import publish

    raise SystemExit(publish())
