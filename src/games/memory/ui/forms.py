"""The two forms in which a deck is made: words and photos."""

from games.memory.rules import MOST_PAIRS
from games.memory.wordlist import Problem, WordList
from games.web.album import shrink
from games.web.browser import Element, File, construct, window
from games.web.dom import announce, clone, element, find, find_in
from games.web.language import say

LARGEST_FILE = 50 * 1024 * 1024


def fill_words(text: str) -> None:
    find("#deck-text").value = text
    find("#deck-header").checked = False
    read_words(False)


def read_words(is_final: bool) -> list[str]:
    """Show the preview and the problems. The words, or none if there is a problem."""
    # One spelling for č, whether it was pasted as one character or as c and a caron.
    text = construct(window.String, find("#deck-text").value).normalize()
    found = WordList(text, find("#deck-header").checked)
    problems = [problem for problem in found.problems if is_final or problem.code != "too-few"]
    problems.extend(found.warnings)
    # Every half-typed line is a problem, which a screen reader should not keep reading out.
    find("#deck-notice").setAttribute("aria-live", "polite" if is_final else "off")
    find("#deck-notice").textContent = "\n".join([describe(problem) for problem in problems])
    preview = find("#deck-preview")
    preview.hidden = len(found.words) == 0
    preview.replaceChildren()
    for index in range(0, len(found.words), 2):
        row = element("li", "")
        row.appendChild(element("bdi", found.words[index]))
        row.appendChild(element("bdi", found.words[index + 1]))
        preview.appendChild(row)
    return found.words if len(found.problems) == 0 else []


def describe(problem: Problem) -> str:
    if problem.line == 0:
        return say(problem.code, problem.detail)
    return say("line", problem.line) + say(
        f"line-{problem.code}", problem.detail, problem.other_line
    )


class PhotoForm:
    def __init__(self) -> None:
        self.photos: list[str] = []
        self.is_changed = False

    async def add(self, files: list[File]) -> None:
        refusals = []
        find("#photo-form").setAttribute("aria-busy", "true")
        for file in files:
            problem = await self.add_one(file)
            if problem != "":
                refusals.append(say(problem, file.js_name))
        find("#photo-notice").textContent = "\n".join(refusals)
        announce(say("unit-pairs", len(self.photos)))
        find("#photo-form").removeAttribute("aria-busy")

    async def add_one(self, file: File) -> str:
        if file.size > LARGEST_FILE:
            return "file-large"
        photo = await shrink(file) if len(self.photos) < MOST_PAIRS else ""
        if len(self.photos) >= MOST_PAIRS:
            return "file-extra"
        if photo == "" or photo in self.photos:
            return "file-unreadable" if photo == "" else "file-twin"
        self.photos.append(photo)
        self.draw(True)
        return ""

    def remove(self, thumbnail: Element) -> None:
        if thumbnail.isConnected:
            self.photos.pop(list(find("#photo-preview").children).index(thumbnail))
            self.draw(len(self.photos) > 0)
            find("#photo-files").focus()

    def fill(self, photos: list[str]) -> None:
        self.photos = list(photos)
        self.draw(False)

    def draw(self, is_changed: bool) -> None:
        self.is_changed = is_changed
        find("#photo-preview").replaceChildren()
        for index, photo in enumerate(self.photos):
            button = clone("#thumbnail")
            button.setAttribute("aria-label", f"{say('delete')}: {say('photo', index + 1)}")
            find_in(button, "img").src = photo
            find("#photo-preview").appendChild(button)
