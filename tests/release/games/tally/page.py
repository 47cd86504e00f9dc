from games.fields import count_in
from games.tally.words import WORDS
from games.web.dom import find, on_click
from games.web.extra import load_extra
from games.web.language import reveal, speak
from games.web.progress import Progress
from games.web.results import Results
from games.web.share import share
from games.web.slot import Slot
from games.words import COMMON, RECORDS


def start() -> None:
    speak(WORDS, COMMON, RECORDS)
    slot = Slot("tally", [])
    results = Results("tally", ["who"], ["attempts"])
    progress = Progress(results, lambda result: count_in(result, "attempts"))

    def counted() -> int:
        return max(0, count_in(slot.load(), "count"))

    def count() -> None:
        slot.save({"count": counted() + 1})

    def finish() -> None:
        results.add({"who": "a", "attempts": counted()})
        progress.draw()

    async def fetch() -> None:
        find("#extra").textContent = str(await load_extra("tally"))

    on_click("#count", count)
    on_click("#finish", finish)
    on_click("#extra", fetch)
    on_click("#share", lambda: share({"seed": "a."}, {}, ""))
    find("#count").textContent = str(counted())
    progress.show({"who": "a"}, "", "attempts")
    reveal()
