"""Hand a link to the player: by the phone's share sheet, or the clipboard and a field."""

from games.web.browser import Element, construct, document, window
from games.web.dom import find
from games.web.language import say
from games.web.links import page_for_others

LONGEST_LINK = 1000  # Some chats cut a longer one.
# A chat takes these at a link's end for the sentence's own punctuation.
ENDINGS = {".": "%2E", "-": "%2D", "_": "%5F", "*": "%2A", "+": "%20"}


async def share(query: dict[str, str], fragment: dict[str, str], remark: str) -> None:
    """The link is shown too: the browser may keep us from the clipboard."""
    link = page_for_others() + "?" + encode(query)
    if len(fragment) > 0:
        link += "#" + encode(fragment)
    last = link[-1]
    link = link[:-1] + ENDINGS.get(last, last)
    find("#share-link").value = link
    find("#share-link").hidden = False
    warning = "" if len(link) <= LONGEST_LINK else say("long-link", len(link))
    if link.startswith("file:"):
        warning = f"{say('local-link')} {warning}".strip()
    for offer in document.querySelectorAll(".instead-of-link"):
        offer.hidden = warning + remark == ""
    is_sent = warning == "" and await offer_sheet({"url": link})
    outcome = "" if is_sent else await copy(link)
    parts = [outcome, warning, remark]
    find("#share-notice").textContent = " ".join([part for part in parts if part != ""])


async def offer_sheet(data: dict[str, str]) -> bool:
    """Did the share sheet come up? On a computer, people expect the clipboard instead."""
    if not window.matchMedia("(pointer: coarse)").matches:
        return False
    try:
        await window.navigator.share(data)
    except Exception as error:
        # It was cancelled, or is still open from the tap before.
        return construct(window.String, error).normalize().startswith(("Abort", "InvalidState"))
    return True


async def copy(link: str) -> str:
    return say("copied" if await copy_field(link, find("#share-link")) else "not-copied")


async def copy_field(text: str, field: Element) -> bool:
    """If the browser keeps us from the clipboard, the field that shows the text is selected."""
    try:
        await window.navigator.clipboard.writeText(text)
    except:
        field.select()
        return False
    return True


def withdraw_share() -> None:
    """The link on show belongs to a game that is gone."""
    for node in document.querySelectorAll("#share-link, .instead-of-link"):
        node.hidden = True
    find("#share-notice").textContent = ""


def encode(values: dict[str, str]) -> str:
    return construct(window.URLSearchParams, [[key, values[key]] for key in values]).toString()
