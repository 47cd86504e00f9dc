"""What the decks screen and the library say, in English, Slovenian and Czech."""

DECK_WORDS = {
    "column-deck": ["Deck", "Komplet", "Balíček"],
    "our-pictures": ["Pictures", "Slike", "Obrázky"],
    "ready-made": ["Ready-made", "Pripravljeni", "Hotové"],
    "ready-pictures-en": [
        "Pictures and English words",
        "Slike in angleške besede",
        "Obrázky a anglická slova",
    ],
    "ready-pictures-sl": [
        "Pictures and Slovenian words",
        "Slike in slovenske besede",
        "Obrázky a slovinská slova",
    ],
    "ready-pictures-cs": [
        "Pictures and Czech words",
        "Slike in češke besede",
        "Obrázky a česká slova",
    ],
    "ready-en-sl": [
        "English and Slovenian",
        "Angleščina in slovenščina",
        "Angličtina a slovinština",
    ],
    "ready-en-cs": ["English and Czech", "Angleščina in češčina", "Angličtina a čeština"],
    "ready-sl-cs": ["Slovenian and Czech", "Slovenščina in češčina", "Slovinština a čeština"],
    "ready-times-tables": ["Times tables", "Poštevanka", "Násobilka"],
    "ready-letters-en": [
        "English letters: A and a",
        "Angleške črke: A in a",
        "Anglická písmena: A–a",
    ],
    "ready-letters-sl": [
        "Slovenian letters: A and a",
        "Slovenske črke: A in a",
        "Slovinská písmena: A–a",
    ],
    "ready-letters-cs": ["Czech letters: A and a", "Češke črke: A in a", "Česká písmena: A–a"],
    "unit-pairs": ["{0} {0|pair|pairs}", "{0} {0|par|para|pari|parov}", "{0} {0|pár|páry|párů}"],
    "a-photo": ["photo", "fotografija", "fotka"],
    "own": ["Your own cards", "Tvoje kartice", "Vlastní karty"],
    "words": ["Words", "Besede", "Slova"],
    "preview": ["Preview", "Predogled", "Náhled"],
    "photos": ["Photos", "Fotografije", "Fotky"],
    "deck-name": ["Deck name", "Ime kompleta", "Název balíčku"],
    "edit": ["Edit", "Uredi", "Upravit"],
    "delete": ["Delete", "Izbriši", "Smazat"],
    "no-voice": [
        "This device has no voice of its own for {0}. Online voices are never used.",
        "Ta naprava nima lastnega glasu za jezik: {0}. Spletnih glasov ne uporabljamo.",
        "Toto zařízení nemá vlastní hlas pro jazyk: {0}. Online hlasy nepoužíváme.",
    ],
    "save-game": ["Save as a game", "Shrani kot igro", "Uložit jako hru"],
    "save-game-why": [
        "One file that plays this deck, for an e-mail or a school's platform.",
        "Ena datoteka z igro s tem kompletom, za e-pošto ali spletno učilnico.",
        "Jeden soubor se hrou s tímto balíčkem, do e-mailu nebo školního systému.",
    ],
    "save-deck": ["Save the deck", "Shrani komplet", "Uložit balíček"],
    "save-deck-why": [
        "A file to open and edit on another device.",
        "Datoteka, ki jo odpreš in urejaš v drugi napravi.",
        "Soubor, který otevřeš a upravíš na jiném zařízení.",
    ],
    "print": ["Print cards", "Natisni kartice", "Vytisknout karty"],
    "print-why": [
        "To cut out, with an answer key.",
        "Za izrezovanje, z rešitvami.",
        "K vystřižení, s řešením.",
    ],
    "unsaved": ["not saved", "ni shranjen", "neuloženo"],
    "list-hint": [
        "One pair a line, such as dog - pes or 7×8 = 56. Or paste from a spreadsheet or a document.",
        "En par v vrstici, na primer pes - dog ali 7×8 = 56. Ali prilepi iz preglednice ali dokumenta.",
        "Jeden pár na řádek, například pes - dog nebo 7×8 = 56. Nebo vlož z tabulky či dokumentu.",
    ],
    "open-file": ["Open a file", "Odpri datoteko", "Otevřít soubor"],
    "file-kinds": [
        "CSV, text, Markdown, Anki's text or a saved deck",
        "CSV, besedilo, Markdown, izvoz iz Ankija ali shranjen komplet",
        "CSV, text, Markdown, export z Anki nebo uložený balíček",
    ],
    "preview-empty": [
        "Your pairs will appear here.",
        "Tu se bodo prikazali tvoji pari.",
        "Tady se objeví tvoje páry.",
    ],
    "add-photos": [
        "Choose pictures, or drop them here",
        "Izberi slike ali jih spusti sem",
        "Vyber obrázky nebo je sem přetáhni",
    ],
    "photos-how": [
        "A picture pairs with its twin, with a caption or with another picture. Nothing is uploaded.",
        "Slika je v paru s svojo dvojnico, z napisom ali z drugo sliko. Nič ne zapusti naprave.",
        "Obrázek tvoří pár se svým dvojčetem, s popiskem nebo s jiným obrázkem. Nic neopustí zařízení.",
    ],
    "editor-unloaded": [
        "This part of the page could not be loaded. Check the connection and try again.",
        "Tega dela strani ni bilo mogoče naložiti. Preveri povezavo in poskusi znova.",
        "Tuto část stránky se nepodařilo načíst. Zkontroluj připojení a zkus to znovu.",
    ],
    "link-unloaded": [
        "The deck in this link could not be loaded. Check the connection and reload the page.",
        "Kompleta iz te povezave ni bilo mogoče naložiti. Preveri povezavo in osveži stran.",
        "Balíček z tohoto odkazu se nepodařilo načíst. Zkontroluj připojení a obnov stránku.",
    ],
    "new-deck": ["New deck", "Nov komplet", "Nový balíček"],
    "out-title": ["Take “{0}” with you", "Vzemi »{0}« s seboj", "Vezmi si „{0}“ s sebou"],
    "game-on-apple": [
        "An iPhone or an iPad can't play such a file: send those pupils a link.",
        "iPhone in iPad take datoteke ne moreta igrati: tem učencem pošlji povezavo.",
        "iPhone ani iPad takový soubor nespustí: těm žákům pošli odkaz.",
    ],
    "bring-back": ["Bring back", "Vrni", "Vrátit"],
    "deck-elsewhere": [
        "The deck that this address names is not on this device.",
        "Kompleta iz tega naslova ni v tej napravi.",
        "Balíček z této adresy v tomto zařízení není.",
    ],
    "own-voice": [
        "Words with no language are read by the voice “{0}”.",
        "Besede brez določenega jezika bere glas »{0}«.",
        "Slova bez určeného jazyka čte hlas „{0}“.",
    ],
}

