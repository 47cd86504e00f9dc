"""Our pictures and their names. Each has a file of its English name in static/pictures."""

# In this order for good: seeds and saved games refer to a picture by its position.
NAMES = {
    "en": "apple balloon bee boat butterfly car cat duck elephant fish "
    "flower house key moon mushroom rocket snail sun tree umbrella "
    "ball bell book cake crown frog owl snowman star train",
    "sl": "jabolko balon čebela čoln metulj avto mačka raca slon riba "
    "roža hiša ključ luna goba raketa polž sonce drevo dežnik "
    "žoga zvonec knjiga torta krona žaba sova snežak zvezda vlak",
    "cs": "jablko balónek včela loď motýl auto kočka kachna slon ryba "
    "květina dům klíč měsíc houba raketa šnek slunce strom deštník "
    "míč zvonek kniha dort koruna žába sova sněhulák hvězda vlak",
}
OUR_PICTURES = NAMES["en"].split(" ")
# A board that these can fill draws from these alone, so that its seed deals what it always dealt.
FIRST_PICTURES = 20


def picture_name(picture: str, language: str) -> str:
    return NAMES[language].split(" ")[OUR_PICTURES.index(picture)]
