"""What programs put in a cell: HTML, Markdown, Anki's markup and a spreadsheet's errors."""

from games.decks.deck import BREAK
from games.decks.lists.wordlist import filled
from games.text import is_digits, tidy

ENTITIES = {"&amp": "&", "&lt": "<", "&gt": ">", "&quot": '"', "&apos": "'", "&nbsp": " "}
BREAKS = ["br", "div", "p", "li", "tr", "td", "hr"]
HEX_DIGITS = "0123456789abcdef"
# "Not available" in the languages where it has no sign that gives it away.
BARE_ERRORS = ["#NV", "#NEDOSTUPNÝ", "#HIÁNYZIK", "#YOK"]


def without_html(cell: str) -> str:
    """An Anki field as its card shows it."""
    pieces = cell.split("<")
    text = pieces[0]
    for piece in pieces[1:]:
        end = piece.find(">")
        tag = piece[: max(end, 0)].replace("/", "").split(" ")[0].lower()
        if tag == "":
            text += "<" + piece
        else:
            text += ("\n" if tag in BREAKS else "") + piece[end + 1 :]
    return BREAK.join(filled([without_sounds(without_entities(line)) for line in text.split("\n")]))


def without_entities(text: str) -> str:
    pieces = text.split("&")
    plain = pieces[0]
    for piece in pieces[1:]:
        end = piece.find(";")
        character = entity("&" + piece[:end]) if end > 0 else ""
        plain += "&" + piece if character == "" else character + piece[end + 1 :]
    return plain


def entity(label: str) -> str:
    """The character that "&amp", "&#39" or "&#x27" stands for, or ""."""
    if label in ENTITIES:
        return ENTITIES[label]
    base = 16 if label.lower().startswith("&#x") else 10
    digits = label.lower()[3 if base == 16 else 2 :]
    if not label.startswith("&#") or len(digits) > 7:
        return ""
    code = 0
    for digit in digits:
        if digit not in HEX_DIGITS[:base]:
            return ""
        code = code * base + HEX_DIGITS.find(digit)
    return character_of(code) if code >= 32 else ""


def character_of(code: int) -> str:
    """Or "" if no character has that number."""
    if code > 0x10FFFF or 0xD800 <= code <= 0xDFFF:
        return ""
    return chr(code)


def without_sounds(cell: str) -> str:
    """Anki names a field's recording in the field: "pes [sound:pes.mp3]"."""
    pieces = cell.split("[sound:")
    return tidy(pieces[0] + "".join([piece[piece.find("]") + 1 :] for piece in pieces[1:]]))


def is_cloze(text: str) -> bool:
    """Anki's "The {{c1::owl}} hoots", whose answer stands inside its question."""
    return any([is_digits(piece[:1]) for piece in text.split("{{c")[1:]])


def is_spreadsheet_error(cell: str) -> bool:
    """In any language: #N/A, #VALUE!, #NENÍ_K_DISPOZICI or Err:502, but not #FF0000 or #TBT."""
    if not cell.startswith("#"):
        return cell[:-3] in ("Err:", "Chyba:", "Napaka:", "Fehler:") and is_digits(cell[-3:])
    is_shouted = cell == cell.upper() and cell != cell.lower()
    has_sign = cell[-1] in "!?" or "/" in cell or "_" in cell
    return is_shouted and has_sign or cell in BARE_ERRORS


def without_bold(text: str) -> str:
    """Only where ** opens a word and is closed again: 2**3 is a power."""
    pieces = text.split("**")
    opens = pieces[0] == "" or pieces[0].endswith(" ") or pieces[0].endswith("|")
    return "".join(pieces) if opens and len(pieces) % 2 == 1 else text


def without_emphasis(cell: str) -> str:
    """Of the whole cell, or of whole words in it. In 2*3*4 and in a gap such as ___ it is text."""
    for mark in [mark for mark in ["***", "**", "*", "__", "_", "`"] if mark in cell]:
        pieces = cell.split(mark)
        if len(pieces) == 3 and pieces[0] == "" and pieces[1].strip("*_") != "" and pieces[2] == "":
            cell = tidy(pieces[1])
        elif len(pieces) % 2 == 1 and all(
            [is_stressed(pieces, n) for n in range(1, len(pieces), 2)]
        ):
            cell = "".join(pieces)
    return cell


def is_stressed(pieces: list[str], place: int) -> bool:
    inside = pieces[place]
    is_bounded = pieces[place - 1][-1:] in " ([/" and pieces[place + 1][:1] in " )],.;:!?/"
    return is_bounded and inside.lstrip("(")[:1].isalpha() and inside == inside.strip()


def is_garbled(cell: str) -> bool:
    """A program that can't write a letter puts a question mark for it, as in "ko?ka"."""
    is_meant = cell.endswith("?") or "/" in cell  # As in "kdo?co?", or in an address.
    rests = [] if is_meant else cell.split("?")[1:]
    return "\ufffd" in cell or any([rest[:1].islower() for rest in rests])
