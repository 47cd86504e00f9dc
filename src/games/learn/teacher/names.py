"""Pupils' names as people type them."""

from games.decks.card.letters import Normalize, bare


def folded(name: str, normalize: Normalize) -> str:
    """The same in any letter case or order, with or without accents."""
    text = bare(normalize("NFKC", name).lower().replace("’", "'"), normalize)
    words = "".join([sign if sign.isalnum() else " " for sign in text]).split()
    return " ".join(sorted(words)) or name
