"""A deal as text: 52 cards such as AS, TD and 7H."""

from games.solitaire.rules import RANKS, rank_of, suit_of
from games.text import SPACES

RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "SCHD"
SUIT_SIGNS = "\u2660\u2663\u2665\u2666"
IGNORED = SPACES + ",;\ufe0e\ufe0f"  # The last two ask for a suit's sign as text or as an emoji.
LONGEST = 1000


def write_deal(deal: list[int]) -> str:
    return "".join([RANK_LETTERS[rank_of(card)] + SUIT_LETTERS[suit_of(card)] for card in deal])


def read_deal(text: str) -> tuple[list[int], str, str]:
    """The cards, or none, with the code of what is wrong and the part that it concerns."""
    if len(text) > LONGEST:
        return [], "deal-too-long", str(LONGEST)
    text = "".join([letter for letter in text if letter not in IGNORED]).upper().replace("10", "T")
    for suit, sign in enumerate(SUIT_SIGNS):
        text = text.replace(sign, SUIT_LETTERS[suit])
    letters = list(text)
    deal: list[int] = []
    for start in range(0, len(letters), 2):
        pair = letters[start : start + 2]
        if len(pair) < 2 or pair[0] not in RANK_LETTERS or pair[1] not in SUIT_LETTERS:
            return [], "deal-no-card", "".join(pair)
        card = RANKS * SUIT_LETTERS.find(pair[1]) + RANK_LETTERS.find(pair[0])
        if card in deal and len(deal) < 52:
            return [], "deal-twice", "".join(pair)
        deal.append(card)
    if len(deal) != 52:
        return [], "deal-count", str(len(deal))
    return deal, "", ""
