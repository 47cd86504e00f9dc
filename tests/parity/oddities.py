"""Seeded text and records of the kinds on which JavaScript and Python tend to disagree."""

from games.text import SPACES

LETTERS = [*"abZč0129İßΣς狗ب٣²", "🐎", "𐐀", "👩\u200d🔬", "c\u030c"]
MARKS = [*"\"';=,.-+*#@{}|\\`$&\0\x1f\u2212", "$&", "${", '""']
# Special to JavaScript's objects, to its loose equality, or to Transcrypt's runtime.
TRAPS = (
    "length constructor __proto__ toString None null undefined NaN inf true 0 00 0x10 1e3".split()
)
JUNK = [None, True, False, 0, 1, -1, 2.5, 3.0, -0.0, 2**31, 10**15, 10**15 + 1, 1e21, 1e300]
JUNK += ["", "0", "1", "x", [], [0], [[]], [None], ["a", "b"], {}, {"length": 2}]


def odd_text(random, longest=8):
    kinds = random.choices(
        [LETTERS, SPACES, MARKS, TRAPS], [8, 3, 3, 1], k=random.randint(0, longest)
    )
    return "".join(random.choice(kind) for kind in kinds)


def sprinkled(random, text, extras):
    pieces = list(text)
    for _ in range(random.randint(0, 3)):
        pieces.insert(random.randint(0, len(pieces)), random.choice(extras))
    return "".join(pieces)


def damaged(random, value):
    """A copy with one part lost, or replaced by junk."""
    if not isinstance(value, dict | list) or not value or random.random() < 0.1:
        return random.choice(JUNK)
    copy = value.copy()
    key = random.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if random.random() < 0.15:
        del copy[key]
    else:
        copy[key] = damaged(random, copy[key])
    return copy


def word_list(random):
    """Mostly pairs, with what goes wrong in pasting and typing."""
    usual = random.choice(["\t", ";", "=", ",", "; ", " = ", ";\t", "\t=\t"])
    rows = ["sep=;"] if random.random() < 0.05 else []
    for _ in range(random.randint(0, 6)):
        separator = usual if random.random() < 0.9 else random.choice("\t;=,")
        count = random.choices([0, 1, 2, 3], [1, 1, 20, 1])[0]
        rows.append(separator.join(cell(random) for _ in range(count)))
    return random.choice(["\n", "\r\n", "\r"]).join(rows)


def cell(random):
    kind = random.random()
    if kind < 0.05:
        return random.choice("🐎x") * random.choice([0, 60, 61])
    if kind < 0.2:
        return '"' + odd_text(random, 5).replace('"', '""') + '"'
    if kind < 0.3:
        return odd_text(random, 4)
    if kind < 0.45:
        return random.choice(["Co", "CO", "ΟΔΟΣ", "οδος", "𐐀", "𐐨", *TRAPS])
    return "".join(random.choices(LETTERS, k=3))
