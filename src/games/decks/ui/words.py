"""What the deck panel and the list of decks say, in English, Slovenian and Czech."""

PANEL_WORDS = {
    "out-title": [
        "Take this deck with you",
        "Vzemi ta komplet s seboj",
        "Vezmi si tento balíček s sebou",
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
    "play-deck": ["Play", "Igraj", "Hrát"],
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
    "clear-list": ["Clear the list", "Počisti seznam", "Vymazat seznam"],
    "list-back": ["Bring my text back", "Vrni moje besedilo", "Vrátit můj text"],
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
}

SHELF_WORDS = {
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
}
