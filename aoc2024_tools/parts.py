"""The tools judge one part at a time."""

from helpers.errors import InputError, excerpt


def check_part(part: object) -> int:
    if isinstance(part, bool) or part not in (1, 2):
        raise InputError(f"There is no part {excerpt(repr(part))}. Choose 1 or 2.")
    return 1 if part == 1 else 2
