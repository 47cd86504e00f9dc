"""Latin and its daughters. lexicon.py says what each key holds."""

LATIN = {
    "marks": "\u0304\u0306\u0308",
    "labels": "abl acc dat gen indecl dep subj",
    "feminines": "us>a us>um er>ra er>rum er>era er>erum is>e",
    "endings": "a>ae a>arum ae>arum us>i um>i i>orum a>orum er>ri r>ri us>us u>us es>ei is>is e>is "
    "es>is o>onis o>inis en>inis us>oris us>eris or>oris as>atis us>utis x>cis x>gis ns>ntis "
    "er>ris o>are o>ere o>ire eo>ere io>ere io>ire o>avi o>atum o>atus eo>ui eo>itum io>ivi "
    "io>itum or>ari",
    "bare-endings": "ae i is us ei a um e orum arum ium onis oris inis atis eris are ere ire",
    "plurals": "a>ae us>i um>i er>ri o>onis o>inis en>inis us>oris us>eris or>oris as>atis "
    "x>cis x>gis ns>ntis er>ris es>ei",
    "patterns": "o re, or i, re o, o i um, re i um, is is e, * ior imus",
    "paradigms": "sum esse fui futurus, esse sum fui, fero ferre tuli latum latus, "
    "ferre fero tuli latum, eo ire ii ivi itum, ire eo ii itum, volo velle volui, "
    "is ea id, qui quae quod, ago agere egi actum actus",
}

FRENCH = {
    "definite": "le:m la:f l':mf les:p",
    "indefinite": "un:m une:f des:p",
    "stand-ins": "qn qqn qq'un=quelqu'un, qc qch qqch qqc=quelque_chose",
    "reflexives": "se s'",
    "pronouns": "je tu il elle on nous vous ils elles mon ma ton ta son sa ce cette",
    "prepositions": "à de en sur avec pour dans par",
    "clauses": "que qui si mais quand parce",
    "replies": "oui non merci",
    "greetings": "bonjour bonsoir bonne salut au pardon",
    "addresses": "monsieur madame mademoiselle maman papa",
    "labels": "inv fam subj",
    "feminines": ">e eur>euse eux>euse x>se r>se teur>trice eur>rice if>ive f>ve er>ère ier>ière "
    "n>nne en>enne ien>ienne on>onne l>lle el>elle et>ette t>tte s>sse c>che eau>elle e>esse "
    "n>n+ne l>l+le t>t+te s>s+se c>c+he g>g+ue",
    "endings": "al>aux ail>aux",
    "plurals": ">x al>aux ail>aux",
}

SPANISH = {
    "definite": "el:m la:f los:p las:p",
    "indefinite": "un:m una:f unos:p unas:p",
    "stand-ins": "algn alg=alguien, =algo",
    "pronouns": "yo tú él ella usted nosotros ellos ellas",
    "prepositions": "a de en con por para",
    "clauses": "que si pero cuando porque",
    "replies": "sí no gracias",
    "greetings": "buenos buenas hola adiós perdón",
    "addresses": "señor señora señorita mamá papá",
    "feminines": "o>a os>as e>a or>ora és>esa án>ana ón>ona tor>triz r>r+a l>l+a n>n+a s>s+a",
    "plurals": "z>ces",
}

ITALIAN = {
    "definite": "il:m lo:m la:f l':mf i:p gli:p le:p",
    "indefinite": "un:m uno:m una:f un':f",
    "stand-ins": "qcn qlcu qn=qualcuno, qcs qlco qc=qualcosa",
    "prepositions": "a di da in con su per",
    "helpers": "ha è",
    "clauses": "che se ma quando perché",
    "replies": "sì no grazie",
    "greetings": "buongiorno buonasera buona ciao arrivederci scusi",
    "addresses": "signore signor signora signorina mamma papà",
    "feminines": "o>a e>a tore>trice e>essa",
    "endings": "o>i e>i a>e",
    "plurals": "o>i",
}

PORTUGUESE = {
    "definite": "o:m a:f os:p as:p",
    "indefinite": "um:m uma:f",
    "feminines": "o>a ão>ã or>ora",
    "plurals": "ão>ões m>ns l>is",
}
