"""What the class screen and its papers say, in English, Slovenian and Czech."""

TEACHER_WORDS = {
    "handed": ["Handed in", "Oddano", "Odevzdáno"],
    "days": ["Days", "Dnevi", "Dny"],
    "known-words": ["Known", "Zna", "Umí"],
    "mark-0": ["not met yet", "še ni na vrsti", "ještě neprobráno"],
    "mark-1": ["begun", "začeto", "začato"],
    "mark-2": ["missed", "zgrešeno", "chyba"],
    "mark-3": ["missed often", "večkrat zgrešeno", "častá chyba"],
    "mark-4": ["known after a miss", "zna po napaki", "umí po chybě"],
    "mark-5": ["known", "zna", "umí"],
    "class-csv": ["Download CSV", "Prenesi CSV", "Stáhnout CSV"],
    "class-print": ["Print the table", "Natisni tabelo", "Vytisknout tabulku"],
    "class-hardest": [
        "Make a deck of the ten hardest",
        "Naredi komplet iz desetih najtežjih",
        "Vytvořit balíček z deseti nejtěžších",
    ],
    "class-clear": ["Empty the table", "Izprazni tabelo", "Vyprázdnit tabulku"],
    "class-cut": [
        "The table shows the {0} hardest words. The CSV file has them all.",
        "Tabela kaže {0} najtežjih besed. V datoteki CSV so vse.",
        "Tabulka ukazuje {0} nejtěžších slov. Soubor CSV má všechna.",
    ],
    "class-long": [
        "That is over {0} characters. Paste it in parts.",
        "To je več kot {0} znakov. Prilepi po delih.",
        "To je přes {0} znaků. Vlož to po částech.",
    ],
    "no-codes": [
        "There is no code in this text. A code starts with PARLOUR1.",
        "V tem besedilu ni kode. Koda se začne s PARLOUR1.",
        "V tomto textu není žádný kód. Kód začíná PARLOUR1.",
    ],
    "codes-read": ["Read: {0}.", "Prebrano: {0}.", "Načteno: {0}."],
    "codes-namesakes": [
        "Codes came from two devices for: {0}. The newest is shown. Two pupils with one name should add an initial and hand in again.",
        "Kode so prišle z dveh naprav za: {0}. Prikazana je najnovejša. Učenca z enakim imenom naj dodata začetnico priimka in oddata znova.",
        "Kódy přišly ze dvou zařízení pro: {0}. Zobrazen je nejnovější. Dva žáci se stejným jménem ať přidají iniciálu a odevzdají znovu.",
    ],
    "codes-cut": [
        "Left out, because the code is cut short or damaged: {0}.",
        "Izpuščeno, ker je koda odrezana ali poškodovana: {0}.",
        "Vynecháno, protože kód je useknutý nebo poškozený: {0}.",
    ],
    "codes-foreign": [
        "Left out, because the code is for another deck: {0}.",
        "Izpuščeno, ker je koda za drug komplet: {0}.",
        "Vynecháno, protože kód patří k jinému balíčku: {0}.",
    ],
    "codes-surplus": [
        "Left out, because a class holds {1} pupils: {0}.",
        "Izpuščeno, ker ima razred lahko največ {1} učencev: {0}.",
        "Vynecháno, protože třída může mít nejvýše {1} žáků: {0}.",
    ],
    "codes-unsaved": [
        "Shown, but not saved, because storage is full or blocked: {0}.",
        "Prikazano, a ne shranjeno, ker je shramba polna ali blokirana: {0}.",
        "Zobrazeno, ale neuloženo, protože úložiště je plné nebo blokované: {0}.",
    ],
    "remove-pupil": ["Remove {0}", "Odstrani: {0}", "Odebrat: {0}"],
    "remove-pupils": [
        "Remove from the table: {0}?",
        "Odstranim iz tabele: {0}?",
        "Odebrat z tabulky: {0}?",
    ],
    "hardest-deck": ["{0}: hardest", "{0}: najtežje", "{0}: nejtěžší"],
    "hardest-made": [
        "“{0}” is now among your decks.",
        "»{0}« je zdaj med tvojimi kompleti.",
        "„{0}“ je teď mezi tvými balíčky.",
    ],
    "test": ["Test {0}", "Test {0}", "Test {0}"],
    "test-key": ["Key", "Rešitve", "Řešení"],
    "test-head": [
        "Name: ______________________________ Date: ______________",
        "Ime: ______________________________ Datum: ______________",
        "Jméno: ______________________________ Datum: ______________",
    ],
    "test-some": [
        "The test asks only the first {0} words.",
        "Test sprašuje le prvih {0} besed.",
        "Test se ptá jen na prvních {0} slov.",
    ],
    "test-wordless": [
        "This deck has no words to write down.",
        "V tem kompletu ni besed, ki bi jih lahko zapisali.",
        "V tomto balíčku nejsou slova, která by šla napsat.",
    ],
}
