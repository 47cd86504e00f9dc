"""What is said of a deck that is sent or printed, in English, Slovenian and Czech."""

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
