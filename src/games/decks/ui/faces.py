"""What a face is called, and how it is shown."""

from games.decks.deck import BREAK, PHOTO, PICTURE, WORD, Face
from games.decks.hyphens import is_one_letter
from games.web.browser import Element
from games.web.dom import element
from games.web.language import say
from games.web.standalone import asset


def face_name(face: Face) -> str:
    if face.kind == PICTURE:
        return say(f"picture-{face.text}")
    return say("a-photo") if face.kind == PHOTO else face.text


def picture_address(picture: str) -> str:
    return asset(f"pictures/{picture}.svg")


def write_lines(node: Element, written: str) -> None:
    """Each line after the first is a span, before which the style sheet puts a dot."""
    first, *rest = written.split(BREAK)
    node.textContent = first
    for line in rest:
        node.appendChild(element("span", f" {line}"))
        node.lastElementChild.className = "next-line"


def face_node(face: Face, photos: dict[str, str]) -> Element:
    """A <bdi> for a word, otherwise an <img>. A photo that is not among the `photos` is blank."""
    if face.kind == WORD:
        text = element("bdi", "")
        write_lines(text, face.written)
        text.classList.toggle("letter", is_one_letter(face.text))
        text.setAttribute("lang", face.language)
        text.setAttribute("translate", "no")
        return text
    image = element("img", "")
    ours = picture_address(face.text if face.kind == PICTURE else "blank")
    image.src = photos.get(face.text, ours) if face.kind == PHOTO else ours
    image.setAttribute("alt", face_name(face))
    return image
