"""Sequence's words, in English, Slovenian and Czech."""

WORDS = {
    "title": ["Sequence", "Igra zaporedja", "Posloupnost"],
    "help-watch": [
        "Press Start and watch the keys light up.",
        "Pritisni Začni in opazuj, katere tipke zasvetijo.",
        "Stiskni Start a sleduj, které klávesy se rozsvítí.",
    ],
    "help-classic": [
        "Give the symbols back in the same order, and press Check. A right answer scores its length, and the next sequence is one longer. A wrong one ends the game.",
        "Znake ponovi v enakem vrstnem redu in pritisni Preveri. Pravilen odgovor prinese toliko točk, kot ima znakov, naslednje zaporedje pa je za en znak daljše. Napačen odgovor konča igro.",
        "Znaky zopakuj ve stejném pořadí a stiskni Ověřit. Správná odpověď přidá tolik bodů, kolik má znaků, a další posloupnost je o znak delší. Chybná odpověď hru ukončí.",
    ],
    "help-backward": [
        "Give the symbols back in reverse order, the last one first, and press Check. A right answer scores its length. A wrong one ends the game.",
        "Znake ponovi v obratnem vrstnem redu, od zadnjega do prvega, in pritisni Preveri. Pravilen odgovor prinese toliko točk, kot ima znakov. Napačen konča igro.",
        "Znaky zopakuj v opačném pořadí, od posledního k prvnímu, a stiskni Ověřit. Správná odpověď přidá tolik bodů, kolik má znaků. Chybná hru ukončí.",
    ],
    "help-span": [
        "Give the symbols back in the same order, and press Check. There are always 14 trials: one symbol more after a hit, one fewer after two misses in a row.",
        "Znake ponovi v enakem vrstnem redu in pritisni Preveri. Poskusov je vedno 14: po zadetku je znak več, po dveh zaporednih napakah znak manj.",
        "Znaky zopakuj ve stejném pořadí a stiskni Ověřit. Pokusů je vždy 14: po úspěchu o znak víc, po dvou chybách za sebou o znak méně.",
    ],
    "help-keys": [
        "Keys: 0–9, * and # type, Backspace erases, Enter checks and closes the message, Tab moves on.",
        "Tipke: 0–9, * in # pišejo, vračalka briše, Enter preveri in zapre sporočilo, Tab gre naprej.",
        "Klávesy: 0–9, * a # píší, Backspace maže, Enter ověří a zavře zprávu, Tab jde dál.",
    ],
    "help-tones": [
        "On an iPhone or iPad, the silent switch mutes the tones.",
        "Na iPhonu ali iPadu stikalo za tihi način utiša tone.",
        "Na iPhonu či iPadu přepínač tichého režimu tóny ztlumí.",
    ],
    "keypad": ["Keypad", "Številčnica", "Klávesnice"],
    "*": ["star", "zvezdica", "hvězdička"],
    "#": ["hash", "lojtra", "křížek"],
    "answer": ["Your answer", "Tvoj odgovor", "Tvoje odpověď"],
    "erase": ["Erase", "Izbriši", "Smazat"],
    "check": ["Check", "Preveri", "Ověřit"],
    "start": ["Start", "Začni", "Start"],
    "continue": ["Continue", "Nadaljuj", "Pokračovat"],
    "close": ["Close", "Zapri", "Zavřít"],
    "score": ["Score", "Točke", "Body"],
    "length": ["Length", "Dolžina", "Délka"],
    "ready": [
        "Press Start when you are ready.",
        "Ko želiš začeti, pritisni Začni.",
        "Až budeš chtít začít, stiskni Start.",
    ],
    "resumed": [
        "Your game is waiting where you left it.",
        "Igra te čaka, kjer se je ustavila.",
        "Hra čeká tam, kde se zastavila.",
    ],
    "watch": ["Watch the keys…", "Opazuj tipke …", "Sleduj klávesy…"],
    "again": [
        "Welcome back. Here is a new sequence.",
        "Tu je novo zaporedje enake dolžine.",
        "Tady je nová posloupnost stejné délky.",
    ],
    "go": [
        "Your turn: type the symbols.",
        "Na vrsti si: vtipkaj znake.",
        "Jsi na řadě: napiš znaky.",
    ],
    "go-backward": [
        "Your turn: type the symbols, last one first.",
        "Na vrsti si: vtipkaj znake od zadnjega do prvega.",
        "Jsi na řadě: napiš znaky od posledního k prvnímu.",
    ],
    "trial": ["Trial {0} of {1}.", "Poskus {0} od {1}.", "Pokus {0} ze {1}."],
    "empty": ["Type the symbols first.", "Najprej vtipkaj znake.", "Nejdřív napiš znaky."],
    "foreign": [
        "“{0}” is not on the keypad. Use 0–9, * and #.",
        "Znaka »{0}« ni na številčnici. Uporabi 0–9, * in #.",
        "Znak „{0}“ na klávesnici není. Použij 0–9, * a #.",
    ],
    "long-answer": [
        "An answer holds at most {0} characters.",
        "Odgovor ima lahko največ {0} znakov.",
        "Odpověď může mít nejvýše {0} znaků.",
    ],
    "flow": ["Go on without a box", "Nadaljuj brez okenca", "Pokračovat bez okénka"],
    "flow-wrong": ["Wrong. It was {0}.", "Napačno. Bilo je {0}.", "Špatně. Bylo to {0}."],
    "right": ["Right!", "Pravilno!", "Správně!"],
    "wrong": ["Wrong", "Napačno", "Špatně"],
    "so-far": [
        "You have {0} {0|point|points}. Next: {1} {1|symbol|symbols}.",
        "Imaš {0} {0|točko|točki|točke|točk}. Sledi zaporedje z dolžino {1}.",
        "Máš {0} {0|bod|body|bodů}. Další posloupnost má {1} {1|znak|znaky|znaků}.",
    ],
    "final": [
        "The game is over. Your score: {0} {0|point|points}.",
        "Igre je konec. Tvoj rezultat: {0} {0|točka|točki|točke|točk}.",
        "Konec hry. Tvůj výsledek: {0} {0|bod|body|bodů}.",
    ],
    "final-span": [
        "Finished. Longest length: {0}. Mean span: {1}.",
        "Konec. Največja dolžina: {0}. Povprečni obseg: {1}.",
        "Hotovo. Největší délka: {0}. Průměrný rozsah: {1}.",
    ],
    "expected": ["Right answer", "Pravi odgovor", "Správná odpověď"],
    "slip": [
        "The first slip is at symbol {0}.",
        "Prva napaka je pri {0}. znaku.",
        "První chyba je u {0}. znaku.",
    ],
    "options": ["Training", "Vadba", "Trénink"],
    "mode": ["Mode", "Način", "Režim"],
    "classic": ["Classic", "Klasično", "Klasický"],
    "backward": ["Backward", "Nazaj", "Pozpátku"],
    "span": ["Span", "Obseg", "Rozsah"],
    "about-classic": [
        "One symbol more each round, until you slip.",
        "Vsak krog en znak več, do prve napake.",
        "Každé kolo o znak víc, až do první chyby.",
    ],
    "about-backward": [
        "Give the symbols back in reverse order.",
        "Znake ponovi v obratnem vrstnem redu.",
        "Znaky zopakuj v opačném pořadí.",
    ],
    "about-span": [
        "14 trials that adapt to you. A personal measure, not a test of health or ability.",
        "14 poskusov, ki se ti prilagajajo. Osebno merilo, ne preizkus zdravja ali sposobnosti.",
        "14 pokusů, které se ti přizpůsobují. Osobní měřítko, ne test zdraví či schopností.",
    ],
    "speed": ["Speed", "Hitrost", "Rychlost"],
    "slow": ["Slow", "Počasi", "Pomalu"],
    "standard": ["Standard", "Običajno", "Běžně"],
    "fast": ["Fast", "Hitro", "Rychle"],
    "tones": ["Telephone tones", "Telefonski toni", "Telefonní tóny"],
    "restart": ["New game", "Nova igra", "Nová hra"],
    "unit-score": [
        "{0} {0|point|points}",
        "{0} {0|točka|točki|točke|točk}",
        "{0} {0|bod|body|bodů}",
    ],
    "unit-span": ["mean span {0}", "povprečni obseg {0}", "průměrný rozsah {0}"],
    "column-mode": ["Mode", "Način", "Režim"],
    "column-speed": ["Speed", "Hitrost", "Rychlost"],
    "column-score": ["Score", "Točke", "Body"],
    "column-longest": ["Longest length", "Največja dolžina", "Největší délka"],
    "column-span": ["Mean span", "Povprečni obseg", "Průměrný rozsah"],
}

# The classic game's help in one piece, for `data-lines`.
WORDS["help"] = [
    "\n".join([WORDS[f"help-{part}"][language] for part in ["watch", "classic", "keys"]])
    for language in range(3)
]
