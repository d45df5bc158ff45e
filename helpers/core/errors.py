"""What goes wrong with a reader's map or options."""


class InputError(ValueError):
    """A bad map, day or option. The message names the cause, the place and what to do."""


class InputWarning(UserWarning):
    """A map that is valid for the day asked for, but looks like another day's."""
