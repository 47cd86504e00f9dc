"""The labels in the panels' markup, in English, Slovenian and Czech. More are in games.words."""

PANELS = {
    "undo-new": ["Back to the previous game", "Nazaj na prejšnjo igro", "Zpět k předchozí hře"],
    "put-aside": [
        "New game. You can go back to the previous one.",
        "Nova igra. Na prejšnjo se lahko vrneš.",
        "Nová hra. K předchozí se můžeš vrátit.",
    ],
    "brought-back": [
        "The previous game is back.",
        "Prejšnja igra je spet tu.",
        "Předchozí hra je zpět.",
    ],
    "shares-finished": [
        "It is for the game that you have just finished.",
        "Velja za pravkar končano igro.",
        "Patří k právě dohrané hře.",
    ],
    "large-view": ["Large view", "Veliki pogled", "Velké zobrazení"],
    "full-screen": ["Full screen", "Celozaslonsko", "Celá obrazovka"],
    "panel-missing": [
        "This part could not be loaded. Reload the page.",
        "Tega dela ni bilo mogoče naložiti. Osveži stran.",
        "Tuto část se nepodařilo načíst. Obnov stránku.",
    ],
    "column-person": ["Person", "Oseba", "Osoba"],
    "people": ["Add or rename", "Dodaj ali preimenuj", "Přidat nebo přejmenovat"],
    "person-name": ["Name", "Ime", "Jméno"],
    "add-person": ["Add person", "Dodaj osebo", "Přidat osobu"],
    "rename-person": ["Rename", "Preimenuj", "Přejmenovat"],
    "range": ["Period", "Obdobje", "Období"],
    "range-week": ["Week", "Teden", "Týden"],
    "range-month": ["Month", "Mesec", "Měsíc"],
    "range-year": ["Year", "Leto", "Rok"],
    "range-all": ["Everything", "Vse", "Vše"],
    "each-result": ["Each result", "Posamezni rezultati", "Jednotlivé výsledky"],
    "more-results": ["Show more", "Pokaži več", "Zobrazit další"],
    "backup-title": ["Backup", "Varnostna kopija", "Záloha"],
    "backup-why": [
        "All is kept in this browser only, and it may erase it: Safari does after seven days without a visit.",
        "Vse je shranjeno le v tem brskalniku, ki lahko to izbriše: Safari to stori po sedmih dneh brez obiska.",
        "Vše je uloženo jen v tomto prohlížeči a ten to může smazat: Safari to dělá po sedmi dnech bez návštěvy.",
    ],
    "backup": ["Download backup", "Prenesi kopijo", "Stáhnout zálohu"],
    "restore": ["Restore from a file", "Obnovi iz datoteke", "Obnovit ze souboru"],
    "me": ["Me", "Jaz", "Já"],
    "remove-person": ["Remove", "Odstrani", "Odebrat"],
    "backup-what": [
        "One file holds all of Parlour: people, results, decks and unfinished games.",
        "Ena datoteka hrani ves Parlour: osebe, rezultate, komplete in nedokončane igre.",
        "Jeden soubor uchová celý Parlour: osoby, výsledky, balíčky i rozehrané hry.",
    ],
    "not-saved": [
        "Storage is full or blocked, so this game is not being saved.",
        "Shramba je polna ali blokirana, zato se ta igra ne shranjuje.",
        "Úložiště je plné nebo blokované, proto se tato hra neukládá.",
    ],
    "not-changed": [
        "Storage is full or blocked, so nothing was changed.",
        "Shramba je polna ali blokirana, zato ni nič spremenjeno.",
        "Úložiště je plné nebo blokované, proto se nic nezměnilo.",
    ],
}

FRAME = {
    "toolbar": ["Toolbar", "Orodna vrstica", "Panel nástrojů"],
    "back-to-game": ["Back", "Nazaj", "Ke hře"],
    "new-game": ["New game", "Nova igra", "Nová hra"],
    "decks": ["Decks", "Kompleti", "Balíčky"],
    "settings": ["Settings", "Nastavitve", "Nastavení"],
    "to-progress": ["Progress", "Napredek", "Pokrok"],
    "to-help": ["Help", "Pomoč", "Návod"],
    "sharing": ["Share", "Deli", "Sdílet"],
    "sharing-why": [
        "Whoever opens the link gets the same game from its start.",
        "Kdor odpre povezavo, dobi isto igro od začetka.",
        "Kdo odkaz otevře, dostane stejnou hru od začátku.",
    ],
    "sound": ["Sound", "Zvok", "Zvuk"],
    "comfort": ["Comfort", "Udobje", "Pohodlí"],
    "comfort-why": [
        "Large text, strong contrast and forgiving taps, in all the games.",
        "Velike črke, močan kontrast in prizanesljiv dotik, v vseh igrah.",
        "Velké písmo, silný kontrast a shovívavé klepání, ve všech hrách.",
    ],
    "to-play": ["Play", "Igraj", "Hrát"],
}
