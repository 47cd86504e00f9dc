"""The home page's words, in English, Slovenian and Czech."""

WORDS = {
    "headline": [
        "Games to play, and to learn by",
        "Igre za zabavo in učenje",
        "Hry pro radost i k učení",
    ],
    "tagline": [
        "With our pictures, or your own words and photos. No ads, no account, no network.",
        "Z našimi slikami ali tvojimi besedami in fotografijami. Brez oglasov, računa in omrežja.",
        "S našimi obrázky, nebo s tvými slovy a fotkami. Bez reklam, bez účtu, bez sítě.",
    ],
    "waiting": ["Waiting for you", "Čaka nate", "Čeká na tebe"],
    "continue": ["Continue", "Nadaljuj", "Pokračovat"],
    "due": [
        "{0} {0|word|words} due today",
        "Danes {0} {0|beseda|besedi|besede|besed}",
        "Dnes {0} {0|slovo|slova|slov}",
    ],
    "contest": ["Contest task", "S tekmovanja", "Soutěžní úloha"],
    "contest-version": ["Contest version", "Tekmovalna različica", "Soutěžní verze"],
    "own-words": ["Your own words", "Tvoje besede", "Vlastní slovíčka"],
    "daily": ["Today’s deal", "Današnja delitev", "Dnešní rozdání"],
    "language": ["Language", "Jezik", "Jazyk"],
    "sequence": ["Sequence", "Igra zaporedja", "Posloupnost"],
    "sequence-line": [
        "Watch the keys light up, then give them back. How long can you go?",
        "Opazuj, katere tipke zasvetijo, in jih ponovi. Kako daleč prideš?",
        "Sleduj, které klávesy se rozsvítí, a zopakuj je. Jak daleko dojdeš?",
    ],
    "memory": ["Memory", "Spomin", "Pexeso"],
    "memory-line": [
        "Find the pairs alone, with friends or against the computer.",
        "Poišči pare: brez nasprotnika, s prijatelji ali proti računalniku.",
        "Hledej páry: bez soupeře, s kamarády nebo proti počítači.",
    ],
    "learn": ["Learn", "Učenje", "Učení"],
    "learn-line": [
        "Learn any list of words in five minutes a day.",
        "Nauči se kateri koli seznam besed v petih minutah na dan.",
        "Nauč se jakýkoli seznam slovíček za pět minut denně.",
    ],
    "solitaire": ["Solitaire", "Pasjansa", "Pasiáns"],
    "solitaire-line": [
        "Klondike in which every deal can be won.",
        "Klondike, v katerem je vsaka delitev rešljiva.",
        "Klondike, ve kterém se dá vyhrát každé rozdání.",
    ],
    "cards": ["Cards", "Karte", "Karty"],
    "cards-line": [
        "Deal ten cards or ten thousand, and look at each up close.",
        "Razdeli deset ali deset tisoč kart in si vsako oglej od blizu.",
        "Rozdej deset karet nebo deset tisíc a každou si prohlédni zblízka.",
    ],
    "windows": ["Windows", "Okna", "Okna"],
    "windows-line": [
        "It is 1998, and something has gone wrong. Close one window, get two.",
        "Piše se leto 1998 in nekaj je šlo narobe. Zapreš eno okno, dobiš dve.",
        "Píše se rok 1998 a něco se pokazilo. Zavřeš jedno okno, dostaneš dvě.",
    ],
    "for-families": ["For a family", "Za družino", "Pro rodinu"],
    "for-families-line": [
        "A child can play Memory before learning to read, and your own photos can be its cards.",
        "Otrok lahko igra Spomin, še preden zna brati, karte pa so lahko tvoje fotografije.",
        "Pexeso zvládne i dítě, které ještě nečte, a kartami mohou být tvoje fotky.",
    ],
    "own-photos": ["Use your photos", "Uporabi svoje fotografije", "Použít vlastní fotky"],
    "for-teachers": ["For a class", "Za razred", "Pro třídu"],
    "for-teachers-line": [
        "Paste your word list, send the class one link, and see who knows what.",
        "Prilepi seznam besed, pošlji razredu eno povezavo in poglej, kdo kaj zna.",
        "Vlož seznam slovíček, pošli třídě jeden odkaz a uvidíš, kdo co umí.",
    ],
    "paste-list": ["Paste a list", "Prilepi seznam", "Vložit seznam"],
    "for-training": ["For practice", "Za vajo", "Pro trénink"],
    "for-training-line": [
        "See how many digits you can hold in mind, with a chart for each person.",
        "Preveri, koliko števk si zapomniš. Vsaka oseba ima svoj graf.",
        "Zjisti, kolik číslic udržíš v paměti. Každý má svůj graf.",
    ],
    "digit-span": ["Try digit span", "Preizkusi obseg števk", "Vyzkoušet rozsah čísel"],
    "help": [
        "Pick a game with a click or a tap, or with Tab and Enter. Its rules are under Help.\nFour of the games began as tasks in programming contests. A contest version looks just as its task asked.\nResults, decks and photos stay on this device.",
        "Igro izberi s klikom, dotikom ali s tipkama Tab in Enter. Pravila so pod gumbom Pomoč.\nŠtiri igre so nastale kot naloge s tekmovanj v programiranju. Tekmovalna različica je videti tako, kot je zahtevala naloga.\nRezultati, kompleti in fotografije ostanejo v tej napravi.",
        "Hru vyber kliknutím, klepnutím nebo klávesami Tab a Enter. Pravidla najdeš pod tlačítkem Návod.\nČtyři hry vznikly jako úlohy ze soutěží v programování. Soutěžní verze vypadá přesně podle zadání.\nVýsledky, balíčky i fotky zůstávají v tomto zařízení.",
    ],
    "offline-coming": [
        "Parlour is being saved for use without a network…",
        "Parlour se shranjuje za uporabo brez omrežja …",
        "Parlour se ukládá pro použití bez sítě…",
    ],
    "offline-ready": [
        "Parlour is ready to work offline. On an iPhone or iPad, the home-screen app has storage of its own: take your things there with a backup.",
        "Parlour zdaj deluje tudi brez omrežja. Na iPhonu ali iPadu ima aplikacija na začetnem zaslonu svojo shrambo: svoje stvari prenesi vanjo z varnostno kopijo.",
        "Parlour teď funguje i bez sítě. Na iPhonu či iPadu má aplikace na ploše vlastní úložiště: své věci do ní přenes zálohou.",
    ],
    "offline-failed": [
        "The offline copy failed: {0} did not arrive as it was built. The connection may have dropped, or the host changes files, as some do to pictures.",
        "Kopija za uporabo brez omrežja ni uspela: datoteka {0} ni prispela nespremenjena. Morda je povezava padla ali pa gostitelj spreminja datoteke, kot nekateri slike.",
        "Kopie pro použití bez sítě se nezdařila: soubor {0} nedorazil beze změny. Možná vypadlo připojení, nebo hostitel soubory mění, jako to někteří dělají s obrázky.",
    ],
    "offline-never": [
        "There is no offline copy: it needs an https address and a window that is not private.",
        "Kopije za uporabo brez omrežja ni: potrebuje naslov https in okno, ki ni zasebno.",
        "Kopie pro použití bez sítě není: potřebuje adresu https a okno, které není anonymní.",
    ],
}
