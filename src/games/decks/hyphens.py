"""Where a word may break when the browser has no dictionary for its language."""

VOWELS = "aeiouyáàâäãåéèêëěíìîïóòôöõőúùûüůűýαεηιουωаеёиоуыэюяіїє"
DIGRAPHS = ["ch", "ph", "sh", "th"]
SHORTEST = 3
LONGEST = 6


def pieces(text: str) -> list[str]:
    """The text, cut between letters: before a syllable if there is one near, and never so that
    fewer than three letters stand alone.
    """
    characters = list(text)
    cut = [""]
    run = 0  # letters since the last cut or space
    for index, character in enumerate(characters):
        ahead = characters[index : index + SHORTEST]
        if run >= SHORTEST and len([sign for sign in ahead if is_letter(sign)]) == SHORTEST:
            may_cut = (characters[index - 1] + character).lower() not in DIGRAPHS
            after = ahead[2] if (character + ahead[1]).lower() in DIGRAPHS else ahead[1]
            if may_cut and (not is_vowel(character) and is_vowel(after) or run >= LONGEST):
                cut.append("")
                run = 0
        cut[-1] += character
        run = run + 1 if is_letter(character) else 0
    return cut


def is_one_letter(text: str) -> bool:
    return len(text) == 1 and is_letter(text)


def is_letter(character: str) -> bool:
    """Of an alphabet with two cases. Other scripts don't hyphenate."""
    return character.lower() != character.upper()


def is_vowel(character: str) -> bool:
    return character.lower() in VOWELS
