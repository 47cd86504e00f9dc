"""The words of the parts that load later, in English, Slovenian and Czech."""

REASON_WORDS = {
    "because-turns-up": ["It turns up a card.", "S tem odkriješ karto.", "Tím otočíš kartu."],
    "because-makes-space": [
        "It makes a space for a king.",
        "S tem narediš prostor za kralja.",
        "Tím uděláš místo pro krále.",
    ],
    "because-makes-way": [
        "Then the {0} can go to its foundation.",
        "Potem lahko na cilj tudi {0}.",
        "Potom může do cíle i {0}.",
    ],
    "because-makes-room": [
        "Then the {0} has a place.",
        "Potem ima {0} svoje mesto.",
        "Potom má {0} kam jít.",
    ],
    "because-brings-up": [
        "Then the {0} comes up in the stock.",
        "Potem v zalogi pride na vrh {0}.",
        "Potom v balíčku přijde navrch {0}.",
    ],
    "because-frees": ["It frees the {0}.", "S tem se sprosti {0}.", "Tím se uvolní {0}."],
    "because-spare": [
        "No pile needs that card any more.",
        "Te karte noben stolpec ne potrebuje več.",
        "Tu kartu už žádný sloupec nepotřebuje.",
    ],
    "because-finishes": [
        "All the cards are known, and this leads to the win.",
        "Vse karte so znane in to vodi do zmage.",
        "Všechny karty jsou známé a toto vede k výhře.",
    ],
    "because-opens-stock": [
        "It brings a card of the stock into play.",
        "S tem pride karta iz zaloge v igro.",
        "Tím se karta z balíčku dostane do hry.",
    ],
    "because-prepares": [
        "It prepares a move that turns up a card.",
        "S tem pripraviš potezo, ki odkrije karto.",
        "Tím připravíš tah, který otočí kartu.",
    ],
    "stuck": [
        "No useful move is left to see.",
        "Nobene koristne poteze ni več videti.",
        "Už není vidět žádný užitečný tah.",
    ],
}

RECORD_WORDS = {
    "played": ["Played", "Igre", "Hry"],
    "games-won": ["Won", "Zmage", "Výhry"],
    "win-share": ["Share", "Delež", "Podíl"],
    "earlier-wins": [
        "Wins from before lost games were counted, and so not in this table: {0}.",
        "Zmage iz časa, ko se porazi še niso šteli, in jih zato v tabeli ni: {0}.",
        "Výhry z doby, kdy se prohry ještě nepočítaly, a proto v tabulce nejsou: {0}.",
    ],
    "earlier-month": ["Previous month", "Prejšnji mesec", "Předchozí měsíc"],
    "later-month": ["Next month", "Naslednji mesec", "Další měsíc"],
    "day-won": ["{0}, won", "{0}, zmaga", "{0}, výhra"],
}
