"""English, German and their kin. lexicon.py says what each key holds."""

ENGLISH = {
    "definite": "the:",
    "indefinite": "a: an:",
    "markers": "to",
    "set-phrases": "a few, a little, a lot, a bit, a while, to date, to and fro",
    "telling": "the of with sb sth something somebody someone and be get you it",
    "stand-ins": "sb sby smb sbd s.b s.o=somebody someone, sth smth sthg smt s.th s.t=something, "
    "swh=somewhere, sb's=one's somebody's someone's, o.s=oneself",
    "fill-ins": "my:sb's your:sb's his:sb's her:sb's our:sb's their:sb's yourself:o.s myself:o.s",
    "pronouns": "i you he she it we they me him her us them my your his its our their this that",
    "particles": "at in on to for of with about from by up down off out into after over around",
    "verbs": "am is are was were be do does did have has had can could will would",
    "helpers": "more most",
    "clauses": "if when that which who whose because but and or so where while although",
    "replies": "yes no oh well sorry please thanks",
    "greetings": "good hello hi goodbye bye thank excuse welcome",
    "addresses": "sir madam miss mr mrs ms mum dad teacher doctor children everyone everybody",
    "closers": "please",
    "labels": "noun verb adjective adverb preposition pronoun conjunction phrase plural singular "
    "infinitive gerund formal informal countable uncountable here",
    "bare-labels": "AE BE AmE BrE",
    "plurals": ">s >es y>ies f>ves fe>ves man>men child>children foot>feet tooth>teeth "
    "goose>geese ouse>ice person>people ox>oxen is>es on>a",
    "patterns": "* ed ed, * er est, * ght, go went gone",
    "paradigms": "go went gone, be am is are was were been, good better best, well better best, "
    "bad worse worst, much more most, many more most, little less least, can could been, "
    "far farther further farthest furthest, may might, will would, shall should, must had, "
    "have has had, make made, stand stood",
    "same": "can't=can not, cannot=can not, won't=will not, shan't=shall not, let's=let us, "
    "n't= not, 'm= am, 're= are, 've= have, 'll= will, 'd= would, 's got= has got, "
    "it's=it is, he's=he is, that's=that is, what's=what is, ere's=ere is, who's=who is, "
    "how's=how is, name's=name is, okay=ok, alright=all right, &=and",
    "spellings": "grey:gray mum:mom mummy:mommy tyre:tire programme:program maths:math "
    "aeroplane:airplane cheque:check doughnut:donut jewellery:jewelry plough:plow cosy:cozy "
    "organise:organize realise:realize recognise:recognize apologise:apologize -our:-or -tre:-ter",
}

GERMAN = {
    "definite": "der:m die:fp das:n",
    "indefinite": "ein:mn eine:f",
    "initials": "r:der e:die s:das",
    "stand-ins": "etw=etwas, jd jmd=jemand, jdn jmdn jn j-n=jemanden, jdm jmdm jm j-m=jemandem, "
    "jds jmds js j-s=jemandes",
    "reflexives": "sich",
    "pronouns": "ich du er sie es wir ihr man mein dein",
    "prepositions": "an auf aus bei für gegen in mit nach um über unter von vor zu neben zwischen",
    "verbs": "ist hat sind haben sein",
    "helpers": "hat ist am",
    "persons": "er sie es",
    "subjunctions": "dass",
    "clauses": "dass weil wenn ob aber sondern als was wie wo",
    "replies": "ja nein danke bitte",
    "greetings": "guten gute hallo tschüss auf grüß entschuldigung",
    "addresses": "herr frau mama papa kinder",
    "infinitives": "en ln rn tun sein",
    "prefixes": "ab an auf aus bei dar durch ein fern fest fort her heraus herein hin hinzu kennen "
    "los mit nach statt teil um unter vor vorbei weg weiter wieder zu zurück zusammen über",
    "augments": "ge",
    "labels": "akk dat gen nom akkusativ dativ genitiv infinitiv ugs mz ez nur o ohne kein hier",
    "bare-labels": "Akk Dat",
    "feminines": ">in e>in >innen",
    "endings": "e>e um>en us>en a>en o>en on>en us>i o>i um>a on>a",
    "bare-endings": "e en er n s se nen es 0 ø",
    "same": "geht's=geht es, gibt's=gibt es",
    "patterns": "n !n en, n !n t, n t !n en, n t !n t, * er sten",
    "paradigms": "sein ist war gewesen, gut besser besten, viel mehr meisten, "
    "gern lieber liebsten, tun tut tat getan, essen isst ass gegessen, gehen geht ging gegangen, "
    "ziehen zieht zog gezogen",
}

DUTCH = {
    "definite": "de:mfp het:n",
    "indefinite": "een:mfn",
    "stand-ins": "iem=iemand, =iets",
    "reflexives": "zich",
    "helpers": "heeft",
    "augments": "ge",
}

SWEDISH = {"indefinite": "en:mf ett:n", "markers": "att", "reflexives": "sig", "helpers": "har"}
