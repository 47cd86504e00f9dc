"""The "Share this game" link."""

from games.web.browser import construct, window
from games.web.dom import find
from games.web.language import say


async def share(query: dict[str, str], fragment: dict[str, str], remark: str) -> None:
    """Copy the link, and show it too: the browser may keep us from the clipboard."""
    link = window.location.href.split("#")[0].split("?")[0] + "?" + encode(query)
    if len(fragment) > 0:
        link += "#" + encode(fragment)
    find("#share-link").value = link
    find("#share-link").hidden = False
    try:
        await window.navigator.clipboard.writeText(link)
        outcome = say("copied")
    except:
        outcome = say("not-copied")
        find("#share-link").select()
    local = say("local-link") if window.location.protocol == "file:" else ""
    find("#share-notice").textContent = f"{outcome} {local} {remark}".strip()


def withdraw_share() -> None:
    """The link on show belongs to a game that is gone."""
    find("#share-link").hidden = True
    find("#share-notice").textContent = ""


def encode(values: dict[str, str]) -> str:
    return construct(window.URLSearchParams, values).toString()
