"""Pupils' names as people type them."""

from games.decks.card.letters import Normalize, bare
from games.learn.pupil.spelling import is_slip
from games.text import tidy

HEADINGS = (
    "name names first last given family surname forename pupil pupils student students full no nr "
    "email mail class ime priimek ucenec ucenci dijak zap st razred "
    "jmeno krestni prijmeni zak zaci cislo trida vorname nachname"
)
JOINERS = ["and", "in", "a", "e"]


def folded(name: str, normalize: Normalize) -> str:
    """The same in any letter case or order, with or without accents."""
    text = bare(normalize("NFKC", name).lower().replace("’", "'"), normalize)
    words = "".join([sign if sign.isalnum() else " " for sign in text]).split()
    return " ".join(sorted(words)) or name


def likeness(typed: str, name: str) -> int:
    """Of folded names. A whole word counts for more than an initial, a short form or a slip."""
    words = name.split()
    near = [
        any(
            [
                one.startswith(other) or other.startswith(one) or is_slip(one, other)
                for other in words
            ]
        )
        for one in typed.split()
    ]
    return near.count(True) + 2 * len([word for word in typed.split() if word in words])


def read_names(text: str, normalize: Normalize) -> list[str]:
    """Of a pasted roster: a name a line, perhaps in columns, or all of them in one line."""
    lines = [line for line in text.split("\n") if tidy(line) != ""]
    if len(lines) == 1:
        line = lines[0].replace("\t", ";")
        lines = line.split(";" if ";" in line else ",")
    names = [name for name in [name_in(line) for line in lines] if name != ""]
    first = folded("".join(names[:1]), normalize).split()
    words = [word for word in first if len(first) < 3 or word not in JOINERS]
    is_heading = all([word in HEADINGS.split() for word in words]) and first != ["zak"]
    return names[1:] if is_heading and len(names) > 1 else names


def name_in(line: str) -> str:
    """Without its number or bullet, or cells that hold a class, a date or an address."""
    cells = [tidy(cell).strip('"') for cell in line.replace("\t", ";").replace(",", ";").split(";")]
    cells = [cell for cell in cells if any([sign.isalpha() for sign in cell])]
    plain = [
        cell
        for cell in cells
        if not any([it.isdigit() or it == "@" for it in without_number(cell)])
    ]
    words = without_number(" ".join(plain or cells[:1])).split()
    return " ".join([word for word in words if "@" not in word] or words)


def without_number(text: str) -> str:
    rest = text.lstrip("0123456789")
    is_numbered = rest != text and rest[:1] in (".", ")", " ") and len(rest.strip(".) ")) > 1
    return (rest.lstrip(".) ") if is_numbered else text).lstrip("-–•* ")