LIBRARY_WORDS = {
    "decks-risk": [
        "This browser may erase saved decks when it is short of space, and Safari does after seven days without a visit. Keep a backup.",
        "Brskalnik lahko shranjene komplete izbriše, ko mu zmanjka prostora, Safari pa po sedmih dneh brez obiska. Naredi varnostno kopijo.",
        "Prohlížeč může uložené balíčky smazat, když mu dojde místo, a Safari po sedmi dnech bez návštěvy. Udělej si zálohu.",
    ],
    "decks-damaged": [
        "A saved deck is damaged and can't be opened. Its data has been kept.",
        "Shranjen komplet je poškodovan in ga ni mogoče odpreti. Njegovi podatki so ohranjeni.",
        "Uložený balíček je poškozený a nejde otevřít. Jeho data zůstala zachována.",
    ],
    "decks-newer": [
        "Some decks were saved by a newer Parlour. They are kept, but this one can't open them.",
        "Nekatere komplete je shranil novejši Parlour. Ohranjeni so, a jih ta ne more odpreti.",
        "Některé balíčky uložil novější Parlour. Zůstávají uložené, ale tento je neumí otevřít.",
    ],
    "deck-kept": [
        "“{0}” is saved on this device.",
        "Komplet »{0}« je shranjen v tej napravi.",
        "Balíček „{0}“ je uložený v tomto zařízení.",
    ],
    "deck-not-kept": [
        "This deck could not be saved on this device. “Save the deck” keeps it as a file.",
        "Tega kompleta ni bilo mogoče shraniti v to napravo. »Shrani komplet« ga shrani v datoteko.",
        "Tento balíček se nepodařilo uložit do tohoto zařízení. „Uložit balíček“ ho uloží do souboru.",
    ],
    "untitled": ["Words", "Besede", "Slova"],
    "unfinished": ["unfinished", "nedokončan", "rozpracovaný"],
    "deck-size": ["{0} {0|pair|pairs}", "{0} {0|par|para|pari|parov}", "{0} {0|pár|páry|párů}"],
    "earlier": [
        "Deleted and earlier versions",
        "Izbrisani in prejšnje različice",
        "Smazané a starší verze",
    ],
    "earlier-note": [
        "Each is kept for 30 days.",
        "Vsak je shranjen 30 dni.",
        "Každá zůstává uložená 30 dní.",
    ],
}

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
    "other-link": [
        "This link has another version of “{0}” than the one saved here.",
        "V tej povezavi je druga različica kompleta »{0}« kot tu shranjena.",
        "V tomto odkazu je jiná verze balíčku „{0}“, než jaká je tu uložená.",
    ],
}

