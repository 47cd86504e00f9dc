"""The words of Cards."""

WORDS = {
    "title": "Cards",
    "help": (
        "Point at a card, or tap it, to see it up close.\n"
        "Type a number up to 10000 and shuffle to get that many cards.\n"
        "Keys: Enter shuffles. Tab goes to the cards; the arrows, Home and End move among them."
    ),
    "count": "Number of cards",
    "dealer": "Dealing",
    "solitaire": "Solitaire",
    "shuffle": "shuffle",
    "dealt": "{0} {0|card|cards} on the table.",
    "empty": "The field is empty. Type how many cards you want.",
    "not-a-number": "That is not a number. Use digits, such as 12.",
    "not-positive": "The number must be above zero.",
    "fraction": "Cards come whole. Type a whole number.",
    "ambiguous": "That is ambiguous: the mark may mean thousands or decimals. Leave it out, as in 1000.",
    "too-many": "That is too many. The limit is 10000 cards.",
    "too-long": "That is too long. The field's limit is 100 characters, and the table's 10000 cards.",
    # Translators: {0} in a rank is the suit. That may be a stem, to which the rank adds an ending.
    "suit-0": "spades",
    "suit-1": "clubs",
    "suit-2": "hearts",
    "suit-3": "diamonds",
    "rank-0": "ace of {0}",
    "rank-1": "two of {0}",
    "rank-2": "three of {0}",
    "rank-3": "four of {0}",
    "rank-4": "five of {0}",
    "rank-5": "six of {0}",
    "rank-6": "seven of {0}",
    "rank-7": "eight of {0}",
    "rank-8": "nine of {0}",
    "rank-9": "ten of {0}",
    "rank-10": "jack of {0}",
    "rank-11": "queen of {0}",
    "rank-12": "king of {0}",
}
