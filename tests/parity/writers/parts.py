from pathlib import Path

from games.decks.deck import CHOICES
from support.learn import notations

DECKS = notations(Path(__file__).parents[2] / "rules" / "learn" / "notations.txt")


def write(script, random):
    for language, cards in DECKS.values():
        texts = [text for text, _ in cards]
        for choices, share in [([], 0.5), (random.sample(CHOICES, 3), 0.1), (CHOICES[5:], 0.1)]:
            script.do("read", texts, language, choices)
            for place, (_, answers) in enumerate(cards):
                for typed in [typed for typed in answers if random.random() < share]:
                    script.do("type", place, typed)
