"""The home page's words, in English, Slovenian and Czech."""

WORDS = {
    "tagline": [
        "Five small games. No ads, no account, no network.",
        "Pet majhnih iger. Brez oglasov, računa in omrežja.",
        "Pět malých her. Bez reklam, bez účtu, bez sítě.",
    ],
    "language": ["Language", "Jezik", "Jazyk"],
    "sequence": ["Sequence", "Igra zaporedja", "Posloupnost"],
    "sequence-line": [
        "Watch the keys light up, then give them back. How long can you go?",
        "Opazuj, katere tipke zasvetijo, in jih ponovi. Kako daleč prideš?",
        "Sleduj, které klávesy se rozsvítí, a zopakuj je. Jak daleko dojdeš?",
    ],
    "memory": ["Memory", "Spomin", "Pexeso"],
    "memory-line": [
        "Find the pairs alone, with friends or against the computer.",
        "Poišči pare: brez nasprotnika, s prijatelji ali proti računalniku.",
        "Hledej páry: bez soupeře, s kamarády nebo proti počítači.",
    ],
    "solitaire": ["Solitaire", "Pasjansa", "Pasiáns"],
    "solitaire-line": [
        "Klondike in which every deal can be won.",
        "Klondike, v katerem je vsaka delitev rešljiva.",
        "Klondike, ve kterém se dá vyhrát každé rozdání.",
    ],
    "cards": ["Cards", "Karte", "Karty"],
    "cards-line": [
        "Deal ten cards or ten thousand, and look at each up close.",
        "Razdeli deset ali deset tisoč kart in si vsako oglej od blizu.",
        "Rozdej deset karet nebo deset tisíc a každou si prohlédni zblízka.",
    ],
    "windows": ["Windows", "Okna", "Okna"],
    "windows-line": [
        "It is 1998, and something has gone wrong. Close one window, get two.",
        "Piše se leto 1998 in nekaj je šlo narobe. Zapreš eno okno, dobiš dve.",
        "Píše se rok 1998 a něco se pokazilo. Zavřeš jedno okno, dostaneš dvě.",
    ],
    "help": [
        "Pick a game with a click or a tap, or with Tab and Enter.\nEach game has its rules and keys under “How to play”.\nResults, decks and photos stay on this device.",
        "Igro izberi s klikom, dotikom ali s tipkama Tab in Enter.\nVsaka igra ima pravila in tipke opisane pod »Navodila«.\nRezultati, kompleti in fotografije ostanejo v tej napravi.",
        "Hru vyber kliknutím, klepnutím nebo klávesami Tab a Enter.\nKaždá hra má pravidla a klávesy popsané pod „Jak hrát“.\nVýsledky, balíčky i fotky zůstávají v tomto zařízení.",
    ],
}
