"""The field that shows the codes to hand in."""

from games.web.dom import find, set_text


def withdraw_code() -> None:
    """Its words or its name have changed."""
    find("#hand-in-code").value = ""
    find("#hand-in-code").hidden = True
    find("#same-pupil").hidden = True
    set_text(find("#hand-in-notice"), "")
