"""What all games use: words, typed text, stored fields and CSV."""

from games.fields import count_in, field, list_in, text_in
from games.results.csv import csv
from games.text import decimal, first_language, is_digits, phrase, plural_form, tidy


class Driver:
    def step(self, kind, values):
        if kind == "say":
            text, fillers = values
            return [phrase(text, fillers), plural_form(text, fillers, "0123" * 50)]
        if kind == "language":
            return first_language(values, ["en", "sl", "cs"])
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
