"""The backup panel's messages, in English, Slovenian and Czech."""

from games.panels.backup.words import BACKUP_WORDS

WORDS = {
    **BACKUP_WORDS,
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
    "restore-full": [
        "Storage is full or blocked, so not everything was restored. Make room and restore again.",
        "Shramba je polna ali blokirana, zato ni obnovljeno vse. Sprosti prostor in obnovi znova.",
        "Úložiště je plné nebo blokované, proto se neobnovilo vše. Uvolni místo a obnov znovu.",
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
