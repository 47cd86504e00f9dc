"""Learn in the browser: a small deck, a sitting by the keyboard, and a teacher's first steps."""

from urllib.parse import urlencode

from selenium.webdriver import Keys

from support.play import paste_words

WORDS = {"dog": "pes", "cat": "mačka", "horse": "konj", "<i>cow</i>": "krava", "sheep": "ovca"}
LIST = "\n".join(f"{left};{right}" for left, right in WORDS.items())
FRAGMENT = "#" + urlencode({"name": "Farm", "deck": LIST})
TOMORROW = """const then = Date.now() + 864e5; window.Date.now = () => then;
    document.dispatchEvent(new Event("visibilitychange"))"""


def step(page):
    return page.of("html", "e.dataset.step")


def verdict(page):
    return page.of("#feedback", "e.dataset.verdict")


def take_step(page, wrong=()):
    """By the keyboard."""
    prompt = page.text("#prompt")
    assert verdict(page) == page.text("#feedback") == ""
    if step(page) == "choose":
        page.press(str(page.texts("button.choice").index(WORDS[prompt]) + 1))
    elif step(page) == "type":
        page.press("xyz" if prompt in wrong else WORDS[prompt], Keys.ENTER)
    page.press(Keys.ENTER)


def sit(page, wrong=()):
    steps = []
    while step(page) != "done":
        steps.append(step(page))
        assert len(steps) < 40
        take_step(page, wrong)
    return steps


def set_date(page, date):
    page.of("#by", f"(e.value = '{date}', e.dispatchEvent(new Event('change')))")


def save_list(page, text, name):
    paste_words(page, text)
    page.fill("#deck-name", name)
    page.click("#use-deck")
    page.wait(
        lambda: page.text("#gauge bdi") == name and page.of("html", "e.dataset.screen") == "play"
    )


def shared(page):
    page.of("#share-link", "e.value = ''")
    page.click("#share")
    return page.wait(lambda: page.value("#share-link"))
