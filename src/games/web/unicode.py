"""What the browser knows of Unicode."""

from games.web.browser import construct, window


def normalize(form: str, text: str) -> str:
    """As `unicodedata` has it."""
    return construct(window.String, text).normalize(form)
