"""Solitaire's words, in English, Slovenian and Czech."""

WORDS = {
    "title": ["Solitaire", "Pasjansa", "Pasiáns"],
    "undo": ["Undo", "Razveljavi", "Zpět"],
    "redo": ["Redo", "Uveljavi", "Znovu"],
    "hint": ["Hint", "Namig", "Nápověda"],
    "column-draw": ["Draw", "Vlečenje", "Lízání"],
    "draw-1": ["One card", "Po eno karto", "Po jedné kartě"],
    "draw-3": ["Three cards", "Po tri karte", "Po třech kartách"],
    "column-deals": ["Deals", "Delitve", "Rozdání"],
    "winnable": ["Always winnable", "Vedno rešljive", "Vždy řešitelná"],
    "random": ["Random", "Naključne", "Náhodná"],
    "four-colours": ["Four colours", "Štiri barve", "Čtyři barvy"],
    "restart": ["Start this deal again", "Začni to delitev znova", "Začít toto rozdání znovu"],
    "column-moves": ["Moves", "Poteze", "Tahy"],
    "column-hints": ["Hints", "Namigi", "Nápovědy"],
    "unit-moves": [
        "{0} {0|move|moves}",
        "{0} {0|poteza|potezi|poteze|potez}",
        "{0} {0|tah|tahy|tahů}",
    ],
    "won": [
        "You won in {0} {0|move|moves}!",
        "Zmaga v {0} {0|potezi|potezah|potezah|potezah}!",
        "Výhra na {0} {0|tah|tahy|tahů}!",
    ],
    "again": ["Play again", "Igraj znova", "Hrát znovu"],
    # A card's name is its rank's phrase around its suit. In Slovenian and Czech the suit is the
    # stem of an adjective, and the rank adds the ending for its gender.
    "suit-0": ["spades", "pikov", "pikov"],
    "suit-1": ["clubs", "križev", "křížov"],
    "suit-2": ["hearts", "srčev", "srdcov"],
    "suit-3": ["diamonds", "karov", "károv"],
    "rank-0": ["ace of {0}", "{0} as", "{0}é eso"],
    "rank-1": ["two of {0}", "{0}a dvojka", "{0}á dvojka"],
    "rank-2": ["three of {0}", "{0}a trojka", "{0}á trojka"],
    "rank-3": ["four of {0}", "{0}a štirica", "{0}á čtyřka"],
    "rank-4": ["five of {0}", "{0}a petica", "{0}á pětka"],
    "rank-5": ["six of {0}", "{0}a šestica", "{0}á šestka"],
    "rank-6": ["seven of {0}", "{0}a sedmica", "{0}á sedmička"],
    "rank-7": ["eight of {0}", "{0}a osmica", "{0}á osmička"],
    "rank-8": ["nine of {0}", "{0}a devetica", "{0}á devítka"],
    "rank-9": ["ten of {0}", "{0}a desetica", "{0}á desítka"],
    "rank-10": ["jack of {0}", "{0} fant", "{0}ý kluk"],
    "rank-11": ["queen of {0}", "{0}a dama", "{0}á dáma"],
    "rank-12": ["king of {0}", "{0} kralj", "{0}ý král"],
    "board": ["Cards", "Karte", "Karty"],
    "stock": ["Stock", "Zaloga", "Balíček"],
    "stock-draw": [
        "Draw, {0} {0|card|cards} left",
        "Povleci, še {0} {0|karta|karti|karte|kart}",
        "Líznout, ještě {0} {0|karta|karty|karet}",
    ],
    "stock-turn": ["Turn the waste over", "Obrni odložene karte", "Otočit odložené karty"],
    "waste": ["Waste", "Odložene karte", "Odložené karty"],
    "home-0": ["Foundation of spades", "Cilj za pike", "Cíl pro piky"],
    "home-1": ["Foundation of clubs", "Cilj za križe", "Cíl pro kříže"],
    "home-2": ["Foundation of hearts", "Cilj za srca", "Cíl pro srdce"],
    "home-3": ["Foundation of diamonds", "Cilj za kare", "Cíl pro káry"],
    "pile": ["Pile {0}", "Stolpec {0}", "Sloupec {0}"],
    "pile-hiding": [
        "Pile {0}, {1} face down",
        "Stolpec {0}, {1} {1|skrita|skriti|skrite|skritih}",
        "Sloupec {0}, {1} {1|skrytá|skryté|skrytých}",
    ],
    "empty": ["Empty", "Prazno", "Prázdné"],
    "to-home": ["{0} to its foundation", "{0} na cilj", "{0} do cíle"],
    "to-pile": ["{0} to pile {1}", "{0} na stolpec {1}", "{0} na sloupec {1}"],
    "a-draw": ["a draw from the stock", "vlečenje iz zaloge", "líznutí z balíčku"],
    "moved": ["Moved: {0}.", "Poteza: {0}.", "Tah: {0}."],
    "turned-up": ["Turned up: {0}.", "Odkrito: {0}.", "Otočeno: {0}."],
    "on-waste": ["On the waste: {0}.", "Na vrhu odloženih: {0}.", "Navrchu odložených: {0}."],
    "turned-over": [
        "The waste is turned over.",
        "Odložene karte so spet v zalogi.",
        "Odložené karty jsou zpět v balíčku.",
    ],
    "no-move": [
        "This card has nowhere to go.",
        "Ta karta ne more nikamor.",
        "Tato karta nemá kam jít.",
    ],
    "illegal": ["That move is not possible.", "Ta poteza ni mogoča.", "Tento tah není možný."],
    "undone": ["Undone: {0}.", "Razveljavljeno: {0}.", "Vráceno: {0}."],
    "restarted": [
        "Back at the first move.",
        "Spet si pri prvi potezi.",
        "Jsi zpět u prvního tahu.",
    ],
    "thinking": ["Thinking…", "Razmišljam …", "Přemýšlím…"],
    "can-win": ["You can win.", "Zmaga je mogoča.", "Výhra je možná."],
    "next": ["Next: {0}.", "Naslednja poteza: {0}.", "Další tah: {0}."],
    "next-after": [
        "Draw {0}×. Then: {1}.",
        "Povleci {0}×. Nato: {1}.",
        "Lízni {0}×. Potom: {1}.",
    ],
    "step": ["Play it", "Odigraj", "Zahrát"],
    "unknown": [
        "There are too many ways to go on to tell whether you can win. Ask again in a few moves.",
        "Možnosti je preveč, da bi se dalo reči, ali lahko zmagaš. Vprašaj spet čez nekaj potez.",
        "Možností je příliš mnoho, takže nelze říct, zda můžeš vyhrát. Zeptej se znovu za pár tahů.",
    ],
    "lost": [
        "This game can no longer be won.",
        "Te igre ni več mogoče dobiti.",
        "Tuto hru už nelze vyhrát.",
    ],
    "lost-from-start": [
        "This deal was lost from the start: nobody could win it.",
        "Ta delitev je bila izgubljena od začetka: nihče je ne bi mogel dobiti.",
        "Toto rozdání bylo prohrané od začátku: nevyhrál by je nikdo.",
    ],
    "lost-by": [
        "This game was lost {0} {0|move|moves} ago: {1}.",
        "Igra je bila izgubljena pred {0} {0|potezo|potezama|potezami|potezami}: {1}.",
        "Hra byla prohrána před {0} {0|tahem|tahy|tahy}: {1}.",
    ],
    "lost-since": [
        "This game is lost, but {0} {0|move|moves} ago it could still be won.",
        "Igra je izgubljena, pred {0} {0|potezo|potezama|potezami|potezami} pa jo je bilo še mogoče dobiti.",
        "Hra je prohraná, ale před {0} {0|tahem|tahy|tahy} se ještě dala vyhrát.",
    ],
    "rescue": ["Go back there", "Vrni se tja", "Vrátit se tam"],
    "rescued": ["From here you can win.", "Od tod lahko zmagaš.", "Odsud můžeš vyhrát."],
    "deal-no-card": [
        "The deal in the address has “{0}”, which is no card. Cards are written like AS, TD and 7H.",
        "Delitev v naslovu vsebuje »{0}«, kar ni karta. Karte se pišejo kot AS, TD in 7H.",
        "Rozdání v adrese obsahuje „{0}“, což není karta. Karty se píší jako AS, TD a 7H.",
    ],
    "deal-twice": [
        "The deal in the address has {0} twice.",
        "Delitev v naslovu ima karto {0} dvakrat.",
        "Rozdání v adrese má kartu {0} dvakrát.",
    ],
    "deal-count": [
        "The deal in the address has {0} {0|card|cards}, and needs 52.",
        "Delitev v naslovu ima {0} {0|karto|karti|karte|kart}, potrebuje pa jih 52.",
        "Rozdání v adrese má {0} {0|kartu|karty|karet}, ale potřebuje jich 52.",
    ],
    "deal-too-long": [
        "The deal in the address is longer than {0} characters. It needs 52 cards.",
        "Delitev v naslovu je daljša od {0} znakov. Potrebuje 52 kart.",
        "Rozdání v adrese je delší než {0} znaků. Potřebuje 52 karet.",
    ],
    "help": [
        "Build each suit on its foundation, from ace to king.\n"
        "In the piles, build downwards, red on black and black on red. Only a king fills a space. A card may come back from its foundation.\n"
        "Drag a card, or tap it to send it where it fits. Tap the stock to draw, and go through it as often as you like.\n"
        "Hint says whether you can still win, and shows a move that does. It sees the hidden cards, unless you choose hints that see only what you see. In a lost game it offers the way back.\n"
        "Keys, on the cards: arrows choose a card, Enter moves it, 1 to 7 send it to that pile and F to its foundation. D draws, H hints, S plays the hint, U undoes and R redoes.",
        "Vsak znak zloži na njegov cilj, od asa do kralja.\n"
        "V stolpcih zlagaj navzdol, rdečo na črno in črno na rdečo. Na prazno mesto sme le kralj. Karta se s cilja lahko vrne.\n"
        "Karto povleci ali pa jo tapni, da gre, kamor sodi. Za novo karto tapni zalogo; skoznjo lahko greš, kolikorkrat želiš.\n"
        "Namig pove, ali še lahko zmagaš, in pokaže potezo, ki vodi do zmage. Vidi tudi skrite karte, razen če izbereš namige, ki vidijo le, kar vidiš ti. V izgubljeni igri ponudi pot nazaj.\n"
        "Tipke na kartah: puščice izberejo karto, Enter jo premakne, 1 do 7 jo pošljejo na ta stolpec in F na cilj. D vleče, H da namig, S ga odigra, U razveljavi in R uveljavi.",
        "Každou barvu poskládej do jejího cíle, od esa po krále.\n"
        "Ve sloupcích skládej sestupně, červenou na černou a černou na červenou. Na prázdné místo smí jen král. Karta se z cíle může vrátit.\n"
        "Kartu přetáhni, nebo na ni klepni a půjde, kam patří. Klepnutím na balíček lízneš; projít ho můžeš, kolikrát chceš.\n"
        "Nápověda řekne, zda ještě můžeš vyhrát, a ukáže tah, který k výhře vede. Vidí i skryté karty, pokud nezvolíš nápovědy, které vidí jen to, co ty. V prohrané hře nabídne cestu zpět.\n"
        "Klávesy na kartách: šipky vybírají kartu, Enter ji přesune, 1 až 7 ji pošlou na daný sloupec a F do cíle. D lízne, H napoví, S nápovědu zahraje, U vrátí tah a R ho provede znovu.",
    ],
    "easy": ["Easy", "Lahke", "Lehká"],
    "medium": ["Medium", "Srednje", "Střední"],
    "hard": ["Hard", "Težke", "Těžká"],
    "hints-all": ["See every card", "Vidijo vse karte", "Vidí všechny karty"],
    "hints-fair": ["See only what you see", "Vidijo le, kar vidiš ti", "Vidí jen to, co ty"],
    "other-side": ["Stock on the right", "Zaloga na desni", "Balíček vpravo"],
    "show-time": ["Show the time", "Pokaži čas", "Ukazovat čas"],
    "column-won": ["Won", "Zmaga", "Výhra"],
    "column-seconds": ["Seconds", "Sekunde", "Sekundy"],
    "column-daily": ["Daily deal", "Dnevna delitev", "Denní rozdání"],
    "levels": ["Games won", "Dobljene igre", "Vyhrané hry"],
    "day": ["Deal of {0}", "Delitev za {0}", "Rozdání na {0}"],
    "no-day": [
        "“{0}” is no date, so this is not a daily deal. Write it as in 2027-01-15.",
        "»{0}« ni datum, zato to ni dnevna delitev. Zapiši ga kot 2027-01-15.",
        "„{0}“ není datum, proto toto není denní rozdání. Napiš ho jako 2027-01-15.",
    ],
    "unit-hints": [
        "{0} {0|hint|hints}",
        "{0} {0|namig|namiga|namigi|namigov}",
        "{0} {0|nápověda|nápovědy|nápověd}",
    ],
    "tip-draw": ["Draw {0}×", "Povleci {0}×", "Lízni {0}×"],
    "tip-home": ["To its foundation", "Na cilj", "Do cíle"],
    "tip-pile": ["To pile {0}", "Na stolpec {0}", "Na sloupec {0}"],
    "look-back": ["Is it lost?", "Je izgubljena?", "Je prohraná?"],
    "mistake": [
        "That was a mistake. Better by what you could see: {0}.",
        "To je bila napaka. Glede na vidne karte bi bilo bolje: {0}.",
        "To byla chyba. Podle viditelných karet bylo lepší: {0}.",
    ],
    "bad-luck": [
        "That was bad luck: nothing in sight was clearly better.",
        "To je bila smola: nič vidnega ni bilo očitno boljše.",
        "To byla smůla: nic viditelného nebylo zjevně lepší.",
    ],
    # The fair player's reasons
    "because-turns-up": ["It turns up a card.", "S tem odkriješ karto.", "Tím otočíš kartu."],
    "because-makes-space": [
        "It makes a space for a king.",
        "S tem narediš prostor za kralja.",
        "Tím uděláš místo pro krále.",
    ],
    "because-makes-way": [
        "Then the {0} can go to its foundation.",
        "Potem lahko na cilj tudi {0}.",
        "Potom může do cíle i {0}.",
    ],
    "because-makes-room": [
        "Then the {0} has a place.",
        "Potem ima {0} svoje mesto.",
        "Potom má {0} kam jít.",
    ],
    "because-brings-up": [
        "Then the {0} comes up in the stock.",
        "Potem v zalogi pride na vrh {0}.",
        "Potom v balíčku přijde navrch {0}.",
    ],
    "because-frees": ["It frees the {0}.", "S tem se sprosti {0}.", "Tím se uvolní {0}."],
    "because-spare": [
        "No pile needs that card any more.",
        "Te karte noben stolpec ne potrebuje več.",
        "Tu kartu už žádný sloupec nepotřebuje.",
    ],
    "because-finishes": [
        "All the cards are known, and this leads to the win.",
        "Vse karte so znane in to vodi do zmage.",
        "Všechny karty jsou známé a toto vede k výhře.",
    ],
    "because-opens-stock": [
        "It brings a card of the stock into play.",
        "S tem pride karta iz zaloge v igro.",
        "Tím se karta z balíčku dostane do hry.",
    ],
    "because-prepares": [
        "It prepares a move that turns up a card.",
        "S tem pripraviš potezo, ki odkrije karto.",
        "Tím připravíš tah, který otočí kartu.",
    ],
    "stuck": [
        "No useful move is left to see.",
        "Nobene koristne poteze ni več videti.",
        "Už není vidět žádný užitečný tah.",
    ],
    # The statistics
    "played": ["Played", "Igre", "Hry"],
    "games-won": ["Won", "Zmage", "Výhry"],
    "win-share": ["Share", "Delež", "Podíl"],
    "earlier-wins": [
        "Wins from before lost games were counted, and so not in this table: {0}.",
        "Zmage iz časa, ko se porazi še niso šteli, in jih zato v tabeli ni: {0}.",
        "Výhry z doby, kdy se prohry ještě nepočítaly, a proto v tabulce nejsou: {0}.",
    ],
    "earlier-month": ["Previous month", "Prejšnji mesec", "Předchozí měsíc"],
    "later-month": ["Next month", "Naslednji mesec", "Další měsíc"],
    "day-won": ["{0}, won", "{0}, zmaga", "{0}, výhra"],
}
