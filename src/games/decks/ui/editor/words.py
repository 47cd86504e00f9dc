"""The deck editor's messages, in English, Slovenian and Czech."""

WORDS = {
    "delete-sure": ["Delete the deck “{0}”?", "Izbrišem komplet »{0}«?", "Smazat balíček „{0}“?"],
    "deleted": ["“{0}” is deleted.", "Komplet »{0}« je izbrisan.", "Balíček „{0}“ je smazaný."],
    "replace-sure": [
        "Replace the deck “{0}”?",
        "Zamenjam komplet »{0}«?",
        "Nahradit balíček „{0}“?",
    ],
    "saved-over": ["Saved over “{0}”.", "Komplet »{0}« je prepisan.", "Balíček „{0}“ je přepsaný."],
    "undo-save": ["Take it back", "Razveljavi", "Vzít zpět"],
    "taken-back": [
        "“{0}” is as it was.",
        "Komplet »{0}« je spet kot prej.",
        "Balíček „{0}“ je zase jako dřív.",
    ],
    "deck-unread": [
        "That deck can't be read just now.",
        "Tega kompleta zdaj ni mogoče prebrati.",
        "Tento balíček teď nejde načíst.",
    ],
    "too-many": [
        "A deck holds at most {0} pairs.",
        "Komplet ima lahko največ {0} parov.",
        "Balíček může mít nejvýše {0} párů.",
    ],
    "too-long": [
        "A list holds at most 20,000 lines and {0} characters.",
        "Seznam ima lahko največ 20.000 vrstic in {0} znakov.",
        "Seznam může mít nejvýše 20 000 řádků a {0} znaků.",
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
    "deck-newer": [
        "this deck was saved by a newer Parlour.",
        "ta komplet je shranil novejši Parlour.",
        "tento balíček uložil novější Parlour.",
    ],
    "deck-damaged": [
        "this deck file is damaged or cut short.",
        "datoteka s kompletom je poškodovana ali ni cela.",
        "soubor s balíčkem je poškozený nebo není celý.",
    ],
    "file-office": [
        "this kind of file can't be opened. Copy its list and paste it here, or save it as CSV.",
        "te vrste datotek ni mogoče odpreti. Seznam kopiraj in prilepi sem ali ga shrani kot CSV.",
        "tento druh souboru nejde otevřít. Seznam zkopíruj a vlož sem, nebo ho ulož jako CSV.",
    ],
    "file-empty": [
        "it is empty, or can't be read.",
        "je prazna ali je ni mogoče prebrati.",
        "je prázdný nebo nejde přečíst.",
    ],
    "file-second": [
        "only one list opens at a time.",
        "naenkrat se odpre le en seznam.",
        "najednou jde otevřít jen jeden seznam.",
    ],
    "file-unreadable": [
        "this browser can't read it as a picture.",
        "brskalnik te slike ne zna prebrati.",
        "prohlížeč tento obrázek neumí přečíst.",
    ],
    "file-vast": ["over {0} megapixels.", "več kot {0} megapikslov.", "více než {0} megapixelů."],
    "file-twin": ["already in the deck.", "je že v kompletu.", "už v balíčku je."],
    "file-extra": [
        "a deck holds at most {0} photos.",
        "komplet ima lahko največ {0} fotografij.",
        "balíček může mít nejvýše {0} fotek.",
    ],
    "photos-lost": [
        "Some of this deck's photos are no longer on this device.",
        "Nekaterih fotografij tega kompleta ni več v tej napravi.",
        "Některé fotky tohoto balíčku už v tomto zařízení nejsou.",
    ],
    "slot": ["Pair {0}, card {1}", "Par {0}, kartica {1}", "Pár {0}, karta {1}"],
    "caption-hint": ["Caption", "Napis", "Popisek"],
    "word-hint": ["Word", "Beseda", "Slovo"],
    "choose-picture": ["{0}: choose a picture", "{0}: izberi sliko", "{0}: vybrat obrázek"],
    "remove-picture": ["{0}: remove the picture", "{0}: odstrani sliko", "{0}: odebrat obrázek"],
    "remove-row": ["Remove pair {0}", "Odstrani par {0}", "Odebrat pár {0}"],
    "row-wrong": ["Pair {0}: {1}.", "Par {0}: {1}.", "Pár {0}: {1}."],
    "add-row": ["Add a pair", "Dodaj par", "Přidat pár"],
    "file-captions": ["Use the files' names", "Uporabi imena datotek", "Použít názvy souborů"],
    "caption-language": ["Language of the captions", "Jezik napisov", "Jazyk popisků"],
    "no-language": ["Language…", "Jezik …", "Jazyk…"],
    "file-large": ["over {0} MB.", "več kot {0} MB.", "větší než {0} MB."],
    "deck-foreign": [
        "this is neither a Parlour deck nor a backup.",
        "to ni ne komplet ne varnostna kopija iz Parlourja.",
        "toto není balíček ani záloha z Parlouru.",
    ],
    "editing": ["Editing “{0}”", "Urejanje: »{0}«", "Úpravy: „{0}“"],
    "out-form": [
        "Take the deck above with you",
        "Vzemi zgornji komplet s seboj",
        "Vezmi si balíček shora s sebou",
    ],
    "draft-not-kept": [
        "Storage is full or blocked, so what is in this form lasts only until the page closes.",
        "Shramba je polna ali blokirana, zato vsebina obrazca ostane le do zaprtja strani.",
        "Úložiště je plné nebo blokované, proto obsah formuláře vydrží jen do zavření stránky.",
    ],
    "erase-sure": [
        "Delete “{0}” for good?",
        "Za vedno izbrišem »{0}«?",
        "Smazat „{0}“ natrvalo?",
    ],
    "deleted-kept": [
        "“{0}” is deleted. You can bring it back for 30 days.",
        "Komplet »{0}« je izbrisan. Še 30 dni ga lahko vrneš.",
        "Balíček „{0}“ je smazaný. Ještě 30 dní ho můžeš vrátit.",
    ],
    "no-room": [
        "Storage is full or blocked, so nothing was changed.",
        "Shramba je polna ali blokirana, zato ni nič spremenjeno.",
        "Úložiště je plné nebo blokované, proto se nic nezměnilo.",
    ],
}
