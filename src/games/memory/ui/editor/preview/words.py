"""What is said of how a list was read, in English, Slovenian and Czech."""

LIST_WORDS = {
    "line-out": [
        "Line {0}, “{1}”, is left out: {2}.",
        "Vrstica {0}, »{1}«, je izpuščena: {2}.",
        "Řádek {0}, „{1}“, je vynechaný: {2}.",
    ],
    "line-in": [
        "Line {0}, “{1}”, is in, but check it: {2}.",
        "Vrstica {0}, »{1}«, je vključena, a jo preveri: {2}.",
        "Řádek {0}, „{1}“, je zahrnutý, ale zkontroluj ho: {2}.",
    ],
    "lines-out": [
        "Lines {0} are left out: {1}.",
        "Izpuščene vrstice {0}: {1}.",
        "Řádky {0} jsou vynechané: {1}.",
    ],
    "lines-in": [
        "Lines {0} are in, but check them: {1}.",
        "Vključene, a vredne pregleda so vrstice {0}: {1}.",
        "Řádky {0} jsou zahrnuté, ale zkontroluj je: {1}.",
    ],
    "and-more": ["{0} and {1} more", "{0} in še {1}", "{0} a další ({1})"],
    "why-single": ["not a pair", "ni par", "není to pár"],
    "why-half": ["one side is empty", "ena stran je prazna", "jedna strana je prázdná"],
    "why-gap": [
        "an empty cell where a card should be",
        "prazna celica namesto kartice",
        "prázdná buňka místo karty",
    ],
    "why-long": [
        "a card holds at most {0} characters",
        "na kartici je lahko največ {0} znakov",
        "na kartu se vejde nejvýše {0} znaků",
    ],
    "why-twice": ["a repeated pair", "ponovljen par", "opakovaný pár"],
    "why-twice-of": [
        "the same pair as on line {0}",
        "isti par kot v vrstici {0}",
        "stejný pár jako na řádku {0}",
    ],
    "why-title": ["it looks like a title", "videti je kot naslov", "vypadá jako nadpis"],
    "why-heading": [
        "it looks like column headings",
        "videti je kot glava stolpcev",
        "vypadá jako záhlaví sloupců",
    ],
    "why-crowded": [
        "more parts than the other lines",
        "več delov kot druge vrstice",
        "víc částí než ostatní řádky",
    ],
    "why-stray": [
        "the list's separator is missing",
        "manjka ločilo tega seznama",
        "chybí oddělovač tohoto seznamu",
    ],
    "why-odd": [
        "another separator than the rest",
        "drugačno ločilo kot drugje",
        "jiný oddělovač než jinde",
    ],
    "why-error": ["a spreadsheet's error", "napaka iz preglednice", "chyba z tabulky"],
    "list-garbled": [
        "Some letters could not be read (�). Save the file as UTF-8 and open it again.",
        "Nekaterih črk ni bilo mogoče prebrati (�). Shrani datoteko kot UTF-8 in jo odpri znova.",
        "Některá písmena nešlo přečíst (�). Ulož soubor jako UTF-8 a otevři ho znovu.",
    ],
    "list-guessed": [
        "The list has no clear separator. Check the pairs in the preview.",
        "Seznam nima jasnega ločila. Preveri pare v predogledu.",
        "Seznam nemá jasný oddělovač. Zkontroluj páry v náhledu.",
    ],
    "list-lopsided": [
        "One side has hardly any different cards. Check the pairs in the preview.",
        "Na eni strani so skoraj same enake kartice. Preveri pare v predogledu.",
        "Na jedné straně jsou skoro samé stejné karty. Zkontroluj páry v náhledu.",
    ],
    "count-out": ["{0}, {1} left out", "{0}, izpuščeno: {1}", "{0}, vynecháno: {1}"],
    "go-to-line": ["{1}. Go to line {0}", "{1}. Pojdi v vrstico {0}", "{1}. Přejít na řádek {0}"],
    "show-more": ["Show more", "Pokaži več", "Zobrazit další"],
    "swap": ["Swap sides", "Zamenjaj strani", "Prohodit strany"],
    "side-column": ["Column for side {0}", "Stolpec za {0}. stran", "Sloupec pro {0}. stranu"],
    "side-language": ["Language of side {0}", "Jezik {0}. strani", "Jazyk {0}. strany"],
    "mark": ["Separator", "Ločilo", "Oddělovač"],
    "mark-found": ["Automatic: {0}", "Samodejno: {0}", "Automaticky: {0}"],
    "mark-is": ["Split at {0}", "Loči: {0}", "Dělit: {0}"],
    "mark-tab": ["tab", "tabulator", "tabulátor"],
    "mark-gap": ["wide gap", "širok razmik", "široká mezera"],
    "mark-space": ["space", "presledek", "mezera"],
    "mark-line": ["next line", "nova vrstica", "další řádek"],
}
