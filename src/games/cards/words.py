"""The words of Cards, in English, Slovenian and Czech."""

WORDS = {
    "title": ["Cards", "Karte", "Karty"],
    "help": [
        "Point at a card, or tap it, to see it up close.\nType a number up to 10000 and shuffle to get that many cards.\nKeys: Enter shuffles. Tab goes to the cards; the arrows, Home and End move among them.",
        "Pokaži na karto ali se je dotakni, da jo vidiš od blizu.\nVpiši število do 10 000 in premešaj, da dobiš toliko kart.\nTipke: Enter premeša. Tab gre na karte; med njimi se premikaš s puščicami ter tipkama Home in End.",
        "Najeď na kartu myší nebo na ni klepni a uvidíš ji zblízka.\nNapiš číslo do 10 000 a zamíchej, dostaneš tolik karet.\nKlávesy: Enter zamíchá. Tab přejde na karty; mezi nimi se pohybuješ šipkami a klávesami Home a End.",
    ],
    "count": ["Number of cards", "Število kart", "Počet karet"],
    "dealer": ["Dealing", "Deljenje", "Rozdávání"],
    "solitaire": ["Solitaire", "Pasjansa", "Pasiáns"],
    "shuffle": ["shuffle", "premešaj", "zamíchat"],
    "dealt": [
        "{0} {0|card|cards} on the table.",
        "Na mizi: {0} {0|karta|karti|karte|kart}.",
        "Na stole: {0} {0|karta|karty|karet}.",
    ],
    "empty": [
        "The field is empty. Type how many cards you want.",
        "Polje je prazno. Vpiši, koliko kart želiš.",
        "Pole je prázdné. Napiš, kolik karet chceš.",
    ],
    "not-a-number": [
        "That is not a number. Use digits, such as 12.",
        "To ni število. Uporabi števke, na primer 12.",
        "To není číslo. Použij číslice, například 12.",
    ],
    "not-positive": [
        "The number must be above zero.",
        "Število mora biti večje od nič.",
        "Číslo musí být větší než nula.",
    ],
    "fraction": [
        "Cards come whole. Type a whole number.",
        "Karte so cele. Vpiši celo število.",
        "Karty jsou celé. Napiš celé číslo.",
    ],
    "ambiguous": [
        "That is ambiguous: the mark may mean thousands or decimals. Leave it out, as in 1000.",
        "To je dvoumno: ločilo lahko pomeni tisočice ali decimalke. Izpusti ga, na primer 1000.",
        "To je nejednoznačné: oddělovač může značit tisíce i desetinná místa. Vynech ho, například 1000.",
    ],
    "too-many": [
        "That is too many. The limit is 10000 cards.",
        "To je preveč. Največ je lahko 10 000 kart.",
        "To je příliš mnoho. Nejvýše lze rozdat 10 000 karet.",
    ],
    "too-long": [
        "That is too long. The field's limit is 100 characters, and the table's 10000 cards.",
        "To je predolgo. Polje sprejme največ 100 znakov, miza pa 10 000 kart.",
        "To je příliš dlouhé. Do pole se vejde nejvýše 100 znaků a na stůl 10 000 karet.",
    ],
    "ranks": [
        "ace two three four five six seven eight nine ten jack queen king",
        "as dvojka trojka štirica petica šestica sedmica osmica devetica desetica fant dama kralj",
        "eso dvojka trojka čtyřka pětka šestka sedmička osmička devítka desítka kluk dáma král",
    ],
    "suits": [
        "spades clubs hearts diamonds",
        "pikov križev srčev karin",
        "pikov křížov srdcov károv",
    ],
    # The suit is an adjective in Slovenian and Czech, and ends by the gender of each rank.
    "endings": [",,,,,,,,,,,,", ",a,a,a,a,a,a,a,a,a,,a,", "é,á,á,á,á,á,á,á,á,á,ý,á,ý"],
    "card": ["{0} of {1}", "{1}{2} {0}", "{1}{2} {0}"],
}
