"""Memory's words in one table, with those of its decks."""

from games.decks.ui.words import DECK_WORDS
from games.memory.words import MEMORY_WORDS

WORDS = {
    **DECK_WORDS,
    **MEMORY_WORDS,
    "pictures": [
        "apple balloon bee boat butterfly car cat duck elephant fish flower house key moon mushroom rocket snail sun tree umbrella",
        "jabolko balon čebela čoln metulj avto mačka raca slon riba roža hiša ključ luna goba raketa polž sonce drevo dežnik",
        "jablko balónek včela loď motýl auto kočka kachna slon ryba květina dům klíč měsíc houba raketa šnek slunce strom deštník",
    ],
    "words-hint": [
        "One pair a line, such as dog; pes or 7×8 = 56. Or paste two columns.",
        "En par v vrstici, na primer pes; dog ali 7×8 = 56. Ali prilepi dva stolpca.",
        "Jeden pár na řádek, například pes; dog nebo 7×8 = 56. Nebo vlož dva sloupce.",
    ],
    "header": [
        "Drop the first row (a header)",
        "Izpusti prvo vrstico (glavo)",
        "Vynechat první řádek (záhlaví)",
    ],
    "photos-hint": [
        "Choose or drop 2 to 20 pictures. Nothing is uploaded.",
        "Izberi ali spusti od 2 do 20 slik. Nič ne zapusti naprave.",
        "Vyber nebo přetáhni 2 až 20 obrázků. Nic neopustí zařízení.",
    ],
    "cancel": ["Stop editing", "Nehaj urejati", "Ukončit úpravy"],
    "to-settings": ["Settings", "Nastavitve", "Nastavení"],
    "name-of": ["Name of player {0}", "Ime igralca {0}", "Jméno hráče {0}"],
    "new-game": ["New game", "Nova igra", "Nová hra"],
}
