"""Solitaire's words, with those that the frame now has."""

from games.solitaire.words import SOLITAIRE_WORDS

WORDS = {
    **SOLITAIRE_WORDS,
    "back": ["Back to the cards", "Nazaj h kartam", "Zpět ke kartám"],
    "controls": ["Controls", "Ukazi", "Ovládání"],
    "more": ["More", "Več", "Více"],
    "new-game": ["New game", "Nova igra", "Nová hra"],
    "options": ["Options", "Možnosti", "Možnosti"],
}
