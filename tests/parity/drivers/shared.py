"""What all games use: words, typed text, stored fields and CSV."""

from games.cards.words import WORDS as CARDS
from games.fields import count_in, field, list_in, text_in
from games.home.words import WORDS as HOME
from games.learn.words import WORDS as LEARN
from games.memory.words import WORDS as MEMORY
from games.results.csv import csv
from games.sequence.words import WORDS as SEQUENCE
from games.solitaire.words import WORDS as SOLITAIRE
from games.text import decimal, first_language, is_digits, phrase, tidy
from games.windows.words import WORDS as WINDOWS
from games.words import COMMON, RECORDS

TABLES = [COMMON, RECORDS, HOME, SEQUENCE, MEMORY, CARDS, WINDOWS, LEARN, SOLITAIRE]


class Driver:
    def step(self, kind, values):
        if kind == "say":
            language, table, key, fillers = values
            return phrase(language, TABLES[table][key], fillers)
        if kind == "language":
            return first_language(values)
        if kind == "decimal":
            return decimal(values[0], values[1], values[2])
        if kind == "text":
            text = values[0]
            return [tidy(text), len(text), is_digits(text), [ord(c) for c in text]]
        if kind == "fields":
            record, key = values
            return [
                field(record, key),
                [text_in(record, key), list_in(record, key), str(count_in(record, key))],
            ]
        return csv(values[0], values[1])
