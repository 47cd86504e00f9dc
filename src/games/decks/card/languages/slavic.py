"""The Slavic languages. lexicon.py says what each key holds."""

CZECH = {
    "stand-ins": "nkdo=někdo, nco=něco co, nkoho=někoho koho, nkomu=někomu komu, =něčemu čemu, "
    "=něčeho čeho, =někým kým, =něčím čím, =někom kom, =něčem čem, =někam kam",
    "reflexives": "se si",
    "pronouns": "já ty on ona ono my vy oni",
    "prepositions": "na o v ve s z ze k ke do od po pro za u před",
    "subjunctions": "že aby",
    "clauses": "že aby když který která které kteří ale protože jestli kde jak co",
    "replies": "ano ne děkuji prosím",
    "greetings": "dobrý dobré dobrou ahoj na promiňte",
    "addresses": "pane paní slečno mami tati děti",
    "infinitives": "at át it ít et ět ýt out ci íct éct oct íst ést ást ůst",
    "augments": "nej",
    "genders": "ž:f s:n stř:n muž:m žen:f mn:p",
    "bare-labels": "ž",
    "labels": "dok nedok ned pád hovor podst příd přísl sl j č jen pouze zde",
    "feminines": "ý>á ý>é >ka ík>ice ák>a+čka ec>kyně >kyně ce>kyně ý>ová l>l+a l>l+o >ová",
}

SLOVENIAN = {
    "marks": "\u0323\u0300\u0301\u0302\u030f\u0311",  # In NFC's order, as a valid page needs.
    "stand-ins": "=nekdo, =nekaj kaj, =nekoga koga, =nekomu komu, =nečemu čemu, =nečesa česa, "
    "=nekom kom, =nečim čim, =nečem čem",
    "reflexives": "se si",
    "pronouns": "jaz ti on ona ono mi vi oni",
    "prepositions": "na o v s z k h do od po za pri iz",
    "subjunctions": "da ki",
    "clauses": "da ki ko če ker ampak kjer kako kaj",
    "replies": "ja da ne hvala prosim",
    "greetings": "dober dobro lahko živjo nasvidenje oprostite",
    "addresses": "gospod gospa gospodična mami oči otroci",
    "infinitives": "ti či",
    "augments": "naj",
    "genders": "ž:f s:n sr:n mn:p",
    "bare-labels": "ž",
    "labels": "dov nedov ed dv sam gl prid prisl pog",
    "feminines": ">a >o >ica >ka ec>ka ik>ica en>na en>no er>ra er>ro ek>ka ek>ko el>la el>lo "
    "i>a i>o >inja",
}

POLISH = {
    "stand-ins": "=ktoś, =coś, =kogoś, =komuś, =czegoś, =kimś, =czymś",
    "reflexives": "się",
    "clauses": "że żeby który która które ale",
    "infinitives": "ć",
    "genders": "ż:f",
    "feminines": "y>a y>e >ka",
}

RUSSIAN = {
    "stand-ins": "кто-л=кто-то кто, что-л=что-то что-либо что, кого-л=кого-то кого-либо кого, "
    "кому-л=кому-то кому-либо кому, чему-л=чему, чего-л=чего, кем-л=кем, чем-л=чем, =ком, =чём",
    "pronouns": "я ты он она оно мы вы они",
    "prepositions": "в на о с к по за из от у для",
    "subjunctions": "что чтобы",
    "clauses": "что чтобы если когда который которая но а потому как где",
    "replies": "да нет спасибо пожалуйста",
    "infinitives": "ть ти чь ться тись",
    "genders": "м:m ж:f с:n ср:n мн:p",
    "bare-labels": "м ж",
    "labels": "сов несов нсв св ед разг ч р",
    "feminines": "ый>ая ый>ое ый>ые ий>ая ий>ое ий>ие ий>яя ий>ее ой>ая ой>ое ой>ые "
    ">ка ик>ица >ница",
}
