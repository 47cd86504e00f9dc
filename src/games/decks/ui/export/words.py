"""What is said of a deck that comes or goes, in English, Slovenian and Czech."""

GIVEN_WORDS = {
    "bad-link": [
        "The deck in this link is damaged, or the link was cut short.",
        "Komplet v tej povezavi je poškodovan ali pa povezava ni cela.",
        "Balíček v tomto odkazu je poškozený, nebo odkaz není celý.",
    ],
    "vast-link": [
        "The deck in this link is too long: the limit is {0} characters.",
        "Komplet v tej povezavi je predolg: omejitev je {0} znakov.",
        "Balíček v tomto odkazu je příliš dlouhý: limit je {0} znaků.",
    ],
    "bad-game-file": [
        "The deck in this file is damaged.",
        "Komplet v tej datoteki je poškodovan.",
        "Balíček v tomto souboru je poškozený.",
    ],
    "from-link": [
        "“{0}” came with this link, and is not saved on this device.",
        "Komplet »{0}« je iz povezave in ni shranjen v tej napravi.",
        "Balíček „{0}“ je z odkazu a není uložený v tomto zařízení.",
    ],
    "link-lines": ["Lines left out: {0}.", "Izpuščene vrstice: {0}.", "Vynechané řádky: {0}."],
    "keep-deck": ["Keep it", "Obdrži ga", "Ponechat si ho"],
}

OUT_WORDS = {
    "out-no-photos": [
        "This deck's photos can't be read just now.",
        "Fotografij tega kompleta zdaj ni mogoče prebrati.",
        "Fotky tohoto balíčku teď nejde načíst.",
    ],
    "game-saved": [
        "“{0}” is in your downloads. It opens in any browser, with no internet.",
        "»{0}« je med prenosi. Odpre se v vsakem brskalniku, tudi brez interneta.",
        "„{0}“ je mezi staženými soubory. Otevře se v každém prohlížeči, i bez internetu.",
    ],
    "deck-file-saved": [
        "“{0}” is in your downloads. “Open a file” opens it.",
        "»{0}« je med prenosi. Odpreš ga z gumbom »Odpri datoteko«.",
        "„{0}“ je mezi staženými soubory. Otevřeš ho tlačítkem „Otevřít soubor“.",
    ],
    "printed-some": [
        "Only the first {0} pairs are printed.",
        "Natisnjenih je le prvih {0} parov.",
        "Tiskne se jen prvních {0} párů.",
    ],
    "answer-key": ["Answer key", "Rešitve", "Řešení"],
}
