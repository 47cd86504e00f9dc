"""The words of Windows, in English, Slovenian and Czech."""

WORDS = {
    "title": ["Windows", "Okna", "Okna"],
    "help": [
        "Close a window and two more open. Double-click or double-tap the desktop for another.\nDrag a window by its title bar, to move it or to drop it on a tab. Drag an edge to resize it.\nRight-click or hold the desktop for the menu. Double-click a tab to rename it.\nThe menu opens the other games in windows. F6 or Escape takes the keyboard out of a game.\nAnywhere: N opens a window, M the menu. Page Up and Page Down change desktop; with Shift the active window comes along. Tab moves on, W goes to the next window. The menu can turn these letters off. Ctrl+Z undoes a restart.\nOn a title bar: the arrows move, Shift and the arrows resize, Enter maximises or restores, Delete closes.\nOn a tab: the arrows, Home and End switch, F2 renames, Delete removes.",
        "Zapri okno in odpreta se dve novi. Še eno odpreš z dvojnim klikom ali dotikom namizja.\nOkno povleci za naslovno vrstico, da ga premakneš ali spustiš na zavihek. Z vlečenjem roba mu spremeniš velikost.\nMeni odpreš z desnim klikom ali dolgim dotikom namizja. Zavihek preimenuješ z dvojnim klikom.\nV meniju odpreš druge igre v oknih. S tipko F6 ali Escape se iz igre vrneš na okno.\nKjer koli: N odpre okno, M meni. Page Up in Page Down zamenjata namizje; s tipko Shift gre zraven dejavno okno. Tab gre naprej, W na naslednje okno. Te črke lahko izklopiš v meniju. Ctrl+Z razveljavi ponovni zagon.\nNa naslovni vrstici: puščice premikajo, Shift in puščice spreminjajo velikost, Enter poveča ali obnovi, Delete zapre.\nNa zavihku: puščice, Home in End preklapljajo, F2 preimenuje, Delete odstrani.",
        "Zavři okno a otevřou se dvě nová. Další otevřeš dvojklikem nebo dvojím klepnutím na plochu.\nOkno chyť za horní pruh a přesuň ho, třeba i na záložku. Tažením za okraj změníš jeho velikost.\nNabídku otevřeš pravým tlačítkem nebo podržením plochy. Záložku přejmenuješ dvojklikem.\nZ nabídky otevřeš ostatní hry v oknech. Klávesou F6 nebo Escape se ze hry vrátíš na okno.\nKdekoli: N otevře okno, M nabídku. Page Up a Page Down přepnou plochu; se Shiftem jde aktivní okno s tebou. Tab jde dál, W na další okno. Tato písmena můžeš v nabídce vypnout. Ctrl+Z vrátí restart.\nNa horním pruhu: šipky přesouvají, Shift a šipky mění velikost, Enter maximalizuje nebo obnoví, Delete zavře.\nNa záložce: šipky, Home a End přepínají, F2 přejmenuje, Delete odebere.",
    ],
    "window": ["Window {0}", "Okno {0}", "Okno {0}"],
    "desktop": ["Desktop {0}", "Namizje {0}", "Plocha {0}"],
    "desktops": ["Desktops", "Namizja", "Plochy"],
    "error": [
        "This program has stopped for no good reason.",
        "Program se je brez pravega razloga ustavil.",
        "Program bez vážného důvodu přestal pracovat.",
    ],
    "plea": [
        "Please tell someone. Closing this window will only make it worse.",
        "Prosimo, povejte komu. Če to okno zaprete, bo le še huje.",
        "Prosím, řekněte to někomu. Zavřením okna se to jen zhorší.",
    ],
    "send": ["Send error report", "Pošlji poročilo o napaki", "Odeslat zprávu o chybách"],
    "dismiss": ["Don't send", "Ne pošlji", "Neodesílat"],
    "title-bar": [
        "Title bar: the arrows move the window",
        "Naslovna vrstica: puščice premikajo okno",
        "Horní pruh: šipky přesouvají okno",
    ],
    "maximize": ["Maximise", "Povečaj", "Maximalizovat"],
    "restore": ["Restore", "Obnovi", "Obnovit"],
    "close": ["Close", "Zapri", "Zavřít"],
    "earlier": ["Scroll the tabs left", "Pomakni zavihke levo", "Posunout záložky doleva"],
    "later": ["Scroll the tabs right", "Pomakni zavihke desno", "Posunout záložky doprava"],
    "menu": ["Menu", "Meni", "Nabídka"],
    "new": ["New window", "Novo okno", "Nové okno"],
    "cascade": ["Cascade", "Razporedi v kaskado", "Uspořádat na sebe"],
    "tile": ["Tile", "Razporedi v mrežo", "Uspořádat vedle sebe"],
    "bring-back": ["Bring windows back", "Vrni okna na zaslon", "Vrátit okna na obrazovku"],
    "add": ["New desktop", "Novo namizje", "Nová plocha"],
    "rename": ["Rename desktop", "Preimenuj namizje", "Přejmenovat plochu"],
    "remove": ["Remove desktop", "Odstrani namizje", "Odebrat plochu"],
    "restart": ["Restart", "Znova zaženi", "Restartovat"],
    "restarted": ["Restarted.", "Znova zagnano.", "Restartováno."],
    "undo": ["Undo restart", "Razveljavi zagon", "Vrátit restart"],
    "undone": ["All is as it was.", "Vse je, kot je bilo.", "Vše je jako dřív."],
    "letters": ["Keys N, M, W", "Tipke N, M, W", "Klávesy N, M, W"],
    "letters-on": [
        "The keys N, M and W are on.",
        "Tipke N, M in W so vklopljene.",
        "Klávesy N, M a W jsou zapnuté.",
    ],
    "letters-off": [
        "The keys N, M and W are off.",
        "Tipke N, M in W so izklopljene.",
        "Klávesy N, M a W jsou vypnuté.",
    ],
    "sequence": ["Sequence", "Igra zaporedja", "Posloupnost"],
    "memory": ["Memory", "Spomin", "Pexeso"],
    "cards": ["Cards", "Karte", "Karty"],
    "solitaire": ["Solitaire", "Pasjansa", "Pasiáns"],
    "name": ["Name:", "Ime:", "Název:"],
    "cancel": ["Cancel", "Prekliči", "Storno"],
    "window-limit": [
        "Out of memory: the limit is 1,000 windows.",
        "Zmanjkalo je pomnilnika: odprtih je lahko največ 1000 oken.",
        "Nedostatek paměti: otevřít lze nejvýše 1000 oken.",
    ],
    "desktop-limit": [
        "The limit is 50 desktops.",
        "Namizij je lahko največ 50.",
        "Ploch může být nejvýše 50.",
    ],
    "last-desktop": [
        "The last desktop can't be removed.",
        "Zadnjega namizja ni mogoče odstraniti.",
        "Poslední plochu nelze odebrat.",
    ],
    "long-name": [
        "A name holds at most 30 characters.",
        "Ime ima lahko največ 30 znakov.",
        "Název může mít nejvýše 30 znaků.",
    ],
}