MERGE_WORDS = {
    "some-decks": [
        "{0} {0|deck|decks}",
        "{0} {0|komplet|kompleta|kompleti|kompletov}",
        "{0} {0|balíček|balíčky|balíčků}",
    ],
    "some-drafts": [
        "{0} unfinished {0|deck|decks}",
        "{0} {0|nedokončan komplet|nedokončana kompleta|nedokončani kompleti|nedokončanih kompletov}",
        "{0} {0|rozpracovaný balíček|rozpracované balíčky|rozpracovaných balíčků}",
    ],
    "backup-deck-added": ["The deck “{0}”", "Komplet »{0}«", "Balíček „{0}“"],
    "backup-deck-draft": [
        "The unfinished deck “{0}”",
        "Nedokončani komplet »{0}«",
        "Rozpracovaný balíček „{0}“",
    ],
    "backup-deck-was-called": [
        "Here that deck was called “{0}”.",
        "Tukaj se je ta komplet imenoval »{0}«.",
        "Tady se tento balíček jmenoval „{0}“.",
    ],
    "backup-deck-updated": [
        "A newer version of “{0}”. The one from here is among the earlier versions.",
        "Novejša različica kompleta »{0}«. Tukajšnja je med prejšnjimi različicami.",
        "Novější verze balíčku „{0}“. Zdejší je mezi staršími verzemi.",
    ],
    "backup-deck-older": [
        "An older version of “{0}”. It is among the earlier versions.",
        "Starejša različica kompleta »{0}«. Je med prejšnjimi različicami.",
        "Starší verze balíčku „{0}“. Je mezi staršími verzemi.",
    ],
    "backup-deck-renamed": [
        "The name “{0}”: that deck has another one here.",
        "Ime »{0}«: ta komplet ima tu drugo.",
        "Název „{0}“: ten balíček tu má jiný.",
    ],
    "backup-deck-full": [
        "“{0}”: storage is full or blocked.",
        "»{0}«: shramba je polna ali blokirana.",
        "„{0}“: úložiště je plné nebo blokované.",
    ],
    "backup-deck-unlinked": [
        "The note that “{0}” is the same deck as here: storage is full or blocked.",
        "Zaznamek, da je »{0}« isti komplet kot tu: shramba je polna ali blokirana.",
        "Poznámka, že „{0}“ je tentýž balíček jako zde: úložiště je plné nebo blokované.",
    ],
    "backup-deck-unread": [
        "“{0}”: it can't be read just now.",
        "»{0}«: zdaj ga ni mogoče prebrati.",
        "„{0}“: teď nejde načíst.",
    ],
    "backup-deck-photos-gone": [
        "Some photos of “{0}”: they are no longer on this device.",
        "Nekatere fotografije kompleta »{0}«: ni jih več v tej napravi.",
        "Některé fotky balíčku „{0}“: v tomto zařízení už nejsou.",
    ],
    "backup-deck-earlier": [
        "Deleted decks and earlier versions. Bring back any that you want in it.",
        "Izbrisani kompleti in prejšnje različice. Vrni tiste, ki jih želiš v njej.",
        "Smazané balíčky a dřívější verze. Vrať ty, které v ní chceš mít.",
    ],
    "backup-deck-unlisted": [
        "A deck that is damaged, or from a newer Parlour.",
        "Komplet, ki je poškodovan ali iz novejšega Parlourja.",
        "Balíček, který je poškozený nebo z novějšího Parlouru.",
    ],
    "backup-deck-newer": [
        "This deck: it was saved by a newer Parlour.",
        "Ta komplet: shranil ga je novejši Parlour.",
        "Tento balíček: uložil ho novější Parlour.",
    ],
    "backup-deck-damaged": [
        "This deck: its file is damaged or cut short.",
        "Ta komplet: datoteka je poškodovana ali ni cela.",
        "Tento balíček: soubor je poškozený nebo není celý.",
    ],
}
