"""The words of digit span's report, in English, Slovenian and Czech."""

REPORT_WORDS = {
    "runs": ["Runs of digit span", "Meritve obsega števk", "Měření rozsahu čísel"],
    "overview": ["Everyone's latest span", "Zadnji obseg vseh oseb", "Poslední rozsah všech osob"],
    "forward": ["Forward", "Naprej", "Dopředu"],
    "trials": ["Download the trials (CSV)", "Prenesi poskuse (CSV)", "Stáhnout pokusy (CSV)"],
    "print-runs": ["Print", "Natisni", "Vytisknout"],
    "printed-runs": [
        "These are the latest {0} of {1} runs.",
        "To je zadnjih {0} meritev od {1}.",
        "Toto je posledních {0} měření z {1}.",
    ],
    "spans": [
        "Mean span {0}. Longest list {1}. Longest before two misses in a row {2}.",
        "Povprečni obseg {0}. Najdaljši niz {1}. Najdaljši pred dvema zaporednima napakama {2}.",
        "Průměrný rozsah {0}. Nejdelší řada {1}. Nejdelší před dvěma chybami za sebou {2}.",
    ],
    "each-trial": ["Each trial", "Posamezni poskusi", "Jednotlivé pokusy"],
    "hit": ["Right", "Pravilno", "Správně"],
    "trial-line": [
        "{0}, answer {1} in {3} s. {2}.",
        "{0}, odgovor {1} v {3} s. {2}.",
        "{0}, odpověď {1} za {3} s. {2}.",
    ],
    "trial-anew": [
        "Given anew after an interruption.",
        "Po prekinitvi dan znova.",
        "Po přerušení zadán znovu.",
    ],
    "note-unsaved": [
        "Storage is full or blocked, so this note is not saved.",
        "Shramba je polna ali blokirana, zato ta opomba ni shranjena.",
        "Úložiště je plné nebo blokované, proto tato poznámka není uložená.",
    ],
    "column-given": ["Given", "Podano", "Zadáno"],
    "column-trial": ["Trial", "Poskus", "Pokus"],
    "column-length": ["Length", "Dolžina", "Délka"],
    "column-list": ["List", "Niz", "Řada"],
    "column-answer": ["Answer", "Odgovor", "Odpověď"],
    "column-right": ["Right", "Pravilno", "Správně"],
    "column-ms": ["Time taken (ms)", "Porabljeni čas (ms)", "Doba odpovědi (ms)"],
    "column-anew": ["Given anew", "Dan znova", "Zadán znovu"],
    "column-note": ["Note", "Opomba", "Poznámka"],
}
