"""The two forms in which a deck is made: words and photos."""

from games.memory.rules import MOST_PAIRS
from games.memory.wordlist import Problem, WordList
from games.web.album import shrink
from games.web.browser import Element, Event, File, construct, window
from games.web.dom import clone, element, find, find_in
from games.web.language import say

LARGEST_FILE = 50 * 1024 * 1024


def show_lines(notice: Element, lines: list[str]) -> None:
    notice.textContent = "\n".join(lines)


class WordForm:
    def __init__(self) -> None:
        find("#deck-text").addEventListener("input", lambda event: self.read(False))
        find("#deck-header").addEventListener("change", lambda event: self.read(False))

    def fill(self, text: str) -> None:
        find("#deck-text").value = text
        find("#deck-header").checked = False
        self.read(False)

    def read(self, is_final: bool) -> list[str]:
        """Show the preview and the problems. The words, or none if there is a problem."""
        # One spelling for č, whether it was pasted as one character or as c and a caron.
        text = construct(window.String, find("#deck-text").value).normalize()
        found = WordList(text, find("#deck-header").checked)
        problems = [problem for problem in found.problems if is_final or problem.code != "too-few"]
        problems.extend(found.warnings)
        show_lines(find("#deck-notice"), [describe(problem) for problem in problems])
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
        find("#photo-files").addEventListener("change", self.on_choice)
        find("#photo-preview").addEventListener("click", self.on_remove)
        # On the whole page: a photo dropped beside the form would replace the game with itself.
        window.addEventListener("dragover", self.on_drag)
        window.addEventListener("drop", self.on_drop)

    async def on_choice(self, event: Event) -> None:
        files = list(event.target.files)
        await self.add(files)
        event.target.value = ""  # Or the same file could not be chosen again.

    def on_drag(self, event: Event) -> None:
        if "Files" in event.dataTransfer.types:
            event.preventDefault()

    async def on_drop(self, event: Event) -> None:
        files = list(event.dataTransfer.files)
        if len(files) > 0:
            event.preventDefault()
            find("#photo-form").scrollIntoView({"block": "nearest"})
            await self.add(files)

    async def add(self, files: list[File]) -> None:
        refusals = []
        find("#photo-form").setAttribute("aria-busy", "true")
        for file in files:
            problem = await self.add_one(file)
            if problem != "":
                refusals.append(say(problem, file.js_name))
        show_lines(find("#photo-notice"), refusals)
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
        self.fill(self.photos)
        return ""

    def on_remove(self, event: Event) -> None:
        button = event.target.closest("button")
        if button is not None:
            self.photos.pop(list(find("#photo-preview").children).index(button))
            self.fill(self.photos)
            find("#photo-files").focus()

    def fill(self, photos: list[str]) -> None:
        self.photos = list(photos)
        find("#photo-preview").replaceChildren()
        for index, photo in enumerate(photos):
            button = clone("#thumbnail")
            button.setAttribute("aria-label", f"{say('delete')}: {say('photo', index + 1)}")
            find_in(button, "img").src = photo
            find("#photo-preview").appendChild(button)