# With "error" and "plea" they make a dozen. Each line must fit the least window in two rows.
ERRORS = {
    "error-success": [
        "Error: everything worked.\nNobody expected this. We are looking into it.",
        "Napaka: vse je delovalo.\nTega ni nihče pričakoval. Zadevo preiskujemo.",
        "Chyba: všechno fungovalo.\nTo nikdo nečekal. Už to vyšetřujeme.",
    ],
    "error-mouse": [
        "The mouse has seen a cat.\nIt will come out when the coast is clear.",
        "Miška je zagledala mačko.\nVen pride, ko bo zrak čist.",
        "Myš zahlédla kočku.\nVyleze, až bude čistý vzduch.",
    ],
    "error-memory": [
        "Not enough memory to…\nSorry, what were we talking about?",
        "Premalo pomnilnika za …\nOprostite, o čem sva že govorila?",
        "Nedostatek paměti pro…\nPromiňte, o čem jsme to mluvili?",
    ],
    "error-draught": [
        "Too many windows are open.\nThe computer has caught a cold from the draught.",
        "Odprtih je preveč oken.\nRačunalnik se je na prepihu prehladil.",
        "Je otevřeno příliš mnoho oken.\nPočítač v tom průvanu nastydl.",
    ],
    "error-printer": [
        "The printer can tell you are in a hurry.\nTry to look relaxed.",
        "Tiskalnik čuti, da se vam mudi.\nPoskusite biti videti sproščeni.",
        "Tiskárna poznala, že spěcháte.\nZkuste se tvářit klidně.",
    ],
    "error-progress": [
        "The progress bar has reached 99%.\nIt likes the view and has decided to stay.",
        "Prenos je prišel do 99 %.\nRazgled mu je všeč, zato bo kar ostal.",
        "Stahování dosáhlo 99 %.\nLíbí se mu výhled, a tak tam zůstane.",
    ],
    "error-cookies": [
        "Someone has eaten the cookies.\nThe crumbs lead to the recycle bin.",
        "Nekdo je pojedel piškotke.\nDrobtine vodijo do koša.",
        "Někdo snědl všechny cookies.\nDrobky vedou ke koši.",
    ],
    "error-lost": [
        "The error message is missing.\nThis one is only standing in for it.",
        "Sporočila o napaki ni v službi.\nTole ga samo nadomešča.",
        "Chybové hlášení dnes nepřišlo.\nTohle za něj jen zaskakuje.",
    ],
    "error-zero": [
        "A cake was divided by zero.\nThere is now enough for everyone, for ever.",
        "Torta je bila deljena z nič.\nZdaj je je dovolj za vse in za vedno.",
        "Dort byl vydělen nulou.\nTeď je ho dost pro všechny a navždy.",
    ],
    "error-floppy": [
        "Please insert disk 2 of 347.\nYou may want to make some tea.",
        "Vstavite disketo 2 od 347.\nMorda si prej skuhajte čaj.",
        "Vložte disketu 2 ze 347.\nMožná si nejdřív uvařte čaj.",
    ],
    "error-twins": [
        "This window is expecting twins.\nClose it to meet them.",
        "To okno pričakuje dvojčka.\nZaprite ga in spoznali ju boste.",
        "Toto okno čeká dvojčata.\nZavřete ho a seznamte se s nimi.",
    ],
}
