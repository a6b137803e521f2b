"""The one exception that users are meant to see."""


class InputError(ValueError):
    """Something the user gave us cannot be used. The message names the cause; the command line exits with 2."""
