"""The CPython side of Parlour: the builder and the installed command."""

__version__ = "1.0.0"


class ParlourError(Exception):
    """A failure whose message tells the user all there is to know."""
