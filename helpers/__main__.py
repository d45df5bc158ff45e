"""`python -m helpers` is the `aoc2024` command."""

import sys

from aoc2024_tools.cli import main

sys.exit(main())
