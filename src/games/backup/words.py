"""What a backup and a restore tell, in English, Slovenian and Czech."""

BACKUP_WORDS = {
    "backup-made": [
        "The backup is in your downloads.",
        "Kopija je med prenosi.",
        "Záloha je mezi staženými soubory.",
    ],
    "restored-none": [
        "All that this backup holds is here already.",
        "Vse iz te kopije je že tukaj.",
        "Vše z této zálohy už tu je.",
    ],
    "unchanged": ["Nothing was changed.", "Nič ni spremenjeno.", "Nic se nezměnilo."],
    "restore-foreign": [
        "This file is not a Parlour backup.",
        "Ta datoteka ni varnostna kopija iger Parlour.",
        "Tento soubor není záloha her Parlour.",
    ],
    "restore-cut": [
        "This backup is cut short or damaged.",
        "Ta kopija je odrezana ali poškodovana.",
        "Tato záloha je useknutá nebo poškozená.",
    ],
    "restore-bad": [
        "A record in this backup is damaged.",
        "Eden od zapisov v tej kopiji je poškodovan.",
        "Jeden ze záznamů v této záloze je poškozený.",
    ],
    "restore-newer": [
        "This backup is from a newer version of Parlour.",
        "Ta kopija je iz novejše različice iger Parlour.",
        "Tato záloha je z novější verze her Parlour.",
    ],
    "same-person": [
        "Both this device and the backup have someone called “{0}”. Are they the same person? OK joins them, and Cancel keeps them apart.",
        "V tej napravi in v kopiji je oseba z imenom »{0}«. Je to ista oseba? Potrditev ju združi, preklic pa ju pusti ločeni.",
        "V tomto zařízení i v záloze je někdo se jménem „{0}“. Je to tatáž osoba? OK je spojí, Zrušit je nechá zvlášť.",
    ],
    "kept-apart": [
        "Opened from disk, some browsers, such as Firefox, keep each page's storage apart. There, back up and restore on each game's own page.",
        "Pri odpiranju z diska nekateri brskalniki, na primer Firefox, hranijo podatke vsake strani posebej. Tam kopijo naredi in obnovi na strani vsake igre.",
        "Při otevření z disku některé prohlížeče, třeba Firefox, ukládají data každé stránky zvlášť. Tam zálohuj a obnovuj na stránce každé hry.",
    ],
    "backup-holds": ["It holds:", "Vsebuje:", "Obsahuje:"],
    "backup-lacks": ["It lacks:", "Manjka ji:", "Chybí v ní:"],
    "backup-added": ["Added:", "Dodano:", "Přidáno:"],
    "backup-updated": ["Brought up to date:", "Posodobljeno:", "Aktualizováno:"],
    "backup-left-decks": ["Left out:", "Izpuščeno:", "Vynecháno:"],
    "backup-left-full": [
        "Left out, because storage is full or blocked. Make room and restore again:",
        "Izpuščeno, ker je shramba polna ali blokirana. Sprosti prostor in obnovi znova:",
        "Vynecháno, protože úložiště je plné nebo blokované. Uvolni místo a obnov znovu:",
    ],
    "backup-left-no-place": [
        "Left out, because two games are under way here. Finish one and restore again:",
        "Izpuščeno, ker sta tu že dve nedokončani igri. Eno dokončaj in obnovi znova:",
        "Vynecháno, protože tu už jsou dvě rozehrané hry. Jednu dohraj a obnov znovu:",
    ],
    "backup-left-own": [
        "Left out, because this device has its own version:",
        "Izpuščeno, ker ima ta naprava svojo različico:",
        "Vynecháno, protože toto zařízení má vlastní verzi:",
    ],
    "backup-left-bad": [
        "Left out, because it is damaged:",
        "Izpuščeno, ker je poškodovano:",
        "Vynecháno, protože je to poškozené:",
    ],
    "backup-left-newer": [
        "Left out, because it is from a newer version of Parlour:",
        "Izpuščeno, ker je iz novejše različice iger Parlour:",
        "Vynecháno, protože je to z novější verze her Parlour:",
    ],
    "some-people": ["People: {0}", "Osebe: {0}", "Osoby: {0}"],
    "some-results": [
        "{0} {0|result|results}",
        "{0} {0|rezultat|rezultata|rezultati|rezultatov}",
        "{0} {0|výsledek|výsledky|výsledků}",
    ],
    "some-plays": [
        "{0} unfinished {0|game|games}",
        "{0} {0|nedokončana igra|nedokončani igri|nedokončane igre|nedokončanih iger}",
        "{0} {0|rozehraná hra|rozehrané hry|rozehraných her}",
    ],
    "some-settings": ["settings", "nastavitve", "nastavení"],
    "some-others": ["progress", "napredek", "pokrok"],
    "some-damaged": [
        "{0} damaged {0|record|records}",
        "{0} {0|poškodovan zapis|poškodovana zapisa|poškodovani zapisi|poškodovanih zapisov}",
        "{0} {0|poškozený záznam|poškozené záznamy|poškozených záznamů}",
    ],
    "game-": ["All games", "Vse igre", "Všechny hry"],
    "game-sequence": ["Sequence", "Igra zaporedja", "Posloupnost"],
    "game-memory": ["Memory", "Spomin", "Pexeso"],
    "game-learn": ["Learn", "Učenje", "Učení"],
    "game-solitaire": ["Solitaire", "Pasjansa", "Pasiáns"],
    "game-windows": ["Windows", "Okna", "Okna"],
    # Decks
    "untitled": ["Words", "Besede", "Slova"],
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
