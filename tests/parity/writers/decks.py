from games.decks.link import checksum
from games.decks.lists.marks import WEIGHTS
from games.decks.packing import DIGITS, pack
from parity.oddities import LETTERS, TRAPS, cell, damaged, odd_text, word_list

MARKS = [mark for mark, _ in WEIGHTS] + [", ", "; ", "=", ":", "–", "- ", "\t\t", "\t= ", " | "]
LABELS = ["", "", "", "", "- ", "• ", "{n}. ", "{n}\t", "({n}) ", "a) ", "**", "| "]
TOPS = [
    *["Unit 4", "# Notes - week 2", "```", "sep=;", "---\ntitle: x\n---", "Vocabulary{m}Zoo\n"],
    *["English{m}Czech", "No.{m}Term{m}IPA{m}Meaning", "Abc{m}Translation", "Abc{m}Def"],
    *["| a | b |\n|---|---|", "#separator:tab\n#html:true\n#tags column:3", "Unit 2{m}Zoo"],
]
CELLS = [
    *["", "noun", "#N/A", "12", "a (b, c)", "-e", "*a*", "x,", "[ˈa]", "https://a.png", "English"],
    *[
        "<b>a</b>&amp;&#x1F40E;&#z;<",
        "[sound:a.mp3]b",
        '"a\nb\nc"',
        "a b",
        "a, b",
        "a: b",
        "\ufffd",
    ],
]
SCHOOL = [
    "-owl: sova\n-cat: mačka",
    "| to *run* (_v_) | teči |\n| a | b |",
    "skup;a;b;c;d\nA;go;got;gone;x\nA;do;did;done;y\nB;see;saw;seen;z\nB;be;been;bin;w",
    "a;bb;3\nc;dd,;3\nee;3;\nf;gg;4\nh;ii;5",
    "Word;Meaning;Note\na;b;c\nd;e;" + "n" * 301,
]
VALUES = ["7", "0.30000000000000004", "-1.75", "1E-3", "2.5e+20", "0.3333333333"]
CODES = ["", "General", "0.00", "0%", "# ?/?", '[Red]0.0" d";0', "d.m.yyyy", "mmm", "h:mm:ss"]


def write(script, random):
    for _ in range(600):
        script.do("plain", word_list(random), random.random() < 0.2)
    for pairs in (500, 501):
        script.do("plain", "\n".join(f"{n}🐎;{n}" for n in range(pairs)), False)
    script.do("plain", "x" * 200001, False)
    for _ in range(400):
        mark = random.choice(MARKS[:21]) if random.random() < 0.1 else ""
        columns = random.sample(range(3), 2) if random.random() < 0.1 else []
        script.do("read", any_list(random), mark, columns)
    for text in ["\n" * 20000, "a;" + "🐎" * 5000 + "\nb;c", "a\nb\n\nc\nd", "a - b, c - d"]:
        script.do("read", text, "", [])
    script.do("read", '"a;b"\n"c;d"', "", [])
    script.do("read", "a\t\tb\nccc\td\ne\t\t\tf", "", [])
    for text in SCHOOL:
        script.do("read", text, "", [])
    for _ in range(20):
        cells = [[random.randint(1, 5), random.choice(["A1", "c7", "AB2"])] for _ in range(4)]
        script.do("sheet", *[[*at, random.choice(VALUES), random.choice(CODES)] for at in cells])
    for _ in range(15):
        script.do("pack", odd_text(random, 30), "".join(random.choices(DIGITS, k=9)))
        text = any_list(random)
        script.do("link", text, random.choice(["", "1", checksum(text)]), odd_text(random))
    script.do("link", pack("🐎\n\tword:en:a\n\tpicture::cat\nb\nowl"), "", "")
    script.do("link", "x" * 200001, "", "")
    for _ in range(60):
        script.do("file", damaged(random, deck_file(random)))
    for _ in range(8):
        script.do("file", deck_file(random))


def any_list(random):
    mark = random.choice(MARKS + ["\t", ";", ","] * 4)
    label = random.choice(LABELS)
    width = random.choice([2, 2, 2, 3, 4])
    rows = [random.choice(TOPS).replace("{m}", mark) for _ in range(random.choice([0, 0, 1, 2]))]
    for number in range(1, random.randint(2, 9)):
        is_odd = random.random() < 0.15
        cells = [any_cell(random) for _ in range(random.randint(1, 4) if is_odd else width)]
        rows.append(label.format(n=number) + (random.choice(MARKS) if is_odd else mark).join(cells))
        if random.random() < 0.1:
            rows.append(random.choice(["", rows[-1], rows[0], "| c | d | e |\n|-|-|-|"]))
    return "\n".join(rows)


def any_cell(random):
    luck = random.random()
    if luck < 0.3:
        return cell(random) if luck < 0.1 else random.choice(CELLS)
    return "".join(random.choices(LETTERS if luck < 0.5 else "abcd", k=3))


def deck_file(random):
    faces = [{"photo": 0}, {"picture": "cat"}, {"word": "🐎", "language": "en"}, {"word": "b"}]
    return {
        "parlour": "deck",
        "format": 1,
        "id": random.choice(TRAPS),
        "title": odd_text(random),
        "pairs": [random.choices(faces, k=2) for _ in range(3)],
        "photos": ["data:image/jpeg;base64,AAAA"],
    }
