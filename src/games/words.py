"""Words that pages share, in English, Slovenian and Czech. See text.phrase for the braces."""

COMMON = {
    "home": ["All games", "Vse igre", "Všechny hry"],
    "how": ["How to play", "Navodila", "Jak hrát"],
    "part-missing": [
        "This part could not be loaded. Reload the page.",
        "Tega dela ni bilo mogoče naložiti. Osveži stran.",
        "Tuto část se nepodařilo načíst. Obnov stránku.",
    ],
    "long-seed": [
        "A seed holds at most {0} characters, so this is a random game.",
        "Seme ima lahko največ {0} znakov, zato je ta igra naključna.",
        "Semínko může mít nejvýše {0} znaků, proto je tato hra náhodná.",
    ],
}

RECORDS = {
    "share": ["Share this game", "Deli to igro", "Sdílet tuto hru"],
    "link": ["Link to this game", "Povezava do te igre", "Odkaz na tuto hru"],
    "copied": ["Link copied.", "Povezava je kopirana.", "Odkaz je zkopírován."],
    "not-copied": [
        "Copy the link from this field.",
        "Kopiraj povezavo iz tega polja.",
        "Zkopíruj odkaz z tohoto pole.",
    ],
    "local-link": [
        "It works only where the games are in the same folder.",
        "Deluje le tam, kjer so igre v isti mapi.",
        "Funguje jen tam, kde jsou hry ve stejné složce.",
    ],
    "long-link": [
        "With {0} characters it may be too long for a chat or an e-mail.",
        "Z dolžino {0} znakov je morda predolga za klepet ali e-pošto.",
        "S délkou {0} znaků může být na chat nebo e-mail příliš dlouhý.",
    ],
    "next-game": [
        "This applies from the next game.",
        "To velja od naslednje igre.",
        "Platí od příští hry.",
    ],
    "progress": ["Your progress", "Tvoj napredek", "Tvůj pokrok"],
    "no-results": [
        "No results with these settings yet.",
        "S temi nastavitvami še ni rezultatov.",
        "S tímto nastavením zatím nejsou výsledky.",
    ],
    "best": [
        "Best: {0} ({1} {1|game|games})",
        "Rekord: {0} ({1} {1|igra|igri|igre|iger})",
        "Rekord: {0} ({1} {1|hra|hry|her})",
    ],
    "chart": ["Latest results: {0}", "Zadnji rezultati: {0}", "Poslední výsledky: {0}"],
    "download": ["Download CSV", "Prenesi CSV", "Stáhnout CSV"],
    "clear": ["Clear", "Počisti", "Vymazat"],
    "not-kept": [
        "This result could not be saved on this device.",
        "Tega rezultata ni bilo mogoče shraniti v to napravo.",
        "Tento výsledek se nepodařilo uložit do tohoto zařízení.",
    ],
    "column-time": ["Time", "Čas", "Čas"],
}
