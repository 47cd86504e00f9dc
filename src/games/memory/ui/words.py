"""The deck editor's messages, in English, Slovenian and Czech."""

WORDS = {
    "bad-link": [
        "The deck in this link is damaged.",
        "Komplet v tej povezavi je poškodovan.",
        "Balíček v tomto odkazu je poškozený.",
    ],
    "photos-gone": [
        "This deck's photos are not on this device.",
        "Fotografij tega kompleta ni v tej napravi.",
        "Fotky tohoto balíčku v tomto zařízení nejsou.",
    ],
    "photos-stay": [
        "Your photos stay here: the link deals our pictures.",
        "Fotografije ostanejo tu: povezava razdeli naše slike.",
        "Fotky zůstanou zde: odkaz rozdá naše obrázky.",
    ],
    "discard-sure": [
        "What is in the form has not been saved. Replace it?",
        "Vsebina obrazca ni shranjena. Jo zamenjam?",
        "Obsah formuláře není uložený. Nahradit ho?",
    ],
    "delete-sure": ["Delete the deck “{0}”?", "Izbrišem komplet »{0}«?", "Smazat balíček „{0}“?"],
    "replace-sure": [
        "Replace the deck “{0}”?",
        "Zamenjam komplet »{0}«?",
        "Nahradit balíček „{0}“?",
    ],
    "deck-not-kept": [
        "This deck could not be saved on this device.",
        "Tega kompleta ni bilo mogoče shraniti v to napravo.",
        "Tento balíček se nepodařilo uložit do tohoto zařízení.",
    ],
    "line": ["Line {0}: ", "Vrstica {0}: ", "Řádek {0}: "],
    "line-single": [
        "“{0}” is not a pair. Put ; between its halves.",
        "»{0}« ni par. Polovici loči z znakom ;",
        "„{0}“ není pár. Poloviny odděl znakem ;",
    ],
    "line-title": [
        "“{0}” is not a pair. If it is a title, drop the first row.",
        "»{0}« ni par. Če je to naslov, izpusti prvo vrstico.",
        "„{0}“ není pár. Je-li to nadpis, vynech první řádek.",
    ],
    "line-odd": [
        "“{0}” differs from the other lines. If it is a title, drop the first row.",
        "»{0}« se razlikuje od drugih vrstic. Če je to naslov, izpusti prvo vrstico.",
        "„{0}“ se liší od ostatních řádků. Je-li to nadpis, vynech první řádek.",
    ],
    "line-crowded": [
        "“{0}” has more than two parts.",
        "»{0}« ima več kot dva dela.",
        "„{0}“ má víc než dvě části.",
    ],
    "line-long": [
        "a card holds at most {0} characters.",
        "na kartici je lahko največ {0} znakov.",
        "na kartu se vejde nejvýše {0} znaků.",
    ],
    "line-twin": [
        "“{0}” is also on line {1}.",
        "»{0}« je tudi v vrstici {1}.",
        "„{0}“ je také na řádku {1}.",
    ],
    "line-alike": [
        "“{0}” is also on line {1}, in other letter case.",
        "»{0}« je tudi v vrstici {1}, z drugo velikostjo črk.",
        "„{0}“ je také na řádku {1}, s jinou velikostí písmen.",
    ],
    "too-many": [
        "A deck holds at most {0} pairs.",
        "Komplet ima lahko največ {0} parov.",
        "Balíček může mít nejvýše {0} párů.",
    ],
    "too-few": [
        "A deck needs at least {0} pairs.",
        "Komplet potrebuje vsaj {0} para.",
        "Balíček potřebuje alespoň {0} páry.",
    ],
    "long-name": [
        "A name holds at most {0} characters.",
        "Ime ima lahko največ {0} znakov.",
        "Název může mít nejvýše {0} znaků.",
    ],
    "file-unreadable": [
        "{0}: this browser can't read it as a picture.",
        "{0}: brskalnik te slike ne zna prebrati.",
        "{0}: prohlížeč tento obrázek neumí přečíst.",
    ],
    "file-large": ["{0}: over 50 MB.", "{0}: več kot 50 MB.", "{0}: větší než 50 MB."],
    "file-twin": ["{0}: already in the deck.", "{0}: je že v kompletu.", "{0}: už v balíčku je."],
    "file-extra": [
        "{0}: a deck holds at most 20 photos.",
        "{0}: komplet ima lahko največ 20 fotografij.",
        "{0}: balíček může mít nejvýše 20 fotek.",
    ],
}
