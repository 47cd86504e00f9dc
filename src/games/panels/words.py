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
    # Progress
    "name-empty": ["Type a name first.", "Najprej vpiši ime.", "Nejdřív napiš jméno."],
    "name-long": [
        "A name holds at most {0} characters.",
        "Ime ima lahko največ {0} znakov.",
        "Jméno může mít nejvýše {0} znaků.",
    ],
    "merge-sure": [
        "Add the results of “{0}” to those of “{1}”?",
        "Dodam rezultate osebe »{0}« k rezultatom osebe »{1}«?",
        "Přidat výsledky osoby „{0}“ k výsledkům osoby „{1}“?",
    ],
    "none-in-range": [
        "None in this period.",
        "V tem obdobju jih ni.",
        "V tomto období žádné nejsou.",
    ],
    "trend": [
        "Trend: from {0} to {1}. The dashed line is the least-squares fit to these results over time.",
        "Trend: od {0} do {1}. Črtkana premica se tem rezultatom skozi čas prilega po metodi najmanjših kvadratov.",
        "Trend: od {0} do {1}. Čárkovaná přímka prokládá tyto výsledky v čase metodou nejmenších čtverců.",
    ],
    "no-trend": [
        "A trend needs {0} results.",
        "Za trend je potrebnih {0} rezultatov.",
        "Na trend je potřeba {0} výsledků.",
    ],
    "chart-dates": ["From {0} to {1}.", "Od {0} do {1}.", "Od {0} do {1}."],
    "delete-result": ["Delete", "Izbriši", "Smazat"],
    "delete-result-sure": [
        "Delete this result? {0}",
        "Izbrišem ta rezultat? {0}",
        "Smazat tento výsledek? {0}",
    ],
    "clear-every": [
        "Delete all results of “{0}” in this game, in every mode and with all settings, not only those on the chart? There {1|is|are} {1}.",
        "Izbrišem vse rezultate osebe »{0}« v tej igri, v vseh načinih in z vsemi nastavitvami, ne le tistih na grafu? Število: {1}.",
        "Smazat všechny výsledky osoby „{0}“ v této hře, ve všech režimech a se všemi nastaveními, nejen ty v grafu? Počet: {1}.",
    ],
    "results-unread": [
        "Some saved results are damaged, or from a newer version. They are kept, but not shown.",
        "Nekateri shranjeni rezultati so poškodovani ali iz novejše različice. Ostajajo shranjeni, a niso prikazani.",
        "Některé uložené výsledky jsou poškozené nebo z novější verze. Zůstávají uložené, ale nezobrazují se.",
    ],
    "results-unsaved": [
        "Storage is full or blocked, so the newest results last only until this page closes. Download a backup.",
        "Shramba je polna ali blokirana, zato najnovejši rezultati ostanejo le do zaprtja strani. Prenesi varnostno kopijo.",
        "Úložiště je plné nebo blokované, proto nejnovější výsledky vydrží jen do zavření stránky. Stáhni si zálohu.",
    ],
    "no-best": [
        "No game without help yet, so there is no best.",
        "Igre brez pomoči še ni, zato ni rekorda.",
        "Zatím žádná hra bez pomoci, proto není rekord.",
    ],
    "remove-sure": [
        "Remove “{0}”, with their results and progress in all the games? This can't be undone.",
        "Odstranim osebo »{0}« z rezultati in napredkom v vseh igrah? Tega ni mogoče razveljaviti.",
        "Odebrat osobu „{0}“ i s výsledky a pokrokem ve všech hrách? Nejde to vzít zpět.",
    ],
    "move-result": ["Move to…", "Prestavi …", "Přesunout…"],
    "move-sure": [
        "Give this result ({0}) to “{1}”?",
        "Dam ta rezultat ({0}) osebi »{1}«?",
        "Dát tento výsledek ({0}) osobě „{1}“?",
    ],
    "moved-result": [
        "The result now belongs to “{0}”.",
        "Rezultat zdaj pripada osebi »{0}«.",
        "Výsledek teď patří osobě „{0}“.",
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
