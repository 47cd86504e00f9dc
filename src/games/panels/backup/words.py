"""The backup panel's messages, in English, Slovenian and Czech."""

WORDS = {
    "backup-made": [
        "The backup is in your downloads.",
        "Kopija je med prenosi.",
        "Záloha je mezi staženými soubory.",
    ],
    "backup-failed": [
        "Not everything could be read, so no backup was made. Try again.",
        "Vsega ni bilo mogoče prebrati, zato kopija ni nastala. Poskusi znova.",
        "Nepodařilo se přečíst vše, proto záloha nevznikla. Zkus to znovu.",
    ],
    "restored": [
        "Restored: {0} {0|item|items} added.",
        "Obnovljeno. Število dodanih vnosov: {0}.",
        "Obnoveno. Počet přidaných položek: {0}.",
    ],
    "restored-none": [
        "All that this backup holds is here already.",
        "Vse iz te kopije je že tukaj.",
        "Vše z této zálohy už tu je.",
    ],
    "restore-full": [
        "Storage is full or blocked, so not everything was restored. Make room and restore again.",
        "Shramba je polna ali blokirana, zato ni obnovljeno vse. Sprosti prostor in obnovi znova.",
        "Úložiště je plné nebo blokované, proto se neobnovilo vše. Uvolni místo a obnov znovu.",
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
    "restore-other": [
        "This backup is of another game. Restore it on {0}.html.",
        "To je kopija druge igre. Obnovi jo na strani {0}.html.",
        "Toto je záloha jiné hry. Obnov ji na stránce {0}.html.",
    ],
    "restore-large": [
        "This file is too large: a backup holds at most {0} MB.",
        "Ta datoteka je prevelika: kopija ima lahko največ {0} MB.",
        "Tento soubor je příliš velký: záloha může mít nejvýše {0} MB.",
    ],
}
