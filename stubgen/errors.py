"""The one error that users are meant to see."""


class InputError(Exception):
    """Bad input. The command line prints the message and exits with status 2."""
