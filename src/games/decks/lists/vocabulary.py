"""The words that people write above a list and its columns."""

# A language's tag, then what people write above its column.
LANGUAGE_NAMES = [
    "en eng aj english anglicky angličtina anglický anglické angleško angleščina "
    "angleški englisch anglais inglés inglese angielski английский",
    "sl slo slv slovene slovenian slovensko slovenščina slovenski slovinsky slovinština slowenisch",
    "cs cz cze čj czech česky čeština český české cesky cestina češko češčina tschechisch",
    "de ger deu nj german deutsch německy němčina nemecky nemško nemščina allemand "
    "alemán tedesco niemiecki",
    "fr fra french français francais francouzsky francouzština francosko francoščina "
    "französisch francés francese",
    "es spa spanish español espanol spagnolo španělsky španělština "
    "špansko španščina spanisch espagnol",
    "it ita italian italiano italien italsky italština italijansko italijanščina italienisch",
    "sk slovak slovensky slovenčina slovenština slovaško",
    "hr croatian hrvatski hrvaško hrvaščina chorvatsky",
    "pl polish polski polsky polština polnisch",
    "ru rus russian русский rusky ruština rusko ruščina russisch",
    "uk ukrainian українська ukrajinsky ukrajinština",
    "la lat latin latina latinsky latinsko latinščina latein",
    "pt portuguese português portugiesisch",
    "nl dutch nederlands niederländisch",
    "sv swedish svenska schwedisch",
    "da danish dansk dänisch",
    "nb norwegian norsk",
    "fi finnish suomi",
    "hu hungarian magyar",
    "ro romanian română rumänisch",
    "el greek ελληνικά griechisch",
    "tr turkish türkçe türkisch",
    "ar arabic العربية arabisch",
    "he hebrew עברית",
    "hi hindi",
    "vi vietnamese",
    "th thai",
    "zh chinese mandarin hanzi 中文 汉字 chinesisch",
    "ja jp japanese kanji 日本語 japanisch",
    "ko korean hangul 한국어",
]
# Each line is one idea in several languages, so that "word; slovo" is known for a pair.
FRONTS = [
    "word words vocab vocabulary slovo slova slovíčko slovíčka beseda besede wort "
    "vokabel vokabeln mot palabra parola słowo слово 单词 単語",
    "term terms expression phrase pojem výraz fráze izraz begriff terme término",
    "question prompt otázka vprašanje frage pregunta",
    "front líc vorderseite source original foreign",
    "verb infinitive sloveso infinitiv glagol verbe infinitif verbo infinitivo nedoločnik",
    "country state země stát država land",
    "problem sum příklad račun aufgabe",
]
BACKS = [
    "translation translations překlad preklad prevod übersetzung uebersetzung "
    "traduction traducción traduzione tłumaczenie перевод",
    "meaning meanings význam pomen bedeutung "
    "significado significato sens signification значение 释义 意味",
    "definition definice definicija définition definición explanation description "
    "vysvětlení razlaga",
    "answer odpověď odgovor antwort réponse respuesta solution result výsledek rezultat",
    "back rub rückseite target native",
    "capital hlavní glavno hauptstadt",
]
# Columns that go with a pair without being a half of it.
ASIDES = [
    "id no nr num number index rank # č číslo št številka nummer",
    "lesson unit chapter level page week leçon unité lección unidad "
    "lezione kapitel lekce lekcija enota lektion seite",
    "category topic tag tags deck group kategorie kategorija téma tema thema "
    "liste groupe catégorie thème gruppe grupo gruppo skupina",
    "type pos part class gender article plural druh rod člen vrsta spol wortart artikel genus "
    "genre género pluriel plurale množina",
    "past present preterite participle perfect présent prétérit parfait passé participe präsens "
    "präteritum perfekt partizip pretérito participio minulý příčestí preteklik deležnik",
    "synonym synonyms synonyme synonymum sinónimo sopomenka antonym opposite contraire gegenteil",
    "pronunciation ipa phonetic transcription reading pinyin romaji kana výslovnost "
    "izgovorjava aussprache",
    "example examples sentence věta primer beispiel beispielsatz exemple ejemplo esempio пример",
    "note notes comment hint poznámka opomba notiz poznámky opombe remarque nota anmerkung",
    "image picture audio sound date status",
]
SECTIONS = (
    "unit lesson chapter week module part topic section level list test day page "
    "lekce kapitola "
    "týden téma strana lekcija enota poglavje teden sklop lektion kapitel leçon unité "
    "lección unidad"
).split(" ")
# The cells of a column of word classes, genders or articles.
GRAMMAR = (
    "noun,verb,adjective,adverb,pronoun,preposition,phrase,n,v,adj,adv,n.,v.,adj.,adv.,m,f,m.,f.,"
    "der,die,das,le,la,l',les,el,il,lo,un,une,podst.,podst. jm.,podstatné jméno,příd.,příd. jm.,"
    "přídavné jméno,sloveso,příslovce,samostalnik,glagol,pridevnik,prislov,sam.,gl.,prid."
).split(",")
# A list of these starts every row with a hyphen, which is then no bullet.
SUFFIXES = (
    "s es ed er est ing ly y ful less ness ment tion sion able ible ous ive al ic ish ist ism ity "
    "ize ise en or ship hood logy phobia ung heit keit schaft chen lein lich ig bar isch in e o a "
    "as is us um mus tis nt ar ir re ez ons ent amos an ost tel ka ice ica ec ek ový ko ito mente"
).split(" ")
# From each word to the first of its line.
IDEAS = {
    word: line.split(" ")[0]
    for group in [LANGUAGE_NAMES, FRONTS, BACKS, ASIDES]
    for line in group
    for word in line.split(" ")
}
LANGUAGES = [line.split(" ")[0] for line in LANGUAGE_NAMES]
