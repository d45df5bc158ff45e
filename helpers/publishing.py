"""`python -m helpers.publishing`: refresh or export notebooks."""

from .tools.cli import publish as main

__all__ = ["main"]

if __name__ == "__main__":
    main()
