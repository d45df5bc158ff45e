"""The entry point of the `aoc2024` command."""

from .tools.cli import main

__all__ = ["main"]
