"""`python -m helpers.publishing`: refresh or export notebooks."""

from .tools.publishing import main

__all__ = ["main"]

if __name__ == "__main__":
    main()
