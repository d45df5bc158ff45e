"""Timing one call, and printing a table."""

import time


def seconds(call, *arguments):
    began = time.perf_counter()
    call(*arguments)
    return time.perf_counter() - began


def written(taken):
    unit, scale = ("s", 1) if taken >= 1 else ("ms", 1e3) if taken >= 1e-3 else ("µs", 1e6)
    return f"{taken * scale:.3g} {unit}"


def table(title, *columns):
    """Print the head of a Markdown table, and return a function that prints a row."""

    def row(*cells):
        print("|", " | ".join(map(str, cells)), "|", flush=True)

    print(f"\n## {title}\n")
    row(*columns)
    row(*["---"] * len(columns))
    return row
